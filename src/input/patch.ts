// One value deep inside an entry. The schema of the entry's shape says which keys and lists there are.
import { InputError } from "../core/errors.js";
import { counted, Names, suggest, wordKey } from "../core/words.js";
import { commaItems, masked } from "./brackets.js";
import { type Entry, pairsIn, textEntry } from "./entry.js";
import { formsOf, type Schema } from "./schema.js";

const isNumber = (key: string): boolean => /^\d+$/.test(key);

const formsOfType = (schema: Schema, type: string): Schema[] =>
  formsOf(schema).filter((form) => [form.type].flat().includes(type));

const takes = (schema: Schema, type: "array" | "object"): boolean => formsOfType(schema, type).length > 0;

/** True of what is left to be read later, whose schema says nothing. */
const isOpen = (schema: Schema): boolean => formsOf(schema).some((form) => !form.type && !form.enum);

const keysIn = (schema: Schema): Names<string> =>
  Names.words(
    "key",
    formsOf(schema).flatMap((form) => Object.keys(form.properties ?? {})),
  );

function schemaAt(schema: Schema, key: string): Schema {
  const inner = formsOf(schema).flatMap(({ properties = {}, additionalProperties, items }) => {
    const own = Object.entries(properties as Schema).find(([name]) => name === key)?.[1];
    return (own ?? (isNumber(key) ? items : undefined) ?? (additionalProperties || [])) as Schema | [];
  });
  return inner.length ? { anyOf: inner } : {};
}

/** The keys as the shape spells them. Refuses those that lead nowhere, or stop short of a value. */
export function keysAlong(schema: Schema, name: string, [typed, ...rest]: readonly string[]): string[] {
  const keys = keysIn(schema);
  const maps = formsOfType(schema, "object");
  if (typed === undefined) {
    if (maps.length < formsOf(schema).length) return [];
    const choices = keys.names().filter((key) => key !== "name");
    throw new InputError(
      `${name} has keys of its own. Add one after a dot. ${choices.length ? suggest("", choices) : ""}`.trim(),
    );
  }
  const isItem = isNumber(typed) && takes(schema, "array");
  if (!isItem && maps.length === 0 && !isOpen(schema)) {
    const remedy = takes(schema, "array")
      ? "a list. Pick one of its values by number, from 1"
      : "one value. End the path there";
    throw new InputError(`${name} is ${remedy}.`);
  }
  const isClosed = !isItem && maps.length > 0 && maps.every((map) => map.additionalProperties === false);
  const key = isItem ? `${Number(typed)}` : (keys.findSingularToo(typed) ?? (isClosed ? keys.get(typed) : typed));
  return [key, ...keysAlong(schemaAt(schema, key), isItem ? `${name}.${key}` : key, rest)];
}

/** Text in square brackets is a list, where a list may stand. */
function entryFor(text: string, schema: Schema): Entry {
  if (!/^\[x*\]$/.test(masked(text)) || !(takes(schema, "array") || isOpen(schema))) return textEntry(text);
  const inside = text.slice(1, -1).trim();
  const items = inside ? commaItems(inside) : [];
  return { type: "list", items: items.map((item) => entryFor(item, schemaAt(schema, "1"))) };
}

function itemsIn(entry: Entry | undefined): readonly Entry[] {
  if (entry?.type === "list") return entry.items;
  return entry?.type === "text" && entry.text ? commaItems(entry.text).map((item) => textEntry(item)) : [];
}

/** A list that may also be written as a map has numbers of its own, from 0. */
const isNumbered = (schema: Schema): boolean => takes(schema, "array") && takes(schema, "object");

function isKey(schema: Schema, key: string): (pair: { key: string }) => boolean {
  const keys = keysIn(schema);
  return (pair) => wordKey(keys.findSingularToo(pair.key) ?? pair.key) === wordKey(key);
}

/**
 * The entry with this text at the end of these keys. `inherited` is what stands for the entry where it is silent, and
 * is asked for only to change one value of a list.
 */
export function withValue(
  entry: Entry | undefined,
  schema: Schema,
  [key, ...rest]: readonly string[],
  text: string,
  inherited: () => Entry | undefined,
): Entry {
  if (key === undefined) return entryFor(text, schema);
  const inner = schemaAt(schema, key);
  const isList = isNumbered(schema) ? itemsIn(entry).length > 0 : takes(schema, "array") || entry?.type === "list";
  if (isNumber(key) && isList) {
    const items = itemsIn(entry ?? inherited());
    const first = isNumbered(schema) ? 0 : 1;
    const at = Number(key) - first;
    if (!items[at]) {
      const has = items.length ? `has ${counted(items.length, "value")}, counted from ${first}` : "is not given";
      throw new InputError(`the list ${has}, so there is no number ${key}. Write it out in full in the definition.`);
    }
    return {
      type: "list",
      items: items.with(
        at,
        withValue(items[at], inner, rest, text, () => undefined),
      ),
    };
  }
  const isIt = isKey(schema, key);
  const old = pairsIn(entry).find(isIt);
  const value = withValue(old?.value, inner, rest, text, () => pairsIn(inherited()).find(isIt)?.value);
  const pair = { key: old?.key ?? key, value };
  const pairs = old ? pairsIn(entry).map((it) => (it === old ? pair : it)) : [...pairsIn(entry), pair];
  return { type: "map", pairs, row: entry?.type === "map" ? entry.row : undefined };
}

/** What stands at the end of these keys, as `withValue` would be given it. Undefined where nothing does. */
export function valueAt(
  entry: Entry | undefined,
  schema: Schema,
  [key, ...rest]: readonly string[],
): string | undefined {
  if (!entry) return undefined;
  if (key === undefined) {
    if (entry.type !== "list") return entry.type === "text" ? entry.text : undefined;
    const items = entry.items.map((item) => valueAt(item, {}, []));
    return items.includes(undefined) ? undefined : `[${items.join(", ")}]`;
  }
  const inner = schemaAt(schema, key);
  if (entry.type === "map") return valueAt(entry.pairs.find(isKey(schema, key))?.value, inner, rest);
  return isNumber(key) ? valueAt(itemsIn(entry)[Number(key) - (isNumbered(schema) ? 0 : 1)], inner, rest) : undefined;
}
