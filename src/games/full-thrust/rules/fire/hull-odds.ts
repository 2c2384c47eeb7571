import { cached, total } from "../../../../core/lists.js";
import { unnamedText } from "../../../../core/plain.js";
import { blank, type Odds } from "../../../../dice/odds/odds.js";
import { type Fire, fireMeasures, fireRuleOf } from "./fire.js";
import { type WoundChance, woundChances } from "./wounds.js";

/** Chances below this could change no figure, and arithmetic on them is slow. */
const FAINT = 1e-100;

/** For each number of armour boxes filled, the chance of each amount of hull damage. */
type Spread = readonly Float64Array[];

function withDie(before: Spread, die: readonly WoundChance[]): Spread {
  const most = Math.max(...die.map(({ damage }) => damage));
  const after = before.map((hulls) => new Float64Array(hulls.length + most));
  for (const [filled, hulls] of before.entries()) {
    const last = hulls.findLastIndex((chance) => chance > FAINT);
    for (const { damage, penetrating, chance } of die) {
      const stopped = Math.min(damage - penetrating, before.length - 1 - filled);
      const into = after[filled + stopped];
      for (let hull = 0; hull <= last; hull++) into[hull + damage - stopped] += chance * hulls[hull];
    }
  }
  return after;
}

/**
 * The exact odds of what gets past the armour, or undefined when the dice do not fall apart. Both parts of the damage
 * come from every die, so the exact engine would try every throw. Taken a die at a time, only the armour is carried.
 */
export function hullOdds(fire: Fire): Odds | undefined {
  const { dieByDie } = fireRuleOf(fire);
  if (!dieByDie || !fire.armour) return undefined;
  const known = new Map<string, WoundChance[]>();
  const dice = fire.salvos
    .flatMap(dieByDie)
    .map((die) => cached(known, unnamedText(die), () => woundChances(fireMeasures({ ...fire, salvos: [die] }))));
  const mostNormal = total(dice.map((die) => Math.max(...die.map((it) => it.damage - it.penetrating))));
  const start = Array.from({ length: Math.min(fire.armour, mostNormal) + 1 }, (_, filled) =>
    Float64Array.of(Number(filled === 0)),
  );
  const spread = dice.reduce(withDie, start);
  const odds = blank(0, spread[0].length - 1);
  for (const hulls of spread) for (const [hull, chance] of hulls.entries()) odds.weights[hull] += chance;
  return odds;
}
