import type { Measure } from "../../study/metrics.js";
import type { Plan } from "../../study/plan.js";
import { type ChartPlan, showsDistribution } from "../../study/views.js";
import { PALETTE } from "./style.js";

const MOST_PANELS = 6;

export interface NamedChart extends ChartPlan {
  readonly name: string;
}

/** The charts that suit the swept settings. */
function usualCharts({ cells, figure, sheet, against, figures }: Plan): ChartPlan[] {
  const { kind } = cells;
  const base = { panels: [], figure, measure: kind.measures[0], cells: cells.all };
  if (cells.all.length === 1) {
    const { before = [], after = [] } = kind.loneCharts ?? {};
    const spreadOf = (measure: Measure): ChartPlan => ({ ...base, type: "distribution", measure });
    return [...[...before, base.measure].map(spreadOf), { ...base, type: "at-least" }, ...after.map(spreadOf)];
  }

  const count = (name: string): number => cells.valuesOf(name).length;
  // "2..8 destroyer" and "MDC/1..5" are really sweeps over a number.
  const asNumber = (name: string): string =>
    kind.traits.find((it) => it.isSize && it.from[0] === name && count(it.name) === count(name))?.name ?? name;
  const axes = cells.swept.map(asNumber).sort((a, b) => count(b) - count(a));
  const [x, y] = sheet?.rows && sheet.columns ? [sheet.columns, sheet.rows] : axes;
  const few = (name: string): boolean => count(name) <= PALETTE.length;
  const others = axes.filter((name) => name !== x);
  const colour = others.find((name) => name === "rules") ?? others.find(few);
  const panelsBeside = (...used: (string | undefined)[]): string[] =>
    axes.filter((name) => !used.includes(name) && count(name) <= MOST_PANELS).slice(0, 1);
  const ordered = cells.dimensions.get(x).rank !== undefined && count(x) > 2;
  const compared = axes.find((name) => name === "rules") ?? axes.findLast(few) ?? x;

  const charts: ChartPlan[] = [{ ...base, type: ordered ? "line" : "bar", x, colour, panels: panelsBeside(x, colour) }];
  if (y) charts.push({ ...base, type: "heatmap", x, y, panels: panelsBeside(x, y) });
  const twinned = cells.all.filter((cell) => against && against.of(cell) !== cell);
  if (twinned.length > 0 && figure.form === "plain")
    charts.push({ ...charts[0], figure: figures.get(`${figure.name}_delta`), cells: twinned });
  return [
    ...charts,
    { ...base, type: "distribution", colour: compared },
    { ...base, type: "at-least", colour: compared },
  ];
}

/** File names are made of our own words alone, and are known before anything is run. */
export function chartsFor(plan: Plan): NamedChart[] {
  const taken = new Map<string, number>();
  return (plan.charts ?? usualCharts(plan)).map((chart) => {
    const subject = showsDistribution(chart.type) ? chart.measure.name : `${chart.figure.name}-by-${chart.x}`;
    const stem = `${subject}-${chart.type}`.replace(/_/g, "-");
    const copy = (taken.get(stem) ?? 0) + 1;
    taken.set(stem, copy);
    return { ...chart, name: copy > 1 ? `${stem}-${copy}` : stem };
  });
}
