import { distinct } from "../../core/lists.js";
import { counted, grouped } from "../../core/words.js";
import { boundsAt, type Estimate, type Interval, Z_95 } from "../../statistics/statistics.js";
import { type Figure, isInPercent } from "../../study/sweep/figures.js";

/** `brief` is for a chart's label, `table` adds the margin, and `prose` also says out of how many trials. */
export type Room = "brief" | "table" | "prose";

const MOST_DECIMALS = 6;
const TINIEST_PERCENT = 0.0001;

/** The decimals that show so many significant digits. */
const decimalsFor = (size: number, digits: number): number =>
  size > 0 ? Math.min(MOST_DECIMALS, Math.max(0, digits - 1 - Math.floor(Math.log10(size) + 1e-9))) : 0;

/** Rounds in two steps, so that equal figures which differ in their last bits cannot fall either side of a half. */
const fixed = (value: number, decimals: number): string => Number(value.toPrecision(12)).toFixed(decimals);

function marginOf({ value, interval }: Estimate): number | undefined {
  const [low, high] = interval?.(Z_95) ?? [];
  return low === undefined || high === undefined ? undefined : Math.max(value - low, high - value);
}

/** How a figure is written: in what unit, and whether with its sign. */
interface Style {
  readonly scale: number;
  readonly unit: string;
  readonly signed?: boolean;
}

const PLAIN: Style = { scale: 1, unit: "" };
const PERCENT: Style = { scale: 100, unit: "%" };

const rounded = (value: number, decimals: number): string => fixed(value, decimals).replace(/^-(?=[0.]*$)/, "");

/** Such as `99.80% (98.88% to 99.96%)`, with enough digits that no end seems to be the figure or a limit when it is not. */
function asRange(estimate: Estimate, possible: Interval, least: number, { scale, unit, signed }: Style): string {
  const [low, high] = boundsAt(estimate, Z_95);
  const marks = distinct([...possible, low, estimate.value, high]);
  let decimals = least;
  const apart = (): boolean => distinct(marks.map((it) => rounded(it * scale, decimals))).length === marks.length;
  while (decimals < Math.min(least + 3, MOST_DECIMALS) && !apart()) decimals++;
  const show = (mark: number): string => {
    const digits = rounded(mark * scale, decimals);
    return `${signed && mark > 0 ? "+" : ""}${possible.includes(mark) ? Number(digits) : digits}${unit}`;
  };
  return `${show(estimate.value)} (${show(low)} to ${show(high)})`;
}

/** With its ±, unless that would reach past what is possible. Then the interval's own ends are given. */
function withMargin(estimate: Estimate, decimals: number, room: Room, style: Style): string {
  const { value, possible } = estimate;
  const digits = rounded(value * style.scale, decimals);
  const text = `${style.signed && value > 0 ? "+" : ""}${digits}${style.unit}`;
  const margin = marginOf(estimate);
  if (!margin || room === "brief") return text;
  const shown = Math.max(margin * style.scale, 10 ** -decimals).toFixed(decimals);
  const [low, high] = [-1, 1].map((side) => (Number(digits) + side * Number(shown)) / style.scale);
  const spills = possible && (low < possible[0] - 1e-12 || high > possible[1] + 1e-12);
  return spills ? asRange(estimate, possible, decimals, style) : `${text} ±${shown}`;
}

/** A percentage that is never rounded to 0 or 100 unless it is exactly that. */
export function showChance(estimate: Estimate, room: Room = "table"): string {
  const { value, trials } = estimate;
  if (value === 0 || value === 1) {
    if (!trials) return value ? "certain" : "impossible";
    if (room !== "prose") return value ? "every time" : "not seen";
    return value ? `seen in all of ${counted(trials, "trial")}` : `not seen in ${counted(trials, "trial")}`;
  }
  const fromEnd = 100 * Math.min(value, 1 - value);
  if (fromEnd < TINIEST_PERCENT) return value < 0.5 ? `<${TINIEST_PERCENT}%` : `>${100 - TINIEST_PERCENT}%`;
  const margin = trials ? 100 * (marginOf(estimate) ?? 0) : undefined;
  const justified = margin ? decimalsFor(margin, 1) : Math.max(1, decimalsFor(fromEnd, 2));
  const decimals = Math.max(room === "brief" ? Math.min(1, justified) : justified, decimalsFor(fromEnd, 1));
  return withMargin({ ...estimate, possible: [0, 1] }, decimals, room, PERCENT);
}

function amount(estimate: Estimate, room: Room, style: Style): string {
  const { scale, unit, signed } = style;
  const value = estimate.value * scale;
  const margin = estimate.interval && (marginOf(estimate) as number) * scale;
  const noise = margin || (estimate.trials ? (2 * Math.abs(value)) / Math.sqrt(estimate.trials) : 0);
  const usual = Math.max(scale === 1 ? 2 : 1, decimalsFor(Math.abs(value), 2));
  const justified = noise ? decimalsFor(noise, 1) : usual;
  const decimals = room === "brief" ? Math.min(usual, justified) : justified;
  if (value === 0 && !noise) return "0";
  const vanishes = !noise && Number(rounded(value, decimals)) === 0;
  if (vanishes) return `${signed && value > 0 ? "+" : ""}${value.toPrecision(1)}${unit}`;
  return withMargin(estimate, decimals, room, style);
}

/** A number with only the digits that its trials justify. */
export const showAmount = (estimate: Estimate, room: Room = "table", scale = 1, unit = ""): string =>
  amount(estimate, room, { scale, unit });

/** A difference in a figure. Between chances it is in percentage points. */
export function showGap(figure: Figure, gap: Estimate, room: Room = "table"): string {
  return amount(gap, room, { ...(isInPercent(figure) ? PERCENT : PLAIN), signed: true });
}

export function showFigure(figure: Figure, estimate: Estimate | undefined, room: Room = "table"): string {
  if (!estimate) return "";
  if (figure.form === "ratio") return `×${showAmount(estimate, room)}`;
  if (figure.form === "delta") return showGap(figure, estimate, room);
  if (figure.metric.type === "probability" || estimate.isChance) return showChance(estimate, room);
  if (figure.metric.type === "fact" && !figure.metric.isAmount && estimate.value > 0 && estimate.value < 1)
    return showChance(estimate, room);
  return figure.metric.type === "fact" || figure.metric.whole ? grouped(estimate.value) : showAmount(estimate, room);
}

/** A number and the two ends of its interval, to the digit that tells the ends apart, or to two when they are one. */
export function showWithin(value: number, [low, high]: Interval): [value: string, low: string, high: string] {
  const decimals =
    high > low ? Math.max(1, decimalsFor((high - low) / 2, 1)) : Math.max(2, decimalsFor(Math.abs(value), 2));
  return [rounded(value, decimals), rounded(low, decimals), rounded(high, decimals)];
}

/** A length on the table, to a tenth of an inch. */
export const tenths = (inches: number): string => `${Number(inches.toFixed(1)) + 0}`;

/** A number from a scenario, such as a claim's mark, with all its digits. */
export const asWritten = (figure: Figure, number: number): string =>
  isInPercent(figure) ? `${Number((100 * number).toPrecision(12))}%` : `${number}`;

const AS_ENDS: Readonly<Record<string, string>> = {
  "not seen": "0% of the trials",
  "every time": "100% of the trials",
  impossible: "0%",
  certain: "100%",
};

/** A figure as it is shown, in a sentence where "the chance is impossible" would not do. */
export const inSentence = (shown: string): string => AS_ENDS[shown] ?? shown;

/** Two figures as they are shown, in a sentence where "from not seen to impossible" would not do. */
export const showRange = (least: string, most: string): string => `from ${inSentence(least)} to ${inSentence(most)}`;
