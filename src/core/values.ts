import { InputError } from "./errors.js";
import { type Limit, withinLimit } from "./limits.js";
import { grouped, type Names, quoted, tidy, wordKey } from "./words.js";

const refuse = (text: string, accepted: string): InputError =>
  new InputError(`${quoted(text)} is not accepted. Use ${accepted}.`);

/** A number as people type it: `1_000`, `1,000,000`, `1e6`, or `2,5` with a decimal comma. NaN if it is none. */
function numberIn(text: string): number {
  let digits = tidy(text).replace(/[０-９．]/g, (wide) => wide.normalize("NFKC"));
  if (/^[+-]?[1-9]\d{0,2}([,_ ']\d{3})+$/.test(digits)) digits = digits.replace(/[,_ ']/g, "");
  else if (/^[+-]?\d+,\d+$/.test(digits)) digits = digits.replace(",", ".");
  else digits = digits.replace(/(?<=\d)_(?=\d)/g, "");
  // Adding 0 turns -0 into 0.
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(digits) ? Number(digits) + 0 : Number.NaN;
}

/** "1.000" and "1,000" are each a thousand in one country and one in another, so neither is guessed at. */
function plainNumberIn(text: string): number {
  if (!/^[1-9]\d{0,2}[.,]\d{3}$/.test(tidy(text))) return numberIn(text);
  const mark = text.includes(",") ? "comma" : "point";
  throw refuse(text, `plain digits, since the ${mark} could mark either a decimal or thousands`);
}

/** One mark for thousands and another for the decimal, as in `12,500.5` or `12 500,5`, have only one reading. */
const TWO_MARKS = /^([1-9]\d{0,2}([,. '])\d{3}(?:\2\d{3})*)(?!\2)[.,](\d+)$/;

export function parseAmount(text: string, least: number, most: number): number {
  const [, whole, , fraction] = TWO_MARKS.exec(tidy(text)) ?? [];
  const number = whole ? Number(`${whole.replace(/\D/g, "")}.${fraction}`) : plainNumberIn(text);
  if (number >= least && number <= most) return number;
  throw refuse(text, `a number from ${least} to ${grouped(most)}`);
}

export function parseWhole(text: string, least: number, most: number | Limit): number {
  const number = plainNumberIn(text);
  if (typeof most === "string" && number >= least) withinLimit(most, number);
  if (Number.isInteger(number) && number >= least && (typeof most === "string" || number <= most)) return number;
  const span = typeof most === "string" ? `, ${least} or more` : ` from ${grouped(least)} to ${grouped(most)}`;
  const [, low, high] = /^(\d+) ?(?:-|to) ?(\d+)$/.exec(tidy(text)) ?? [];
  throw refuse(text, `a whole number${span}${low ? `. A span is written ${low}..${high}` : ""}`);
}

/** A number that may be a percentage. */
export function parseNumber(text: string): number {
  const percent = /%$/.test(tidy(text));
  const number = numberIn(tidy(text).replace(/ ?%$/, ""));
  if (!Number.isFinite(number)) throw refuse(text, "a number, such as 0.5 or 50%");
  return percent ? Number((number / 100).toPrecision(14)) : number;
}

export const MOST_INCHES = 100_000;

export function parseInches(text: string): number {
  const inches = numberIn(tidy(text).replace(/ ?("|''|in|ins|inch|inches)$/i, ""));
  if (inches >= 0 && inches <= MOST_INCHES) return inches;
  throw refuse(text, `inches from 0 to ${grouped(MOST_INCHES)}, such as 14 or 14in`);
}

/** Also the words in which a European Excel saves true and false. */
export function parseYesNo(text: string): boolean {
  if (/^(true|yes|y|on|1|wahr|vrai|vero|waar|verdadero)$/.test(wordKey(text))) return true;
  if (/^(false|no|n|off|0|falsch|faux|falso|onwaar)$/.test(wordKey(text))) return false;
  throw refuse(text, "true or false (yes or no)");
}

export const isNone = (text: string): boolean => /^(none|no|false|off|null|~|-|)$/.test(wordKey(text));

const SUFFIXES: Readonly<Record<string, number>> = { k: 1e3, m: 1e6, b: 1e9, g: 1e9 };

export function parseTrials(text: string): number {
  const suffixed = /^(.*\d) ?([kmbg])$/i.exec(tidy(text));
  const scaled = suffixed ? numberIn(suffixed[1]) * SUFFIXES[suffixed[2].toLowerCase()] : numberIn(text);
  const trials = Number(scaled.toPrecision(14));
  if (trials >= 1) withinLimit("trials", trials);
  if (!Number.isInteger(trials) || trials < 1) {
    throw refuse(text, "a whole number, 1 or more, such as 1e6, 1_000_000, 1,000,000, 5M or 10k");
  }
  return suffixed || text.includes(",") ? trials : plainNumberIn(text);
}

export interface Counted<T> {
  readonly count: number;
  readonly thing: T;
  /** What followed a colon, such as a battery's arcs. */
  readonly detail: string;
}

function countedTerm<T>(term: string, names: Names<T>): Counted<T> | undefined {
  const colon = /^(.*?) ?: ?([^:+]*)$/.exec(term);
  for (const [text, detail] of colon ? [[term, ""], colon.slice(1)] : [[term, ""]]) {
    const [, before, name] = /^(\d+) ?(.*)$/.exec(text) ?? [];
    const [, stem, after] = /^(.+?) ?x ?(\d+)$/i.exec(text) ?? [];
    const readings = [
      ["1", text],
      [before, name],
      [before, name?.replace(/^[x*] ?/i, "")],
      [after, stem],
    ];
    for (const [count, word] of readings) {
      const thing = word ? names.find(word) : undefined;
      if (thing !== undefined) return { count: Number(count), thing, detail };
    }
  }
  return undefined;
}

const MOST_PLUSES_IN_A_NAME = 4;

/** Reads `A+3B`, `3xB` or `5 destroyers + Heavy Cruiser`. */
export function parseCounted<T>(text: string, names: Names<T>): Counted<T>[] {
  const pieces = tidy(text).split("+");
  const terms: Counted<T>[] = [];
  while (pieces.length > 0) {
    let term: Counted<T> | undefined;
    // The longest reading wins, since a user's name may itself hold a plus.
    for (let taken = Math.min(pieces.length, MOST_PLUSES_IN_A_NAME + 1); taken > 0 && !term; taken--) {
      term = countedTerm(pieces.slice(0, taken).join("+").trim(), names);
      if (term) pieces.splice(0, taken);
    }
    if (!term) {
      const word = pieces[0].trim().replace(/^\d+ ?(x )?|:.*$/gi, "");
      const fault = word
        ? `unknown ${names.noun} ${quoted(word)}`
        : `${quoted(text)} lacks the name of a ${names.noun}`;
      const comma = /^\d{1,3}$/.test(text) ? " A comma separates values, so write 1200 and not 1,200." : "";
      throw new InputError(`${fault}.${comma} ${names.advice(word)}`);
    }
    if (term.count < 1) throw new InputError(`${quoted(text)} has a count of 0. Use 1 or more of each ${names.noun}.`);
    terms.push(term);
  }
  return terms;
}

/** Without the dust of binary fractions, so that 100 × 1.1 is 110 and a budget of 1,100 buys ten. */
export const tidyPoints = (points: number): number => Number(points.toPrecision(12));

/** To whole points, where such dust does not count as a fraction. */
export const roundedUp = (points: number): number => Math.ceil(points - 1e-9) + 0;
