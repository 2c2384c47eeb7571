// What goes on a printed sheet.

import type { Block, TableBlock } from "../../core/blocks.js";
import { distinct, groupBy } from "../../core/lists.js";
import { rowsListed } from "../../study/run/rosters.js";
import { cellsInOrder } from "../../study/run/rows.js";
import type { Result } from "../../study/run/run.js";
import type { Sheet } from "../../study/run/views.js";
import { distributionBlocks } from "../tables/histogram.js";
import { profileTable } from "../tables/profiles.js";
import { countsIn } from "../tables/settings-that-count.js";
import { sheetBlocks } from "../tables/sheets.js";
import { loneCellBlocks, methodText, settingsText, sweepBlocks } from "../tables/summary.js";
import { termsFor } from "../words/terms.js";

/** A table with its heading and the notes under it, which stay together. */
export interface Card {
  readonly heading: string;
  readonly table: TableBlock;
  readonly notes: readonly string[];
}

/** One scenario's share of a sheet. */
export interface Part {
  readonly title: string;
  /** The designer's own lines. */
  readonly text: readonly string[];
  readonly notes: readonly string[];
  readonly cards: readonly Card[];
}

/** A grid that has figures in less than this share of its places is better as a list. */
const FULL_ENOUGH = 0.6;

/** The swept setting with the most values goes down the side, and the next that is crossed with it along the top. */
function sweptSheet({ cells, figure, scenario }: Result): Sheet | undefined {
  const sizeOf = (name: string): number => cells.valuesOf(name).length;
  const [rows, ...others] = cells.swept.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const columns = others.find((it) => cells.groups([rows, it]).length >= FULL_ENOUGH * sizeOf(rows) * sizeOf(it));
  // With one setting there is room for all the main figures, unless just one was asked for.
  const wanted = columns || (rows && others.length === 0 && scenario.options.metric);
  return wanted ? { rows, columns, figure, cells: cells.all } : undefined;
}

function blocksOf(result: Result): Block[] {
  const { sheet, tables, cells, source, scenario } = result;
  if (scenario.options.distribution) return distributionBlocks({ ...result, sources: [source] }).map(forPaper);
  const asked = [...(sheet ? [sheet] : []), ...tables];
  if (result.analysisPages && asked.length === 0) return result.analysisPages.blocks(result);
  const sheets = asked.length ? asked : [sweptSheet(result) ?? []].flat();
  if (sheets.length) return sheets.flatMap((it) => sheetBlocks(result, it));
  if (cells.all.length === 1) return loneCellBlocks({ ...result, sources: [source] }, 3).map(forPaper);
  return sweepBlocks(result, cellsInOrder(result), [source], "labels");
}

export const withColumns = ({ head, rows, figures }: TableBlock, columns: readonly number[]): TableBlock => ({
  type: "table",
  head: columns.map((at) => head[at]),
  rows: rows.map((row) => columns.map((at) => row[at])),
  figures: columns.map((at) => figures[at]),
});

/** A terminal's bars, and the names by which a program knows the figures, are of no use at the table. */
function forPaper(block: Block): Block {
  if (block.type !== "table") return block;
  const isWanted = (at: number): boolean => at === 0 || block.figures[at];
  return withColumns(block, [...block.head.keys()].filter(isWanted));
}

const LISTS = { roster: "Roster", profiles: "Weapons" } as const;

/** Things of different games have different columns, and so tables of their own. */
const listCards = ({ scenario }: Result): Card[] =>
  (["roster", "profiles"] as const).flatMap((option) =>
    [...groupBy(rowsListed(scenario, option), (row) => Object.keys(row).join()).values()].map((rows) => ({
      heading: LISTS[option],
      table: profileTable(rows),
      notes: [],
    })),
  );

export function partOf(result: Result): Part {
  const cards: (Card & { notes: string[] })[] = [];
  const fixed = settingsText(result, countsIn(result));
  // The same table looks as right under any rules, so a sheet must say whose they are.
  const rules = result.cells.dimensions.exactly("rules") ? termsFor(result, "rules") : [];
  const notes = [...rules, ...(fixed ? [`${fixed}.`] : [])];
  let heading = "";
  for (const block of blocksOf(result)) {
    if (block.type === "heading") heading = block.text;
    if (block.type === "text") (cards.at(-1)?.notes ?? notes).push(block.text);
    if (block.type === "table") cards.push({ heading, table: block, notes: [] });
  }
  // A note that every table has is given once.
  const common = cards.length > 1 ? cards[0].notes.filter((note) => cards.every((it) => it.notes.includes(note))) : [];
  const margins = result.source.method === "simulate" ? [methodText(result)] : [];
  return {
    title: result.scenario.title,
    text: (result.scenario.options.sheet_text ?? "").split(/\r?\n/).filter((line) => line.trim()),
    notes: distinct([...notes, ...common, ...margins]),
    cards: [
      ...cards.map((card) => ({ ...card, notes: card.notes.filter((note) => !common.includes(note)) })),
      ...listCards(result),
    ],
  };
}
