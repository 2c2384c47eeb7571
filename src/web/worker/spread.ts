import { type Chart, table } from "../../core/blocks.js";
import { distinct } from "../../core/lists.js";
import { capitalised } from "../../core/words.js";
import { plotOf } from "../../report/charts/chart.js";
import { chartsFor, type NamedChart } from "../../report/charts/choose.js";
import { drawn } from "../../report/charts/drawn.js";
import { LOOKS } from "../../report/charts/looks.js";
import type { Plot } from "../../report/charts/plot.js";
import { withoutThinTail } from "../../report/tables/histogram.js";
import { showChance } from "../../report/words/numbers.js";
import { partsOf } from "../../study/run/parts.js";
import { distributionOf } from "../../study/run/rows.js";
import type { Result } from "../../study/run/run.js";
import type { Measure } from "../../study/settings/metrics.js";
import type { Cell } from "../../study/sweep/cells.js";
import { type Look, type Pinned, SHOWS, type Show, type Spread } from "../protocol.js";

const MOST_ROWS = 200;

export const BEFORE_AND_AFTER = new Map([
  ["before", LOOKS.grey],
  ["after", LOOKS.blue],
]);

/** Two lone distributions on one axis. */
function beside(pinned: Plot, now: Plot): Plot {
  const panels = [pinned, now].map(({ panels: [panel] }) => panel);
  const points = [...BEFORE_AND_AFTER.keys()].flatMap((series, at) =>
    panels[at].points.map((point) => ({ ...point, series, says: `${capitalised(series)}\n${point.says}` })),
  );
  const xs = distinct(panels.flatMap((it) => it.xs));
  if (now.counts) xs.sort((a, b) => Number(a) - Number(b));
  return {
    ...now,
    panels: [{ ...panels[1], points, xs, notes: [] }],
    looks: BEFORE_AND_AFTER,
    seriesTitle: "result",
    intervals: pinned.intervals || now.intervals,
    domain: [0, Math.max(pinned.domain[1], now.domain[1])],
  };
}

function measuresOf({ cells, source }: Result, among: readonly Cell[]): Measure[] {
  const { loneCharts, measures } = cells.kind;
  const has = ({ name }: Measure): boolean => among.some((cell) => source.sampleOf(cell).odds[name]);
  return [...(loneCharts?.before ?? []), ...measures].filter(has);
}

function tableOf({ cells, source }: Result, cell: Cell, measure: Measure, isOrdered: boolean): Spread["table"] {
  const all = distributionOf(cell, measure, source);
  const rows = (measure.hasLongTail ? withoutThinTail(all) : all)
    .slice(0, MOST_ROWS)
    .map((it) => [
      cells.show(measure.name, it.value),
      ...[it.probability, ...(isOrdered ? [it.atLeast, it.atMost] : [])].map((chance) =>
        chance ? showChance(chance) : "",
      ),
    ]);
  return table([measure.label, "exactly", ...(isOrdered ? ["at least", "at most"] : [])], rows, 1);
}

const chartOf = (plot: Plot | undefined, show: Show): Chart[] => (plot ? [drawn(show, plot, false)] : []);

const plotIn = (result: Result, cell: Cell, type: Show, measure: Measure): Plot | undefined =>
  plotOf(result, { name: type, type, panels: [], figure: result.figure, measure, cells: [cell] });

export function lonePlots(result: Result): Pinned["plots"] {
  const { all } = result.cells;
  const measures = all.length === 1 && !result.analysisPages ? measuresOf(result, all) : [];
  return Object.fromEntries(
    measures.flatMap((it) => SHOWS.map((show) => [`${show} ${it.name}`, plotIn(result, all[0], show, it)])),
  );
}

/** The distribution of one cell, or else of all of them side by side. */
export function spreadOf(whole: Result, look: Look, cell?: Cell): Spread | undefined {
  // A cell of one output among several has that output's words.
  const result = partsOf(whole).find(({ cells }) => cell && cells.all.includes(cell)) ?? whole;
  const { cells } = result;
  const among = cell ? [cell] : cells.all;
  const measures = measuresOf(result, among);
  const measure = measures.find(({ name }) => name === look.measure) ?? measures[0];
  if (!measure) return undefined;
  const isOrdered = !cells.kind.loneCharts?.before?.includes(measure) && among.some(({ words }) => !words);
  const show = isOrdered ? look.show : "distribution";
  const about = {
    title: cell ? capitalised(cells.phraseOf(cell)) : "",
    measures: measures.map(({ name, label }) => ({ name, label })),
    measure: measure.name,
    isOrdered,
  };
  if (!cell) {
    const usual = chartsFor(result).filter(({ type }) => type === "distribution");
    const changed = (chart: NamedChart): NamedChart => ({
      ...chart,
      type: chart.cells[0].words ? "distribution" : show,
      measure: measures.length > 1 ? measure : chart.measure,
    });
    const charts = usual.flatMap((chart) => chartOf(plotOf(result, changed(chart)), show));
    return charts.length ? { ...about, charts } : undefined;
  }
  const [now, pinned] = [plotIn(result, cell, show, measure), look.pinned?.plots?.[`${show} ${measure.name}`]];
  const plot = now && pinned?.xTitle === now.xTitle ? beside(pinned, now) : now;
  return { ...about, charts: chartOf(plot, show), table: tableOf(result, cell, measure, isOrdered) };
}
