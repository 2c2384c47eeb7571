import { distinct } from "../core/lists.js";
import { capitalised } from "../core/words.js";
import type { Result } from "../study/run.js";

const MOST_TERMS = 30;

/** What the words on a page mean: the values that it compares or uses, and its figures. */
export function termsOf(result: Result): string[] {
  const { cells, claims, charts = [], tables, figure, trials, methods } = result;
  const values = cells.kind.settings.flatMap(({ name, explain }) => {
    if (!explain) return [];
    return cells.valuesOf(name).flatMap((value) => {
      const meaning = value === null ? undefined : explain(`${value}`, cells.catalog, cells.swept.includes(name));
      const term = cells.show(name, value);
      return meaning ? `${term === value ? term : capitalised(term)}: ${meaning}.` : [];
    });
  });
  const metrics = distinct(
    [figure, ...[...claims, ...charts, ...tables].map((it) => it.figure)].map((it) => it.metric),
  );
  const margins = methods[0] === "simulate" && trials > 0;
  return [
    ...distinct(values).slice(0, MOST_TERMS),
    ...metrics.flatMap(({ label, meaning }) => (meaning ? `${capitalised(label)}: ${meaning}.` : [])),
    ...(margins ? ["± is how far the luck of the trials may have moved a figure, in 19 runs out of 20."] : []),
  ];
}
