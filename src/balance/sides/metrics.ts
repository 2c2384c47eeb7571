// The figures of any fight between two sides.
import { tidyPoints } from "../../core/values.js";
import type { Odds } from "../../dice/odds/odds.js";
import { type Estimate, type Interval, mean, wilson } from "../../statistics/statistics.js";
import { studentFor } from "../../statistics/student.js";
import type { KindDescription } from "../../study/settings/description.js";
import {
  chanceMetric,
  factMetric,
  type Measure,
  type Metric,
  meanMetric,
  type Sample,
} from "../../study/settings/metrics.js";
import { RESULTS, SIDES, type SideName } from "./sides.js";

const RESULT_LABELS = [
  "chance that red wins",
  "chance that blue wins",
  "chance that both are lost",
  "chance of a stalemate",
];

const DRAWS = [
  { metric: "p_stalemate", noun: "a stalemate" },
  { metric: "p_mutual", noun: "the loss of both sides" },
];

const winOf = (index: number): Partial<Metric> => ({
  even: 0.5,
  hue: SIDES[index],
  rivalry: { side: SIDES[index], rival: `p_${SIDES[1 - index]}`, draws: DRAWS },
});

export const RESULT_METRICS: readonly Metric[] = [
  ...RESULTS.map((result, index) => ({
    ...chanceMetric(`p_${result}`, RESULT_LABELS[index], "result", (it) => it === index),
    meaning: result === "stalemate" ? "neither side has won when the turns run out" : undefined,
    ...(index < SIDES.length ? winOf(index) : {}),
  })),
  {
    name: "mean_turns",
    label: "mean turns",
    type: "mean",
    read: ({ odds, trials, facts }) => mean(odds.turns as Odds, trials, facts.turn_limit as number),
  },
];

const pointsMetric = (side: SideName): Metric => factMetric(`points_${side}`, `${side}'s points`);

/** With no known ceiling, the interval is left room above the most that was seen. */
export const openMean = (name: string, label: string, measure: string): Metric => ({
  name,
  label,
  type: "mean",
  read({ odds, trials }) {
    const counts = odds[measure];
    return counts && mean(counts, trials, 2 * counts.weights.length);
  },
});

/** A variance that is this small a share of the mean square is only rounding. */
const DUST = 1e-11;

/** The mean of an amount from 0 to `most`, from its sum over all trials and the sum of its squares. */
export function meanOfSums(sums: readonly number[], trials: number, most: number): Estimate {
  const [mean, square] = sums.map((sum) => sum / trials);
  const [value, variance] = [Math.max(0, Math.min(most, tidyPoints(mean))), square - mean * mean];
  const interval = (z: number): Interval => {
    const missed = wilson(0, trials, z)[1];
    if (variance <= DUST * square) return [value - missed * value, value + missed * (most - value)];
    const half = studentFor(z, trials - 1) * Math.sqrt(variance / (trials - 1));
    return [Math.max(0, value - half), Math.min(most, value + half)];
  };
  return { value, trials, interval, possible: [0, most] };
}

/** Each side's points run straight between two cells. Their ratio does not, when it is blue that grows. */
function pointsRatioBetween(before: Sample["facts"], after: Sample["facts"], share: number): number | null {
  const [red, blue] = SIDES.map((side) => {
    const [from, to] = [before[`points_${side}`], after[`points_${side}`]];
    return from && to && from + share * (to - from);
  });
  return red && blue ? red / blue : null;
}

export const WINNER: Measure = {
  name: "result",
  label: "winner",
  words: RESULTS,
  hues: { fixed: { red: "red", blue: "blue", mutual: "black", stalemate: "grey" } },
};

export const measuresOf = (units: string): Measure[] => [
  { name: "turns", label: "turns" },
  ...SIDES.map((side) => ({ name: `losses_${side}`, label: `${units} lost by ${side}`, hue: side })),
  { name: "first_kill", label: "turn of the first kill", words: ["none"], zeroIsNone: true },
];

/** How such a kind shows its cells. */
export const TWO_SIDES: Pick<KindDescription, "cellNoun" | "stated" | "headline" | "atBreakEven"> = {
  cellNoun: "pairing",
  stated: { facts: SIDES.map((side) => `points_${side}`), sides: SIDES, noun: "points", unit: "pts" },
  headline: ["p_red", "p_blue", "p_mutual", "p_stalemate", "mean_turns", "points_red", "points_blue"],
  atBreakEven: { trait: "points_ratio", between: pointsRatioBetween },
};

/** For a lone pairing, each side's losses follow the results and the turns. */
export const mainOf = (headline: readonly string[]): string[] =>
  headline.toSpliced(RESULTS.length + 1, 0, ...SIDES.map((side) => `mean_losses_${side}`));

/** A side's points and its losses, in a game's own words. */
export const sideMetrics = (
  side: SideName,
  { units, withdrew, meaning }: Readonly<Record<"units" | "withdrew" | "meaning", string>>,
  pointsLost: (sample: Sample, side: SideName) => Estimate | undefined,
): Metric[] => [
  pointsMetric(side),
  { ...meanMetric(`mean_losses_${side}`, `mean ${units} lost by ${side}`, `losses_${side}`), hue: side },
  {
    ...meanMetric(`mean_withdrawn_${side}`, `mean ${side} ${units} that ${withdrew}`, `withdrawn_${side}`),
    meaning,
    hue: side,
  },
  {
    name: `mean_points_lost_${side}`,
    label: `mean points lost by ${side}`,
    type: "mean",
    hue: side,
    read: (sample) => pointsLost(sample, side),
  },
  openMean(`mean_overkill_${side}`, `mean damage that ${side} dealt past a kill`, `overkill_${side}`),
];
