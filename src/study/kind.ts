import type { Subject } from "../batch/protocol.js";
import type { Odds } from "../engine/odds.js";
import type { Catalog } from "../games/full-thrust/shipyard.js";
import { type Estimate, mean, probability } from "./statistics.js";

export type Value = string | number | boolean | null;
export type Values = Readonly<Record<string, Value>>;

export interface Setting {
  readonly name: string;
  readonly help: string;
  /** The words that it takes, in game order, where there is a fixed list. */
  readonly words?: readonly string[];
  readonly required?: boolean;
  /** The value that a cell is given when the user gives none. */
  readonly default?: Value;
  /** Said in place of a default that depends on other settings. */
  readonly defaultHelp?: string;
  /** The rules or movement without which it changes nothing. */
  readonly needs?: string;
  /** A bare flag means true. */
  readonly isSwitch?: boolean;
  /** For a bare battle setting: the columns that it sets. It has no column of its own. */
  readonly sets?: readonly string[];
  /** Turns the user's text into the one way in which the value is written. */
  parse(text: string, catalog: Catalog): Value;
  /** Where a value goes on an axis. Without this, values keep the order in which they were given. */
  rank?(value: Value): number;
}

/** Something about a cell that follows from a setting, and can be used in `of`, `per`, tables and charts. */
export interface Trait extends Setting {
  readonly from: readonly string[];
}

/** What a metric is read from: each measure's exact odds, or its counts over so many trials. */
export interface Sample {
  readonly odds: Readonly<Record<string, Odds | undefined>>;
  readonly trials: number;
  readonly facts: Readonly<Record<string, number | null>>;
}

export interface Metric {
  readonly name: string;
  readonly label: string;
  /** Only probabilities and means have intervals. A fact, such as a fleet's points, is always exact. */
  readonly type: "probability" | "mean" | "figure" | "fact";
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
}

/** A cell's settings, resolved to dice or ships. */
export interface Resolved {
  /** Every setting's effective value, and every trait's. */
  readonly settings: Values;
  readonly dice: string | null;
  readonly facts: Sample["facts"];
  /** Equal for cells that throw the same dice. */
  readonly key: string;
  subject(): Subject;
  /** Things that a reader of this cell's result should know. */
  readonly notes?: readonly string[];
}

/** A kind of question. Flags, help, validation, the JSON Schema and the columns all come from this. */
export interface Kind {
  readonly name: "salvo" | "armour" | "opposed" | "battle";
  readonly summary: string;
  readonly settings: readonly Setting[];
  readonly traits: readonly Trait[];
  readonly metrics: readonly Metric[];
  /** The metrics that tables for people show. The first is the one that is charted. */
  readonly headline: readonly string[];
  readonly measures: readonly Measure[];
  readonly trials: number;
  /** Defaults that depend on the whole sweep. It is given every value of every setting. */
  defaultsFor?(values: (setting: string) => readonly Value[], catalog: Catalog): Values;
  /** Throws Forbidden for a combination that the rules do not allow. */
  resolver(catalog: Catalog): (given: Values) => Resolved;
  /** Scores dice that were thrown on a table, given as words by label. */
  score?(given: Values, catalog: Catalog, thrown: ReadonlyMap<string, readonly string[]>): Values;
}

export function chanceMetric(name: string, label: string, measure: string, event: (value: number) => boolean): Metric {
  const read = ({ odds, trials }: Sample): Estimate | undefined =>
    odds[measure] && probability(odds[measure], trials, event);
  return { name, label, type: "probability", read };
}

export function meanMetric(name: string, label: string, measure: string): Metric {
  return { name, label, type: "mean", read: ({ odds, trials }) => odds[measure] && mean(odds[measure], trials) };
}
