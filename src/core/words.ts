import { distance } from "fastest-levenshtein";
import { InputError } from "./errors.js";
import { cached, shortened } from "./lists.js";

/** Characters that could drive a terminal, reorder text or break an XML reader. A new line is not one. */
export const UNPRINTABLE = /[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Turns what word processors and spreadsheets put in a value into what the user meant to type. */
export const tidy = (text: string): string =>
  /^[!-~]*$/.test(text)
    ? text
    : text
        .replace(/[‘’′]/g, "'")
        .replace(/[“”„″]/g, '"')
        .replace(/[‐‑‒–—−]/g, "-")
        .replace(/×/g, "x")
        .replace(/…/g, "..")
        .replace(/(?!\u200d)\p{Cf}/gu, "")
        .replace(/[\s\p{Cc}]+/gu, " ")
        .trim();

const MOST_KEYS = 10_000;
const keys = new Map<string, string>();

/** The form in which words are compared: case, separators and American spellings make no difference. */
export function wordKey(word: string): string {
  // Each catalog looks up the same few hundred names thousands of times.
  if (keys.size >= MOST_KEYS) keys.clear();
  return cached(keys, word, () => keyOf(word));
}

const keyOf = (word: string): string =>
  tidy(word)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "-")
    .replace(/armor/g, "armour")
    .replace(/defense/g, "defence")
    .replace(/color/g, "colour")
    .replace(/^fire-controls$/, "firecons");

/** A word's key, then the keys that it would have if it is a plural. */
function readings(word: string): string[] {
  const key = wordKey(word);
  return [key, key.replace(/s$/, ""), key.replace(/es$/, ""), key.replace(/ies$/, "y")];
}

export const quoted = (text: string): string => `"${text.length > 60 ? `${text.slice(0, 57)}…` : text}"`;

export const grouped = (count: number): string => String(count).replace(/^-?\d{4,}/, separateThousands);

const separateThousands = (digits: string): string => digits.replace(/\B(?=(\d{3})+$)/g, ",");

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${grouped(count)} ${count === 1 ? noun : plural}`;

export const listed = (words: readonly string[], last = "and"): string =>
  words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${last} ${words.at(-1)}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const uncapitalised = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

/** A name such as `turn_limit` as a sentence has it. */
export const withSpaces = (name: string): string => name.replaceAll("_", " ");

/** The word that was probably meant, or nothing. */
export function nearestTo(word: string, valid: readonly string[]): string {
  const key = wordKey(word).slice(0, 100);
  let nearest = "";
  let least = Number.POSITIVE_INFINITY;
  for (const candidate of valid) {
    const other = wordKey(candidate);
    const gap = key.length > 2 && other.includes(key) ? 1.5 : distance(key, other);
    // People seldom get the first letter wrong, so such a word must be nearer to be worth suggesting.
    const near = gap <= (other[0] === key[0] ? Math.max(2, key.length / 2) : Math.max(1.5, key.length / 4));
    if (key && near && gap < least) [nearest, least] = [candidate, gap];
  }
  return nearest;
}

/** Says which word was probably meant, and what would be accepted. */
export function suggest(word: string, valid: readonly string[]): string {
  const nearest = nearestTo(word, valid);
  const shown = shortened(valid, 30, (more) => `${more} more`);
  return `${nearest ? `Did you mean ${quoted(nearest)}? ` : ""}Use ${listed(shown, "or")}.`;
}

/** Things looked up by name, however the name is typed. Users' names are never object keys. */
export class Names<T> {
  private readonly entries = new Map<string, { name: string; value: T }>();

  constructor(
    readonly noun: string,
    entries: Iterable<readonly [string, T]> = [],
    /** One more sentence for a name that is not here. */
    private readonly remedy = "",
  ) {
    for (const [name, value] of entries) this.set(name, value);
  }

  static of<T extends { readonly name: string }>(noun: string, things: readonly T[], remedy?: string): Names<T> {
    return new Names(
      noun,
      things.map((thing) => [thing.name, thing]),
      remedy,
    );
  }

  static words<T extends string>(noun: string, words: readonly T[]): Names<T> {
    return new Names(
      noun,
      words.map((word) => [word, word]),
    );
  }

  set(name: string, value: T): void {
    this.entries.set(wordKey(name), { name, value });
  }

  /** The thing of just this name: a plural does not count. */
  exactly(name: string): T | undefined {
    return this.entries.get(wordKey(name))?.value;
  }

  find(word: string): T | undefined {
    const typedPlainly = this.entries.get(word);
    if (typedPlainly) return typedPlainly.value;
    const key = readings(word).find((reading) => this.entries.has(reading));
    return key === undefined ? undefined : this.entries.get(key)?.value;
  }

  /** Also finds a name that is a plural by its singular. */
  findSingularToo(word: string): T | undefined {
    return this.find(word) ?? this.find(`${word}s`);
  }

  get(word: string): T {
    const found = this.find(word);
    if (found !== undefined) return found;
    throw new InputError(`unknown ${this.noun} ${quoted(word)}. ${this.advice(word)}`);
  }

  /** What to write in place of a word that is none of these. */
  advice(word: string): string {
    return `${suggest(word, this.names())} ${this.remedy}`.trimEnd();
  }

  names(): string[] {
    return [...this.entries.values()].map((entry) => entry.name);
  }

  values(): T[] {
    return [...this.entries.values()].map((entry) => entry.value);
  }
}
