import type { Odds } from "../../dice/odds/odds.js";
import { type Estimate, mean, probability } from "../../statistics/statistics.js";
import type { Hue, Hues } from "./hues.js";

/** What a metric is read from: each measure's exact odds, or its counts over so many trials. */
export interface Sample {
  readonly odds: Readonly<Record<string, Odds | undefined>>;
  readonly trials: number;
  readonly facts: Readonly<Record<string, number | null>>;
  /** The answer of the cell's analysis, if it has one. */
  readonly found?: unknown;
}

export interface Threshold {
  /** The fact that holds it, which is also a metric. */
  readonly fact: string;
  /** The setting that fixes it. */
  readonly setting: string;
  /** What reaching it is called, and what it is an amount of. */
  readonly event: string;
  readonly unit: string;
  /** Why its default differs between cells, and how that misleads. */
  readonly caution: string;
}

/** For one side's chance of winning, which misleads without the chance that nobody does. */
export interface Rivalry {
  /** The side's name, and the metric of the other side's chance. */
  readonly side: string;
  readonly rival: string;
  /** The metrics of the ways to draw, each with what to call it. */
  readonly draws: readonly { readonly metric: string; readonly noun: string }[];
}

export interface Metric {
  readonly name: string;
  readonly label: string;
  /** What it is, where its label leaves a reader guessing. */
  readonly meaning?: string;
  /** Only probabilities and means have intervals. A fact, such as a fleet's points, is always exact. */
  readonly type: "probability" | "mean" | "figure" | "fact";
  /** The value at which neither side is favoured, which charts mark. */
  readonly even?: number;
  /** Its colour in a chart where colour stands for nothing else. */
  readonly hue?: Hue;
  readonly rivalry?: Rivalry;
  /** For a fact that may lie between 0 and 1 without being a chance. */
  readonly isAmount?: boolean;
  /** For a chance that is one only because its settings keep a count to 0 or 1, so a claim may well go past 1. */
  readonly isCount?: boolean;
  /** Whether it is always a whole number. */
  readonly whole?: boolean;
  /** What to tell a user who asks for it where it has no meaning. */
  readonly hint?: string;
  /** For the chance of reaching a threshold that can differ between cells. People are shown it beside the chance. */
  readonly threshold?: Threshold;
  /** Undefined when the figure has no meaning in this cell. */
  read(sample: Sample): Estimate | undefined;
}

export interface Measure {
  readonly name: string;
  readonly label: string;
  /** Words that stand for some values. */
  readonly words?: readonly string[];
  /** Whether value 0 means "it never happened", and so has no place in the order of the others. */
  readonly zeroIsNone?: boolean;
  /** Whether its distribution starts at the lowest value that comes up, and not at the lowest in its bounds. */
  readonly startsAtLowest?: boolean;
  /** Whether its highest values hardly ever come up, as with exploding dice, so that a table may lump them together. */
  readonly hasLongTail?: boolean;
  readonly hue?: Hue;
  /** For its words. */
  readonly hues?: Hues;
  /** Metrics that a chart of its distribution writes out, however small they are. The first matters most. */
  readonly noted?: readonly string[];
}

export function chanceMetric(name: string, label: string, measure: string, event: (value: number) => boolean): Metric {
  const read = ({ odds, trials }: Sample): Estimate | undefined =>
    odds[measure] && probability(odds[measure], trials, event);
  return { name, label, type: "probability", read };
}

export function factMetric(name: string, label: string): Metric {
  const read = ({ facts }: Sample): Estimate | undefined => {
    const value = facts[name];
    return value === null ? undefined : { value, trials: 0 };
  };
  return { name, label, type: "fact", read };
}

export function meanMetric(name: string, label: string, measure: string): Metric {
  return { name, label, type: "mean", read: ({ odds, trials }) => odds[measure] && mean(odds[measure], trials) };
}
