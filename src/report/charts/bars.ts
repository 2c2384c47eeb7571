import { mean } from "simple-statistics";
import {
  fitAlong,
  middled,
  roomFor,
  rowOf,
  ruleLayer,
  rulesOf,
  sideTitle,
  stepsAlong,
  TICK,
  upwards,
  valueAxis,
} from "./axes.js";
import { inkOf, keyOf, noteLabels } from "./key.js";
import { linesIn, widest, widthOf, wrapped } from "./letters.js";
import type { Drawer, Plot, PlotPanel, Point, Room, View } from "./plot.js";
import { FIGURE, type Label, LINE, labelLayer, NARROW, reachOf, SMALL, TOOLTIP, WIDE } from "./style.js";

/** The share of a step that its bars fill. */
const FILLED = 0.84;
const BAR = { thinnest: 2.5, widest: 56, level: 12, thickest: 22 };
const MOST_LEVEL_BARS = 24;
const LEAST_LENGTH = 90;

const BANDS = { paddingInner: 1 - FILLED, paddingOuter: (1 - FILLED) / 2 };

const barsInStep = ({ seriesTitle, looks }: Plot): number => (seriesTitle ? looks.size : 1);

/** How far the middle of a point's bar is along the axis of steps. */
function placeOf(plot: Plot, { xs }: PlotPanel, point: Point, step: number): number {
  const within = plot.seriesTitle ? [...plot.looks.keys()].indexOf(point.series) : 0;
  return step * (xs.indexOf(point.x) + (1 - FILLED) / 2 + (FILLED * (within + 0.5)) / barsInStep(plot));
}

/** Where a label of this length starts beyond a bar's end. It steps over a dashed line rather than sit on it. */
const beyond = (end: number, length: number, rules: readonly number[]): number =>
  rules.toSorted((a, b) => a - b).reduce((from, rule) => (rule > from && rule < from + length + 4 ? rule : from), end) +
  2;

function barLayers(
  plot: Plot,
  [across, up]: "xy" | "yx",
  steps: object,
  channel: (field: string) => object,
  key: ReturnType<typeof keyOf>,
): object[] {
  const offset = { field: "series", type: "nominal", scale: { domain: key.domain } };
  const place = { [across]: steps, ...(plot.seriesTitle ? { [`${across}Offset`]: offset } : {}) };
  const bar = { ...place, [up]: { ...channel("value"), stack: null }, color: key.color, tooltip: TOOLTIP };
  const whisker = { ...place, [up]: channel("low"), [`${up}2`]: { field: "high" } };
  return [
    { mark: "bar", encoding: bar },
    ...(plot.intervals ? [{ mark: { type: "rule", color: "#111" }, encoding: whisker }] : []),
  ];
}

/** `labelled` says whether each bar has room for its figure. */
function upright(plot: Plot, panel: PlotPanel, room: Room): View & { labelled: boolean; level: boolean; bar: number } {
  const { xs, points, notes } = panel;
  const { format, height } = room;
  const up = upwards(plot, room);
  const count = barsInStep(plot);
  const wanted = Math.max((count * BAR.widest) / FILLED, widest(xs.map(String), format.font) + 10, 260 / xs.length);
  const width = Math.min(up.width, Math.ceil(xs.length * wanted));
  const along = stepsAlong(plot, xs, width, format);
  const bar = (FILLED * along.step) / count;
  const fits = (length: number): boolean =>
    widest(
      points.map(({ labels }) => labels[length]),
      FIGURE,
    ) +
      2 <=
    (count > 1 ? bar : along.step);
  const length = [0, 1].find(fits);
  const rules = up.rules.map((rule) => height - rule);
  const labels = (length === undefined ? [] : points).map((point): Label => {
    const text = point.labels[length as number];
    const middle = height - beyond(height - up.y(Math.max(0, point.high)), FIGURE, rules) - FIGURE / 2 - 1;
    return { left: placeOf(plot, panel, point, along.step) - widthOf(text, FIGURE) / 2, middle, text, ink: "#222" };
  });
  const key = keyOf(plot, format, up.left);
  const steps = { ...along.channel, scale: { ...along.channel.scale, ...BANDS } };
  const above = LINE + reachOf(labels);
  const written = noteLabels(plot, notes, up.width, above);
  const layer = [
    ...barLayers(plot, "xy", steps, up.channel, key),
    ...up.marked(width),
    ...labelLayer(labels),
    ...labelLayer(written, FIGURE + 1),
  ];
  // A long tail of counts that were never seen would be a row of whiskers.
  const whiskered = (point: Point): Point => (plot.counts && !point.value ? { ...point, low: 0, high: 0 } : point);
  const data = { values: points.map((point) => rowOf(whiskered(point), along.name(point.x), key.name(point.series))) };
  return {
    width,
    height,
    left: up.left,
    above: reachOf([...labels, ...written]),
    data,
    layer,
    labelled: length !== undefined,
    level: along.level,
    bar,
  };
}

/** Bars that run to the right have room for long names, and for every figure however small. */
function level(plot: Plot, panel: PlotPanel, room: Room): View {
  const { xs, points } = panel;
  const { format } = room;
  const name = (x: unknown): string => wrapped(`${x}`, Math.min(150, room.width * 0.3), format.font);
  const count = barsInStep(plot);
  const thick =
    format === SMALL
      ? BAR.level - 0.5
      : Math.max(BAR.level, Math.min(BAR.thickest, (0.7 * room.height) / count / xs.length));
  const step = Math.max((count * thick) / FILLED, linesIn(xs.map(name)) * LINE + 2);
  const height = Math.ceil(xs.length * step);
  const title = sideTitle(plot.xTitle, room, height);
  const names = widest(xs.map(name), format.font) + TICK;
  const figures = widest(
    plot.panels.flatMap((it) => it.points.map(({ labels }) => labels[0])),
    FIGURE,
  );
  const width = Math.floor(Math.min(520, room.width - names - figures - 3));
  const axis = valueAxis(
    plot,
    width,
    40,
    format === SMALL ? null : wrapped(plot.valueTitle, width + figures, format.font),
  );
  const rules = rulesOf(plot);
  const labels = points.map((point): Label => {
    const [text] = point.labels;
    const left = beyond(axis.at(Math.max(0, point.high)), widthOf(text, FIGURE), rules.map(axis.at));
    return { left: left + 1, middle: placeOf(plot, panel, point, height / xs.length), text, ink: inkOf(plot, point) };
  });
  const claim = (plot.claim ? [plot.claim] : []).map(({ values, texts }): Label => {
    const words = `claim ${texts.join(" to ")}`;
    return { left: axis.at(mean([...values])) - widthOf(words, FIGURE) / 2, middle: -8, text: words, ink: "#444" };
  });
  const left = names + roomFor(title);
  const key = keyOf(plot, format, left);
  const steps = {
    field: "x",
    type: "ordinal",
    title,
    scale: { domain: xs.map(name), ...BANDS },
    axis: middled(xs.map(name)),
  };
  const layer = [
    ...barLayers(plot, "yx", steps, axis.channel, key),
    ...ruleLayer(rules, { x: axis.channel("value") }),
    ...labelLayer([...labels, ...claim]),
  ];
  const data = { values: points.map((point) => rowOf(point, name(point.x), key.name(point.series))) };
  return { width, height, left, above: 0, data, layer };
}

/** All the panels of a chart run the same way, so that they can be compared. */
export const bars: Drawer = (plot, panel, room, squeeze) => {
  const { format } = room;
  const tried = plot.panels.map((it) => upright(plot, it, room));
  const own = tried[plot.panels.indexOf(panel)];
  if (plot.counts) return squeeze || tried.every(({ bar }) => bar >= BAR.thinnest) ? [own] : undefined;
  const legible =
    tried.every((it) => it.level && it.bar >= BAR.thinnest) &&
    (format !== SMALL || fitAlong(panel.xs, own.width / panel.xs.length, format, 2));
  // A lone bar would be a slab.
  const lone = plot.panels.every(({ points }) => points.length === 1);
  if (legible && !lone && tried.every(({ labelled }) => labelled)) return [own];

  const turned = plot.panels.map((it) => level(plot, it, room));
  const most = Math.max(...plot.panels.map(({ xs }) => xs.length)) * barsInStep(plot);
  const short =
    format === SMALL ? turned[0].height <= room.height + LINE : most <= MOST_LEVEL_BARS * (format === NARROW ? 2 : 1);
  const long = turned.every(({ width }) => width >= LEAST_LENGTH);
  const sideways = [turned[plot.panels.indexOf(panel)]];
  if (short && long) return sideways;
  if (legible) return [own];
  return squeeze || (long && format === WIDE) ? sideways : undefined;
};
