import { cached } from "../../core/lists.js";
import type { Value, Values } from "../../core/rows.js";
import type { Catalog } from "../definitions/catalog.js";
import type { Setting } from "./settings.js";

/** One cell's settings, as what they mean to the game. */
export interface CellSettings {
  readonly catalog: Catalog;
  /** The same as they are written, with plain defaults filled in. */
  readonly values: Values;
  /** For a setting that is required or has a default. */
  get<T>(setting: Setting<T>): T;
  /** Undefined when the user gave none. */
  maybe<T>(setting: Setting<T>): T | undefined;
  /** The same cell, had it been given these values too. Undefined takes one away. */
  with(values: Partial<Values>): CellSettings;
  /** The same cell, with another meaning for the values of some settings. */
  rereading<T>(settings: readonly Setting<T>[], reread: (meaning: T) => T): CellSettings;
}

type Read = <T>(setting: Setting<T>, value: Value) => T;

class CellValues implements CellSettings {
  constructor(
    readonly catalog: Catalog,
    readonly values: Values,
    private readonly read: Read,
  ) {}

  get<T>(setting: Setting<T>): T {
    const value = this.values[setting.name] ?? setting.default;
    if (value === undefined) throw new Error(`${setting.name} has no value and no default`);
    return this.read(setting, value);
  }

  maybe<T>(setting: Setting<T>): T | undefined {
    const value = this.values[setting.name];
    return value === undefined ? undefined : this.read(setting, value);
  }

  with(values: Partial<Values>): CellSettings {
    const kept = Object.entries({ ...this.values, ...values }).filter(([, value]) => value !== undefined);
    return new CellValues(this.catalog, Object.fromEntries(kept) as Values, this.read);
  }

  rereading<T>(settings: readonly Setting<T>[], reread: (meaning: T) => T): CellSettings {
    const read = (setting: Setting, value: Value): unknown => {
      const own = settings.find((it) => it === setting);
      return own ? reread(this.read(own, value)) : this.read(setting, value);
    };
    return new CellValues(this.catalog, this.values, read as Read);
  }
}

export type SettingsReader = (values: Values) => CellSettings;

/** A sweep has the same few values in cell after cell, so each is read once. */
export function settingsReader(catalog: Catalog): SettingsReader {
  const known = new Map<Setting, Map<Value, unknown>>();
  const read = <T>(setting: Setting<T>, value: Value): T => {
    const meanings = cached(known, setting, () => new Map()) as Map<Value, T>;
    return cached(meanings, value, () => setting.read(`${value}`, catalog));
  };
  return (values) => new CellValues(catalog, values, read);
}

/** The same for cells that do not all have one catalog. */
export function variedReader(catalogFor: (values: Values) => Catalog): SettingsReader {
  const readers = new WeakMap<Catalog, SettingsReader>();
  return (values) => {
    const catalog = catalogFor(values);
    return cached(readers, catalog, () => settingsReader(catalog))(values);
  };
}
