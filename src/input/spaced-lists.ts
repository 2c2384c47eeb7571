import { InputError } from "../core/errors.js";
import { quoted } from "../core/words.js";

/** Every run of words is tried as a value, so the work grows with the square of this. */
const MOST_WORDS = 100;

/**
 * PowerShell hands over an unquoted `fma,classic` as `fma classic`. This gives the items of such a list, or else the
 * text alone: when it is a value as it stands, or is no list either. Two ways to read it are an error.
 */
export function splitAtSpaces(text: string, isValue: (text: string) => boolean, separator = /( )/): string[] {
  // Words are at the even places, with what separates them in between.
  const parts = text.split(separator);
  if (parts.length === 1 || parts.length > 2 * MOST_WORDS || isValue(text)) return [text];
  // For each place, up to two ways to read all that comes before it.
  const readings = new Map<number, string[][]>([[0, [[]]]]);
  for (let end = 1; end <= parts.length; end += 2) {
    const found = [...readings].flatMap(([start, earlier]) => {
      const item = parts.slice(start, end).join("");
      return isValue(item) ? earlier.map((items) => [...items, item]) : [];
    });
    if (found.length > 0) readings.set(end + 1, found.slice(0, 2));
  }
  const [first = [text], second] = readings.get(parts.length + 1) ?? [];
  if (!second) return first;
  const [one, other] = [first, second].map((items) => items.map(quoted).join(", "));
  throw new InputError(
    `${quoted(text)} could be the list ${one} or the list ${other}. Give each value apart; in PowerShell, put quotes round a list with commas.`,
  );
}
