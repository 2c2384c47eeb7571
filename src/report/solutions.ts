import { type Block, list, table, text } from "../core/blocks.js";
import { type Row, type Rows, rowsOf } from "../core/rows.js";
import { capitalised } from "../core/words.js";
import { showValue } from "../study/cells.js";
import type { Result } from "../study/run.js";
import type { Crossing, Goal, Solution } from "../study/solve.js";
import { showAmount, showFigure } from "./numbers.js";

const MOST_SHOWN = 60;

const forGroup = ({ cells }: Result, goal: Goal, solution: Solution): string =>
  goal.per.length ? `for ${cells.describe(solution.cells[0], goal.per)}, ` : "";

/** Says so when a target lies outside all the values of the cells that were to be ranked. */
export function outsideNotes(result: Result): string[] {
  const { goal, solutions } = result;
  return solutions.flatMap((solution) => {
    if (!goal || !solution.outside) return [];
    const lies = `the target, ${goal.figure.name} = ${goal.target}, lies outside the cells' values (${solution.outside} them all)`;
    return `${capitalised(forGroup(result, goal, solution) + lies)}. Widen the sweep to reach it.`;
  });
}

function nearestLine(result: Result, goal: Goal, solution: Solution): string[] {
  const [nearest, ...rest] = solution.ranked;
  if (!nearest) return [];
  const { cells } = result;
  const varying = cells.swept.filter((name) => cells.valuesOf(name, solution.cells).length > 1);
  const ties = rest.filter(({ tied }) => tied).length;
  const which = `${forGroup(result, goal, solution)}the nearest is ${cells.describe(nearest.cell, varying) || "the only cell"}`;
  return [
    `${capitalised(which)}: ${showFigure(goal.figure, nearest.estimate, "prose")}${ties ? `, tied with ${ties} more` : ""}.`,
  ];
}

const crossingsIn = ({ solutions }: Result): Crossing[] => solutions.flatMap((solution) => solution.crossings);

/** Every break-even as data. Undefined when there is none. */
export function crossingRows(result: Result): Rows | undefined {
  const rows = crossingsIn(result).map(
    ({ held, before, dimension, at, interval, trait }): Row => ({
      ...Object.fromEntries(held.map((name) => [name, result.cells.valueOf(before, name)])),
      along: dimension,
      break_even: at,
      break_even_low: interval[0],
      break_even_high: interval[1],
      // The column was released for every kind.
      [result.cells.kind.atBreakEven?.trait ?? "points_ratio"]: trait,
    }),
  );
  return rows.length ? rowsOf(rows) : undefined;
}

function crossingBlocks(result: Result, goal: Goal): Block[] {
  const all = crossingsIn(result);
  if (all.length === 0) return [];
  const { cells, source } = result;
  const [{ held, dimension }] = all;
  const shown = all.filter((crossing) => crossing.dimension === dimension).slice(0, MOST_SHOWN);
  const priced = shown.some(({ trait }) => trait !== null);
  const rows = shown.map(({ before, after, at, interval, trait }) => [
    ...held.map((name) => showValue(cells.valueOf(before, name))),
    [before, after]
      .map(
        (cell) =>
          `${cells.valueOf(cell, dimension)} (${showFigure(goal.figure, goal.figure.of(cell, source), "brief")})`,
      )
      .join(" and "),
    showAmount({ value: at, trials: source.sampleOf(before).trials, interval: () => interval }, "brief"),
    ...(priced ? [trait?.toFixed(2) ?? ""] : []),
  ]);
  const head = [
    ...held,
    "between",
    `${dimension} at break-even`,
    ...(priced ? [cells.labelOf(cells.kind.atBreakEven?.trait ?? "")] : []),
  ];
  const more =
    all.length > shown.length
      ? ` The first ${shown.length} of ${all.length}; a report's break-even.csv has them all.`
      : "";
  return [
    text(
      `Break-even: where ${goal.figure.name} reaches ${goal.target}, on a straight line between neighbouring cells.${more}`,
    ),
    table(head, rows, held.length + 1),
  ];
}

export function solutionBlocks(result: Result): Block[] {
  const { goal, solutions } = result;
  if (!goal) return [];
  const lines = solutions.slice(0, MOST_SHOWN).flatMap((solution) => nearestLine(result, goal, solution));
  return [text(`Nearest to ${goal.figure.name} = ${goal.target}:`), list(lines), ...crossingBlocks(result, goal)];
}
