import { whileReading } from "../core/errors.js";
import { parseTrials, parseWhole } from "../core/values.js";
import { parseDie } from "../dice/notation.js";
import { asRoll, nodesOf, type Roll, roll } from "../dice/roll.js";
import { exactOdds } from "../engine/exact.js";
import type { Odds } from "../engine/odds.js";
import { onThreads } from "../node/runners.js";
import { chancesOf, deviation, type Estimate, mean, Z_95 } from "../study/statistics.js";

export interface Outcome {
  value: number;
  probability: number;
  atLeast: number;
  /** The 95% interval of a simulated probability. */
  interval?: readonly [number, number];
}

export interface Distribution {
  mean: number;
  sd: number;
  /** The 95% interval of a simulated mean. */
  interval?: readonly [number, number];
  /** Every value that is possible, or for a simulation that was seen, from the lowest up. */
  outcomes: Outcome[];
}

export interface SimulateOptions {
  /** Default 1,000,000. */
  trials?: number | string;
  /** Default 1. */
  seed?: number;
  /** Default: all cores. It never changes a result. */
  workers?: number;
}

/** A new die, as `8` or `"d12+2"`. Use one die in two places and it is thrown once. */
export const die = (sides: number | string): Roll =>
  roll(parseDie(typeof sides === "number" ? `d${sides}` : sides), "die");

function distributionOf(odds: Odds, trials: number): Distribution {
  const interval = (estimate: Estimate): { interval?: readonly [number, number] } =>
    estimate.interval ? { interval: estimate.interval(Z_95) } : {};
  const average = mean(odds, trials);
  const outcomes = chancesOf(odds, trials)
    .filter(({ probability }) => probability.value > 0)
    .map(({ value, probability, atLeast }) => ({
      value,
      probability: probability.value,
      atLeast: atLeast.value,
      ...interval(probability),
    }));
  return { mean: average.value, sd: deviation(odds), ...interval(average), outcomes };
}

/** The exact odds of a roll. */
export const exact = (of: Roll): Distribution => distributionOf(exactOdds(asRoll(of)), 0);

/** Lists each node once, with its inputs by number, so that a shared die differs from two alike. */
function keyOf(root: Roll): string {
  const nodes = nodesOf([root]);
  const numbers = new Map(nodes.map((node, at) => [node, at]));
  return JSON.stringify(nodes.map((node) => ({ ...node, inputs: node.inputs.map((input) => numbers.get(input)) })));
}

/** Throws every die of a roll, on worker threads. The same roll and seed always give the same result. */
export async function simulate(of: Roll, options: SimulateOptions = {}): Promise<Distribution> {
  const value = asRoll(of);
  const trials = whileReading("trials", undefined, () => parseTrials(`${options.trials ?? 1e6}`));
  const seed = whileReading("seed", undefined, () => parseWhole(`${options.seed ?? 1}`, 0, Number.MAX_SAFE_INTEGER));
  const workers =
    options.workers === undefined
      ? undefined
      : whileReading("workers", undefined, () => parseWhole(`${options.workers}`, 1, "workers"));
  const job = { key: keyOf(value), subject: () => ({ measures: { value } }) };
  const [{ counts }] = await onThreads(workers)([job], { trials, seed });
  return distributionOf(counts.value, trials);
}
