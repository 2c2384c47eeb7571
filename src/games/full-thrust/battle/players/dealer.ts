import { repeated } from "../../../../core/lists.js";
import type { Guns } from "../odds/guns.js";
import type { BatteryGroup, Shot } from "../odds/shots.js";
import type { Target } from "./target.js";

function diceAt({ broadside }: Target, group: number): number {
  const battery = broadside.byGroup[group];
  return battery && !battery.torpedo ? battery.dice.length : 0;
}

/** How many beam batteries can reach any of the targets. */
export const batteriesInRange = ({ shipClass, working }: Guns, targets: readonly Target[]): number =>
  shipClass.groups.reduce(
    (sum, _, group) => sum + (targets.some((it) => diceAt(it, group) > 0) ? working[group] : 0),
    0,
  );

/** Gives one battery of a group to the salvo with the fewest dice, of those whose targets it can reach. */
function dealOne(group: number, aimed: readonly Target[], allotments: BatteryGroup[]): void {
  let fewest = -1;
  for (let salvo = 0; salvo < aimed.length; salvo++) {
    if (diceAt(aimed[salvo], group) > 0 && (fewest < 0 || allotments[salvo].dice < allotments[fewest].dice))
      fewest = salvo;
  }
  const battery = aimed[fewest].broadside.byGroup[group];
  if (battery) allotments[fewest] = allotments[fewest].with(battery);
}

/**
 * Deals beams to targets at different ranges or in different arcs, given the target of each salvo. It is the usual
 * deal, except that a battery goes only to a salvo whose target it can reach, and counts the dice that it has there.
 * A salvo is null when no battery was left for it.
 */
export function dealMixed({ shipClass, working }: Guns, aimed: readonly Target[], firecons: number): (Shot | null)[] {
  const allotments = repeated(aimed.length, shipClass.shotCache.empty);
  const dice = shipClass.groups.map((_, group) => aimed.reduce((most, it) => Math.max(most, diceAt(it, group)), 0));
  for (;;) {
    let next = 0;
    for (let group = 1; group < dice.length; group++) if (dice[group] > dice[next]) next = group;
    if (dice[next] === 0) break;
    dice[next] = 0;
    for (let battery = 0; battery < working[next]; battery++) dealOne(next, aimed, allotments);
  }
  const spare = allotments.reduce((left, { dice }) => left - Math.sign(dice), firecons);
  return allotments.map((group, salvo) => {
    if (group.dice === 0) return null;
    return salvo === 0 ? group.shot(1 + spare, shipClass.modifier) : group.shot(1, 0);
  });
}
