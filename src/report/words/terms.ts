import { distinct } from "../../core/lists.js";
import { capitalised } from "../../core/words.js";
import type { Result } from "../../study/run/run.js";
import type { Cell, Cells } from "../../study/sweep/cells.js";

const MOST_TERMS = 30;

/** What a value means among some cells. Where varied definitions give it several meanings, each says when it holds. */
function meaningsIn(cells: Cells, among: readonly Cell[], explain: (cell: Cell) => string | undefined) {
  const meanings = new Map(cells.groups(cells.paths, among).map(([cell]) => [cell, explain(cell)]));
  const settle = (paths: readonly string[]): boolean =>
    cells
      .groups(paths, [...meanings.keys()])
      .every((group) => group.every((cell) => meanings.get(cell) === meanings.get(group[0])));
  const deciding = cells.paths.reduce((kept, path) => {
    const others = kept.filter((it) => it !== path);
    return settle(others) ? others : kept;
  }, cells.paths);
  return cells.groups(deciding, [...meanings.keys()]).map(([cell]) => ({
    when: deciding.length ? `, ${cells.phraseOf(cell, deciding)}` : "",
    meaning: meanings.get(cell),
  }));
}

/** What each value of a setting means, where that needs saying. */
export function termsFor({ cells }: Result, setting: string): string[] {
  const { explain } = cells.dimensions.get(setting);
  return (explain ? cells.valuesOf(setting) : []).flatMap((value) => {
    if (value === null) return [];
    const term = cells.show(setting, value);
    const named = term === value ? `${capitalised(cells.labelOf(setting))} "${term}"` : capitalised(term);
    const among = cells.paths.length
      ? cells.all.filter((cell) => cells.valueOf(cell, setting) === value)
      : [cells.all[0]];
    return meaningsIn(cells, among, (cell) =>
      explain?.(`${value}`, cells.settingsOf(cell).catalog, cells.swept.includes(setting)),
    ).flatMap(({ when, meaning }) => (meaning ? `${named}${when}: ${meaning}.` : []));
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
