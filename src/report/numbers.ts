import { counted, grouped } from "../core/words.js";
import type { Figure } from "../study/figures.js";
import { type Estimate, Z_95 } from "../study/statistics.js";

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

function withMargin(text: string, margin: number | undefined, decimals: number, room: Room): string {
  if (!margin || room === "brief") return text;
  return `${text} ±${Math.max(margin, 10 ** -decimals).toFixed(decimals)}`;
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
  return withMargin(`${fixed(100 * value, decimals)}%`, margin, decimals, room);
}

/** A number with only the digits that its trials justify. */
export function showAmount(estimate: Estimate, room: Room = "table", scale = 1, unit = ""): string {
  const value = estimate.value * scale;
  const margin = estimate.interval && (marginOf(estimate) as number) * scale;
  const noise = margin || (estimate.trials ? (2 * Math.abs(value)) / Math.sqrt(estimate.trials) : 0);
  const usual = Math.max(scale === 1 ? 2 : 1, decimalsFor(Math.abs(value), 2));
  const justified = noise ? decimalsFor(noise, 1) : usual;
  const decimals = room === "brief" ? Math.min(usual, justified) : justified;
  if (value === 0 && !noise) return "0";
  const rounded = fixed(value, decimals).replace(/^-(?=[0.]*$)/, "");
  const vanishes = !noise && Number(rounded) === 0;
  return withMargin(`${vanishes ? value.toPrecision(1) : rounded}${unit}`, margin, decimals, room);
}

/** A difference in a figure. Between chances it is in percentage points. */
export function showGap(figure: Figure, gap: Estimate, room: Room = "table"): string {
  const chances = figure.metric.type === "probability" && figure.form !== "ratio";
  const text = chances ? showAmount(gap, room, 100, "%") : showAmount(gap, room);
  return gap.value > 0 ? `+${text}` : text;
}

export function showFigure(figure: Figure, estimate: Estimate | undefined, room: Room = "table"): string {
  if (!estimate) return "";
  if (figure.form === "ratio") return `×${showAmount(estimate, room)}`;
  if (figure.form === "delta") return showGap(figure, estimate, room);
  if (figure.metric.type === "probability") return showChance(estimate, room);
  return figure.metric.type === "fact" || figure.metric.whole ? grouped(estimate.value) : showAmount(estimate, room);
}

/** A length on the table, to a tenth of an inch. */
export const tenths = (inches: number): string => `${Number(inches.toFixed(1)) + 0}`;
