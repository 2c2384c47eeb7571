import { distinct } from "../core/lists.js";
import { capitalised } from "../core/words.js";
import type { Result } from "../study/run.js";

const MOST_TERMS = 30;

/** What each value of a setting means, where that needs saying. */
export function termsFor({ cells }: Result, setting: string): string[] {
  const { explain } = cells.dimensions.get(setting);
  return (explain ? cells.valuesOf(setting) : []).flatMap((value) => {
    const meaning = value === null ? undefined : explain?.(`${value}`, cells.catalog, cells.swept.includes(setting));
    const term = cells.show(setting, value);
    return meaning
      ? `${term === value ? `${capitalised(cells.labelOf(setting))} "${term}"` : capitalised(term)}: ${meaning}.`
      : [];
  });
}

/** What the words on a page mean: the values that it compares or uses, and its figures. */
export function termsOf(result: Result): string[] {
  const { cells, claims, charts = [], tables, figure, trials, methods } = result;
  const values = cells.kind.settings.flatMap(({ name }) => termsFor(result, name));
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
