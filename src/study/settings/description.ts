import type { Values } from "../../core/rows.js";
import type { CellSettings } from "./cell-settings.js";
import type { Measure, Metric, Sample } from "./metrics.js";
import type { Setting, Trait } from "./settings.js";

/** What a kind of question takes and gives. Flags, help, validation, the JSON Schema and the columns come from this. */
export interface KindDescription {
  readonly name: string;
  readonly summary: string;
  /** What a sentence calls one of its cells. By default, a case. */
  readonly cellNoun?: string;
  /** A fact for each of two sides, such as their points, that every table and answer must give beside its figures. */
  readonly stated?: {
    readonly facts: readonly string[];
    readonly sides: readonly string[];
    readonly noun: string;
    readonly unit: string;
  };
  readonly settings: readonly Setting[];
  readonly traits: readonly Trait[];
  readonly metrics: readonly Metric[];
  /** The metrics that tables for people show. The first is the one that is charted. */
  readonly headline: readonly string[];
  /** Those that the terminal gives for a lone cell, unless it is asked for all. */
  readonly main?: readonly string[];
  /** Metrics and settings that would tell a reader nothing here. CSV files still have them. */
  readonly unsaid?: readonly string[];
  readonly measures: readonly Measure[];
  /** For dice that are told in sentences: their column, and the settings for each value of which one is printed. */
  readonly reading?: { readonly column: string; readonly per: readonly string[] };
  /** A setting whose values are different quantities, which get tables and charts of their own. */
  readonly apart?: string;
  /** Settings that tell apart the rows of one answer, such as the items of a price list. They are not to be chosen between. */
  readonly items?: readonly string[];
  /** Charts of a lone cell, before and after the two of its first measure. */
  readonly loneCharts?: { readonly before?: readonly Measure[]; readonly after?: readonly Measure[] };
  /** Settings that act in bands, which charts draw as steps. For a number, `edges` gives the far edge of each band. */
  readonly banded?: readonly { readonly setting: string; edges?(given: CellSettings): readonly number[] }[];
  /** A trait to work out at a break-even along a size, from the facts either side and the share of the way between. */
  readonly atBreakEven?: {
    readonly trait: string;
    between(before: Sample["facts"], after: Sample["facts"], share: number): number | null;
  };
  /** Defaults that follow from a cell's other settings. `isTyped` tells those that the user gave from plain defaults. */
  defaultsFor?(given: CellSettings, isTyped: (name: string) => boolean): Values;
}
