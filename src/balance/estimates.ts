import { mean, sampleStandardDeviation } from "simple-statistics";
import type { Estimate, Interval, Term } from "../statistics/statistics.js";
import { studentFor } from "../statistics/student.js";

/** Logarithms differ in their last bits from one JavaScript engine to another, and our figures must not. */
export const steady = (figure: number): number => Number(figure.toPrecision(10));

/** Independent errors of size 1. Figures that share them are compared as such. */
export const unitErrors = (count: number, trials: number): Estimate[] =>
  Array.from({ length: count }, () => ({ value: 0, trials, interval: (z) => [-z, z] }));

/** A figure above 0, with its share in each of some errors. Its interval is even in logarithms, as its fit was. */
export function fittedFigure(value: number, shares: readonly number[], errors: readonly Estimate[]): Estimate {
  const spread = Math.hypot(...shares) / value;
  return {
    value: steady(value),
    trials: errors[0].trials,
    interval: (z) => [steady(value * Math.exp(-z * spread)), steady(value * Math.exp(z * spread))],
    possible: [0, Number.POSITIVE_INFINITY],
    terms: shares.map((share, at): Term => [share, errors[at]]),
  };
}

export const divided = ({ value, interval, terms, ...rest }: Estimate, by: number): Estimate => ({
  ...rest,
  value: value / by,
  interval: interval && ((z) => [interval(z)[0] / by, interval(z)[1] / by]),
  terms: terms?.map(([weight, error]) => [weight / by, error]),
});

/** The mean of some shares, one from each pairing. */
export function meanShare(shares: readonly number[], trials: number, most = 1): Estimate | undefined {
  if (shares.length < 2) return undefined;
  const [value, error] = [mean([...shares]), sampleStandardDeviation([...shares]) / Math.sqrt(shares.length)];
  const interval = (z: number): Interval => {
    const half = studentFor(z, shares.length - 1) * error;
    return [Math.max(0, steady(value - half)), Math.min(most, steady(value + half))];
  };
  return { value, trials, interval, possible: [0, most] };
}
