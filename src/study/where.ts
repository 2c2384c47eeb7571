import { groupBy, leastBy } from "../core/lists.js";
import type { Value } from "../core/rows.js";
import { counted, listed } from "../core/words.js";
import { type Cell, type Cells, showValue } from "./cells.js";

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

/** Such as "screens 0 to 3", or "hull escort or cruiser". */
function phrase(dimension: string, chosen: ReadonlySet<Value>, all: readonly Value[]): string {
  const places = all.flatMap((value, place) => (chosen.has(value) ? place : []));
  const names = places.map((place) => showValue(all[place]));
  const isRun = places[places.length - 1] - places[0] === places.length - 1;
  const oneKind = new Set(names.map((name) => name.replace(/\d+ ?/g, ""))).size === 1;
  return `${dimension} ${names.length > 3 && isRun && oneKind ? `${names[0]} to ${names.at(-1)}` : listed(names, "or")}`;
}

/** Says in a few clauses where some of the judged cells lie. Every judged cell in a clause is one of them. */
export function whereAre(cells: Cells, marked: readonly Cell[], judged: readonly Cell[], ignoring?: string): string {
  const dimensions = cells.swept.filter((name) => name !== ignoring && cells.valuesOf(name, judged).length > 1);
  const set = new Set(marked);
  const spots = judged.map((cell) => ({
    values: dimensions.map((name) => cells.valueOf(cell, name)),
    marked: set.has(cell),
  }));
  const axes = [...dimensions.keys()];
  const orders = axes.map((first) => [...axes.slice(first), ...axes.slice(0, first)]);
  const tries = Math.max(1, Math.floor(EFFORT / (spots.length * axes.length ** 2 + 1)));

  const clauses: string[] = [];
  let left = spots.filter((spot) => spot.marked);
  while (left.length > 0 && clauses.length < MOST_CLAUSES && axes.length > 0) {
    const seeds = left.filter((_, at) => at % Math.ceil(left.length / tries) === 0);
    const boxes = seeds.flatMap((seed) => orders.map((order) => grow(seed, spots, order)));
    const box = leastBy(boxes, (it) => -left.filter((spot) => inside(spot, it)).length);
    const [first, ...rest] = dimensions.flatMap((name, axis) =>
      box[axis] ? phrase(name, box[axis], cells.valuesOf(name, judged)) : [],
    );
    clauses.push(rest.length ? `${first} with ${listed(rest)}` : first);
    left = left.filter((spot) => !inside(spot, box));
  }
  return [...clauses, ...(left.length ? [`and ${counted(left.length, "more cell")}`] : [])].join("; ");
}
