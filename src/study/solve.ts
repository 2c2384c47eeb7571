import { InputError } from "../core/errors.js";
import { parseNumber } from "../core/values.js";
import type { Names } from "../core/words.js";
import { pairsOf, scalar } from "../input/shape.js";
import type { Cell, Cells } from "./cells.js";
import { type Figure, figureNamed, nearlyEqual, type Source } from "./figures.js";
import type { Options } from "./options.js";
import { boundsAt, difference, type Estimate, type Interval, Z_95 } from "./statistics.js";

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

/** Where the metric reaches the target, on a straight line between two neighbouring cells. */
export interface Crossing {
  readonly dimension: string;
  /** The settings that were held still. */
  readonly held: readonly string[];
  readonly before: Cell;
  readonly after: Cell;
  readonly at: number;
  /** The same for the two ends of the cells' intervals, kept between the two cells. */
  readonly interval: Interval;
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
    if (per.length) throw new InputError("per goes with solve, such as --solve p_red=0.5 --per rules.", per[0].place);
    return undefined;
  }
  const [{ key, place, value }, second] = pairsOf(solve, "solve");
  if (second) throw new InputError("solve takes one metric and its target.", second.place);
  return {
    figure: figureNamed(figures, { value: key, place }, "solve"),
    target: scalar(parseNumber).read(value, "solve"),
    per: per.map((word) => cells.dimension(word, "per")),
  };
}

function distanceFrom(estimate: Estimate, target: number): Estimate {
  const { value, trials, interval } = estimate;
  const fromTarget = (z: number): Interval => {
    const [low, high] = boundsAt(estimate, z);
    return [Math.max(0, low - target, target - high), Math.max(high - target, target - low)];
  };
  return { value: Math.abs(value - target), trials, interval: interval && fromTarget };
}

function rank(cells: readonly Cell[], { figure, target }: Goal, source: Source): Ranked[] {
  const measured = cells.flatMap((cell) => {
    const estimate = figure.of(cell, source);
    return estimate ? { cell, estimate, distance: distanceFrom(estimate, target) } : [];
  });
  measured.sort((a, b) => a.distance.value - b.distance.value);
  const tied = measured.map(({ distance }) => {
    const nearest = measured[0].distance;
    return nearlyEqual(distance.value, nearest.value) || boundsAt(difference(distance, nearest), Z_95)[0] <= 0;
  });
  // The nearest is tied only when some other cell cannot be told from it.
  tied[0] = tied.includes(true, 1);
  return measured.map(({ cell, estimate, distance }, at) => ({
    cell,
    estimate,
    rank: at + 1,
    distance: distance.value,
    tied: tied[at],
  }));
}

/** A size, such as a fleet's, if that is swept, or else the swept number that has the most values. */
function axisOf(
  cells: Cells,
  group: readonly Cell[],
): { dimension: string; held: string[]; isSize?: true } | undefined {
  const numeric = (name: string): boolean => group.every((cell) => typeof cells.valueOf(cell, name) === "number");
  const count = (name: string): number => cells.valuesOf(name, group).length;
  const size = cells.kind.traits.find(({ name, rest }) => rest && count(name) > 1);
  if (size) {
    const { name: dimension, from, rest = "" } = size;
    return { dimension, held: cells.swept.map((name) => (name === from[0] ? rest : name)), isSize: true };
  }
  const [dimension] = cells.swept
    .filter((name) => numeric(name) && count(name) > 1)
    .sort((a, b) => count(b) - count(a));
  return dimension ? { dimension, held: cells.swept.filter((name) => name !== dimension) } : undefined;
}

function crossingsOf(cells: Cells, group: readonly Cell[], { figure, target }: Goal, source: Source): Crossing[] {
  const axis = axisOf(cells, group);
  if (!axis) return [];
  const position = (cell: Cell): number => cells.valueOf(cell, axis.dimension) as number;
  return cells.groups(axis.held, group).flatMap((series) => {
    const points = series
      .toSorted((a, b) => position(a) - position(b))
      .flatMap((cell) => {
        const estimate = figure.of(cell, source);
        return estimate ? { cell, estimate } : [];
      });
    return points.slice(1).flatMap((after, index) => {
      const before = points[index];
      if (before.estimate.value < target === after.estimate.value < target) return [];
      const share = (from: number, to: number): number => Math.min(1, Math.max(0, (target - from) / (to - from) || 0));
      const along = (part: number): number =>
        position(before.cell) + part * (position(after.cell) - position(before.cell));
      const middle = share(before.estimate.value, after.estimate.value);
      const [first, second] = [before, after].map(({ estimate }) => boundsAt(estimate, Z_95));
      const ends = [0, 1].map((end) => along(share(first[end], second[end])));
      const trait =
        (axis.isSize && cells.kind.atBreakEven?.between(before.cell.settings, after.cell.settings, middle)) ?? null;
      const interval: Interval = [Math.min(...ends), Math.max(...ends)];
      return { ...axis, before: before.cell, after: after.cell, at: along(middle), interval, trait };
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
