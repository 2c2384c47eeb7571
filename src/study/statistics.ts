import { probit, weightedMean, weightedQuantile, weightedStandardDeviation } from "simple-statistics";
import { type Odds, topOf } from "../engine/odds.js";
import { studentFor } from "./student.js";

export type Interval = readonly [low: number, high: number];

/** A figure, and how well it is known. */
export interface Estimate {
  readonly value: number;
  /** 0 when the figure is exact. */
  readonly trials: number;
  /** The interval at `z` standard errors. Absent when the figure is exact, or when we have none for it. */
  readonly interval?: (z: number) => Interval;
}

/** Standard errors for 95% confidence in all of so many intervals at once (Bonferroni). */
export const zFor = (intervals: number): number => -probit(0.025 / intervals);

export const Z_95 = zFor(1);

const NEARLY_ONE = 1 - 2 ** -53;

const valuesOf = (odds: Odds): number[] => odds.weights.map((_, index) => odds.low + index);

export function wilson(share: number, trials: number, z: number): Interval {
  const spread = (z * z) / trials;
  const middle = (share + spread / 2) / (1 + spread);
  const half = Math.sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread);
  return [share === 0 ? 0 : Math.max(0, middle - half), share === 1 ? 1 : Math.min(1, middle + half)];
}

/** A chance from the weight for an event and the weight against it. Only a certainty comes out as 1. */
function chanceOf(inside: number, outside: number, trials: number): Estimate {
  const value = outside === 0 ? 1 : Math.min(NEARLY_ONE, inside / (inside + outside));
  return trials ? { value, trials, interval: (z) => wilson(value, trials, z) } : { value, trials };
}

export function probability(odds: Odds, trials: number, event: (value: number) => boolean): Estimate {
  let inside = 0;
  let outside = 0;
  for (let index = 0; index < odds.weights.length; index++) {
    if (event(odds.low + index)) inside += odds.weights[index];
    else outside += odds.weights[index];
  }
  return chanceOf(inside, outside, trials);
}

/** The chance of each value, and of at least that. Tails are added from their own end, so a tiny one keeps its digits. */
export function chancesOf(
  { low, weights }: Odds,
  trials: number,
): { value: number; probability: Estimate; atLeast: Estimate }[] {
  const above = tailsOf(weights);
  let below = 0;
  return weights.map((weight, at) => {
    const chances = {
      probability: chanceOf(weight, below + above[at + 1], trials),
      atLeast: chanceOf(above[at], below, trials),
    };
    below += weight;
    return { value: low + at, ...chances };
  });
}

/** The weight at each place and above, ending with a 0. */
export function tailsOf(weights: readonly number[]): number[] {
  const tails = new Array<number>(weights.length + 1).fill(0);
  for (let at = weights.length - 1; at >= 0; at--) tails[at] = tails[at + 1] + weights[at];
  return tails;
}

/** `most` is the highest value that a trial could have given, when the odds do not reach that far. */
export function mean(odds: Odds, trials: number, most = topOf(odds)): Estimate {
  const values = valuesOf(odds);
  const seen = values.filter((_, index) => odds.weights[index] > 0);
  const value = seen.length === 1 ? seen[0] : weightedMean(values, odds.weights);
  if (!trials) return { value, trials };
  const interval = (z: number): Interval => {
    // Trials that were all alike show no spread, but a rare other value may have been missed.
    const missed = wilson(0, trials, z)[1];
    if (seen.length === 1) return [value - missed * (value - odds.low), value + missed * (most - value)];
    const half = (studentFor(z, trials - 1) * deviation(odds)) / Math.sqrt(trials - 1);
    return [Math.max(odds.low, value - half), Math.min(most, value + half)];
  };
  return { value, trials, interval };
}

export function deviation(odds: Odds): number {
  const certain = odds.weights.findIndex((weight) => weight > 0) === odds.weights.findLastIndex((weight) => weight > 0);
  return certain ? 0 : weightedStandardDeviation(valuesOf(odds), odds.weights);
}

/** The least value that reaches half the weight. The allowance stops rounding from tipping an exact half. */
export const median = (odds: Odds): number => weightedQuantile(valuesOf(odds), odds.weights, 0.5 - 1e-13);

export const boundsAt = (estimate: Estimate, z: number): Interval =>
  estimate.interval?.(z) ?? [estimate.value, estimate.value];

/** `a - b` for independent estimates, with Newcombe's interval, which keeps the asymmetry of Wilson's. */
export function difference(a: Estimate, b: Estimate): Estimate {
  const value = a.value - b.value;
  const trials = Math.max(a.trials, b.trials);
  if (!a.interval && !b.interval) return { value, trials };
  const apart = (x: number, y: number): number => Math.sqrt(x * x + y * y);
  const interval = (z: number): Interval => {
    const [[aLow, aHigh], [bLow, bHigh]] = [boundsAt(a, z), boundsAt(b, z)];
    return [value - apart(a.value - aLow, bHigh - b.value), value + apart(aHigh - a.value, b.value - bLow)];
  };
  return { value, trials, interval };
}
