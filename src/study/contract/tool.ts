import type { Block } from "../../core/blocks.js";
import type { Rows } from "../../core/rows.js";
import type { Entry } from "../../input/entry.js";
import type { Shape } from "../../input/shape.js";
import type { Catalog } from "../definitions/catalog.js";

export interface ToolAnswer {
  readonly title: string;
  /** What it was asked, for a report's record. */
  readonly inputs: object;
  readonly rows: Rows;
  /** The same for people. */
  readonly blocks: readonly Block[];
  /** A report's page, and the charts on it. */
  page(): Promise<Block[]>;
  readonly chartNames: readonly string[];
}

/** A game's own command that throws no dice, and so has no cells, sweeps or claims. */
export interface Tool {
  readonly name: string;
  readonly summary: string;
  readonly settings: Readonly<Record<string, Shape<unknown>>>;
  readonly examples: readonly string[];
  readonly epilogue?: string;
  answer(settings: Entry, catalog: Catalog): ToolAnswer;
}
