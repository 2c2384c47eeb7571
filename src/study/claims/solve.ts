import { InputError } from "../../core/errors.js";
import { groupBy } from "../../core/lists.js";
import { parseNumber } from "../../core/values.js";
import type { Names } from "../../core/words.js";
import { pairsOf, scalar } from "../../input/shape.js";
import { boundsAt, difference, type Estimate, Z_95 } from "../../statistics/statistics.js";
import type { Options } from "../definitions/options.js";
import type { Cell, Cells, Twins } from "../sweep/cells.js";
import { type Figure, figureNamed, nearlyEqual, type Source } from "../sweep/figures.js";
import { partWay, type Root, rootsOf } from "./roots.js";
import { type Series, type Stop, seriesOf } from "./series.js";

export interface Goal {
  readonly figure: Figure;
  readonly target: number;
  readonly per: readonly string[];
  /** The swept settings that tell apart the rows of one answer. Rows are never ranked against each other. */
  readonly items: readonly string[];
  /** Whether a cell is only there for the candidates to be measured against. */
  isBaseline(cell: Cell): boolean;
}

export interface Ranked {
  readonly cell: Cell;
  readonly estimate: Estimate;
  readonly rank: number;
  readonly distance: number;
  readonly tied: boolean;
}

/** Where the metric reaches the target, on straight lines between neighbouring cells. */
export interface Crossing extends Omit<Root, "segment" | "share">, Pick<Series, "along" | "held" | "beside"> {
  /** The cells either side, or the nearest one twice when the target is not reached. */
  readonly between: readonly [Stop, Stop];
  /** The kind's `atBreakEven` trait there. */
  readonly trait: number | null;
}

export interface Solution {
  /** The cells that share the values of `per`, for one item or for all those that share the figure. */
  readonly cells: readonly Cell[];
  /** The candidates that have the figure, nearest first. One candidate's rows have one rank. */
  readonly ranked: readonly Ranked[];
  /** Set when the target lies outside all the cells' values. */
  readonly outside: "below" | "above" | undefined;
  readonly crossings: readonly Crossing[];
}

/** A baseline's gap from itself means nothing. Its plain figure counts only if it is one of the values being tried. */
function baselineTest(figure: Figure, cells: Cells, against: Twins | undefined): Goal["isBaseline"] {
  const varied = cells.paths.filter((path) => cells.swept.includes(path));
  const isTried = varied.length === 0 || varied.some((path) => against?.names.includes(path));
  return (cell) => against?.of(cell) === cell && (figure.form !== "plain" || !isTried);
}

export function prepareGoal(
  { solve, per = [] }: Options,
  cells: Cells,
  figures: Names<Figure>,
  against: Twins | undefined,
): Goal | undefined {
  if (!solve) {
    if (per.length) throw new InputError("per goes with solve. Give solve a target, such as p_red=0.5.", per[0].place);
    return undefined;
  }
  const [{ key, place, value }, second] = pairsOf(solve, "solve");
  if (second) throw new InputError("solve takes one metric and its target.", second.place);
  const figure = figureNamed(figures, { value: key, place }, "solve");
  const goal = {
    figure,
    target: scalar(parseNumber).read(value, "solve"),
    per: per.flatMap((word) => cells.dimensionsIn(word, "per")),
    items: cells.kind.items?.filter((name) => cells.swept.includes(name)) ?? [],
    isBaseline: baselineTest(figure, cells, against),
  };
  const refuse = (cause: string): InputError =>
    new InputError(`solve has nothing to choose between: ${cause}. Sweep a setting, or vary a value.`, place);
  if (cells.all.every(goal.isBaseline)) throw refuse("every cell is the baseline");
  if (goal.items.length > 0 && goal.items.length === cells.swept.length)
    throw refuse(`the rows of ${cells.kind.name} are parts of one answer`);
  return goal;
}

/** Two figures are equally far from the target when they are equal, or when it lies midway. Either may be paired. */
function asNear(a: Estimate, b: Estimate, target: number): boolean {
  if (nearlyEqual(Math.abs(a.value - target), Math.abs(b.value - target))) return true;
  const mayBe = (estimate: Estimate, value: number): boolean => {
    const [low, high] = boundsAt(estimate, Z_95);
    return low <= value && value <= high;
  };
  return mayBe(difference(a, b), 0) || mayBe(partWay(a, b, 0.5), target);
}

function rank(cells: readonly Cell[], { figure, target, isBaseline }: Goal, source: Source): Ranked[] {
  const measured = cells.flatMap((cell) => {
    const estimate = isBaseline(cell) ? undefined : figure.of(cell, source);
    return estimate ? { cell, estimate, distance: Math.abs(estimate.value - target) } : [];
  });
  measured.sort((a, b) => a.distance - b.distance);
  const tied = measured.map(({ estimate }) => asNear(estimate, measured[0].estimate, target));
  // The nearest is tied only when some other cell cannot be told from it.
  tied[0] = tied.includes(true, 1);
  return measured.map(({ cell, estimate, distance }, at) => ({
    cell,
    estimate,
    rank: at + 1,
    distance,
    tied: tied[at],
  }));
}

function crossingsOf(cells: Cells, group: readonly Cell[], goal: Goal, source: Source): Crossing[] {
  const { figure, target, isBaseline } = goal;
  // A baseline is a true point on the way to any other target, but it meets this one whatever is swept.
  const isOwnTarget = figure.form !== "plain" && target === (figure.form === "delta" ? 0 : 1);
  return seriesOf(cells, group).flatMap(({ stops, isSize, limits, ...axis }) => {
    if (stops.every(({ cell }) => isBaseline(cell))) return [];
    const points = stops.flatMap((stop) => {
      const estimate = figure.of(stop.cell, source);
      return estimate ? { ...stop, estimate } : [];
    });
    return rootsOf(points, target, limits).flatMap(({ segment, share, ...root }): Crossing[] => {
      const [before, after] = segment.map((index) => points[index]);
      if (isOwnTarget && [before, after].some(({ cell }) => isBaseline(cell))) return [];
      const priced = isSize && root.at !== null ? cells.kind.atBreakEven : undefined;
      const trait = priced?.between(before.cell.facts, after.cell.facts, share) ?? null;
      return [{ ...axis, ...root, between: [before, after], trait }];
    });
  });
}

function solutionOf(group: readonly Cell[], goal: Goal, cells: Cells, source: Source): Solution {
  const ranked = rank(group, goal, source);
  const crossings = crossingsOf(cells, group, goal, source);
  const allAre = (side: number): boolean =>
    ranked.length > 0 &&
    crossings.every(({ at }) => at === null) &&
    ranked.every(({ estimate: { value } }) => side * (value - goal.target) > 0 && !nearlyEqual(value, goal.target));
  return { cells: group, ranked, outside: allAre(1) ? "below" : allAre(-1) ? "above" : undefined, crossings };
}

/** Items that share the figure, as the ships of a price list share its gap, have one solution between them. */
function merged(solutions: readonly Solution[], { items }: Goal, cells: Cells): Solution[] {
  if (items.length === 0) return [...solutions];
  const others = cells.swept.filter((name) => !items.includes(name));
  const keyOf = ({ ranked }: Solution): string =>
    JSON.stringify(ranked.map(({ cell, estimate }) => [cells.keyOf(cell, others), estimate.value]));
  return [...groupBy(solutions, keyOf).values()].map((same) => {
    if (same.length === 1) return same[0];
    return {
      cells: same.flatMap((it) => it.cells),
      ranked: same.flatMap((it) => it.ranked).sort((a, b) => a.rank - b.rank),
      outside: same[0].outside,
      crossings: same[0].crossings.map((it) => ({ ...it, held: it.held.filter((name) => !items.includes(name)) })),
    };
  });
}

export function solve(goal: Goal, cells: Cells, source: Source): Solution[] {
  const solutions = cells.groups(goal.per).flatMap((group) => {
    const byItem = cells.groups(goal.items, group).map((rows) => solutionOf(rows, goal, cells, source));
    return merged(byItem, goal, cells);
  });
  if (solutions.some(({ ranked }) => ranked.length > 0)) return solutions;
  throw new InputError(`solve: ${goal.figure.name} has no meaning in any of these cells.`);
}
