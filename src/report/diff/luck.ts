// Whether two readings of a figure lie further apart than luck would put them.

import { wilson, Z_95 } from "../../statistics/statistics.js";
import { studentFor } from "../../statistics/student.js";
import type { Metric } from "../../study/settings/metrics.js";
import type { Reading } from "./summary-file.js";

/** Luck alone should raise an alarm in no more than one comparison in so many, however many figures it has. */
const ONE_IN = 1000;

/** The standard errors that count as a move. It is Chernoff's bound, since the normal curve's fails for small counts. */
export const zAmong = (figures: number): number => Math.sqrt(2 * Math.log(2 * Math.max(1, figures) * ONE_IN));

/** The variance of a difference, for each unit of one trial's variance. */
const scarcity = (a: Reading, b: Reading): number => (a.trials && 1 / a.trials) + (b.trials && 1 / b.trials);

/** The least move that would show in an even chance. */
export const blindSpot = (a: Reading, b: Reading, z: number): number => (z * Math.sqrt(scarcity(a, b))) / 2;

/** Twice the log of the likelihood ratio. Unlike a count of standard errors, it holds for the rarest events. */
function surprise({ value, trials }: Reading, chance: number): number {
  const part = (seen: number, expected: number): number => (seen ? seen * Math.log(seen / expected) : 0);
  return trials && 2 * trials * (part(value, chance) + part(1 - value, 1 - chance));
}

function chancesDiffer(a: Reading, b: Reading, z: number): boolean {
  const exact = [a, b].find(({ trials }) => !trials);
  const chance = exact?.value ?? (a.value * a.trials + b.value * b.trials) / (a.trials + b.trials);
  return surprise(a, chance) + surprise(b, chance) > z * z;
}

/** One trial's variance, worked back from the mean's interval. Its shorter side may have been cut at a limit. */
function varianceOf({ value, trials, bounds: [low, high] = [value, value] }: Reading): number {
  return trials * (Math.max(value - low, high - value) / studentFor(Z_95, Math.max(1, trials - 1))) ** 2;
}

/** The usual size of a trial that is not 0. When all were 0, the interval tells the most that one could have been. */
function eventOf(reading: Reading): number {
  const { value, trials, bounds } = reading;
  if (value === 0) return (bounds?.[1] ?? 0) / wilson(0, trials, Z_95)[1];
  const variance = varianceOf(reading);
  return Math.abs(value) + Math.min(variance / Math.abs(value), Math.sqrt(variance * trials));
}

/**
 * A mean of rare events has too narrow an interval when few of them came up. So the wider spread serves for both, and
 * it is widened by what the missing events would add, each at the usual size of one (as in Bernstein's inequality).
 */
function meansDiffer(a: Reading, b: Reading, z: number): boolean {
  const simulated = [a, b].filter(({ trials }) => trials);
  const variance = Math.max(...simulated.map(varianceOf));
  const event = Math.max(1, ...simulated.map(eventOf));
  const gap = Math.abs(a.value - b.value);
  const t = studentFor(z, Math.max(1, Math.min(...simulated.map(({ trials }) => trials)) - 1));
  return gap * gap > (t * t * variance + z * z * event * gap) * scarcity(a, b);
}

/** A spreadsheet keeps as few as six digits, or nine decimals. Otherwise only the last bits of a sum may differ. */
export function hasMoved({ type }: Metric, a: Reading, b: Reading, z: number, resaved: boolean): boolean {
  const [share, dust] = resaved ? [1e-5, 1e-9] : [1e-9, 1e-12];
  if (Math.abs(a.value - b.value) <= dust + share * Math.max(Math.abs(a.value), Math.abs(b.value))) return false;
  if (!a.trials && !b.trials) return true;
  return (type === "probability" ? chancesDiffer : meansDiffer)(a, b, z);
}
