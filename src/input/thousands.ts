// A comma separates values, but people also type one to mark thousands. Where it could be either, nothing is guessed.
import { InputError } from "../core/errors.js";
import type { Entry } from "./entry.js";

/** A whole number of one or two digits, then a comma with no space, and three digits. A span's dots are no decimal point. */
const PAIR = /(?<![\p{L}\d_]|\d\.)([1-9]\d?),(?=([1-9]\d\d)(?!\d))/gu;

/** Lists such as 50,100 and 10,100 rise by no more than this in a step. Thousands such as 1,100 and 12,500 leap further. */
const LONGEST_STEP = 10;

/** The two numbers of the first comma that could mark thousands. */
export const doubtfulIn = (text: string): string[] | undefined =>
  [...text.matchAll(PAIR)].find(([, low, high]) => +high > LONGEST_STEP * +low)?.slice(1);

/** Refuses `1,500`, and lets `100,200`, `500,1000` and `1, 500` pass. */
export function checkCommas(text: string): void {
  const [left, right] = doubtfulIn(text) ?? [];
  if (!left) return;
  throw new InputError(
    `${left},${right} could be one number or two. Write ${left}${right} for one, or "${left}, ${right}" for two.`,
  );
}

/** What YAML has cut at a comma with no space, as it was typed. JSON has no other use for a comma. */
export function rejoined(before: Entry | undefined, item: Entry): string | undefined {
  if (before?.type !== "text" || item.type !== "text" || !before.place || !item.place) return undefined;
  const { file, line, column } = before.place;
  const isTight = item.place.line === line && item.place.column === column + before.text.length + 1;
  return isTight && !/\.json$/i.test(file) ? `${before.text},${item.text}` : undefined;
}
