import { checkCommas } from "./thousands.js";

/** The text with a letter in place of whatever stands inside brackets of any sort. */
export function masked(text: string): string {
  let depth = 0;
  return text.replace(/./gs, (mark) => {
    if (")]}".includes(mark)) depth = Math.max(0, depth - 1);
    const shown = depth > 0 ? "x" : mark;
    if ("([{".includes(mark)) depth++;
    return shown;
  });
}

/** As `split`, but only outside brackets. The separator must be one group, and is kept at the odd places. */
export function splitOutside(text: string, separator: RegExp): string[] {
  let end = 0;
  return masked(text)
    .split(separator)
    .map(({ length }) => {
      end += length;
      return text.slice(end - length, end);
    });
}

/** What stands between commas, so that `d{2, 2, 4}, d6` is two items. */
export function commaItems(text: string): string[] {
  checkCommas(masked(text));
  return splitOutside(text, /(,)/).flatMap((piece, at) => (at % 2 ? [] : piece.trim()));
}
