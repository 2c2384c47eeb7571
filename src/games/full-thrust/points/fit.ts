import { type Matrix, rootOf, solved, square } from "./matrix.js";

/*
 * The model behind every price: red's share of the wins is logistic(k · ln(red's cost / blue's cost)). The steepness k
 * is fitted with the prices. Fisher scoring finds both, in logarithms so that they stay above 0.
 */

/** A fleet's cost: a known part, and so much of each unknown price. */
export interface Bill {
  readonly known: number;
  readonly amounts: readonly (readonly [price: number, amount: number])[];
}

export interface Match {
  readonly red: Bill;
  readonly blue: Bill;
  /** Red's share of the wins, with a draw as half. */
  readonly score: number;
  readonly trials: number;
}

export interface Fit {
  readonly prices: readonly number[];
  readonly steepness: number;
  /** For each price, its share in each of some independent errors of size 1. They give intervals, also of differences. */
  readonly errors: Matrix;
}

/** 10% more points wins about three fights in four, under all the shipped rules. */
export const USUAL_STEEPNESS = 11;

/**
 * How far the logarithms of a price and of k are expected to lie from where they start. This only keeps the fit finite
 * where one side won every time, and fixes the scale of a list whose every price is unknown.
 */
const LEEWAY = { price: 1, steepness: 0.5 };

const MOST_STEPS = 60;
const LONGEST_STEP = 0.3;
const SETTLED = 1e-9;

export const costOf = ({ known, amounts }: Bill, prices: readonly number[]): number =>
  amounts.reduce((cost, [price, amount]) => cost + amount * prices[price], known);

/** A match's expected score, and how its log odds move with each logarithm. The last is that of k. */
function slopesOf({ red, blue }: Match, prices: readonly number[], k: number) {
  const [ours, theirs] = [costOf(red, prices), costOf(blue, prices)];
  const odds = k * Math.log(ours / theirs);
  const slopes = [
    ...red.amounts.map(([at, amount]) => [at, (k * amount * prices[at]) / ours]),
    ...blue.amounts.map(([at, amount]) => [at, (-k * amount * prices[at]) / theirs]),
    [prices.length, odds],
  ];
  return { expected: 1 / (1 + Math.exp(-odds)), slopes };
}

/** The pull of the matches on each logarithm, its curvature, and its scatter from match to match. */
function pullOf(matches: readonly Match[], prices: readonly number[], k: number) {
  const size = prices.length + 1;
  const [pull, curvature, scatter] = [new Array<number>(size).fill(0), square(size), square(size)];
  for (const match of matches) {
    const { expected, slopes } = slopesOf(match, prices, k);
    const surprise = match.trials * (match.score - expected);
    const weight = match.trials * expected * (1 - expected);
    for (const [row, down] of slopes) {
      pull[row] += surprise * down;
      for (const [column, across] of slopes) {
        curvature[row][column] += weight * down * across;
        scatter[row][column] += surprise * surprise * down * across;
      }
    }
  }
  return { pull, curvature, scatter };
}

/**
 * With `drawn`, the matches are a sample of fleets. No price list fits them all, so the errors come from how they
 * scatter about it (Huber's sandwich). Otherwise they come from the luck of the battles alone.
 */
export function fitted(matches: readonly Match[], start: readonly number[], drawn: boolean): Fit {
  const first = [...start, USUAL_STEEPNESS].map(Math.log);
  const tether = first.map((_, at) => (at < start.length ? LEEWAY.price : LEEWAY.steepness) ** -2);
  let logs = first;
  for (let step = 1; ; step++) {
    const [prices, steepness] = [logs.slice(0, -1).map(Math.exp), Math.exp(logs[start.length])];
    const { pull, curvature, scatter } = pullOf(matches, prices, steepness);
    for (const [at, strength] of tether.entries()) {
      pull[at] -= strength * (logs[at] - first[at]);
      curvature[at][at] += strength;
    }
    const root = rootOf(curvature);
    const moves = solved(root, pull);
    const longest = Math.max(...moves.map(Math.abs));
    if (longest < SETTLED || step === MOST_STEPS) {
      const spread = rootOf(drawn ? scatter : curvature);
      // The fit has bent towards its own matches, which makes their scatter look too small.
      const widening = drawn ? Math.sqrt(matches.length / Math.max(1, matches.length - logs.length)) : 1;
      const columns = logs.map((_, column) =>
        solved(
          root,
          spread.map((row) => row[column]),
        ),
      );
      const errors = prices.map((price, at) => columns.map((column) => widening * price * column[at]));
      return { prices, steepness, errors };
    }
    // Later steps are shorter, so that it cannot swing for ever between two answers.
    const share = Math.min(step < MOST_STEPS / 3 ? 1 : 0.5, LONGEST_STEP / longest);
    logs = logs.map((log, at) => log + share * moves[at]);
  }
}
