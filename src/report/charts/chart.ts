import { extent, max } from "simple-statistics";
import type { Chart } from "../../core/blocks.js";
import type { Value } from "../../core/rows.js";
import { capitalised, grouped, listed } from "../../core/words.js";
import type { Result } from "../../study/run/run.js";
import { showsDistribution } from "../../study/run/views.js";
import type { Cell } from "../../study/sweep/cells.js";
import { isInPercent } from "../../study/sweep/figures.js";
import { cellNounOf } from "../words/standing.js";
import { thresholdText } from "../words/thresholds.js";
import { tidied } from "./axes.js";
import { circumstances, enemyAlong, panelTitles, titleOf } from "./captions.js";
import type { NamedChart } from "./choose.js";
import { colouringOf } from "./colouring.js";
import { drawn } from "./drawn.js";
import { stepsText } from "./lines.js";
import { LOOKS } from "./looks.js";
import { namingFor } from "./names.js";
import { arrange } from "./panels.js";
import type { Along, Plot, PlotPanel, Point } from "./plot.js";
import { figurePoints, notesOf, rivalsOf, spreadPoints } from "./points.js";
import { LEAST_DRAW } from "./squares.js";

const MOST_BARS = 100;

/** Draws that are rarer than this do not move an even match visibly from a half. */
const NOTABLE_DRAW = 0.02;

function middleOf({ goal }: Result, { figure, type }: NamedChart): number | undefined {
  if (showsDistribution(type)) return undefined;
  if (goal?.figure === figure) return goal.target;
  if (figure.form !== "plain") return figure.form === "delta" ? 0 : 1;
  return figure.metric.even;
}

function domainOf(values: readonly number[]): Plot["domain"] {
  const [low, high] = extent(values);
  return [low, high > low ? high : low + 1];
}

function valueTitleOf({ type, figure }: NamedChart): string {
  if (showsDistribution(type)) return type === "distribution" ? "chance" : `chance of ${type.replace("-", " ")} this`;
  return figure.form === "plain"
    ? figure.label
    : `${figure.form === "delta" ? "gap in" : "ratio of"} ${figure.metric.label}`;
}

/** Says what a draw is and what the colours mean, where either side's chance alone would mislead. */
function rivalryText(
  result: Result,
  { figure, type }: NamedChart,
  shown: readonly Cell[],
  points: readonly Point[],
): string[] {
  const [rival, ...draws] = rivalsOf(result, figure);
  const { rivalry, hue } = figure.metric;
  if (!rival || !rivalry || showsDistribution(type)) return [];
  const nouns = rivalry.draws.filter((_, at) => shown.some((cell) => draws[at].of(cell, result.source)?.value));
  const draw = listed(
    nouns.map(({ noun }) => noun),
    "or",
  );
  const most = max(points.map((point) => point.draw ?? 0));
  if (type !== "heatmap")
    return most < NOTABLE_DRAW ? [] : [`Up to ${Math.round(100 * most)}% end in ${draw}, which neither side wins.`];
  const [own, other] = [rivalry, rival.metric.rivalry ?? rivalry].map(({ side }) => result.cells.show(side, side));
  return [
    ...(most < LEAST_DRAW ? [] : [`A draw is ${draw}.`]),
    `${capitalised(`${hue}`)} squares favour ${own}, and ${rival.metric.hue} squares favour ${other}.`,
  ];
}

export function plotOf(result: Result, chart: NamedChart): Plot | undefined {
  const { cells } = result;
  const { type, figure, measure } = chart;
  const arrangement = arrange(cells, chart);
  const spread = showsDistribution(type) ? spreadPoints(result, chart, arrangement.panels) : undefined;
  const byPanel = spread?.points ?? figurePoints(result, chart, arrangement.panels);
  const points = byPanel.flat();
  if (points.length === 0) return undefined;
  const asBars = type === "bar" || (type === "distribution" && points.length <= MOST_BARS * byPanel.length);
  const inOrder = (name: string | undefined, among: readonly Cell[]): Value[] =>
    name ? cells.valuesOf(name, among) : [];
  const [along, down] = [chart.x, chart.y].map((name) => namingFor(cells, name));

  const { looks, byX } = colouringOf(cells, chart, arrangement.cells, asBars, spread);

  const enemy = enemyAlong(cells, chart, arrangement);
  const pairings = new Map(
    (enemy ? arrangement.cells : []).map((cell) => {
      const side = along.along(cells.valueOf(cell, chart.x as string));
      return [side, `${side} against ${cells.showIn(cell, enemy as string)}`];
    }),
  );
  const named = (x: Along): Along => pairings.get(x) ?? x;

  const titles = panelTitles(cells, chart, arrangement);
  const panels = arrangement.panels.map(
    (own, at): PlotPanel => ({
      title: titles[at],
      points: byPanel[at].map((point) => ({ ...point, x: named(point.x), series: byX ? `${point.x}` : point.series })),
      xs: spread?.xs ?? inOrder(chart.x, own).map(along.along).map(named),
      ys: inOrder(chart.y, own).map(down.words),
      notes: notesOf(result, chart, own, titles.length > 1 ? 1 : 2),
    }),
  );

  const middle = middleOf(result, chart);
  const claimed = chart.headline?.marks ?? [];
  const percent = spread !== undefined || isInPercent(figure);
  const ends = [...points.flatMap(({ low, high }) => [low, high]), ...claimed];
  const wins = middle === 0.5 && percent && figure.form === "plain";
  const intervals = type !== "heatmap" && points.some((point) => point.high > point.low);
  const stepped = type === "line" && (cells.kind.banded ?? []).some(({ setting }) => setting === chart.x);
  const [rival] = spread ? [] : rivalsOf(result, figure);
  const sentences = [
    ...(type === "heatmap" && chart.title ? [`${capitalised(figure.label)}.`] : []),
    ...circumstances(result, chart, arrangement),
    ...(intervals ? [`${asBars ? "Whiskers" : "Shaded strips"} are 95% intervals.`] : []),
    ...stepsText(byPanel),
    ...rivalryText(result, chart, arrangement.cells, points),
    ...(spread ? [] : thresholdText(figure, arrangement.cells)),
  ];
  return {
    title: chart.title ?? titleOf(cells, chart),
    subtitles: [...(chart.subtitle ? [chart.subtitle] : []), sentences.join(" ")],
    marks: type === "heatmap" ? "squares" : asBars ? "bars" : "lines",
    panels: panels.filter((panel) => panel.points.length > 0),
    columns: arrangement.columns,
    xTitle: chart.xTitle ?? (spread ? measure.label : enemy ? cellNounOf(result) : cells.labelOf(chart.x as string)),
    yTitle: chart.yTitle ?? cells.labelOf(chart.y ?? ""),
    valueTitle: (type === "heatmap" ? undefined : chart.yTitle) ?? valueTitleOf(chart),
    seriesTitle: chart.colour && cells.labelOf(chart.colour),
    looks,
    percent,
    domain: domainOf(wins ? [0, 1, ...ends] : type === "heatmap" ? ends : [0, ...ends]),
    middle,
    claim: claimed.length
      ? { values: claimed, texts: claimed.map((it) => (percent ? `${tidied(100 * it)}%` : grouped(it))) }
      : undefined,
    sides:
      figure.metric.hue && rival?.metric.hue
        ? [LOOKS[rival.metric.hue].colour, LOOKS[figure.metric.hue].colour]
        : undefined,
    intervals,
    stepped,
    counts: spread?.xs.some((x) => typeof x === "number") ?? false,
  };
}

/** A chart as Vega-Lite. Undefined when none of its cells has the figure. */
export function chartOf(result: Result, chart: NamedChart, leads: boolean): Chart | undefined {
  const plot = plotOf(result, chart);
  return plot && drawn(chart.name, plot, leads);
}
