import { mean } from "simple-statistics";
import { linesIn, longestWord, widest, widthOf, wrapped } from "./letters.js";
import type { Along, Plot, Point, Room } from "./plot.js";
import { FIGURE, type Format, type Label, LINE, labelLayer, SMALL } from "./style.js";

/** From an axis to the near edge of its labels. */
export const TICK = 8;

const MOST_LINES = 3;

export const tidied = (value: number): number => Number(value.toPrecision(6));

/** Round numbers that take in a span, in no more than so many steps. */
export function ticksOver([low, high]: readonly number[], most: number, least = 0): number[] {
  const rough = Math.max(least, (high - low || 1) / Math.max(2, most));
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((it) => it * unit >= rough * (1 - 1e-9)) ?? 10);
  const [from, to] = [Math.floor(low / step + 1e-9), Math.ceil(high / step - 1e-9)];
  return Array.from({ length: Math.max(1, to - from) + 1 }, (_, at) => Number(((from + at) * step).toPrecision(12)));
}

/** The axis of the figure. `at` gives a value's distance along it, in pixels. */
export function valueAxis(plot: Plot, length: number, apart: number, title: string | null) {
  const ticks = ticksOver(plot.domain, Math.min(6, Math.floor(length / apart)));
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const axis = { values: ticks, format: plot.percent ? ".6~%" : ",.8~f" };
  return {
    labels: ticks.map((tick) => (plot.percent ? `${tidied(tick * 100)}%` : tick.toLocaleString("en"))),
    at: (value: number): number => (length * (value - low)) / (high - low),
    channel: (field: string): object => ({ field, type: "quantitative", title, scale: { domain: [low, high] }, axis }),
  };
}

export const sideTitle = (title: string, { format, first }: Room, height: number): string | null =>
  first ? wrapped(title, Math.max(height + 20, 90), format.font) : null;

export const roomFor = (title: string | null): number => (title ? linesIn([title]) * LINE + 4 : 0);

/** A figure that runs upwards, with the room that is left beside it. The small chart's caption names the figure. */
export function upwards(plot: Plot, room: Room) {
  const title = room.format === SMALL ? null : sideTitle(plot.valueTitle, room, room.height);
  const axis = valueAxis(plot, room.height, 22, title);
  const left = widest(axis.labels, room.format.font) + TICK;
  const { claim } = plot;
  const right = claim ? widest(claimLines(claim.texts), FIGURE) + 4 : 4;
  const rules = rulesOf(plot);
  const y = (value: number): number => room.height - axis.at(value);
  return {
    channel: axis.channel,
    y,
    left: left + roomFor(title),
    width: Math.floor(room.width - left - right),
    rules: rules.map(y),
    marked: (width: number): object[] => [
      ...ruleLayer(rules, { y: axis.channel("value") }),
      ...labelLayer(claim ? [claimLabel(claimLines(claim.texts), width, y(mean([...claim.values])))] : []),
    ],
  };
}

const claimLines = ([first, second]: readonly string[]): string[] => [
  "claim",
  first,
  ...(second ? [`to ${second}`] : []),
];

const claimLabel = (lines: readonly string[], width: number, y: number): Label => ({
  left: width + 4,
  middle: y - (lines.length - 1) * (FIGURE / 2 + 1),
  text: lines.join("\n"),
  ink: "#444",
});

export const rulesOf = ({ claim, middle, domain }: Plot): number[] =>
  (claim?.values ?? (middle === undefined ? [] : [middle])).filter((it) => it >= domain[0] && it <= domain[1]);

export function ruleLayer(values: readonly number[], encoding: object): object[] {
  const mark = { type: "rule", color: "#444", strokeDash: [4, 3] };
  return values.length ? [{ data: { values: values.map((value) => ({ value })) }, mark, encoding }] : [];
}

/** Whether these can be written level along the bottom, each in its own step. */
export function fitAlong(xs: readonly Along[], step: number, { font }: Format, most = MOST_LINES): boolean {
  const words = xs.map(String);
  return longestWord(words, font) <= step - 3 && linesIn(words.map((it) => wrapped(it, step - 3, font))) <= most;
}

/** An axis with a step for each value. `name` gives the value as the data must have it. */
export function stepsAlong(plot: Plot, xs: readonly Along[], width: number, format: Format) {
  const step = width / xs.length;
  const title = wrapped(plot.xTitle, Math.max(width, 100), format.font);
  const level = plot.counts || fitAlong(xs, step, format);
  const name = (x: Along): Along =>
    typeof x === "string" && level && !plot.counts ? wrapped(x, step - 3, format.font) : x;
  const upended = { labelAngle: -90, values: xs.filter((_, at) => at % Math.ceil(LINE / step) === 0) };
  const axis = plot.counts ? { values: someCounts(xs, step, format.font) } : level ? {} : upended;
  const scale = { domain: xs.map(name) };
  return { level, step, name, channel: { field: "x", type: "ordinal", title, scale, axis } };
}

/** Every word, and the round numbers for which there is room. */
function someCounts(xs: readonly Along[], step: number, font: number): Along[] {
  const numbers = xs.filter((x) => typeof x === "number");
  const room = widest(numbers.map(String), font) + 6;
  const every = ticksOver([0, 1], 2, Math.max(1, room / step))[1];
  const clear = (at: number): boolean =>
    xs.every((x, other) => typeof x === "number" || Math.abs(at - other) * step >= (widthOf(x, font) + room) / 2);
  return xs.filter((x, at) => typeof x === "string" || (x % every === 0 && clear(at)));
}

/** A point as Vega is given it. */
export const rowOf = ({ value, low, high, says, cell }: Point, x: Along, series: string) => ({
  x,
  series,
  value: tidied(value),
  ...(high > low ? { low: tidied(low), high: tidied(high) } : {}),
  says,
  cell,
});

/** Vega centres a label's first line on its step, so labels of several lines are raised. */
export const middled = (names: readonly string[]): object => ({
  labelOffset: (-(linesIn(names) - 1) * LINE) / (names.every((name) => name.includes("\n")) ? 2 : 3),
});
