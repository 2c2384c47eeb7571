import { InputError, type Place, placeOf, showPlace, whileReading } from "../../core/errors.js";
import { withinLimit } from "../../core/limits.js";
import { listed, Names, quoted, tidy, wordKey } from "../../core/words.js";
import type { Columns } from "../../input/columns.js";
import { type Entry, type Pair, plainOf } from "../../input/entry.js";
import { pairsOf, type Shape, sentence, shared } from "../../input/shape.js";

export type Warn = (message: string) => void;

/** A thing as a file would have it, in plain data. */
export interface WrittenThing {
  readonly name: string;
  readonly [key: string]: unknown;
}

/** A sort of thing that users define by name, under a key of their files. */
export interface Definable<T> {
  readonly key: string;
  readonly noun: string;
  readonly description: string;
  readonly shape: Shape<T>;
  /** Set for the sort that a spreadsheet, or a file that is a bare list, holds. */
  readonly sheet?: Columns;
  /** Set for a sort that is text: a file with this ending holds one, named after the file. */
  readonly extension?: string;
  /** Those in a file of another program, as a map from their names; undefined for any other file. */
  imported?(source: Entry, stem: string, warn: Warn): Entry | undefined;
  /** The shipped ones, so that `vary` can change them too. */
  shipped?(): readonly WrittenThing[];
  /** What a sentence calls one of its values, where "its name's keys" would not do. */
  labelOf?(name: string, keys: readonly string[]): string;
  /** Set for a sort whose definitions of one name add up. It gives one for each name. */
  merged?(definitions: readonly Definition<T>[]): Definition<T>[];
}

export interface Definition<T> {
  readonly name: string;
  readonly place: Place | undefined;
  readonly entry: Entry;
  readonly value: T;
  /** Set for a shipped thing in which `vary` has changed a value. */
  readonly isShipped?: boolean;
  /** Set when `vary` has changed it: the first key of each path, and the user's definition as it was written. */
  readonly varied?: { readonly keys: readonly string[]; readonly from: Definition<T> | undefined };
}

/** Things by name: a map from each name to its keys, or a list of maps that each have a `name`. */
export function definitionsShape<T>({ noun, description, shape }: Definable<T>): Shape<Definition<T>[]> {
  const define = (written: string | undefined, place: Place | undefined, entry: Entry): Definition<T> => {
    const name = tidy(written ?? "").toWellFormed();
    if (!name) throw new InputError(`this ${noun} has no name.`, place);
    whileReading("name", place, () => withinLimit("text", name.length));
    return { name, place, entry, value: shape.read(entry, `${noun} ${name}`) };
  };
  const nameIn = (entry: Entry): string | undefined => {
    const pair = pairsOf(entry, `each ${noun}`).find(({ key }) => wordKey(key) === "name");
    return pair && sentence.read(pair.value, "name");
  };
  const { schema } = shared(noun, shape);
  return {
    schema: {
      description,
      anyOf: [
        { type: "object", additionalProperties: schema },
        { type: "array", items: schema },
      ],
    },
    read: (entry, key) =>
      entry.type === "list"
        ? entry.items.map((item) => define(nameIn(item), item.place, item))
        : pairsOf(entry, key).map((pair) => define(pair.key, pair.place, pair.value)),
  };
}

/** A scenario's key in a file of definitions, where it can do nothing. `paths` are those of a `vary`. */
export interface Stray {
  readonly key: string;
  readonly place: Place | undefined;
  readonly paths?: readonly string[];
}

export const strayMessage = ({ key }: Stray): string =>
  `${key} can do nothing in a file of definitions. Move it to the scenario, or remove it and give it as an option.`;

/** The key under which a file gives tuned values. */
export const TUNED = "tuned";

/** What the files of one scenario define. */
export class Definitions {
  constructor(
    readonly definables: readonly Definable<unknown>[],
    /** Each file as it was read, where a definable's key holds what its `definitionsShape` gave. */
    private readonly files: readonly Readonly<Record<string, unknown>>[],
    /** Every definition as one file, once tuned values are written in. */
    private readonly changed?: Readonly<Record<string, unknown>>,
  ) {}

  /** The values that win over the definitions, by path or by setting. Of two for one key, the later counts. */
  get tuned(): Pair[] {
    const all = this.files.flatMap((file) => (file[TUNED] ?? []) as Pair[]);
    return [...new Map(all.map((pair) => [wordKey(pair.key), pair])).values()];
  }

  changedTo(file: Readonly<Record<string, unknown>>): Definitions {
    return new Definitions(this.definables, this.files, file);
  }

  of<T>({ key, merged }: Definable<T>, files = this.changed ? [this.changed] : this.files): Definition<T>[] {
    const all = files.flatMap((file) => (file[key] ?? []) as Definition<T>[]);
    return merged?.(all) ?? all;
  }

  /** Why no question can be asked of these files, though they load. */
  fault(isVaried: (path: string) => boolean): InputError | undefined {
    const strays = this.files.flatMap((file) => (file.strays ?? []) as Stray[]);
    const stray = strays.find(({ paths }) => !paths?.every(isVaried));
    return stray && new InputError(strayMessage(stray), stray.place);
  }

  /** The sorts of which there are any, each with its definitions as they were written, by name. */
  written(): { key: string; noun: string; things: Record<string, unknown> }[] {
    const sorts = [
      ...this.definables.map((it) => ({ ...it, all: this.of(it, this.files) })),
      { key: TUNED, noun: "tuned value", all: this.tuned.map(({ key, value }) => ({ name: key, entry: value })) },
    ];
    return sorts.flatMap(({ key, noun, all }) =>
      all.length ? { key, noun, things: Object.fromEntries(all.map(({ name, entry }) => [name, plainOf(entry)])) } : [],
    );
  }
}

/** Refuses a name that is defined twice, and warns of one that replaces a shipped thing or cannot be typed. */
export function checkNames<T>(definitions: Definition<T>[], shipped: Names<unknown>, warn: Warn): Definition<T>[] {
  const { noun } = shipped;
  const seen = new Names<Definition<T>>(noun);
  const replacing: Definition<T>[] = [];
  for (const definition of definitions) {
    const { name, place } = definition;
    const first = seen.exactly(name);
    if (first) {
      const where = first.place ? `; the first is at ${showPlace(first.place)}` : "";
      throw new InputError(`the ${noun} ${quoted(name)} is defined twice${where}. Rename or remove one.`, place);
    }
    seen.set(name, definition);
    if (shipped.exactly(name) && !definition.isShipped) replacing.push(definition);
    if (/,|\.\./.test(name))
      warn(`${placeOf(definition)}${quoted(name)} cannot be used in a setting, where "," and ".." sweep.`);
  }
  if (replacing.length > 0) {
    const [s, verb] = replacing.length > 1 ? ["s", "replace"] : ["", "replaces"];
    const names = listed(replacing.map(({ name }) => name));
    warn(`${placeOf(replacing[0])}your ${noun}${s} ${names} ${verb} the shipped one${s}.`);
  }
  return definitions;
}
