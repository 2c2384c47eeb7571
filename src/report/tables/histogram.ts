import { type Block, heading, type TableBlock } from "../../core/blocks.js";
import type { Estimate } from "../../statistics/statistics.js";
import { type Chance, cellsInOrder, distributionOf } from "../../study/run/rows.js";
import type { Result } from "../../study/run/run.js";
import type { Measure } from "../../study/settings/metrics.js";
import type { Cell, Cells } from "../../study/sweep/cells.js";
import type { Source } from "../../study/sweep/figures.js";
import { showChance } from "../words/numbers.js";

const LONGEST_BAR = 40;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

const LONGEST_GAP = 10;

/** A long run of values that never come up takes one row, with its first and last. */
function withoutLongGaps(chances: readonly Chance[]): [Chance, Chance?][] {
  const runs: Chance[][] = [];
  for (const [at, chance] of chances.entries()) {
    if (chance.probability.value === 0 && chances[at - 1]?.probability.value === 0) runs[runs.length - 1].push(chance);
    else runs.push([chance]);
  }
  return runs.flatMap((run): [Chance, Chance?][] =>
    run.length > LONGEST_GAP ? [[run[0], run.at(-1)]] : run.map((it) => [it]),
  );
}

const THIN_TAIL = 1e-4;

/** Exploding dice have a long tail that hardly ever comes up. It takes one row. */
export function withoutThinTail(chances: readonly Chance[]): readonly Chance[] {
  const at = chances.findIndex(({ atLeast }) => atLeast && atLeast.value < THIN_TAIL);
  if (at < 0 || chances.length - at <= LONGEST_GAP) return chances;
  const { value, atLeast } = chances[at];
  return [...chances.slice(0, at), { value: `${value} or more`, probability: atLeast as Estimate, atLeast }];
}

export function histogram(
  cells: Cells,
  cell: Cell,
  measure: Measure,
  source: Source,
  whole = true,
): TableBlock | undefined {
  const all = distributionOf(cell, measure, source);
  const chances = whole ? all : withoutThinTail(all);
  if (chances.length === 0) return undefined;
  const tallest = chances.reduce((most, { probability }) => Math.max(most, probability.value), 0);
  const rows = withoutLongGaps(chances).map(([{ value, probability, atLeast }, last]) => {
    const eighths = Math.round((8 * LONGEST_BAR * probability.value) / tallest);
    const bar = "█".repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
    const values = [value, ...(last ? [last.value] : [])].map((it) => cells.show(measure.name, it)).join(" to ");
    return [values, showChance(probability), atLeast ? showChance(atLeast) : "", bar];
  });
  if (cell.words) {
    const head = [measure.label, "chance", ""];
    return { type: "table", head, rows: rows.map((row) => row.toSpliced(2, 1)), figures: [false, true, false] };
  }
  return { type: "table", head: [measure.label, "chance", "at least", ""], rows, figures: [true, true, true, false] };
}

export function distributionBlocks(result: Result): Block[] {
  const { cells, sources } = result;
  return cellsInOrder(result).flatMap((cell) =>
    sources.flatMap((source) => {
      const title = [cells.describe(cell), cell.dice, sources.length > 1 && source.method].filter(Boolean).join(": ");
      const tables = cells.kind.measures.flatMap((measure) => histogram(cells, cell, measure, source) ?? []);
      return [...(title ? [heading(title, 3)] : []), ...tables];
    }),
  );
}
