import { groupBy } from "../../../../core/lists.js";
import { edgesOf } from "../setup/bands.js";
import { allBoxesOf, type Battle, type Combatant } from "../setup/battle.js";
import { TIE } from "../terms.js";
import type { ShipClass } from "./guns.js";
import { classesOf } from "./ship-classes.js";

/** A ship or fighter in a battle. */
export interface Unit {
  readonly ship: Combatant;
  readonly shipClass: ShipClass;
  /** 0 for red, 1 for blue. */
  readonly side: number;
  /** Its place in the side's list of ships. */
  readonly index: number;
  /** Its place in line abreast, from the left. A convoy has a line of its own. */
  readonly station: number;
}

export const isConvoy = ({ ship }: Pick<Unit, "ship">): boolean => ship.role?.isConvoy === true;

function strongerFirst(a: ShipClass, b: ShipClass): number {
  const [ours, theirs] = [a, b].map(({ intact, ship }) => {
    const byBand = intact.firepower();
    return [Math.max(...byBand), allBoxesOf(ship), ship.screens, ...byBand.toReversed(), ship.firecons, ship.thrust];
  });
  return theirs.map((figure, at) => figure - ours[at]).find((gap) => Math.abs(gap) > TIE) ?? 0;
}

/** Strongest first. The strongest stand in the middle of the line, and sister ships in their order from the left. */
function rank(all: readonly Omit<Unit, "station">[]): Unit[] {
  const classes = [...groupBy(all, ({ shipClass }) => shipClass.text)];
  classes.sort(([aText, [a]], [bText, [b]]) => strongerFirst(a.shipClass, b.shipClass) || (aText < bText ? -1 : 1));

  const middle = (all.length - 1) / 2;
  const stations = [...all.keys()].sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return classes.flatMap(([, sisters]) => {
    const own = stations.splice(0, sisters.length).sort((a, b) => a - b);
    return sisters.map((sister, at) => ({ ...sister, station: own[at] }));
  });
}

/** Red and then blue, each with its convoy last, in the order that a battle keeps them. It owes nothing to how a fleet was typed or named. */
export function unitsOf(battle: Battle): Unit[] {
  const edges = edgesOf(battle);
  return battle.sides.flatMap(({ ships }, side) => {
    const all = classesOf(battle, side, edges).map((shipClass, index) => ({
      ship: ships[index],
      shipClass,
      side,
      index,
    }));
    return [...rank(all.filter((it) => !isConvoy(it))), ...rank(all.filter(isConvoy))];
  });
}
