import { groupBy } from "../../core/lists.js";
import type { Value } from "../../core/rows.js";
import { type Cells, showValue } from "../../study/sweep/cells.js";
import type { Along } from "./plot.js";

export interface Naming {
  words(value: Value): string;
  /** A number stays one, so that it keeps its place along an axis, unless the designer has named any of them. */
  along(value: Value): Along;
}

/** A dimension's or a measure's values in the designer's words. Values that share a label also get their own names. */
export function namingOf(cells: Cells, dimension: string, values: readonly Value[]): Naming {
  const shown = (value: Value): string => {
    const label = cells.show(dimension, value);
    return typeof value === "boolean" && label === `${value}` ? (value ? "yes" : "no") : label;
  };
  const names = new Map<Value, string>();
  const taken = new Set<string>();
  // Spaces are left out of the comparison, since a line may break at any of them.
  const keyOf = (name: string): string => name.replace(/\s/g, "");
  for (const alike of groupBy(values, (value) => keyOf(shown(value))).values()) {
    for (const value of alike) {
      const own = alike.length > 1 && shown(value) !== showValue(value) ? ` (${showValue(value)})` : "";
      let name = shown(value) + own;
      while (taken.has(keyOf(name))) name += "*";
      taken.add(keyOf(name));
      names.set(value, name);
    }
  }
  const words = (value: Value): string => names.get(value) ?? shown(value);
  const numeric = values.every((value) => typeof value !== "number" || words(value) === `${value}`);
  return { words, along: (value) => (numeric && typeof value === "number" ? value : words(value)) };
}

export const namingFor = (cells: Cells, dimension: string | undefined): Naming =>
  dimension ? namingOf(cells, dimension, cells.valuesOf(dimension)) : { words: () => "", along: () => "" };
