import type { Budget } from "../../odds/budget.js";
import { blank, mixOf, type Odds, topOf } from "../../odds/odds.js";
import type { Body, Explosion, Pool, Roll } from "../../roll/nodes.js";

/** What the exact odds of a pool need from the graph around it. */
export interface Givens {
  readonly budget: Budget;
  /** Counts of dice and single members may be uncertain, and are independent. Every other input is certain. */
  oddsOf(input: Roll): Odds;
  /** The odds of a body, with these values in its slots. */
  run(body: Body, values: readonly number[]): Odds;
  /** Whether a body is known to throw no dice. */
  isSure(body: Body): boolean;
}

/** Works out each value's result once. Unlike `cached`, a call makes no closure, which counts in a walk's inner loop. */
export function remembered<T>(workOut: (value: number) => T): (value: number) => T {
  const known = new Map<number, T>();
  return (value) => {
    let result = known.get(value);
    if (result === undefined) {
      result = workOut(value);
      known.set(value, result);
    }
    return result;
  };
}

/** What becomes of a member, by its value. Undefined leaves it as it is. One that `isSure` throws no dice. */
export type Fate = (((value: number) => Odds) & { readonly isSure?: boolean }) | undefined;

/** Whether neither a body nor what follows it throws any dice. */
export const areSure = (body: Body, next: Fate, givens: Givens): boolean =>
  givens.isSure(body) && (!next || next.isSure === true);

/** The odds of a member's fate, when its value is itself uncertain. */
export function fated(odds: Odds, fate: Fate, budget: Budget): Odds {
  if (!fate) return odds;
  if (odds.weights.length === 1) return fate(odds.low);
  const values = [...odds.weights.keys()].filter((at) => odds.weights[at] > 0);
  return mixOf(
    values.map((at) => fate(odds.low + at)),
    values.map((at) => odds.weights[at]),
    budget,
  );
}

/** The values that a loop's body reads from outside it. */
export const outerValues = ({ inputs }: Roll, own: number, givens: Givens): number[] =>
  inputs.slice(own).map((input) => givens.oddsOf(input).low);

/** The loop's body, and then what was to follow it. Each value is worked out once. */
export function throughBody(
  loop: Roll & { readonly body: Body },
  own: number,
  next: Fate,
  givens: Givens,
): NonNullable<Fate> {
  const outer = outerValues(loop, own, givens);
  const fate = remembered((value) => fated(givens.run(loop.body, [value, ...outer]), next, givens.budget));
  return Object.assign(fate, { isSure: areSure(loop.body, next, givens) });
}

export const chosenPool = ({ inputs }: Pool, givens: Givens): Pool =>
  inputs[1 + givens.oddsOf(inputs[0]).low - inputs[0].low] as Pool;

/** A die's faces that explode and those that do not, each as a die of its own, and the chance of the first sort. */
export function splitFaces(faces: Odds, { from, to }: Explosion): { bursting: Odds; quiet: Odds; chance: number } {
  const [bursting, quiet] = [blank(faces.low, topOf(faces)), blank(faces.low, topOf(faces))];
  const bursts = (at: number): boolean => faces.low + at >= from && faces.low + at <= to;
  const chance = faces.weights.reduce((sum, weight, at) => sum + (bursts(at) ? weight : 0), 0);
  for (const [at, weight] of faces.weights.entries()) {
    if (bursts(at)) bursting.weights[at] = weight / chance;
    else quiet.weights[at] = weight / (1 - chance);
  }
  return { bursting, quiet, chance };
}
