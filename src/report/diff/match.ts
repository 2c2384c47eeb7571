// Which cell of the new report is which of the old.
import { groupBy, leastBy, total } from "../../core/lists.js";
import type { Saved } from "./saved.js";
import type { SavedCell } from "./summary-file.js";

export interface Pair {
  readonly before: SavedCell;
  readonly after: SavedCell;
}

export interface Matching {
  /** The settings that both reports have a column for. */
  readonly shared: readonly string[];
  readonly pairs: readonly Pair[];
  readonly removed: readonly SavedCell[];
  readonly added: readonly SavedCell[];
}

const keyOf = ({ settings }: SavedCell, columns: readonly string[]): string =>
  JSON.stringify(columns.map((name) => settings[name]));

/**
 * As few of these columns as still tell apart the cells of each report. Those that nobody set are the first to go, so
 * that a cell is known by its race and not by its race's dice.
 */
export function tellingApart(reports: readonly Saved[], columns: readonly string[]): string[] {
  const variety = (among: readonly string[]): number =>
    total(reports.map(({ cells }) => new Set(cells.map((cell) => keyOf(cell, among))).size));
  let kept = columns.filter((name) =>
    reports.some(({ cells }) => cells.some(({ settings }) => settings[name] !== cells[0].settings[name])),
  );
  const whole = variety(kept);
  const weight = (name: string): number =>
    reports.filter(({ chosen }) => chosen.has(name)).length +
    // A required setting, such as a fleet, names a cell best.
    (reports[0].kind.settings.find((it) => it.name === name)?.required ? 0.5 : 0);
  for (const name of kept.toReversed().sort((a, b) => weight(a) - weight(b))) {
    const others = kept.filter((it) => it !== name);
    if (variety(others) === whole) kept = others;
  }
  return kept;
}

function unlikeness({ before, after }: Pair): number {
  const gaps = [...before.figures].map(([name, { value }]) => {
    const other = after.figures.get(name)?.value ?? value;
    return Math.abs(other - value) / Math.max(1, Math.abs(value), Math.abs(other));
  });
  return total(gaps);
}

function pairOn(columns: readonly string[], olds: Set<SavedCell>, news: Set<SavedCell>): Pair[] {
  const waiting = groupBy(olds, (cell) => keyOf(cell, columns));
  return [...groupBy(news, (cell) => keyOf(cell, columns))].flatMap(([key, afters]) => {
    // There are several when one report sweeps a setting that the other lacks. The most alike stands for the old cell.
    const choices = (waiting.get(key) ?? []).flatMap((before) => afters.map((after) => ({ before, after })));
    if (choices.length === 0) return [];
    const pair = choices.length > 1 ? leastBy(choices, unlikeness) : choices[0];
    olds.delete(pair.before);
    news.delete(pair.after);
    return pair;
  });
}

/** Cells with the same settings are paired first. Then the rest, if they have the same place in the sweep. */
export function matchCells(before: Saved, after: Saved): Matching {
  const shared = after.settings.filter((name) => before.settings.includes(name));
  const [olds, news] = [new Set(before.cells), new Set(after.cells)];
  const same = pairOn(shared, olds, news);
  const edited = olds.size && news.size ? pairOn(tellingApart([before, after], shared), olds, news) : [];
  return { shared, pairs: [...same, ...edited], removed: [...olds], added: [...news] };
}
