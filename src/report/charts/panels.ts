import { groupBy, leastBy } from "../../core/lists.js";
import { counted } from "../../core/words.js";
import type { Cell, Cells } from "../../study/cells.js";
import type { Result } from "../../study/run.js";
import type { ChartPlan } from "../../study/views.js";
import { unplaced } from "../layout.js";
import { PALETTE } from "./style.js";

const MOST = { panels: 12, along: 30, onALine: 200 };

export interface Panel {
  readonly title: string;
  readonly cells: readonly Cell[];
}

export interface Arrangement {
  readonly cells: readonly Cell[];
  readonly panels: readonly Panel[];
  readonly columns: number;
  /** Says what was held still or left out. */
  readonly subtitle: string;
}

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

/** What is the same in every cell of a chart, and is either swept elsewhere or not at its default. */
function statedFor(cells: Cells, shown: readonly Cell[], axes: readonly string[]): string[] {
  const { settings, traits } = cells.kind;
  const same = (name: string): boolean => !axes.includes(name) && cells.valuesOf(name, shown).length === 1;
  return settings.flatMap(({ name, default: usual }) => {
    if (!same(name))
      return traits
        .filter((it) => !it.rank || it.words)
        .filter((it) => it.from[0] === name && same(it.name) && !axes.includes(name))
        .map((it) => it.name);
    return cells.swept.includes(name) || (name in shown[0].given && shown[0].given[name] !== usual) ? name : [];
  });
}

export function arrange(result: Result, chart: ChartPlan): Arrangement {
  const { cells } = result;
  const numbers = chart.type === "line" && typeof cells.valueOf(chart.cells[0], chart.x as string) === "number";
  const room: [string | undefined, number][] = [
    [chart.x, numbers ? MOST.onALine : MOST.along],
    [chart.y, MOST.along],
    [chart.colour, PALETTE.length],
    ...chart.panels.map((name): [string, number] => [name, chart.panels.length > 1 ? MOST.panels / 2 : MOST.panels]),
  ];
  const axes = room.flatMap(([name]) => name ?? []);
  let shown = holdStill(cells, chart.cells, axes);

  const thinned: string[] = [];
  for (const [name, most] of room) {
    const values = name ? cells.valuesOf(name, shown) : [];
    if (!name || values.length <= most) continue;
    const kept = new Set(
      Array.from({ length: most }, (_, at) => values[Math.round((at * (values.length - 1)) / (most - 1))]),
    );
    shown = shown.filter((cell) => kept.has(cells.valueOf(cell, name)));
    thinned.push(`Only ${most} of the ${values.length} values of ${cells.labelOf(name)} are drawn.`);
  }

  const order = chart.panels.map((name) => cells.valuesOf(name, shown));
  const place = (cell: Cell): number =>
    chart.panels.reduce((sum, name, at) => sum * order[at].length + order[at].indexOf(cells.valueOf(cell, name)), 0);
  const groups = cells.groups(chart.panels, shown).sort(([a], [b]) => place(a) - place(b));
  const titleOf = (cell: Cell): string =>
    chart.panels.map((name) => `${cells.labelOf(name)}: ${cells.valueOf(cell, name) ?? "none"}`).join(", ");

  const stated = cells.describe(shown[0], statedFor(cells, shown, axes));
  const method = result.method === "exact" ? "Exact odds." : `${counted(result.trials, "trial")} a cell.`;
  return {
    cells: shown,
    panels: groups.map((group) => ({ title: titleOf(group[0]), cells: group })),
    columns: order.length > 1 ? order[1].length : groups.length === 4 ? 2 : Math.min(3, groups.length),
    subtitle: [stated && `With ${stated}.`, method, ...thinned].filter(Boolean).join(" "),
  };
}
