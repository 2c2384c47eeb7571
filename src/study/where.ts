import { groupBy, leastBy } from "../core/lists.js";
import { counted, listed } from "../core/words.js";
import { type Cell, type Cells, showValue } from "./cells.js";
import type { Value } from "./kinds/kind.js";

const MOST_CLAUSES = 3;

interface Region {
  readonly text: string;
  readonly cells: readonly Cell[];
}

/** Such as "screens 2 to 3", or "hull escort or cruiser". */
function phrase(cells: Cells, dimension: string, chosen: readonly Value[], among: readonly Cell[]): string {
  const all = cells.valuesOf(dimension, among);
  const places = all.flatMap((value, place) => (chosen.includes(value) ? place : []));
  const names = places.map((place) => showValue(all[place]));
  const isRun = names.length > 3 && places[places.length - 1] - places[0] === places.length - 1;
  return `${dimension} ${isRun ? `${names[0]} to ${names.at(-1)}` : listed(names, "or")}`;
}

/** For each dimension, the values at which every cell is marked. */
function pureRegions(
  cells: Cells,
  dimensions: readonly string[],
  among: readonly Cell[],
  marked: ReadonlySet<Cell>,
): Region[] {
  return dimensions.flatMap((dimension) => {
    const groups = [...groupBy(among, (cell) => cells.valueOf(cell, dimension))];
    const pure = groups.filter(([, group]) => group.every((cell) => marked.has(cell)));
    if (pure.length === 0 || pure.length === groups.length) return [];
    const values = pure.map(([value]) => value);
    return { text: phrase(cells, dimension, values, among), cells: pure.flatMap(([, group]) => group) };
  });
}

/** Says in a few clauses where some of the judged cells lie. Every cell in a clause is one of them. */
export function whereAre(cells: Cells, marked: readonly Cell[], judged: readonly Cell[], ignoring?: string): string {
  const dimensions = cells.swept.filter((name) => name !== ignoring && cells.valuesOf(name, judged).length > 1);
  if (marked.length === 1) return cells.describe(marked[0], dimensions);
  const set = new Set(marked);
  const regions = pureRegions(cells, dimensions, judged, set);
  for (const first of dimensions) {
    const others = dimensions.filter((name) => name !== first);
    for (const [value, group] of groupBy(judged, (cell) => cells.valueOf(cell, first))) {
      for (const region of pureRegions(cells, others, group, set)) {
        regions.push({ ...region, text: `${first} ${showValue(value)} with ${region.text}` });
      }
    }
  }

  const left = new Set(marked);
  const covered = (region: Region): number => region.cells.filter((cell) => left.has(cell)).length;
  const clauses: string[] = [];
  while (left.size > 0 && clauses.length < MOST_CLAUSES) {
    const [example] = left;
    const widest = regions.length ? leastBy(regions, (region) => -covered(region)) : undefined;
    const region =
      widest && covered(widest) > 0 ? widest : { text: cells.describe(example, dimensions), cells: [example] };
    clauses.push(region.text);
    for (const cell of region.cells) left.delete(cell);
  }
  return [...clauses, ...(left.size ? [`and ${counted(left.size, "more cell")}`] : [])].join("; ");
}
