import { type Block, heading, table, text } from "../core/blocks.js";
import { distinct } from "../core/lists.js";
import type { Row, Rows, Value } from "../core/rows.js";
import { capitalised } from "../core/words.js";
import { type Cell, showValue } from "../study/cells.js";
import type { Result } from "../study/run.js";
import type { Sheet } from "../study/views.js";
import { constantAmong, unplaced } from "./layout.js";
import { showFigure } from "./numbers.js";
import { thresholdsDiffer, thresholdTag, thresholdText } from "./thresholds.js";

interface Grid {
  readonly first: Cell;
  readonly columns: readonly Value[];
  readonly rows: readonly { readonly value: Value; readonly cells: readonly (Cell | undefined)[] }[];
}

/** Other swept settings give one table each. */
function gridsOf({ cells }: Result, sheet: Sheet): { apart: string[]; grids: Grid[] } {
  const axes = [sheet.rows, sheet.columns].filter((axis) => axis !== undefined);
  const apart: string[] = [];
  for (let next = unplaced(cells, sheet.cells, axes); next; next = unplaced(cells, sheet.cells, [...axes, ...apart])) {
    apart.push(next);
  }
  const grids = cells.groups(apart, sheet.cells).map((group) => {
    const along = (axis: string | undefined): Value[] => (axis ? cells.valuesOf(axis, group) : [null]);
    const place = (cell: Cell, axis: string | undefined): Value => (axis ? cells.valueOf(cell, axis) : null);
    const index = new Map(
      group.map((cell) => [JSON.stringify([place(cell, sheet.rows), place(cell, sheet.columns)]), cell]),
    );
    const columns = along(sheet.columns);
    const rows = along(sheet.rows).map((value) => ({
      value,
      cells: columns.map((it) => index.get(JSON.stringify([value, it]))),
    }));
    return { first: group[0], columns, rows };
  });
  return { apart, grids };
}

export function sheetBlocks(result: Result, sheet: Sheet): Block[] {
  const { apart, grids } = gridsOf(result, sheet);
  const { figure, rows, columns } = sheet;
  const stated = [
    ...constantAmong(result.cells, sheet.cells).filter((name) => name !== rows && name !== columns),
    ...apart,
  ];
  return grids.flatMap((grid) => {
    const where = result.cells.describe(grid.first, stated);
    const corner = [rows, columns].filter(Boolean).join(" \\ ");
    const head = [corner, ...grid.columns.map((value) => (columns ? showValue(value) : figure.name))];
    const among = grid.rows.flatMap((row) => row.cells.filter((cell) => cell !== undefined));
    const tagged = thresholdsDiffer(figure, among);
    const show = (cell: Cell): string => {
      const shown = showFigure(figure, figure.of(cell, result.source));
      return shown && tagged ? shown + thresholdTag(figure, cell) : shown;
    };
    const body = grid.rows.map((row) => [
      rows ? showValue(row.value) : figure.name,
      ...row.cells.map((cell) => (cell && show(cell)) || "-"),
    ]);
    return [
      heading(`${capitalised(figure.label)}${where ? `: ${where}` : ""}`, 3),
      table(head, body, 1),
      ...thresholdText(figure, among).map(text),
    ];
  });
}

/** The same tables, one under another, with a column for each setting that tells them apart. */
export function sheetRows(result: Result, sheet: Sheet): Rows {
  const { apart, grids } = gridsOf(result, sheet);
  const nameOf = (value: Value): string => (sheet.columns ? `${sheet.columns}=${showValue(value)}` : sheet.figure.name);
  const rows = grids.flatMap((grid) =>
    grid.rows.map(({ value, cells }): Row => {
      const figures = cells.map((cell, at) => [
        nameOf(grid.columns[at]),
        (cell && sheet.figure.of(cell, result.source)?.value) ?? null,
      ]);
      const labels = apart.map((name) => [name, result.cells.valueOf(grid.first, name)]);
      return Object.fromEntries([...labels, ...(sheet.rows ? [[sheet.rows, value]] : []), ...figures]);
    }),
  );
  const values = sheet.columns ? result.cells.valuesOf(sheet.columns, sheet.cells) : [null];
  return { columns: distinct([...apart, ...(sheet.rows ? [sheet.rows] : []), ...values.map(nameOf)]), rows };
}
