import { cached, total } from "../../../../core/lists.js";
import { unnamedText } from "../../../../core/plain.js";
import { blank, type Odds, topOf } from "../../../../dice/odds/odds.js";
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

/** Like dice, with the chance of each number of them being thrown. */
export interface SomeDice {
  readonly die: Fire;
  readonly thrown: Odds;
}

function withSome(before: Spread, die: readonly WoundChance[], thrown: Odds): Spread {
  const spreads = [before];
  while (spreads.length <= topOf(thrown)) spreads.push(withDie(spreads[spreads.length - 1], die));
  const after = spreads[spreads.length - 1].map(({ length }) => new Float64Array(length));
  for (const [at, share] of thrown.weights.entries())
    for (const [filled, hulls] of spreads[thrown.low + at].entries())
      for (const [hull, chance] of hulls.entries()) after[filled][hull] += share * chance;
  return after;
}

/**
 * The exact odds of what gets past the armour, or undefined when the dice do not fall apart. Both parts of the damage
 * come from every die, so the exact engine would try every throw. Taken a die at a time, only the armour is carried.
 */
export function hullOdds(fire: Fire, others: readonly SomeDice[] = []): Odds | undefined {
  const { dieByDie } = fireRuleOf(fire);
  if (!fire.armour || (!dieByDie && others.length === 0)) return undefined;
  const known = new Map<string, WoundChance[]>();
  const woundsOf = (die: Fire): WoundChance[] => cached(known, unnamedText(die), () => woundChances(fireMeasures(die)));
  const parts = dieByDie ? fire.salvos.flatMap(dieByDie).map((die) => [die]) : [fire.salvos].filter((it) => it.length);
  const dice = parts.map((salvos) => woundsOf({ ...fire, salvos }));
  const mostNormal = (die: readonly WoundChance[]): number => Math.max(...die.map((it) => it.damage - it.penetrating));
  const most = total([...dice.map(mostNormal), ...others.map((it) => topOf(it.thrown) * mostNormal(woundsOf(it.die)))]);
  const start = Array.from({ length: Math.min(fire.armour, most) + 1 }, (_, filled) =>
    Float64Array.of(Number(filled === 0)),
  );
  const spread = others.reduce(
    (before, { die, thrown }) => withSome(before, woundsOf(die), thrown),
    dice.reduce<Spread>(withDie, start),
  );
  const odds = blank(0, spread[0].length - 1);
  for (const hulls of spread) for (const [hull, chance] of hulls.entries()) odds.weights[hull] += chance;
  return odds;
}
