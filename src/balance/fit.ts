import { EigenvalueDecomposition, inverse, Matrix, solve } from "ml-matrix";
import { total } from "../core/lists.js";

/*
 * The model behind every price: red's share of the wins is logistic(k · ln(red's cost / blue's cost)). The steepness k
 * is fitted with the prices. Fisher scoring finds both, in logarithms so that they stay above 0.
 */

/** A fleet's cost: a known part, and so much of each unknown price. */
export interface Cost {
  readonly known: number;
  readonly amounts: readonly (readonly [price: number, amount: number])[];
}

export interface Result {
  readonly red: Cost;
  readonly blue: Cost;
  /** Red's share of the wins, with a draw as half. */
  readonly score: number;
  readonly trials: number;
}

export interface Fit {
  readonly prices: readonly number[];
  readonly steepness: number;
  /** For each price, its share in each of some independent errors of size 1. They give intervals, also of differences. */
  readonly errors: readonly (readonly number[])[];
}

/** 10% more points wins about three fights in four, under all the shipped rules. */
const USUAL_STEEPNESS = 11;

/**
 * How far the logarithms of a price and of k are expected to lie from where they start. This only keeps the fit finite
 * where one side won every time, and fixes the scale of a list whose every price is unknown.
 */
const LEEWAY = { price: 1, steepness: 0.5 };

const MOST_STEPS = 60;
const LONGEST_STEP = 0.3;
const SETTLED = 1e-9;

export const costOf = ({ known, amounts }: Cost, prices: readonly number[]): number =>
  amounts.reduce((cost, [price, amount]) => cost + amount * prices[price], known);

/** A result's expected score, and how its log odds move with each logarithm. The last is that of k. */
function slopesOf({ red, blue }: Result, prices: readonly number[], k: number) {
  const [ours, theirs] = [costOf(red, prices), costOf(blue, prices)];
  const odds = k * Math.log(ours / theirs);
  const slopes = [
    ...red.amounts.map(([at, amount]) => [at, (k * amount * prices[at]) / ours]),
    ...blue.amounts.map(([at, amount]) => [at, (-k * amount * prices[at]) / theirs]),
    [prices.length, odds],
  ];
  return { expected: 1 / (1 + Math.exp(-odds)), slopes };
}

type Slopes = ReturnType<typeof slopesOf>["slopes"];

const square = (size: number): number[][] => Array.from({ length: size }, () => new Array(size).fill(0));

function addSquare(matrix: number[][], slopes: Slopes, weight: number): void {
  for (const [row, down] of slopes)
    for (const [column, across] of slopes) matrix[row][column] += weight * down * across;
}

/** The pull of the results on each logarithm, and its curvature. */
function pullOf(results: readonly Result[], prices: readonly number[], k: number) {
  const [pull, curvature] = [new Array<number>(prices.length + 1).fill(0), square(prices.length + 1)];
  for (const result of results) {
    const { expected, slopes } = slopesOf(result, prices, k);
    for (const [at, slope] of slopes) pull[at] += result.trials * (result.score - expected) * slope;
    addSquare(curvature, slopes, result.trials * expected * (1 - expected));
  }
  return { pull, curvature };
}

const MOST_LEVERAGE = 0.9;

/** How the pull varies from result to result. The fit has bent towards each by its leverage, which is undone (HC3). */
function scatterOf(results: readonly Result[], prices: readonly number[], k: number, variance: number[][]): number[][] {
  const scatter = square(variance.length);
  for (const result of results) {
    const { expected, slopes } = slopesOf(result, prices, k);
    const reach = total(
      slopes.flatMap(([row, down]) => slopes.map(([at, across]) => down * variance[row][at] * across)),
    );
    const leverage = Math.min(MOST_LEVERAGE, result.trials * expected * (1 - expected) * reach);
    addSquare(scatter, slopes, ((result.trials * (result.score - expected)) / (1 - leverage)) ** 2);
  }
  return scatter;
}

/** An R with R Rᵀ equal to a symmetric matrix. Cholesky's would fail, since battles say nothing of a list's scale. */
function rootOf(matrix: number[][]): Matrix {
  const { eigenvectorMatrix, realEigenvalues } = new EigenvalueDecomposition(matrix, { assumeSymmetric: true });
  return eigenvectorMatrix.mulRowVector(realEigenvalues.map((it) => Math.sqrt(Math.max(0, it))));
}

/**
 * With `drawn`, the results are a sample of fleets. No price list fits them all, so the errors come from how they
 * scatter about it (Huber's sandwich). Otherwise they come from the luck of the battles alone.
 */
export function fitPrices(results: readonly Result[], start: readonly number[], drawn: boolean): Fit {
  const first = [...start, USUAL_STEEPNESS].map(Math.log);
  const tether = first.map((_, at) => (at < start.length ? LEEWAY.price : LEEWAY.steepness) ** -2);
  let logs = first;
  for (let step = 1; ; step++) {
    const [prices, steepness] = [logs.slice(0, -1).map(Math.exp), Math.exp(logs[start.length])];
    const { pull, curvature } = pullOf(results, prices, steepness);
    for (const [at, strength] of tether.entries()) {
      pull[at] -= strength * (logs[at] - first[at]);
      curvature[at][at] += strength;
    }
    const moves = solve(curvature, Matrix.columnVector(pull)).to1DArray();
    const longest = Math.max(...moves.map(Math.abs));
    if (longest < SETTLED || step === MOST_STEPS) {
      const variance = inverse(curvature);
      const spread = drawn ? scatterOf(results, prices, steepness, variance.to2DArray()) : curvature;
      const shares = variance.mmul(rootOf(spread));
      const errors = prices.map((price, at) => shares.getRow(at).map((share) => price * share));
      return { prices, steepness, errors };
    }
    // Later steps are shorter, so that it cannot swing for ever between two answers.
    const share = Math.min(step < MOST_STEPS / 3 ? 1 : 0.5, LONGEST_STEP / longest);
    logs = logs.map((log, at) => log + share * moves[at]);
  }
}
