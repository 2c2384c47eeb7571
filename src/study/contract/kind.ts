import type { Tally } from "../../batch/protocol.js";
import type { Block, Chart } from "../../core/blocks.js";
import type { Rows, Values } from "../../core/rows.js";
import type { Names } from "../../core/words.js";
import type { Entry } from "../../input/entry.js";
import type { Catalog } from "../definitions/catalog.js";
import type { Definable } from "../definitions/definitions.js";
import type { Method } from "../definitions/options.js";
import type { CellSettings } from "../settings/cell-settings.js";
import type { KindDescription } from "../settings/description.js";
import type { Sample } from "../settings/metrics.js";
import type { Unused } from "../settings/unused.js";
import type { Cell, Cells, Work } from "../sweep/cells.js";
import type { Figure, Source } from "../sweep/figures.js";
import type { Trial } from "../sweep/trial.js";
import type { Alternative } from "./alternatives.js";
import type { Playback } from "./playback.js";

/** A cell's settings, resolved to dice or ships. */
export interface Resolved {
  /** Every setting's effective value, and every trait's. */
  readonly settings: Values;
  readonly dice: string | null;
  /** For a first measure that is words which differ from cell to cell: what each value stands for. */
  readonly words?: readonly string[];
  readonly facts: Sample["facts"];
  readonly trial: Trial;
  /** The trial's data without what it holds but cannot use. It tells whether a varied value is idle. */
  inPlay?(): unknown;
  /** Fewer than the kind's usual trials, where each is slow. */
  readonly trials?: number;
  readonly unused?: readonly Unused[];
  /** Clauses without which its figures would mislead. The answer's own sentence carries them. */
  readonly caveats?: readonly string[];
  /** Things that a reader of this cell's result should know. */
  readonly notes?: readonly string[];
}

/** Faces or chits that were thrown on a real table, as words by label. */
export type Thrown = ReadonlyMap<string, readonly string[]>;

/** What a kind is shown of a finished run. */
export interface FinishedRun {
  readonly cells: Cells;
  readonly figures: Names<Figure>;
  readonly source: Source;
  readonly tallies: ReadonlyMap<Work, Tally>;
  readonly seed: number;
  readonly trials: number;
}

export interface Replayable {
  /** What `--include` needs in order to load the same definitions. */
  readonly includeNames: readonly string[];
  /** A link to one trial in the explorer. Empty for a page that has no explorer beside it. */
  watchLinks(cell: Cell, trial: number): Block[];
}

/** A kind's own parts of the output. They load on demand, so that a plain question starts quickly. */
export interface Pages {
  /** The names of the charts that `blocks` may draw. */
  chartNames(cells: Cells): readonly string[];
  /** More of the report. `replay` is the trial that was asked for. */
  blocks(findings: FinishedRun & Replayable, replay: number | undefined): Block[];
  /** The cell whose trials `blocks` tells. */
  toldCell?(findings: FinishedRun): Cell;
  /** One trial of a cell for the explorer to play. Without a number, a typical one. */
  playback?(findings: FinishedRun, cell: Cell, trial: number | undefined): Playback;
  /** One trial of a cell, counting from 1, played again and told. */
  replay?(cells: Cells, cell: Cell, seed: number, trial: number): { rows: Rows; blocks: Block[] };
}

export interface FoundDesign {
  readonly cell: Cell;
  readonly place: number;
  /** What tells its search from the others. */
  readonly phrase: string;
  readonly row: Values;
  /** How many the budget buys, and the fleet that it found hardest. */
  readonly count: number;
  readonly enemies: string;
}

/** How a kind shows what its analyses found, in place of the usual tables and charts. */
export interface AnalysisPages {
  /** The answer in a sentence or two. `close` ends the first, with the cells' caveats. */
  summary(findings: FinishedRun, close: (sentence: string) => string): string;
  /** What its analyses found that makes some cells' figures doubtful, as clauses. */
  caveats?(findings: FinishedRun, cells: readonly Cell[]): string[];
  blocks(findings: FinishedRun): Block[];
  /** Sections that only a report has. */
  more(findings: FinishedRun): Block[];
  notes(findings: FinishedRun): string[];
  method(findings: FinishedRun): string;
  /** The first leads the page. */
  charts(findings: FinishedRun): Chart[];
  chartNames(cells: Cells): string[];
  /** A report's further files, by name. */
  files?(findings: FinishedRun): ReadonlyMap<string, string>;
  fileNames?(cells: Cells): string[];
  /** For a tuning: the rows of its answer, which are not its cells. */
  rows?(): Rows;
  /** For a tuning: the values that it chose, by path. There are none when today's are best. */
  readonly tuned?: Values;
  /** Those of its files that are price lists. `phrase` tells one from another. */
  priceLists?(findings: FinishedRun): { name: string; text: string; phrase: string }[];
  /** The designs that it found, each as a row that loads under this name. */
  designs?(findings: FinishedRun, name: string): FoundDesign[];
  /** Columns that were found and not set. They win over settings of the same name. Undefined leaves the row out. */
  columnsOf?(cell: Cell, findings: FinishedRun): Values | undefined;
}

/** What planning and running read. */
export interface KindWork extends KindDescription {
  readonly methods: readonly Method[];
  readonly trials: number;
  /** What `robust` tries in place of our model of players and our rulings. */
  readonly alternatives?: readonly Alternative[];
  /** Fields of its trials' data that no rule reads, such as a ship's name. Cells that differ only in them share trials. */
  readonly labelFields?: readonly string[];
  /** For a cell that stands for several, as a formula does for each of its outputs. */
  cellsOf?(given: CellSettings): Values[];
  /** Changes to how its figures are shown, once every cell is known. */
  fittedTo?(cells: readonly Cell[]): Partial<KindDescription>;
  /** Throws Forbidden for a combination that the rules do not allow. */
  resolve(given: CellSettings): Resolved;
  /** The metric to chart and table in place of the first headline. */
  usualMetric?(cells: Cells): string | undefined;
}

/** What reads a scenario or a question into settings. */
export interface KindInput extends KindDescription {
  /** Other spellings of its name, for the JSON Schema. */
  readonly aliases?: readonly string[];
  /** For a kind that has the name of an earlier game's: the settings that ask for this one. */
  readonly chosenBy?: readonly string[];
  /** For a kind that stands for several of one name: each of them. */
  readonly forms?: readonly Kind[];
  /** The kind to use in its place, when its settings depend on a scenario's own `setup` and `cases`. */
  builtFor?(written: readonly Entry[], catalog: Catalog): Kind;
  /**
   * For a kind that is built for some text of the user's: the setting that holds the text, and the sort of definition
   * that names one. Its command takes the text as words or with `--file`, and the settings that it brings with `--set`.
   */
  readonly source?: { readonly setting: string; readonly definable: Definable<unknown> };
}

/** What only its command reads. */
export interface KindCommand {
  /** Flags for its command's help. */
  readonly examples: readonly string[];
  /** Scores dice that were thrown on a table. */
  score?(given: CellSettings, thrown: Thrown): Values;
}

/** What only the explorer's form reads. */
export interface KindForm extends KindDescription {
  /** How a form should present it. Without this, it gets its name, and its first settings. */
  readonly form?: {
    readonly title: string;
    /** The few settings that matter most, in order. */
    readonly main: readonly string[];
    /** A question to start from, with every setting that is required. */
    readonly opening: Readonly<Record<string, string>>;
    /** Two settings that can change places, with all those that start with their names. */
    readonly sides?: readonly [string, string];
    /** Settings that the rest must fit, such as the rules. Any other choice is offered only where `resolve` takes it. */
    readonly leading?: readonly string[];
    /** What to ask about under each edition or game, for when a leading setting leaves the present things unfit. */
    openingsFor?(catalog: Catalog): readonly Readonly<Record<string, string>>[];
    /** Questions about the things that a file defines under `key`, the best first. `others` are in the user's other files. */
    readonly about?: {
      readonly key: string;
      readonly label: string;
      questions(own: readonly string[], others: readonly string[]): Readonly<Record<string, string>>[];
    };
    /** A table to show beside each thing that a file defines under `key`, at a value of the setting `along`. */
    readonly preview?: {
      readonly key: string;
      readonly along: string;
      question(name: string): Readonly<Record<string, string>>;
    };
    /** For a design search: the kind in which a design meets its enemy. */
    readonly fights?: string;
  };
}

/** What shows a result. Nothing here decides how work runs. */
export interface KindOutput {
  /** A function, where the authors depend on the rules in play. */
  readonly credits: string | ((cells: Cells) => string);
  /** Our choices, where the sources are silent, that bear on these cells. */
  rulings(cells: Cells): readonly string[];
  /** Paragraphs on how its trials went, to follow the answer. */
  remarks?(run: FinishedRun): string[];
  /** The last columns of a summary's row, in place of `dice`. */
  lastColumns?(tally: Tally): Values;
  /** Whether its pages can `replay`. */
  readonly replays?: boolean;
  pages?(): Promise<Pages>;
  /** In place of the usual tables and charts, for cells that are the rows of an analysis. */
  analysisPages?(): Promise<AnalysisPages>;
}

/** A kind of question. Nothing outside `games/` knows one kind from another. */
export interface Kind extends KindWork, KindInput, KindCommand, KindForm, KindOutput {}
