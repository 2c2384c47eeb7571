import { groupBy, leastBy } from "../../core/lists.js";
import type { ChartPlan } from "../../study/run/views.js";
import type { Cell, Cells } from "../../study/sweep/cells.js";
import { unplaced } from "../tables/layout.js";
import { MOST_SERIES } from "./looks.js";

const MOST = { panels: 12, along: 30, onALine: 200 };

export interface Arrangement {
  /** The dimensions that have a place on the chart. */
  readonly axes: readonly string[];
  readonly cells: readonly Cell[];
  readonly panels: readonly (readonly Cell[])[];
  readonly columns: number;
  /** Sentences about the values that were left out. */
  readonly thinned: readonly string[];
}

/** "2..8 destroyer" and "MDC/1..5" are really sweeps over a number. */
export function asNumber(cells: Cells, name: string, among: readonly Cell[] = cells.all): string {
  const count = (dimension: string): number => cells.valuesOf(dimension, among).length;
  return (
    cells.kind.traits.find((it) => it.isSize && it.from[0] === name && count(it.name) === count(name))?.name ?? name
  );
}

/** No more than so many, evenly spaced from the first to the last. */
export const spread = <T>(values: readonly T[], most: number): readonly T[] =>
  values.length <= most
    ? values
    : Array.from({ length: most }, (_, at) => values[Math.round((at * (values.length - 1)) / Math.max(1, most - 1))]);

/** A chart never averages. A setting with no place on it is held at its commonest value, its default, or its middle. */
function holdStill(cells: Cells, among: readonly Cell[], axes: readonly string[]): readonly Cell[] {
  const name = unplaced(cells, among, axes);
  if (!name) return among;
  const { default: usual, defaultHelp = `${usual}` } = cells.dimensions.get(name);
  const groups = groupBy(among, (cell) => cells.valueOf(cell, name));
  const values = cells.valuesOf(name, among);
  const preferred = [...values.filter((it) => `${it}` === defaultHelp.split(",")[0]), values[(values.length - 1) >> 1]];
  const kept = leastBy([...preferred, ...values], (value) => -(groups.get(value) as Cell[]).length);
  return holdStill(cells, groups.get(kept) as Cell[], axes);
}

export function arrange(cells: Cells, chart: ChartPlan): Arrangement {
  const numbers = chart.type === "line" && typeof cells.valueOf(chart.cells[0], chart.x as string) === "number";
  const room: [string | undefined, number][] = [
    [chart.x, numbers ? MOST.onALine : MOST.along],
    [chart.y, MOST.along],
    [chart.colour, MOST_SERIES],
    ...chart.panels.map((name): [string, number] => [name, chart.panels.length > 1 ? MOST.panels / 2 : MOST.panels]),
  ];
  const axes = room.flatMap(([name]) => name ?? []);
  let shown = holdStill(cells, chart.cells, axes);

  const thinned: string[] = [];
  for (const [name, most] of room) {
    const values = name ? cells.valuesOf(name, shown) : [];
    if (!name || values.length <= most) continue;
    const kept = new Set(spread(values, most));
    shown = shown.filter((cell) => kept.has(cells.valueOf(cell, name)));
    thinned.push(`Only ${most} of the ${values.length} values of ${cells.labelOf(name)} are drawn.`);
  }

  const order = chart.panels.map((name) => cells.valuesOf(name, shown));
  const place = (cell: Cell): number =>
    chart.panels.reduce((sum, name, at) => sum * order[at].length + order[at].indexOf(cells.valueOf(cell, name)), 0);
  const panels = cells.groups(chart.panels, shown).sort(([a], [b]) => place(a) - place(b));
  const inRows = order.length > 1 && order.every((values) => values.length > 1);
  return { axes, cells: shown, panels, thinned, columns: inRows ? order[1].length : panels.length > 6 ? 4 : 3 };
}
