import { InputError } from "../../core/errors.js";
import { limitOf, pastLimit } from "../../core/limits.js";
import { total } from "../../core/lists.js";
import { exactOdds } from "../exact/exact.js";
import type { Budget } from "../odds/budget.js";
import { keptPossible, type Odds, topOf } from "../odds/odds.js";
import type { Explosion, Roll } from "../roll/nodes.js";
import { dicePool, totalOf } from "../roll/pool.js";
import { asRoll, weighted } from "../roll/roll.js";
import type { FaceTest } from "./syntax.js";

// One die as a chance for each face. Rerolls and `!!` only change those chances.

/** An explosion stops at the first throw where the chance of needing another is no more than this. */
const CUT = 1e-9;

export const isPassed = ({ from, to }: FaceTest, face: number): boolean => face >= from && face <= to;

/** The same proportions as chances, from the first face that can come up to the last. */
export function facesFrom(low: number, weights: readonly number[]): Odds {
  const first = weights.findIndex((weight) => weight > 0);
  const last = weights.findLastIndex((weight) => weight > 0);
  const all = total(weights);
  return keptPossible({ low: low + first, weights: weights.slice(first, last + 1).map((it) => it / all) });
}

export const dieOf = ({ low, weights }: Odds, label: string): Roll => weighted(low, weights, label);

export const chanceOf = ({ low, weights }: Odds, test: FaceTest): number =>
  total(weights.filter((_, at) => isPassed(test, low + at)));

const allPass = ({ low, weights }: Odds, test: FaceTest): boolean =>
  weights.every((weight, at) => !weight || isPassed(test, low + at));

export function rerolledOnce(faces: Odds, test: FaceTest): Odds {
  const again = chanceOf(faces, test);
  return facesFrom(
    faces.low,
    faces.weights.map((weight, at) => weight * (again + Number(!isPassed(test, faces.low + at)))),
  );
}

export function rerolledUntil(faces: Odds, test: FaceTest): Odds {
  if (allPass(faces, test))
    throw new InputError(
      "every face would be rerolled, so the die never stops. Leave at least one face out of the test.",
    );
  return facesFrom(
    faces.low,
    faces.weights.map((weight, at) => (isPassed(test, faces.low + at) ? 0 : weight)),
  );
}

/** Undefined when no face explodes. `cut` is the chance that the last throw would have. */
export function explosionOf(
  faces: Odds,
  given: FaceTest | undefined,
): (Explosion & { readonly cut: number }) | undefined {
  const test = given ?? { from: topOf(faces), to: topOf(faces) };
  if (allPass(faces, test))
    throw new InputError("every face would explode, so the die never stops. Leave at least one face out of the test.");
  const chance = chanceOf(faces, test);
  if (chance === 0) return undefined;
  // Nine tens in a row are exactly at the cut, and rounding must not ask for a tenth throw.
  const throws = Math.max(1, Math.ceil(Math.log(CUT) / Math.log(chance) - 1e-9));
  if (!(throws <= limitOf("throws")))
    throw new InputError(`this die explodes so often that it runs ${pastLimit("throws")}. Let fewer faces explode.`);
  return { from: Math.max(test.from, faces.low), to: Math.min(test.to, topOf(faces)), throws, cut: chance ** throws };
}

export function compounded(faces: Odds, explosion: Explosion, budget: Budget): Odds {
  const { low, weights } = exactOdds(totalOf(dicePool(asRoll(1), dieOf(faces, ""), explosion)), new Map(), budget);
  return facesFrom(low, weights);
}
