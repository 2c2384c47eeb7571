import { extent } from "simple-statistics";
import { distinct, groupBy, leastBy } from "../../core/lists.js";
import { rowOf, stepsAlong, ticksOver, tidied, upwards } from "./axes.js";
import { Board, type Spot } from "./board.js";
import { inkOf, keyOf } from "./key.js";
import { widest, wrapped } from "./letters.js";
import type { Along, Drawer, Plot, Point } from "./plot.js";
import { FIGURE, type Format, type Label, labelLayer, reachOf, SMALL, TOOLTIP } from "./style.js";

const PADDING = 8;
const MARKER = 4;
const LABEL_ABOVE = 18;
const MOST = { ticks: 12, labelled: 8, claimed: 4, smallMarkers: 32 };

/** A chance below this cannot be told from none by eye. */
const RARE = 0.02;

function numbersAlong({ xTitle, panels, stepped }: Plot, own: readonly number[], width: number, { font }: Format) {
  const edges = stepped ? panels.flatMap(({ points }) => points.flatMap(({ band }) => band ?? [])) : [];
  const [low, high] = extent([...own, ...edges]);
  const at = (x: Along): number =>
    high > low ? PADDING + ((width - 2 * PADDING) * ((x as number) - low)) / (high - low) : width / 2;
  const room = (ticks: readonly number[]): number =>
    widest(
      ticks.map((it) => `${Number(it.toFixed(3))}`),
      font,
    ) + 6;
  const fit = (ticks: readonly number[]): boolean =>
    ticks.every((tick, index) => index === 0 || at(tick) - at(ticks[index - 1]) >= room(ticks));
  const named = distinct([...own, ...edges]).sort((a, b) => a - b);
  const whole = named.every(Number.isInteger) ? 1 : 0;
  const values =
    named.length <= MOST.ticks && fit(named)
      ? named
      : ticksOver([low, high], Math.floor(width / 36), whole).filter((tick) => tick >= low && tick <= high);
  const channel = {
    field: "x",
    type: "quantitative",
    title: wrapped(xTitle, width, font),
    scale: { domain: [low, high], nice: false, zero: false, range: [PADDING, width - PADDING] },
    axis: { values, format: ".3~f", grid: false },
  };
  return { level: true, name: (x: Along): Along => x, at, channel };
}

function wordsAlong(plot: Plot, xs: readonly Along[], width: number, format: Format) {
  const axis = stepsAlong(plot, xs, width, format);
  return { ...axis, at: (x: Along): number => (xs.indexOf(x) + 0.5) * axis.step };
}

/** A series' unbroken lines. A step covers its whole band, and a band that was not swept is a gap. */
function runsOf(points: readonly Point[]): Point[][] {
  const runs: Point[][] = [];
  for (const [at, point] of points.entries()) {
    const before = points[at - 1]?.band;
    if (at === 0 || (before && point.band && point.band[0] > before[1])) runs.push([]);
    if (before && before[1] === point.band?.[1]) continue;
    runs[runs.length - 1].push(...(point.band?.map((x) => ({ ...point, x })) ?? [point]));
  }
  return runs;
}

/** Says how to read steps, if there are any. */
export function stepsText(panels: readonly (readonly Point[])[]): string[] {
  const series = panels.flatMap((points) => [
    ...groupBy(
      points.filter(({ band }) => band),
      (it) => it.series,
    ).values(),
  ]);
  const gaps = series.some((own) => runsOf(own.toSorted((a, b) => Number(a.x) - Number(b.x))).length > 1);
  const gap = gaps ? " A gap is a band that was not tried." : "";
  return series.length ? [`Each step is a band, and includes its right-hand end.${gap}`] : [];
}

/** The claim's own figures, and each line's rarest chance. */
function worthLabels(plot: Plot, series: readonly (readonly Point[])[]): Point[] {
  const claimed = series.flat().filter((it) => it.claimed);
  const chances = plot.percent && plot.middle === undefined && !plot.counts ? series : [];
  const rare = chances
    .map((own) => own.filter(({ value }) => value > 0 && value < RARE))
    .flatMap((own) => leastBy(own, ({ value }) => value) ?? []);
  return distinct([...(claimed.length <= MOST.claimed ? claimed : []), ...rare]);
}

export const lines: Drawer = (plot, { points, xs }, room, squeeze) => {
  const { format, height } = room;
  const up = upwards(plot, room);
  const { width, left } = up;
  const numbers = xs.filter((x) => typeof x === "number");
  const isNumber = numbers.length === xs.length;
  const along = isNumber ? numbersAlong(plot, numbers, width, format) : wordsAlong(plot, xs, width, format);
  if (!along.level && !squeeze) return undefined;

  const key = keyOf(plot, format, left);
  const inOrder = points.toSorted((a, b) => along.at(a.x) - along.at(b.x));
  const series = [...groupBy(inOrder, (point) => point.series).values()];
  const runs = series.flatMap(runsOf);
  const spotOf = ({ x, value }: Point): Spot => [along.at(x), up.y(value)];
  const halfway = plot.stepped && !isNumber;
  const board = new Board([1, -LABEL_ABOVE, width + 2, height]);
  for (const rule of up.rules) board.line([0, rule], [width, rule]);
  for (const run of runs) {
    const spots = run.map(spotOf).flatMap(([x, y], at, all): Spot[] => {
      const turn = (x + all[Math.max(0, at - 1)][0]) / 2;
      return halfway && at > 0
        ? [
            [turn, all[at - 1][1]],
            [turn, y],
            [x, y],
          ]
        : [[x, y]];
    });
    for (let at = 1; at < spots.length; at++) board.line(spots[at - 1], spots[at]);
  }
  for (const point of points) board.mark(spotOf(point), MARKER);
  const label = (point: Point): Label[] =>
    board.label(spotOf(point), MARKER, point.labels[0], FIGURE, inkOf(plot, point));
  const chosen = worthLabels(plot, series);
  const first = chosen.flatMap(label);
  // A sparse panel has all its other figures written in, or none, since gaps would look meant.
  const rest = points.length <= MOST.labelled ? points.filter((it) => !chosen.includes(it)).map(label) : [];
  const labels = [...first, ...(rest.every((it) => it.length > 0) ? rest.flat() : [])];

  const row = (point: Point) => rowOf(point, along.name(point.x), key.name(point.series));
  const path = runs.flatMap((run, at) =>
    run.map((point) => {
      const { x, series, value } = row(point);
      return { x, series, value, low: tidied(point.low), high: tidied(point.high), run: at };
    }),
  );
  const x = along.channel;
  const line = { x, color: key.color, detail: { field: "run", type: "nominal" } };
  const interpolate = halfway ? "step" : "linear";
  const band = {
    mark: { type: "area", opacity: 0.22, interpolate },
    encoding: { ...line, y: { ...up.channel("low"), stack: null }, y2: { field: "high" } },
  };
  // Too many markers would hide the line, but they stay, tiny, to carry the tooltips.
  const size = width / Math.max(...series.map((own) => own.length)) < 9 ? 10 : 42;
  const markers = {
    data: { values: points.map(row) },
    mark: { type: "point", filled: true, size, opacity: 1 },
    encoding: { x, y: up.channel("value"), color: key.color, shape: key.shape, tooltip: TOOLTIP },
  };
  const layer = [
    ...up.marked(width),
    ...(plot.intervals && format !== SMALL ? [band] : []),
    { mark: { type: "line", strokeWidth: 2, interpolate }, encoding: { ...line, y: up.channel("value") } },
    ...(format === SMALL && points.length > MOST.smallMarkers ? [] : [markers]),
    ...labelLayer(labels),
  ];
  return [{ width, height, left, above: reachOf(labels), data: { values: path }, layer }];
};
