// Shapes for files that another program wrote, which may hold more than we know of.
import { InputError, type Place } from "../core/errors.js";
import { isNone } from "../core/values.js";
import { Names, quoted, tidy, wordKey } from "../core/words.js";
import type { Entry, Pair } from "./entry.js";
import { pairsOf, type Shape } from "./shape.js";

/** A list, for which one item alone cannot stand. */
export const strictList = <T>(item: Shape<T>): Shape<T[]> => ({
  schema: { type: "array", items: item.schema },
  read(entry, name) {
    if (entry.type === "list") return entry.items.map((each) => item.read(each, name));
    const got = entry.type === "text" ? quoted(tidy(entry.text)) : "keys and values";
    throw new InputError(`${name} needs a list, but has ${got}.`, entry.place);
  },
});

function isInUse(entry: Entry): boolean {
  if (entry.type === "text") return !isNone(entry.text) && entry.text !== "0";
  return (entry.type === "list" ? entry.items : entry.pairs).length > 0;
}

/** A map that is read a key at a time, and then says what was left. A null counts as absent. */
export class LooseRecord {
  readonly place: Place | undefined;
  private readonly pairs = new Names<Pair>("key");
  private readonly asked = new Set<Pair>();

  constructor(
    entry: Entry,
    /** What an error calls it. */
    public subject: string,
  ) {
    this.place = entry.place;
    for (const pair of pairsOf(entry, subject)) {
      if (this.pairs.exactly(pair.key)) throw new InputError(`${pair.key} is given twice in ${subject}.`, pair.place);
      this.pairs.set(pair.key, pair);
    }
  }

  maybe<T>(key: string, shape: Shape<T>): T | undefined {
    const pair = this.pairs.exactly(key);
    if (!pair || (pair.value.type === "text" && pair.value.text === "null")) return undefined;
    this.asked.add(pair);
    return shape.read(pair.value, `${this.subject}: ${key}`);
  }

  get<T>(key: string, shape: Shape<T>): T {
    const value = this.maybe(key, shape);
    if (value === undefined) throw new InputError(`${this.subject}: ${key} is missing.`, this.place);
    return value;
  }

  /** The keys that were not asked for and hold something, each with its value if that is a short word. */
  othersInUse(ignored: readonly string[]): string[] {
    return this.pairs
      .values()
      .filter((pair) => !this.asked.has(pair) && isInUse(pair.value))
      .filter(({ key }) => !ignored.some((it) => wordKey(it) === wordKey(key)))
      .map(({ key, value }) =>
        tidy(value.type === "text" && /^(?!true$)[\w-]{1,20}$/.test(value.text) ? `${key} ${value.text}` : key),
      );
  }
}
