import { extent } from "simple-statistics";
import type { Point } from "./points.js";
import { PALETTE, SHAPES } from "./style.js";

/** What the panels of one chart have in common. */
export interface Scales {
  readonly xTitle: string;
  readonly yTitle: string;
  readonly valueTitle: string;
  readonly seriesTitle: string | undefined;
  readonly series: readonly string[];
  readonly percent: boolean;
  readonly domain: readonly [number, number];
  /** A value that divides better from worse, such as 0 for a gap. */
  readonly middle: number | undefined;
  readonly intervals: boolean;
  readonly width: number;
  readonly height: number;
}

/** One panel's points, and the values on its axes in game order. */
export interface Axes {
  readonly points: readonly Point[];
  readonly xs: readonly (string | number)[];
  readonly ys: readonly string[];
}

export interface View {
  readonly width: number;
  readonly height: number;
  readonly layer: readonly object[];
}

const LETTER = 6.4;
const MOST_MARKERS = 30;

const widest = (labels: readonly unknown[]): number =>
  labels.reduce((most: number, it) => Math.max(most, `${it}`.length), 1) * LETTER;

const tooltip = (scales: Scales): object[] => [
  { field: "cell", type: "nominal", title: "cell" },
  { field: "x", type: "nominal", title: scales.xTitle },
  { field: "figure", type: "nominal", title: scales.valueTitle },
];

function stepsAlong(scales: Scales, xs: Axes["xs"], width: number): object {
  const crowded = widest(xs) + 6 > width / xs.length;
  const numbers = xs.every((x) => typeof x === "number");
  const axis =
    crowded && numbers ? { labelAngle: 0, labelOverlap: true, labelSeparation: 4 } : { labelAngle: crowded ? -40 : 0 };
  return { field: "x", type: "ordinal", title: scales.xTitle, scale: { domain: xs }, axis };
}

const upwards = ({ valueTitle, domain, percent }: Scales, field = "value"): object => ({
  field,
  type: "quantitative",
  title: valueTitle,
  scale: { domain, nice: true },
  axis: { tickCount: 5, ...(percent ? { format: ".4~%" } : {}) },
});

function bySeries({ series, seriesTitle }: Scales, range: readonly string[]): object {
  if (!seriesTitle) return { value: range[0] };
  return {
    field: "series",
    type: "nominal",
    title: seriesTitle,
    scale: { domain: series, range: range.slice(0, series.length) },
  };
}

function middleRule(scales: Scales): object[] {
  const { middle, domain } = scales;
  if (middle === undefined || middle < domain[0] || middle > domain[1]) return [];
  return [
    {
      data: { values: [{ value: middle }] },
      mark: { type: "rule", color: "#666", strokeDash: [4, 3] },
      encoding: { y: upwards(scales) },
    },
  ];
}

export function lines(scales: Scales, { xs }: Axes): View {
  const { width, height } = scales;
  const numbers = xs.filter((x) => typeof x === "number");
  const ticks = xs.length <= 12 ? { values: xs } : { tickMinStep: numbers.every(Number.isInteger) ? 1 : undefined };
  const x =
    numbers.length === xs.length
      ? {
          field: "x",
          type: "quantitative",
          title: scales.xTitle,
          scale: { domain: extent(numbers), nice: false, zero: false, padding: 8 },
          axis: { ...ticks, format: ".3~f", grid: false, labelOverlap: true },
        }
      : stepsAlong(scales, xs, width);
  const color = bySeries(scales, PALETTE);
  const band = {
    mark: { type: "area", opacity: 0.22 },
    encoding: { x, y: { ...upwards(scales, "low"), stack: null }, y2: { field: "high" }, color },
  };
  // Too many markers would hide the line, but they stay, unseen, to carry the tooltips.
  const size = xs.length > MOST_MARKERS ? 10 : 42;
  const layer = [
    ...middleRule(scales),
    ...(scales.intervals ? [band] : []),
    { mark: { type: "line", strokeWidth: 2 }, encoding: { x, y: upwards(scales), color } },
    {
      mark: { type: "point", filled: true, size, opacity: 1 },
      encoding: { x, y: upwards(scales), color, shape: bySeries(scales, SHAPES), tooltip: tooltip(scales) },
    },
  ];
  return { width, height, layer };
}

export function bars(scales: Scales, { xs, points }: Axes): View {
  const count = Math.max(1, scales.series.length);
  const width = Math.min(
    scales.width * 1.6,
    Math.max(Math.min(scales.width, xs.length * (count * 60 + 20)), xs.length * (count * 9 + 4)),
  );
  const x = stepsAlong(scales, xs, width);
  const xOffset = scales.seriesTitle
    ? { xOffset: { field: "series", type: "nominal", scale: { domain: scales.series } } }
    : {};
  const y = { ...upwards(scales), stack: null };
  // Each label is drawn over a white outline of itself, so that no line runs through it.
  const labels = [{ stroke: "#fff", strokeWidth: 3 }, {}].map((outline) => ({
    mark: { type: "text", dy: -7, fontSize: 10, ...outline },
    encoding: { x, ...xOffset, y: upwards(scales, "high"), text: { field: "label" } },
  }));
  const roomy = (0.8 * width) / xs.length / count >= widest(points.map((point) => point.label)) * 0.85;
  const whiskers = {
    mark: { type: "rule", color: "#222" },
    encoding: { x, ...xOffset, y: upwards(scales, "low"), y2: { field: "high" } },
  };
  const layer = [
    { mark: "bar", encoding: { x, ...xOffset, y, color: bySeries(scales, PALETTE), tooltip: tooltip(scales) } },
    ...(scales.intervals ? [whiskers] : []),
    ...middleRule(scales),
    ...(roomy && scales.domain[0] >= 0 ? labels : []),
  ];
  return { width, height: scales.height, layer };
}

/** Every square has its figure written in it, so there is no colour key. */
export function heatMap(scales: Scales, { xs, ys, points }: Axes): View {
  const labels = widest(points.map((point) => point.label)) + 8;
  const width = xs.length * Math.max(42, labels, Math.min(110, widest(xs) + 8));
  const x = stepsAlong(scales, xs, width);
  const y = { field: "y", type: "ordinal", title: scales.yTitle, scale: { domain: ys } };
  const { middle, domain } = scales;
  const reach = middle === undefined ? 0 : Math.max(domain[1] - middle, middle - domain[0]) || 1;
  // Light colours only, so that black figures can be read on every square.
  const scale =
    middle === undefined
      ? { domain, range: ["#f7fbff", "#4f9fd1"], interpolate: "rgb" }
      : {
          domain: [middle - reach, middle, middle + reach],
          range: ["#4f9fd1", "#f7f7f7", "#ee8a3c"],
          interpolate: "rgb",
        };
  const color = { field: "value", type: "quantitative", scale, legend: null };
  const layer = [
    { mark: { type: "rect", stroke: "#fff" }, encoding: { x, y, color, tooltip: tooltip(scales) } },
    { mark: { type: "text", fontSize: 11 }, encoding: { x, y, text: { field: "label" }, tooltip: tooltip(scales) } },
  ];
  return { width, height: ys.length * 26, layer };
}
