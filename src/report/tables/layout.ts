import { distinct } from "../../core/lists.js";
import type { Cell, Cells } from "../../study/sweep/cells.js";

/** The first dimension that still tells cells apart at one place in a table or chart with these axes. */
export function unplaced(cells: Cells, among: readonly Cell[], axes: readonly string[]): string | undefined {
  const { traits } = cells.kind;
  // When part of a setting is an axis, such as a fleet's size, its other parts are tried before the whole.
  const split = traits.filter(({ name }) => axes.includes(name)).flatMap(({ from }) => from);
  const parts = traits.filter(({ from }) => from.length === 1 && split.includes(from[0])).map(({ name }) => name);
  const crowded = cells.groups(axes, among).filter((group) => group.length > 1);
  return [...parts, ...cells.swept].find((name) =>
    crowded.some((group) => group.some((cell) => cells.valueOf(cell, name) !== cells.valueOf(group[0], name))),
  );
}

/** The swept settings that have one value among these cells. */
export const constantAmong = (cells: Cells, among: readonly Cell[]): string[] =>
  cells.swept.filter((name) => distinct(among.map((cell) => cells.valueOf(cell, name))).length === 1);
