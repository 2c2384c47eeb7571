import { InputError, type Place, whileReading } from "../core/errors.js";
import { withinLimit } from "../core/limits.js";
import { Names, quoted, suggest, tidy, UNPRINTABLE } from "../core/words.js";
import { type Entry, textEntry } from "./entry.js";
import { type Schema, sharedSchema } from "./schema.js";
import { checkCommas, rejoined } from "./thousands.js";

/** What some input must look like. One declaration gives both the reading, with its errors, and the JSON Schema. */
export interface Shape<T> {
  readonly schema: Schema;
  /** `name` is what an error calls the entry. */
  read(entry: Entry, name: string): T;
}

/** A value with the place where it was written, for errors that can only be found later. */
export interface Placed<T> {
  readonly value: T;
  readonly place: Place | undefined;
}

const NOUNS = { text: "one value", list: "a list", map: "keys and values" };

const isBlank = (entry: Entry): boolean => entry.type === "text" && /^(|~|null)$/.test(entry.text.trim());

function mismatch(entry: Entry, name: string, wanted: Entry["type"]): InputError {
  const got = entry.type === "text" ? quoted(tidy(entry.text)) : NOUNS[entry.type];
  const hint = wanted === "map" && /:\S/.test(got) ? " Put a space after the colon." : "";
  return new InputError(`${name || "the file"} needs ${NOUNS[wanted]}, but has ${got}.${hint}`, entry.place);
}

export const SCALAR = sharedSchema("value", { type: ["string", "number", "boolean"] });

/** The same shape, with its schema written once under this name. */
export const shared = <T>(name: string, shape: Shape<T>): Shape<T> => ({
  ...shape,
  schema: sharedSchema(name, shape.schema),
});

export function scalar<T>(parse: (text: string) => T, schema: Schema = SCALAR): Shape<T> {
  return {
    schema,
    read(entry, name) {
      if (entry.type !== "text") throw mismatch(entry, name, "text");
      return whileReading(name, entry.place, () => {
        withinLimit("text", entry.text.length);
        return parse(tidy(entry.text));
      });
    },
  };
}

/** Users' own sentences. Control characters go, since they could drive a terminal; blank lines stay. */
export const prose: Shape<string> = {
  schema: { type: "string" },
  read(entry, name) {
    if (entry.type !== "text") throw mismatch(entry, name, "text");
    return entry.text.replace(UNPRINTABLE, " ").toWellFormed().trim();
  },
};

export const sentence: Shape<string> = {
  schema: prose.schema,
  read: (entry, name) => prose.read(entry, name).replace(/\s+/g, " "),
};

/** Spelling is lenient, so the schema suggests the words without insisting on them. */
export const suggesting = (words: readonly unknown[]): Schema => ({ anyOf: [{ enum: words }, SCALAR] });

export function oneOf<T extends string>(words: readonly T[]): Shape<T> {
  const names = Names.words("value", words);
  return scalar((text) => names.get(text), { enum: words });
}

export const described = <T>(description: string, shape: Shape<T>): Shape<T> => ({
  ...shape,
  schema: { ...shape.schema, description },
});

export const placed = <T>(shape: Shape<T>): Shape<Placed<T>> => ({
  schema: shape.schema,
  read: (entry, name) => ({ value: shape.read(entry, name), place: entry.place }),
});

/** Checks or converts what a shape has read. */
export const refined = <T, U>(shape: Shape<T>, refine: (value: T) => U): Shape<U> => ({
  schema: shape.schema,
  read(entry, name) {
    const value = shape.read(entry, name);
    return whileReading(name, entry.place, () => refine(value));
  },
});

/** Left as it is, to be read once more is known. */
export const later = (schema: Schema): Shape<Entry> => ({ schema, read: (entry) => entry });

/** Nobody writes 000 or 050 as an item, so the comma before it was meant to mark thousands. */
export function checkThousands(items: readonly Entry[], name: string): void {
  for (const [at, item] of items.entries()) {
    const before = items[at - 1];
    const typed = rejoined(before, item);
    if (typed) whileReading(name, before.place, () => checkCommas(typed));
    if (item.type !== "text" || before?.type !== "text") continue;
    if (!/\d$/.test(before.text) || !/^0\d\d(?!\d)/.test(item.text)) continue;
    const [written, meant] = [",", ""].map((mark) => tidy(before.text + mark + item.text));
    throw new InputError(`${name}: a comma separates values here, so write ${meant} and not ${written}.`, item.place);
  }
}

/** A list. One item may stand alone, and text is split wherever `separator` matches. */
export function listOf<T>(item: Shape<T>, separator?: RegExp): Shape<T[]> {
  const split = (entry: Entry, name: string): Entry[] => {
    if (entry.type !== "text" || !separator) return [entry];
    whileReading(name, entry.place, () => checkCommas(entry.text));
    return entry.text.split(separator).map((text) => textEntry(text, entry.place));
  };
  return {
    schema: {
      anyOf: [{ type: "array", items: item.schema }, separator ? { anyOf: [item.schema, SCALAR] } : item.schema],
    },
    read(entry, name) {
      const items = (entry.type === "list" ? entry.items : isBlank(entry) ? [] : [entry]).flatMap((it) =>
        split(it, name),
      );
      checkThousands(items, name);
      return items.map((each) => item.read(each, name));
    },
  };
}

/** One shape when the entry is of the type given, and another when it is not. */
export const either = <T, U>(type: Entry["type"], ifSo: Shape<T>, otherwise: Shape<U>): Shape<T | U> => ({
  schema: { anyOf: [ifSo.schema, otherwise.schema] },
  read: (entry, name) => (entry.type === type ? ifSo : otherwise).read(entry, name),
});

export function pairsOf(entry: Entry, name: string): Extract<Entry, { type: "map" }>["pairs"] {
  if (entry.type === "map") return entry.pairs;
  if (isBlank(entry)) return [];
  throw mismatch(entry, name, "map");
}

/** A map whose keys are the user's own. */
export const mapOf = <T>(shape: Shape<T>): Shape<{ key: string; value: T }[]> => ({
  schema: { type: "object", additionalProperties: shape.schema },
  read(entry, name) {
    const seen = new Names<true>("key");
    return pairsOf(entry, name).map(({ key, place, value }) => {
      if (seen.exactly(key)) throw new InputError(`${quoted(key)} is given twice in ${name}.`, place);
      seen.set(key, true);
      return { key, value: shape.read(value, key) };
    });
  },
});

export type Fields = Readonly<Record<string, Shape<unknown>>>;
type Read<F extends Fields> = { -readonly [Key in keyof F]: ReturnType<F[Key]["read"]> };
export type RecordOf<F extends Fields, Needed extends keyof F = never> = Partial<Read<F>> & Pick<Read<F>, Needed>;

/** A map with known keys. An unknown or repeated key is an error. */
export function record<F extends Fields, Needed extends keyof F & string = never>(
  fields: F,
  required: readonly Needed[] = [],
): Shape<RecordOf<F, Needed>> {
  const keys = Names.words("key", Object.keys(fields));
  const properties = Object.fromEntries(Object.entries(fields).map(([key, shape]) => [key, shape.schema]));
  return {
    schema: { type: "object", properties, ...(required.length ? { required } : {}), additionalProperties: false },
    read(entry, name) {
      const within = name ? ` in ${name}` : "";
      const result: Record<string, unknown> = {};
      for (const pair of pairsOf(entry, name)) {
        const key = keys.findSingularToo(pair.key);
        if (!key && pair.isTemplate) continue;
        if (!key)
          throw new InputError(
            `unknown key ${quoted(pair.key)}${within}. ${suggest(pair.key, keys.names())}`,
            pair.place,
          );
        if (Object.hasOwn(result, key)) throw new InputError(`${key} is given twice${within}.`, pair.place);
        result[key] = fields[key].read(pair.value, key);
      }
      const missing = required.find((key) => !Object.hasOwn(result, key));
      if (missing) throw new InputError(`${missing} is missing${within}.`, entry.place);
      return result as RecordOf<F, Needed>;
    },
  };
}

/** A record with the same shape under each of some keys. */
export const recordOf = <Key extends string, T>(
  keys: readonly Key[],
  shape: Shape<T>,
): Shape<Partial<Record<Key, T>>> =>
  record(Object.fromEntries(keys.map((key) => [key, shape]))) as Shape<Partial<Record<Key, T>>>;

/** Treats keys with no value as absent, as a spreadsheet's blank cells are. */
export const skippingBlanks = <T>(shape: Shape<T>): Shape<T> => ({
  schema: shape.schema,
  read(entry, name) {
    const bare = pairsOf(entry, name).find(({ isBare }) => isBare);
    if (bare) {
      const remedy =
        "Inside braces a comma ends a value, so put the whole value in quotes, or give this a colon and a value";
      throw new InputError(`${quoted(bare.key)} stands alone in ${name}. ${remedy}.`, bare.place);
    }
    const pairs = pairsOf(entry, name).filter(({ value }) => !isBlank(value));
    return shape.read({ type: "map", place: entry.place, pairs }, name);
  },
});
