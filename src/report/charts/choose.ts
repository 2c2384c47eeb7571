import { partsOf } from "../../study/run/parts.js";
import type { Plan } from "../../study/run/plan.js";
import { type ChartPlan, showsDistribution } from "../../study/run/views.js";
import type { Measure } from "../../study/settings/metrics.js";
import { claimChart, type Marked, marked } from "./headline.js";
import { MOST_SERIES } from "./looks.js";
import { asNumber } from "./panels.js";

const LONGEST_SUBJECT = 100;
const MOST_PANELS = 6;
const MOST_PARTS = 6;

export interface NamedChart extends Marked {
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
  const isOnSheet = (name: string): boolean =>
    !!sheet?.rows && !!sheet.columns && [sheet.rows, sheet.columns].includes(name);
  const axes = cells.swept
    .map((name) => (isOnSheet(name) ? name : asNumber(cells, name)))
    .sort((a, b) => count(b) - count(a));
  const [x, y] = sheet?.rows && sheet.columns ? [sheet.columns, sheet.rows] : axes;
  const few = (name: string): boolean => count(name) <= MOST_SERIES;
  const isCompared = (name: string): boolean => cells.dimensions.get(name).isCompared === true;
  const others = axes.filter((name) => name !== x);
  const colour = others.find(isCompared) ?? others.find(few);
  const panelsBeside = (...used: (string | undefined)[]): string[] =>
    axes.filter((name) => !used.includes(name) && count(name) <= MOST_PANELS).slice(0, 1);
  const ordered = cells.dimensions.get(x).rank !== undefined && count(x) > 2;
  const compared = axes.find(isCompared) ?? axes.findLast(few) ?? x;
  const spreads = (["distribution", "at-least"] as const).map((type) => ({
    ...base,
    type,
    colour: compared,
    panels: panelsBeside(compared),
  }));

  if (cells.all.every(({ words }) => words)) return spreads.slice(0, 1);

  const charts: ChartPlan[] = [{ ...base, type: ordered ? "line" : "bar", x, colour, panels: panelsBeside(x, colour) }];
  if (y) charts.push({ ...base, type: "heatmap", x, y, panels: panelsBeside(x, y) });
  const twinned = cells.all.filter((cell) => against && against.of(cell) !== cell);
  if (twinned.length > 0 && figure.form === "plain")
    charts.push({ ...charts[0], figure: figures.get(`${figure.name}_delta`), cells: twinned });
  // The spread of a yes or a no says nothing more than its chance.
  return kind.metrics.every(({ name }) => name === figure.name || kind.unsaid?.includes(name))
    ? charts
    : [...charts, ...spreads];
}

/** File names are known before anything is run. A path may hold any name of the user's, so only plain letters stay. */
function named(charts: readonly ChartPlan[]): NamedChart[] {
  const taken = new Map<string, number>();
  return charts.map((chart) => {
    const subject = showsDistribution(chart.type) ? chart.measure.name : `${chart.figure.name}-by-${chart.x}`;
    const stem = `${subject.slice(0, LONGEST_SUBJECT)}-${chart.type}`.toLowerCase().replace(/[^a-z0-9]+/g, "-");
    const copy = (taken.get(stem) ?? 0) + 1;
    taken.set(stem, copy);
    return { ...chart, name: copy > 1 ? `${stem}-${copy}` : stem };
  });
}

const sameChart = (a: ChartPlan, b: ChartPlan): boolean =>
  (["type", "x", "colour", "figure"] as const).every((key) => a[key] === b[key]) &&
  `${a.panels}` === `${b.panels}` &&
  a.cells.length === b.cells.length;

/** The first leads the page: the scenario's own first chart, or else one of its headline claim. */
export function chartsFor(plan: Plan): NamedChart[] {
  if (plan.analysisPages && !plan.charts) return [];
  const charts = named(plan.charts ?? partsOf(plan).slice(0, MOST_PARTS).flatMap(usualCharts));
  const claim = plan.claims.find(({ headline }) => headline);
  if (!claim || charts.length === 0) return charts;
  const own = plan.charts ? charts[0] : { ...claimChart(plan.cells, claim), name: "headline" };
  const lead = plan.charts || !sameChart(own, charts[0]) ? own : charts[0];
  return [marked(lead, claim), ...charts.filter((chart) => chart !== lead)];
}
