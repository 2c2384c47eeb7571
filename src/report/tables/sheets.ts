import { type Block, heading, table, text } from "../../core/blocks.js";
import { distinct } from "../../core/lists.js";
import type { Row, Rows, Value } from "../../core/rows.js";
import { capitalised } from "../../core/words.js";
import type { Result } from "../../study/run/run.js";
import type { Sheet } from "../../study/run/views.js";
import { type Cell, showValue } from "../../study/sweep/cells.js";
import type { Figure } from "../../study/sweep/figures.js";
import { showFigure } from "../words/numbers.js";
import { thresholdsDiffer, thresholdTag, thresholdText } from "../words/thresholds.js";
import { constantAmong, unplaced } from "./layout.js";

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

type Place = "table" | "row" | "column" | "cell";

const cellsOf = (cells: readonly (Cell | undefined)[]): Cell[] => cells.filter((cell) => cell !== undefined);

/** Gives each fact that a table must state, such as a fleet's points, in the fewest places that cover every figure. */
function factNotes(
  { cells, figures, source }: Result,
  grid: Grid,
  figure: Figure,
): (place: Place, among: readonly Cell[]) => string {
  const lines = {
    table: [grid.rows.flatMap((row) => cellsOf(row.cells))],
    row: grid.rows.map((row) => cellsOf(row.cells)),
    column: grid.columns.map((_, at) => cellsOf(grid.rows.map((row) => row.cells[at]))),
  };
  const facts = (cells.kind.stated?.facts ?? [])
    .filter((name) => name !== figure.name)
    .map((name) => {
      const read = (cell: Cell): string => showFigure(figures.get(name), figures.get(name).of(cell, source));
      const alike = (line: readonly Cell[]): boolean => line.every((cell) => read(cell) === read(line[0]));
      const place = (["table", "row", "column"] as const).find((it) => lines[it].every(alike)) ?? "cell";
      return { place, read, label: figures.get(name).label };
    });
  return (place, [cell]) => {
    const notes = facts.filter((it) => it.place === place && cell && it.read(cell));
    if (place === "table") return notes.map((it) => `${capitalised(it.label)}: ${it.read(cell)}.`).join(" ");
    return notes.length ? ` (${notes.map((it) => it.read(cell)).join(" v ")} ${cells.kind.stated?.unit})` : "";
  };
}

export function sheetBlocks(result: Result, sheet: Sheet): Block[] {
  const { cells, source } = result;
  const { apart, grids } = gridsOf(result, sheet);
  const { figure, rows, columns } = sheet;
  const stated = [...constantAmong(cells, sheet.cells).filter((name) => name !== rows && name !== columns), ...apart];
  const places = new Map(cells.all.map((cell, at) => [cell, at]));
  return grids.flatMap((grid) => {
    const note = factNotes(result, grid, figure);
    const among = grid.rows.flatMap((row) => cellsOf(row.cells));
    const tagged = thresholdsDiffer(figure, among);
    const show = (cell: Cell): string => {
      const shown = showFigure(figure, figure.of(cell, source));
      return shown && shown + (tagged ? thresholdTag(figure, cell) : "") + note("cell", [cell]);
    };
    const corner = [rows, columns].flatMap((axis) => (axis ? cells.labelOf(axis) : [])).join(" \\ ");
    const head = grid.columns.map((value, at) =>
      columns
        ? cells.show(columns, value) + note("column", cellsOf(grid.rows.map((row) => row.cells[at])))
        : figure.label,
    );
    const body = grid.rows.map((row) => [
      rows ? cells.show(rows, row.value) + note("row", cellsOf(row.cells)) : figure.label,
      ...row.cells.map((cell) => (cell && show(cell)) || "-"),
    ]);
    // A designer's labels are written to stand in a sentence. Without any, a title has the names as they were typed.
    const where = result.scenario.labels
      ? ` ${cells.about(grid.first, stated)}`
      : `: ${cells.describe(grid.first, stated)}`;
    return [
      heading(`${capitalised(figure.label)}${stated.length ? where : ""}`, 3),
      {
        ...table([corner, ...head], body, 1),
        cells: grid.rows.map((row) => [undefined, ...row.cells.map((it) => it && places.get(it))]),
      },
      ...[note("table", among), ...thresholdText(figure, among)].filter(Boolean).map(text),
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
