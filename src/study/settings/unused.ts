// A setting that the rules take no account of would pass for part of the answer, so it must count somewhere in a sweep.
import { InputError, type Place } from "../../core/errors.js";
import type { Value, Values } from "../../core/rows.js";
import { capitalised } from "../../core/words.js";
import type { CellSettings } from "./cell-settings.js";
import type { Setting } from "./settings.js";

export interface Reason {
  /** Such as "classic rules have no ECM". */
  readonly why: string;
  /** What would make the setting count, such as "use fma". */
  readonly fix: string;
}

/** A setting that a cell was given, and takes no account of. */
export interface Unused extends Reason {
  readonly name: string;
  /** Its value asks for nothing out of the ordinary, so nothing is lost. */
  readonly isPlain: boolean;
}

/** Those of these settings that the cell was given. `plain` are the values that ask for nothing, besides a default. */
export const unusedAmong = (
  { values }: CellSettings,
  settings: readonly Setting[],
  reason: Reason,
  plain: readonly (Value | undefined)[] = [],
): Unused[] =>
  settings
    .filter(({ name, default: usual }) => values[name] !== undefined && values[name] !== usual)
    .map(({ name }) => ({ ...reason, name, isPlain: plain.includes(values[name]) }));

/** Keeps track, cell by cell, of which settings count. */
export class SettingsInUse {
  private readonly used = new Set<string>();
  private readonly lost = new Map<string, Unused>();

  constructor(private readonly settings: readonly Setting[]) {}

  add(given: Values, unused: readonly Unused[]): void {
    for (const it of unused) if (!it.isPlain) this.lost.set(`${it.name} ${it.why}`, it);
    for (const { name, default: usual } of this.settings) {
      if (given[name] !== undefined && given[name] !== usual && !unused.some((it) => it.name === name))
        this.used.add(name);
    }
  }

  /** Refuses a setting that counts in no cell. Of the others, it says where they do not count. */
  check(placeOf: (name: string) => Place | undefined): string[] {
    return [...this.lost.values()].map(({ name, why, fix }) => {
      if (this.used.has(name)) return `${capitalised(why)}, so ${name} counts only in the other cells.`;
      throw new InputError(`${name} would do nothing, since ${why}. Leave it out, or ${fix}.`, placeOf(name));
    });
  }
}
