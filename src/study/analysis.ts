import type { Job } from "../batch/batch.js";
import type { Tally } from "../batch/protocol.js";
import type { Block, Chart } from "../core/blocks.js";
import type { Values } from "../core/rows.js";
import type { Cell, Cells } from "./cells.js";
import type { Findings } from "./kind.js";

/** How much an analysis is asked for. */
export interface Effort {
  readonly trials: number;
  /** Whether a report is wanted, and with it what only a report shows. That must not move any other figure. */
  readonly inDepth: boolean;
}

/** What an analysis is lent. */
export interface Lab extends Effort {
  /** With `key`, it must decide every choice that the analysis makes by chance. */
  readonly seed: number;
  readonly key: string;
  run(jobs: readonly Job[], trials: number, first?: number): Promise<Tally[]>;
  breathe(): Promise<void> | undefined;
}

/** Work whose next trials depend on how the last came out, such as a fit or a search. Its cells are its answer's rows. */
export interface Analysis {
  /** Roughly how many trials it will run, for a progress bar. */
  size(effort: Effort): number;
  /** Its answer is each cell's `found`. It throws Forbidden when there is none to give. */
  run(lab: Lab): Promise<unknown>;
}

/** How a kind shows what its analyses found, in place of the usual tables and charts. */
export interface Telling {
  /** The answer in a sentence or two. */
  summary(findings: Findings): string;
  blocks(findings: Findings): Block[];
  /** Sections that only a report has. */
  more(findings: Findings): Block[];
  notes(findings: Findings): string[];
  method(findings: Findings): string;
  /** The first leads the page. */
  charts(findings: Findings): Chart[];
  chartNames(cells: Cells): string[];
  /** A report's further files, by name. */
  files?(findings: Findings): ReadonlyMap<string, string>;
  fileNames?(cells: Cells): string[];
  /** Columns that were found and not set. They win over settings of the same name. Undefined leaves the row out. */
  columnsOf?(cell: Cell, findings: Findings): Values | undefined;
}
