import { max, min } from "simple-statistics";
import type { Chart } from "../../core/blocks.js";
import { distinct } from "../../core/lists.js";
import { capitalised, listed } from "../../core/words.js";
import { type Cell, showValue } from "../../study/cells.js";
import type { Result } from "../../study/run.js";
import { showsDistribution } from "../../study/views.js";
import { thresholdText } from "../thresholds.js";
import type { NamedChart } from "./choose.js";
import { type Axes, bars, heatMap, lines, type Scales } from "./marks.js";
import { arrange } from "./panels.js";
import { type Point, pointsOf } from "./points.js";
import { framed } from "./style.js";

const PAGE_WIDTH = 900;
const MOST_BARS = 100;

function middleOf({ goal }: Result, { figure, type }: NamedChart): number | undefined {
  if (showsDistribution(type)) return undefined;
  if (goal?.figure === figure) return goal.target;
  if (figure.form !== "plain") return figure.form === "delta" ? 0 : 1;
  return figure.metric.even;
}

function titleOf({ cells }: Result, chart: NamedChart): string {
  if (chart.type === "at-least") return `${capitalised(chart.measure.label)}: the chance of at least each value`;
  if (chart.type === "distribution") return `${capitalised(chart.measure.label)}: the chance of each value`;
  return `${capitalised(chart.figure.label)}, by ${listed([chart.x, chart.y, chart.colour].flatMap((it) => (it ? cells.labelOf(it) : [])))}`;
}

/** A distribution's values in order: numbers upwards, then words as the measure lists them. */
function measureValues(points: readonly Point[]): (string | number)[] {
  const values = distinct(points.map((point) => point.x));
  return [
    ...values.filter((x) => typeof x === "number").sort((a, b) => a - b),
    ...values.filter((x) => typeof x === "string"),
  ];
}

/** A chart as Vega-Lite. Undefined when none of its cells has the figure. */
export function chartOf(result: Result, chart: NamedChart): Chart | undefined {
  const { cells } = result;
  const arrangement = arrange(result, chart);
  const points = pointsOf(result, chart, arrangement);
  if (points.length === 0) return undefined;
  const spread = showsDistribution(chart.type);
  const inOrder = (name: string | undefined, among: readonly Cell[]): (string | number)[] =>
    name ? cells.valuesOf(name, among).map((it) => (typeof it === "number" ? it : showValue(it))) : [];
  const middle = middleOf(result, chart);
  const wins = middle === 0.5 && chart.figure.form === "plain" && chart.figure.metric.type === "probability";
  const [lowest, highest] = [min(points.map((it) => it.low)), max(points.map((it) => it.high))];
  const { panels, columns } = arrangement;
  const scales: Scales = {
    xTitle: spread ? chart.measure.label : cells.labelOf(chart.x ?? ""),
    yTitle: cells.labelOf(chart.y ?? ""),
    valueTitle: spread
      ? chart.type === "at-least"
        ? "chance of at least this"
        : "chance"
      : chart.figure.form === "plain"
        ? chart.figure.label
        : `${chart.figure.form === "delta" ? "gap in" : "ratio of"} ${chart.figure.metric.label}`,
    seriesTitle: chart.colour && cells.labelOf(chart.colour),
    series: inOrder(chart.colour, arrangement.cells).map(String),
    percent: spread || (chart.figure.metric.type === "probability" && chart.figure.form !== "ratio"),
    domain: wins ? [0, 1] : [chart.type === "heatmap" ? lowest : Math.min(0, lowest), highest || (lowest < 0 ? 0 : 1)],
    middle,
    intervals: points.some((point) => point.high > point.low),
    width: panels.length > 1 ? Math.min(360, Math.floor(PAGE_WIDTH / Math.min(4, columns)) - 60) : 560,
    height: panels.length > 1 ? 190 : 300,
  };

  const asBars = chart.type === "bar" || (chart.type === "distribution" && points.length <= MOST_BARS * panels.length);
  const views = panels.flatMap((panel, index) => {
    const own = points.filter((point) => point.panel === index);
    if (own.length === 0) return [];
    const axes: Axes = {
      points: own,
      xs: spread ? measureValues(own) : inOrder(chart.x, panel.cells),
      ys: inOrder(chart.y, panel.cells).map(String),
    };
    const view = (chart.type === "heatmap" ? heatMap : asBars ? bars : lines)(scales, axes);
    return { ...view, ...(panel.title ? { title: panel.title } : {}), data: { values: own } };
  });
  const widest = max(views.map(({ width }) => width)) + 70;
  const across = Math.max(1, Math.min(columns, Math.floor((PAGE_WIDTH * 1.25) / widest)));
  const title = chart.title ?? titleOf(result, chart);
  const marks =
    chart.type === "heatmap" || !scales.intervals ? "" : ` ${asBars ? "Whiskers" : "Bands"} are 95% intervals.`;
  const what = chart.title && chart.type === "heatmap" ? `${capitalised(chart.figure.label)}. ` : "";
  const subtitle = [
    what + arrangement.subtitle + marks,
    ...(spread ? [] : thresholdText(chart.figure, arrangement.cells)),
  ].join(" ");
  const view = { concat: views, columns: across, resolve: { scale: { color: "shared", shape: "shared" } } };
  return { name: chart.name, title, spec: framed(title, subtitle, widest * across, view) };
}
