import { InputError } from "../../../../core/errors.js";
import { limitOf } from "../../../../core/limits.js";
import { grouped } from "../../../../core/words.js";
import { exactOdds } from "../../../../dice/exact/exact.js";
import { type Odds, topOf } from "../../../../dice/odds/odds.js";
import { type OutcomeRoll, outcomeRoll } from "../../../../dice/roll/outcomes.js";
import { lookUp, type Roll, within } from "../../../../dice/roll/roll.js";
import type { Hits, Throw } from "./rule.js";

/** What some fire does to its target. */
export interface Wound {
  readonly damage: number;
  /** The part of the damage that skips armour. */
  readonly penetrating: number;
  /** For a fighter: the dice of each check that its systems must make, and whether its pilot has failed his. */
  readonly checks: readonly number[];
  readonly pilotLost: boolean;
  /** Set for one throw of a die, if it earns a reroll. */
  readonly rollsAgain?: boolean;
}

export const NO_CHECKS: readonly number[] = [];

const wound = (damage: number, penetrating: number): Wound => ({
  damage,
  penetrating,
  checks: NO_CHECKS,
  pilotLost: false,
});

/** The two parts of the damage come from the same dice, so a wound is drawn with both. */
export function woundsOf({ damage, penetrating }: Hits): OutcomeRoll<Wound> {
  if (penetrating) return outcomeRoll((place) => lookUp([damage, penetrating], (all, part) => place(wound(all, part))));
  return { roll: damage, outcomes: Array.from({ length: damage.high + 1 }, (_, all) => wound(all, 0)) };
}

export type WoundChance = Wound & { readonly chance: number };

/** Rerolls can go on almost for ever. Damage that is rarer than this is counted as the most that is not. */
const TAIL = 1e-13;

/** The highest value that is not in the far tail. */
export function highestLikely(odds: Odds): number {
  let top = topOf(odds);
  for (let tail = odds.weights[top - odds.low]; top > odds.low && tail < TAIL; tail += odds.weights[top - odds.low])
    top--;
  return top;
}

const withoutTail = (part: Roll): Roll =>
  within(part, Math.max(0, part.low), Math.max(0, highestLikely(exactOdds(part))));

export const TOO_PENETRATING =
  "the salvo formula's penetrating can be more than its damage. It is a part of the damage, so add it to out damage too.";

function chancesOf({ roll, outcomes }: OutcomeRoll<Wound>): WoundChance[] {
  const { low, weights } = exactOdds(roll);
  return weights.flatMap((chance, at) => (chance > 0 ? { ...outcomes[low + at], chance } : []));
}

/** Everything that one throw can do. */
export const throwChances = ({ damage, again }: Throw): WoundChance[] =>
  chancesOf(
    outcomeRoll((place) =>
      lookUp([withoutTail(damage), again], (all, earned) => place({ ...wound(all, 0), rollsAgain: earned === 1 })),
    ),
  );

/** Every pair of damage and penetrating damage that can come up. */
export function woundChances({ damage, penetrating }: Hits): WoundChance[] {
  const [all, part] = [withoutTail(damage), penetrating && withoutTail(penetrating)];
  const pairs = (all.high - all.low + 1) * (part ? part.high - part.low + 1 : 1);
  if (pairs > limitOf("value") + 1) {
    throw new InputError(
      `its damage and penetrating damage make ${grouped(pairs)} combinations, and the limit is ${grouped(limitOf("value") + 1)}`,
    );
  }
  const wounds = chancesOf(woundsOf({ damage: all, penetrating: part }));
  if (wounds.some((wound) => wound.penetrating > wound.damage)) throw new InputError(TOO_PENETRATING);
  return wounds;
}
