import { max } from "simple-statistics";
import { total } from "../../core/lists.js";

/** Arimo's widths from the space to the tilde, in thousandths of its size. Arial's and Helvetica's are the same. */
const WIDTHS = [
  278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556, 556,
  556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833,
  722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556,
  556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334,
  260, 334, 584,
];

/** What is allowed for a letter of another alphabet, and for an ideogram or emoji. */
const OTHER_LETTER = 0.7;
export const WIDEST_LETTER = 1.2;

/** Bold letters are about this much wider. */
export const BOLD = 1.1;

function letterWidth(letter: string): number {
  const code = letter.codePointAt(0) as number;
  return code < 127 ? (WIDTHS[code - 32] ?? 0) / 1000 : code < 0x2500 ? OTHER_LETTER : WIDEST_LETTER;
}

/** In pixels, of the longest line. */
export const widthOf = (text: string, size: number): number =>
  size * max(text.split("\n").map((line) => total([...line].map(letterWidth))));

export const widest = (texts: readonly string[], size: number): number =>
  texts.reduce((most, text) => Math.max(most, widthOf(text, size)), 0);

export const linesIn = (texts: readonly string[]): number =>
  texts.reduce((most, text) => Math.max(most, text.split("\n").length), 1);

/** A line may end after a space, a hyphen or a plus. */
const piecesOf = (text: string): string[] => text.split(/(?<= |[^ ][-+](?=[^ ]))/);

/** The least width at which none of these has a word cut in two. */
export const longestWord = (texts: readonly string[], size: number): number =>
  widest(
    texts.flatMap(piecesOf).map((piece) => piece.trimEnd()),
    size,
  );

/** With line breaks put in, so that no line is wider than this. */
export function wrapped(text: string, width: number, size: number): string {
  const fits = (line: string): boolean => widthOf(line.trimEnd(), size) <= width + 0.01;
  const lines = [""];
  for (const piece of piecesOf(text).flatMap((it) => (fits(it) ? [it] : [...it]))) {
    if (lines[lines.length - 1] && !fits(lines[lines.length - 1] + piece)) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trim()).join("\n");
}
