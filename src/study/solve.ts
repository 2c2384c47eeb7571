import { InputError } from "../core/errors.js";
import { parseNumber } from "../core/values.js";
import type { Names } from "../core/words.js";
import { pairsOf, scalar } from "../input/shape.js";
import type { Cell, Cells } from "./cells.js";
import { type Figure, figureNamed, nearlyEqual, type Source } from "./figures.js";
import type { Options } from "./options.js";
import { partWay, type Root, rootsOf } from "./roots.js";
import { type Series, type Stop, seriesOf } from "./series.js";
import { boundsAt, difference, type Estimate, Z_95 } from "./statistics.js";

export interface Goal {
  readonly figure: Figure;
  readonly target: number;
  readonly per: readonly string[];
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
  /** The cells that share the values of `per`. Those that have the figure are ranked. */
  readonly cells: readonly Cell[];
  readonly ranked: readonly Ranked[];
  /** Set when the target lies outside all the cells' values. */
  readonly outside: "below" | "above" | undefined;
  readonly crossings: readonly Crossing[];
}

export function prepareGoal({ solve, per = [] }: Options, cells: Cells, figures: Names<Figure>): Goal | undefined {
  if (!solve) {
    if (per.length) throw new InputError("per goes with solve. Give solve a target, such as p_red=0.5.", per[0].place);
    return undefined;
  }
  const [{ key, place, value }, second] = pairsOf(solve, "solve");
  if (second) throw new InputError("solve takes one metric and its target.", second.place);
  return {
    figure: figureNamed(figures, { value: key, place }, "solve"),
    target: scalar(parseNumber).read(value, "solve"),
    per: per.flatMap((word) => cells.dimensionsIn(word, "per")),
  };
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

function rank(cells: readonly Cell[], { figure, target }: Goal, source: Source): Ranked[] {
  const measured = cells.flatMap((cell) => {
    const estimate = figure.of(cell, source);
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

function crossingsOf(cells: Cells, group: readonly Cell[], { figure, target }: Goal, source: Source): Crossing[] {
  return seriesOf(cells, group).flatMap(({ stops, isSize, limits, ...axis }) => {
    const points = stops.flatMap((stop) => {
      const estimate = figure.of(stop.cell, source);
      return estimate ? { ...stop, estimate } : [];
    });
    return rootsOf(points, target, limits).map(({ segment, share, ...root }): Crossing => {
      const [before, after] = segment.map((index) => points[index]);
      const priced = isSize && root.at !== null ? cells.kind.atBreakEven : undefined;
      const trait = priced?.between(before.cell.facts, after.cell.facts, share) ?? null;
      return { ...axis, ...root, between: [before, after], trait };
    });
  });
}

export function solve(goal: Goal, cells: Cells, source: Source): Solution[] {
  const solutions = cells.groups(goal.per).map((group): Solution => {
    const ranked = rank(group, goal, source);
    const allAre = (side: number): boolean =>
      ranked.length > 0 &&
      ranked.every(({ estimate: { value } }) => side * (value - goal.target) > 0 && !nearlyEqual(value, goal.target));
    const outside = allAre(1) ? "below" : allAre(-1) ? "above" : undefined;
    return { cells: group, ranked, outside, crossings: crossingsOf(cells, group, goal, source) };
  });
  if (solutions.some(({ ranked }) => ranked.length > 0)) return solutions;
  throw new InputError(`solve: ${goal.figure.name} has no meaning in any of these cells.`);
}
