import { groupBy, leastBy } from "../../core/lists.js";
import type { Value } from "../../core/rows.js";
import type { Cell, Cells } from "../sweep/cells.js";

const MOST_CLAUSES = 4;

/** Cells looked at for each clause, roughly. It bounds the search on a huge sweep. */
const EFFORT = 200_000;

interface Spot {
  readonly values: readonly Value[];
  readonly marked: boolean;
}

/** For each dimension, the values that are in; undefined for any value. */
type Box = (ReadonlySet<Value> | undefined)[];

const inside = (spot: Spot, box: Box, except = -1): boolean =>
  box.every((values, axis) => axis === except || !values || values.has(spot.values[axis]));

/** Widens a box round one marked cell, a dimension at a time, for as long as it holds only marked cells. */
function grow(seed: Spot, spots: readonly Spot[], order: readonly number[]): Box {
  const box: Box = seed.values.map((value) => new Set([value]));
  const row = (axis: number): Spot[] => spots.filter((spot) => inside(spot, box, axis));
  for (const axis of order) if (row(axis).every(({ marked }) => marked)) box[axis] = undefined;
  for (const axis of order.filter((it) => box[it])) {
    const pure = [...groupBy(row(axis), (spot) => spot.values[axis])].filter(([, group]) =>
      group.every(({ marked }) => marked),
    );
    box[axis] = new Set(pure.map(([value]) => value));
  }
  return box;
}

/** A box without the values that only earlier clauses need, so that no cell seems to be told twice. */
function narrowed(box: Box, fresh: readonly Spot[], spots: readonly Spot[]): Box {
  const within = spots.filter((spot) => inside(spot, box));
  return box.map((values, axis) => {
    const [needed, all] = [fresh, within].map((some) => new Set(some.map((spot) => spot.values[axis])));
    return needed.size < all.size ? needed : values;
  });
}

/** Some values of one dimension, in game order, and whether they follow one another. */
export interface Condition {
  readonly dimension: string;
  readonly values: readonly Value[];
  readonly isRun: boolean;
}

/** Some cells: those that meet all the conditions of any clause, and so many more. */
export interface Region {
  /** `count` is of the cells that no earlier clause has. */
  readonly clauses: readonly { readonly conditions: readonly Condition[]; readonly count: number }[];
  readonly more: number;
}

function conditionOf(dimension: string, chosen: ReadonlySet<Value>, all: readonly Value[]): Condition {
  const places = all.flatMap((value, place) => (chosen.has(value) ? place : []));
  const isRun = places[places.length - 1] - places[0] === places.length - 1;
  return { dimension, values: places.map((place) => all[place]), isRun };
}

/** Says in a few clauses where some of the judged cells lie. Every judged cell in a clause is one of them. */
export function whereAre(cells: Cells, marked: readonly Cell[], judged: readonly Cell[], ignoring?: string): Region {
  const dimensions = cells.swept.filter((name) => name !== ignoring && cells.valuesOf(name, judged).length > 1);
  const set = new Set(marked);
  const spots = judged.map((cell) => ({
    values: dimensions.map((name) => cells.valueOf(cell, name)),
    marked: set.has(cell),
  }));
  const axes = [...dimensions.keys()];
  const orders = axes.map((first) => [...axes.slice(first), ...axes.slice(0, first)]);
  const tries = Math.max(1, Math.floor(EFFORT / (spots.length * axes.length ** 2 + 1)));

  const clauses: Region["clauses"][number][] = [];
  let left = spots.filter((spot) => spot.marked);
  while (left.length > 0 && clauses.length < MOST_CLAUSES && axes.length > 0) {
    const seeds = left.filter((_, at) => at % Math.ceil(left.length / tries) === 0);
    const boxes = seeds.flatMap((seed) => orders.map((order) => grow(seed, spots, order)));
    const widest = leastBy(boxes, (it) => -left.filter((spot) => inside(spot, it)).length);
    const fresh = left.filter((spot) => inside(spot, widest));
    const box = narrowed(widest, fresh, spots);
    const conditions = dimensions.flatMap((name, axis) =>
      box[axis] ? conditionOf(name, box[axis], cells.valuesOf(name, judged)) : [],
    );
    clauses.push({ conditions, count: fresh.length });
    left = left.filter((spot) => !inside(spot, box));
  }
  return { clauses, more: left.length };
}
