import { InputError, type Place } from "../core/errors.js";
import { limitOf, pastLimit } from "../core/limits.js";

/** Input from a file, a flag or a program, in one form. Every scalar is text until a shape reads it. */
export type Entry = { readonly place?: Place } & (
  | {
      readonly type: "text";
      readonly text: string;
      /** Where its first character is, when each of its lines is a line of the file and starts in that column. */
      readonly start?: Place;
      /** Whether YAML has joined its lines. */
      readonly isFolded?: boolean;
    }
  | { readonly type: "list"; readonly items: readonly Entry[] }
  | { readonly type: "map"; readonly pairs: readonly Pair[]; readonly row?: SheetRow }
);

/** What a spreadsheet's row has besides its values. */
interface SheetRow {
  /** The sheet's known columns, even those that are blank in this row. */
  readonly columns: readonly string[];
  /** Its cells of game data that could not be read, each under its heading. */
  readonly unread: readonly (Pair & { readonly why: string })[];
  /** The sheet's columns that look like notes. Only the game, once it knows every name, can be sure of them. */
  readonly extras: readonly ExtraColumn[];
  readonly cells: readonly string[];
}

export interface ExtraColumn {
  readonly heading: string;
  /** Where the heading is. */
  readonly place: Place;
  /** Those that are filled. */
  readonly cells: readonly string[];
  /** Whether it is a note whatever it holds. */
  readonly isNote: boolean;
}

export interface Pair {
  readonly key: string;
  readonly place?: Place;
  readonly value: Entry;
  /** Set for a word in braces that has no colon. */
  readonly isBare?: boolean;
  /** Set for a key at the top of a file that holds only what aliases copy. Any name will do for it. */
  readonly isTemplate?: boolean;
}

export const textEntry = (text: string, place?: Place): Entry => ({ type: "text", text, place });

/** None, unless it is a map. */
export const pairsIn = (entry: Entry | undefined): readonly Pair[] => (entry?.type === "map" ? entry.pairs : []);

/** Wraps a value from a program or a flag. Keys whose value is undefined are left out. */
export function entryOf(value: unknown, depth = 0): Entry {
  if (depth > limitOf("nesting")) throw new InputError(`this input is ${pastLimit("nesting")}.`);
  if (Array.isArray(value)) return { type: "list", items: value.map((item) => entryOf(item, depth + 1)) };
  if (typeof value !== "object" || value === null) return textEntry(String(value));
  const given = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return { type: "map", pairs: given.map(([key, inner]) => ({ key, value: entryOf(inner, depth + 1) })) };
}

/** The entry as JSON data, for the record of a run. */
export function plainOf(entry: Entry): unknown {
  if (entry.type === "text") return entry.text;
  if (entry.type === "list") return entry.items.map(plainOf);
  return Object.fromEntries(entry.pairs.map(({ key, value }) => [key, plainOf(value)]));
}
