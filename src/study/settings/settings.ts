import { type Limit, limitOf } from "../../core/limits.js";
import type { Value } from "../../core/rows.js";
import { MOST_INCHES, parseInches, parseWhole, parseYesNo } from "../../core/values.js";
import { counted, Names } from "../../core/words.js";
import type { Catalog, Ruleset } from "../definitions/catalog.js";
import type { Hues } from "./hues.js";

/** What a form should offer for a setting. Whatever it gives is still read as text. */
export type Control =
  | { readonly type: "switch" | "text" | "die" | "dice" | "formula" }
  | { readonly type: "number"; readonly least: number; readonly most: number; readonly whole: boolean }
  /** One of the choices, a list of them, or any number of each, as in `A+3B`. */
  | {
      readonly type: "choice" | "several" | "counted";
      readonly choices: readonly string[];
      /** For a list: the fewest that will do, if that is more than one. */
      readonly least?: number;
    };

export interface Part {
  readonly name: string;
  readonly count: number;
}

/** So many of each, as in `5 destroyer + heavy-cruiser`. */
export const showParts = (parts: readonly Part[]): string =>
  parts.map(({ name, count }) => `${count > 1 ? `${count} ` : ""}${name}`).join(" + ");

/** One thing that a user can set or sweep. `T` is what it means to the game, such as a die or a fleet. */
export interface Setting<T = unknown> {
  readonly name: string;
  readonly help: string;
  /** What a chart calls it, where its name would not do. */
  readonly label?: string;
  /** How a sentence gives its value, which stands for `%`; `#` is its label. By default, "with # %". */
  readonly phrase?: string;
  /** A value as a sentence has it, where that is not as it is typed. */
  say?(value: string): string;
  /** What a value means, for a reader who does not know the game. `varied` says whether the page compares several. */
  explain?(value: string, catalog: Catalog, varied: boolean): string | undefined;
  readonly hues?: Hues;
  /** Whether default charts set its values side by side, in preference to another setting's. */
  readonly isCompared?: boolean;
  /** The words that it takes, in game order, where there is a fixed list. */
  readonly words?: readonly string[];
  readonly required?: boolean;
  /** The value that a cell is given when the user gives none. */
  readonly default?: Value;
  /** Said in place of a default that depends on other settings. */
  readonly defaultHelp?: string;
  /** Its text is taken as it was typed: it is not tidied, and commas and spans do not sweep it. */
  readonly isVerbatim?: boolean;
  /** For one that is verbatim: it may also be written as keys and values, which it is given as `a=1; b=2`. */
  readonly isMap?: boolean;
  /** Its values make one list, and sweep nothing. `read` is given them with commas between. */
  readonly isList?: boolean;
  /** A short stand-in for a value that may be too long for a table or a chart. */
  brief?(value: string): string;
  /** A bare flag means true. */
  readonly isSwitch?: boolean;
  /** For a shorthand, such as one for both sides: the settings that it sets. It has no column of its own. */
  readonly sets?: readonly string[];
  /** For a path under `vary`. Its values may have commas and spans inside brackets, where they sweep nothing. */
  readonly isPath?: boolean;
  control(catalog: Catalog): Control;
  /** Whether some text is one value, where `read` refuses none. */
  accepts?(text: string): boolean;
  read(text: string, catalog: Catalog): T;
  /** The one way in which a value is written. Reading that again gives the same value. */
  write(value: T): Value;
  /** Where a value goes on an axis. Without this, values keep the order in which they were given. */
  rank?(value: Value): number;
  /** For a value that is so many of each of several things. A break-even is counted in the one that was swept. */
  partsOf?(value: T): readonly Part[];
}

/** Something about a cell that follows from a setting, and can be used in `of`, `per`, tables and charts. */
export interface Trait extends Setting {
  readonly from: readonly string[];
  /** Whether it is the size of its first setting, and can stand for it on an axis, as 5 does for `5 destroyer`. */
  readonly isSize?: boolean;
  /** For a size that a break-even is found along: the trait that holds the rest of the setting. */
  readonly rest?: string;
}

export const asIs = <T extends Value>(value: T): T => value;

export function words<Word extends string>(
  name: string,
  help: string,
  choices: readonly Word[],
  fallback?: Word,
): Setting<Word> {
  const names = Names.words("value", choices);
  const order: readonly Value[] = choices;
  return {
    name,
    help,
    words: choices,
    default: fallback,
    control: () => ({ type: "choice", choices }),
    read: (text) => names.get(text),
    write: asIs,
    rank: (value) => order.indexOf(value),
  };
}

export const whole = (
  name: string,
  help: string,
  least: number,
  most: number | Limit,
  fallback?: number,
): Setting<number> => ({
  name,
  help,
  default: fallback,
  control: () => ({ type: "number", least, most: typeof most === "number" ? most : limitOf(most), whole: true }),
  read: (text) => parseWhole(text, least, most),
  write: asIs,
  rank: Number,
});

export const inches = (name: string, help: string, fallback?: number): Setting<number> => ({
  name,
  help,
  default: fallback,
  say: (value) => `${value}"`,
  control: () => ({ type: "number", least: 0, most: MOST_INCHES, whole: false }),
  read: parseInches,
  write: asIs,
  rank: Number,
});

export const yesNo = (name: string, help: string): Setting<boolean> => ({
  name,
  help,
  default: false,
  isSwitch: true,
  say: (value) => (value === "true" ? "on" : "off"),
  control: () => ({ type: "switch" }),
  read: parseYesNo,
  write: asIs,
  rank: Number,
});

/** A number of things, which a sentence gives as "with 2 salvos". */
export const counting = (setting: Setting<number>, noun: string): Setting<number> => ({
  ...setting,
  phrase: "with %",
  say: (value) => counted(Number(value), noun),
});

/** One of the things of some sort in the catalog. */
export const named = <Thing extends { readonly name: string }>(
  name: string,
  help: string,
  things: (catalog: Catalog) => Names<Thing>,
  fallback?: string,
): Setting<Thing> => ({
  name,
  help,
  default: fallback,
  control: (catalog) => ({ type: "choice", choices: things(catalog).names() }),
  read: (text, catalog) => things(catalog).get(text),
  write: (thing) => thing.name,
});

/** A list of another setting's values, each once. */
export const listOfValues = <T>(item: Setting<T>, changes: Partial<Setting<readonly T[]>>): Setting<readonly T[]> => ({
  name: item.name,
  help: item.help,
  words: item.words,
  isList: true,
  control: (catalog) => {
    const control = item.control(catalog);
    return control.type === "choice" ? { ...control, type: "several" } : { type: "text" };
  },
  read(text, catalog) {
    const all = text.split(",").map((it) => item.read(it.trim(), catalog));
    return [...new Map(all.map((it) => [item.write(it), it])).values()];
  },
  write: (items) => (items.length === 1 ? item.write(items[0]) : items.map((it) => item.write(it)).join(", ")),
  ...changes,
});

export const rulesSetting = <Rules extends Ruleset>(
  help: string,
  rulesets: (catalog: Catalog) => Names<Rules>,
  fallback: string,
): Setting<Rules> => ({
  ...named("rules", help, rulesets, fallback),
  phrase: "under %",
  isCompared: true,
  explain: (name, catalog) => rulesets(catalog).get(name).description.replace(/\.$/, ""),
});

/** Gives a setting's words their meanings. They are explained on a page that compares them, or `always`. */
export const explained = <Word extends string>(
  setting: Setting<Word>,
  meanings: Readonly<Record<Word, string>>,
  always = false,
): Setting<Word> => ({
  ...setting,
  explain: (value, _catalog, varied) => (varied || always ? meanings[value as Word] : undefined),
});
