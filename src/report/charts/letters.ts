/** Arimo's widths from the space to the tilde, in thousandths of its size. Arial's and Helvetica's are the same. */
const WIDTHS = [
  278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556, 556,
  556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833,
  722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556,
  556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334,
  260, 334, 584,
];

/** What is allowed for a small letter of another alphabet, for a capital or a long mark, and for an ideogram or emoji. */
const SMALL_LETTER = 0.7;
const WIDE_LETTER = 1;
const WIDEST_LETTER = 1.3;

/** Bold letters are about this much wider. */
export const BOLD = 1.1;

function letterWidth(letter: string): number {
  const code = letter.codePointAt(0) as number;
  if (code < 127) return (WIDTHS[code - 32] ?? 0) / 1000;
  if (code >= 0x2500) return WIDEST_LETTER;
  return /[\p{Lu}æœ—…‰←-⇿]/u.test(letter) ? WIDE_LETTER : SMALL_LETTER;
}

/** Of the longest line, in the units of `size`. Charts, Vega and the printed sheet all go by this. */
export function widthOf(text: string, size = 1): number {
  let [line, longest] = [0, 0];
  for (const letter of text) {
    line = letter === "\n" ? 0 : line + letterWidth(letter);
    longest = Math.max(longest, line);
  }
  return size * longest;
}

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
