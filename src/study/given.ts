import { cached } from "../core/lists.js";
import type { Value, Values } from "../core/rows.js";
import type { Catalog } from "./catalog.js";
import type { Setting } from "./settings.js";

/** One cell's settings, as what they mean to the game. */
export interface Given {
  readonly catalog: Catalog;
  /** The same as they are written, with plain defaults filled in. */
  readonly values: Values;
  /** For a setting that is required or has a default. */
  get<T>(setting: Setting<T>): T;
  /** Undefined when the user gave none. */
  maybe<T>(setting: Setting<T>): T | undefined;
}

/** A sweep has the same few values in cell after cell, so each is read once. */
export function givenReader(catalog: Catalog): (values: Values) => Given {
  const known = new Map<Setting, Map<Value, unknown>>();
  const read = <T>(setting: Setting<T>, value: Value): T => {
    const meanings = cached(known, setting, () => new Map()) as Map<Value, T>;
    return cached(meanings, value, () => setting.read(`${value}`, catalog));
  };
  return (values) => ({
    catalog,
    values,
    get(setting) {
      const value = values[setting.name] ?? setting.default;
      if (value === undefined) throw new Error(`${setting.name} has no value and no default`);
      return read(setting, value);
    },
    maybe: (setting) => (values[setting.name] === undefined ? undefined : read(setting, values[setting.name])),
  });
}
