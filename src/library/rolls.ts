import { InputError } from "../core/errors.js";
import { exactOdds } from "../dice/exact/exact.js";
import { TooManyStates } from "../dice/odds/budget.js";
import type { Odds } from "../dice/odds/odds.js";
import { nodesOf, type Roll } from "../dice/roll/nodes.js";
import { count } from "../input/fields.js";
import { record } from "../input/shape.js";
import { onThreads } from "../node/runners.js";
import { chancesOf, deviation, type Estimate, mean, Z_95 } from "../statistics/statistics.js";
import { OPTIONS } from "../study/definitions/options.js";
import { atMost, keysOf } from "./arguments.js";
import { rollFrom } from "./terms.js";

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
  /** Default: all the cores that the process may use. It never changes a result. */
  workers?: number;
}

const SIMULATE_OPTIONS = record({ trials: OPTIONS.trials, seed: OPTIONS.seed, workers: count(1, "workers") });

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
export function exact(of: Roll): Distribution;
export function exact(...args: unknown[]): Distribution {
  const [of] = atMost(1, "exact", args);
  try {
    return distributionOf(exactOdds(rollFrom(of, "exact")), 0);
  } catch (error) {
    throw error instanceof TooManyStates ? new InputError(`${error.message} Use simulate.`) : error;
  }
}

/** Lists each node once, with its inputs by number, so that a shared die differs from two alike. */
function keyOf(root: Roll): string {
  const nodes = nodesOf([root]);
  const numbers = new Map(nodes.map((node, at) => [node, at]));
  return JSON.stringify(nodes.map((node) => ({ ...node, inputs: node.inputs.map((input) => numbers.get(input)) })));
}

/** Throws every die of a roll, on worker threads. The same roll and seed always give the same result. */
export function simulate(of: Roll, options?: SimulateOptions): Promise<Distribution>;
export async function simulate(...args: unknown[]): Promise<Distribution> {
  const [of, options = {}] = atMost(2, "simulate", args);
  const value = rollFrom(of, "simulate");
  const { seed = 1, workers, ...given } = SIMULATE_OPTIONS.read(keysOf(options, "options"), "options");
  const trials = given.trials?.value ?? 1e6;
  const job = { key: keyOf(value), subject: () => ({ measures: { value } }) };
  const [{ counts }] = await onThreads(workers)([job], { trials, seed });
  return distributionOf(counts.value, trials);
}
