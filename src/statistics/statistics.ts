import { probit, weightedMean, weightedQuantile, weightedStandardDeviation } from "simple-statistics";
import { groupBy, leastBy, total } from "../core/lists.js";
import { highestIn, lowestIn, type Odds, topOf } from "../dice/odds/odds.js";
import { studentFor } from "./student.js";

export type Interval = readonly [low: number, high: number];

/** A figure, and how well it is known. */
export interface Estimate {
  readonly value: number;
  /** 0 when the figure is exact. */
  readonly trials: number;
  /** The interval at `z` standard errors. Absent when the figure is exact, or when we have none for it. */
  readonly interval?: (z: number) => Interval;
  /** The least and the most that the figure could be. No interval is shown past them. */
  readonly possible?: Interval;
  /** Set when it is shown as a chance, though its metric is not one in every cell. */
  readonly isChance?: boolean;
  /** The counts that a simulated mean or chance was read from, so that figures which share them can be paired. */
  readonly counts?: Odds;
  /** For a chance: the values among those counts that it is the chance of. */
  readonly event?: (value: number) => boolean;
  /** For a weighted sum: the simulated figures in it. */
  readonly terms?: readonly Term[];
}

export type Term = readonly [weight: number, estimate: Estimate];

/** Standard errors for 95% confidence in all of so many intervals at once (Bonferroni). */
export const zFor = (intervals: number): number => -probit(0.025 / intervals);

export const Z_95 = zFor(1);

const ANY_CHANCE: Interval = [0, 1];
const ANYTHING: Interval = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];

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
  return trials
    ? { value, trials, interval: (z) => wilson(value, trials, z), possible: ANY_CHANCE }
    : { value, trials };
}

export function probability(odds: Odds, trials: number, event: (value: number) => boolean): Estimate {
  let inside = 0;
  let outside = 0;
  for (let index = 0; index < odds.weights.length; index++) {
    if (event(odds.low + index)) inside += odds.weights[index];
    else outside += odds.weights[index];
  }
  const chance = chanceOf(inside, outside, trials);
  return trials ? { ...chance, counts: odds, event } : chance;
}

/** The chance of each value, and of at least and at most that. Tails are added from their own end, so a tiny one keeps its digits. */
export function chancesOf(
  { low, weights }: Odds,
  trials: number,
): { value: number; probability: Estimate; atLeast: Estimate; atMost: Estimate }[] {
  const above = tailsOf(weights);
  let below = 0;
  return weights.map((weight, at) => {
    const chances = {
      probability: chanceOf(weight, below + above[at + 1], trials),
      atLeast: chanceOf(above[at], below, trials),
      atMost: chanceOf(below + weight, above[at + 1], trials),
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
  return { value, trials, interval, possible: [odds.low, most], counts: odds };
}

export function deviation(odds: Odds): number {
  return lowestIn(odds) === highestIn(odds) ? 0 : weightedStandardDeviation(valuesOf(odds), odds.weights);
}

/** The least value that reaches half the weight. The allowance stops rounding from tipping an exact half. */
export const median = (odds: Odds): number => weightedQuantile(valuesOf(odds), odds.weights, 0.5 - 1e-13);

export const boundsAt = (estimate: Estimate, z: number): Interval =>
  estimate.interval?.(z) ?? [estimate.value, estimate.value];

/** The luck in one set of trials: how far below and above its value a part of a sum may lie, and its range. */
interface Luck {
  reach(z: number): Interval;
  readonly room: Interval;
}

/** Weights that should cancel may leave this much. */
const DUST = 1e-12;

function scaled([weight, estimate]: Term): Luck {
  const around = ([low, high]: Interval): Interval => {
    const [below, above] = [estimate.value - low, high - estimate.value];
    return weight > 0 ? [weight * below, weight * above] : [-weight * above, -weight * below];
  };
  return { reach: (z) => around(boundsAt(estimate, z)), room: around(estimate.possible ?? ANYTHING) };
}

/**
 * Chances of different events in the same trials. Each trial scores the weights of its events, and only those that
 * score otherwise than most do bring any luck. Their shares get Wilson's interval, which holds when they are rare, and
 * are joined with the correlation of a multinomial.
 */
function paired(terms: readonly Term[], counts: Odds, trials: number): Luck {
  const scoreOf = (value: number): number =>
    Math.round(total(terms.map(([weight, { event }]) => (event?.(value) ? weight : 0))) / DUST) * DUST;
  const levels = [...groupBy(valuesOf(counts), scoreOf)].map(([score, values]) => ({
    score,
    share: total(values.map((value) => counts.weights[value - counts.low])) / trials,
  }));
  const usual = leastBy(levels, ({ share }) => -share);
  const others = levels
    .filter((level) => level !== usual)
    .map(({ score, share }) => ({ step: score - usual.score, share }));
  const towards = (side: number, z: number): number => {
    let [squares, leans, ownLeans] = [0, 0, 0];
    for (const { step, share } of others) {
      const error = step * Math.abs(wilson(share, trials, z)[side * step > 0 ? 1 : 0] - share);
      const lean = error * Math.sqrt(share / (1 - share));
      squares += error * error;
      leans += lean;
      ownLeans += lean * lean;
    }
    return Math.sqrt(Math.max(0, squares - (leans * leans - ownLeans)));
  };
  const shift = total(others.map(({ step, share }) => step * share));
  const steps = [0, ...others.map(({ step }) => step)];
  return {
    reach: (z) => [towards(-1, z), towards(1, z)],
    room: [shift - Math.min(...steps), Math.max(...steps) - shift],
  };
}

/** For terms that were read from the same counts. Means of them are one figure, so their weights simply add. */
function luckOf(terms: readonly Term[]): Luck[] {
  const [[, first]] = terms;
  if (terms.length > 1 && first.counts && first.event) return [paired(terms, first.counts, first.trials)];
  const weight = total(terms.map(([own]) => own));
  return Math.abs(weight) < DUST ? [] : [scaled([weight, first])];
}

/**
 * A weighted sum of figures of one metric. Those that share their trials are paired. Separate trials are joined by
 * Newcombe's method, which keeps the asymmetry of Wilson's interval.
 */
export function weightedSum(parts: readonly Term[]): Estimate {
  const value = total(parts.map(([weight, estimate]) => weight * estimate.value));
  const trials = Math.max(...parts.map(([, estimate]) => estimate.trials));
  if (!parts.some(([, estimate]) => estimate.interval)) return { value, trials };
  const terms = parts.flatMap(([weight, estimate]): Term[] => {
    if (!weight || !estimate.interval) return [];
    return estimate.terms?.map(([inner, leaf]) => [weight * inner, leaf]) ?? [[weight, estimate]];
  });
  const lucks = [...groupBy(terms, ([, estimate]) => estimate.counts ?? estimate).values()].flatMap(luckOf);
  const [below, above] = [0, 1].map((end) => total(lucks.map(({ room }) => room[end])));
  const tidied = (limit: number): number =>
    Math.abs(limit - Math.round(limit)) < 1e-9 ? Math.round(limit) + 0 : limit;
  const possible: Interval = [Math.min(value, tidied(value - below)), Math.max(value, tidied(value + above))];
  const interval = (z: number): Interval => {
    const reaches = lucks.map(({ reach }) => reach(z));
    const [down, up] = [0, 1].map((end) => Math.sqrt(total(reaches.map((it) => it[end] * it[end]))));
    return [Math.max(possible[0], value - down), Math.min(possible[1], value + up)];
  };
  return { value, trials, interval, possible, terms };
}

export const difference = (a: Estimate, b: Estimate): Estimate =>
  weightedSum([
    [1, a],
    [-1, b],
  ]);
