// One report's changed settings, figures and cells, for people.
import { type Block, list, table, text } from "../../core/blocks.js";
import { distinct, groupBy, shortened, total } from "../../core/lists.js";
import { capitalised, counted, grouped, listed } from "../../core/words.js";
import { difference, type Estimate } from "../../statistics/statistics.js";
import { showValue } from "../../study/sweep/cells.js";
import { type Figure, figuresOf } from "../../study/sweep/figures.js";
import { showFigure, showGap } from "../words/numbers.js";
import type { Changes, Move, SettingChange } from "./compare.js";
import { editText, isOfRules } from "./edits.js";
import { tellingApart } from "./match.js";
import type { Reading, SavedCell } from "./summary-file.js";

const MOST_VALUES = 3;

const valueIn = ({ settings }: SavedCell, name: string): string => showValue(settings[name] ?? null);

/** The columns that differ among these cells, and the values that they share in the rest. */
function split(cells: readonly SavedCell[], columns: readonly string[]): { apart: string[]; common: string } {
  const apart = columns.filter((name) => cells.some((cell) => valueIn(cell, name) !== valueIn(cells[0], name)));
  const common = columns.filter((name) => !apart.includes(name)).map((name) => `${name} ${valueIn(cells[0], name)}`);
  return { apart, common: common.join(", ") };
}

function settingText(changes: readonly SettingChange[], paired: number, columns: readonly string[]): string {
  const cells = changes.flatMap((it) => it.cells);
  const values = changes.map(({ before, after }) => `from ${showValue(before)} to ${showValue(after)}`);
  const said = shortened(values, MOST_VALUES, (more) => `in ${counted(more, "other way")}`);
  const { common } = split(cells, columns);
  const where = cells.length === paired ? "" : `, in ${counted(cells.length, "cell")}${common && ` with ${common}`}`;
  return `${changes[0].name} changed ${listed(said)}${where}.`;
}

/** Only the 95% interval was kept, and only that is shown. */
export const estimateOf = ({ value, trials, bounds }: Reading): Estimate => ({
  value,
  trials,
  interval: bounds && (() => bounds),
});

export function gapText(figure: Figure, { before, after }: Pick<Move, "before" | "after">): string {
  if (!before || !after) return "";
  const gap = difference(estimateOf(after), estimateOf(before));
  if (Number.isInteger(gap.value) && (figure.metric.whole || figure.metric.type === "fact"))
    return `${gap.value > 0 ? "+" : ""}${grouped(gap.value)}`;
  return showGap(figure, gap, "brief").replace("%", " in 100");
}

/**
 * The largest few moves of each figure, since unlike figures have no common size. The room goes first to those that a
 * report's own tables give.
 */
function largestOf({ moves, after: { kind, metric } }: Changes, most: number): Move[] {
  const main = distinct([metric, ...kind.headline]);
  const byMetric = groupBy(moves, (move) => move.metric.name);
  const names = distinct([...main, ...byMetric.keys()]).filter((name) => byMetric.has(name));
  const ranked = names.flatMap((name) =>
    (byMetric.get(name) ?? [])
      .slice(0, most)
      .map((move, at) => ({ move, turn: at + (main.includes(name) ? 0 : most) })),
  );
  const picked = new Set(ranked.toSorted((a, b) => a.turn - b.turn).slice(0, most));
  return ranked.filter((it) => picked.has(it)).map(({ move }) => move);
}

function moveBlocks(changes: Changes, columns: readonly string[], most: number): Block[] {
  const { moves, after } = changes;
  if (moves.length === 0) return [];
  const shown = new Set(largestOf(changes, most));
  const { apart, common } = split(
    [...shown].map(({ cell }) => cell),
    columns,
  );
  const figures = figuresOf(after.kind, undefined);
  const rows = [...shown].map((move) => {
    const figure = figures.get(move.metric.name);
    const values = [move.before, move.after].map((it) => (it ? showFigure(figure, estimateOf(it)) : "-"));
    return [figure.label, ...apart.map((name) => valueIn(move.cell, name)), ...values, gapText(figure, move)];
  });
  const hidden = moves.filter((move) => !shown.has(move));
  const rest = [...groupBy(hidden, (move) => move.metric.label)].sort(([, a], [, b]) => b.length - a.length);
  const counts = rest.slice(0, MOST_VALUES).map(([label, same]) => `${grouped(same.length)} in ${label}`);
  const others = total(rest.slice(MOST_VALUES).map(([, same]) => same.length));
  if (others) counts.push(`${grouped(others)} in other figures`);
  const lead = hidden.length ? "The largest moves in each main figure" : "What moved, largest first for each figure";
  return [
    text(`${lead}${common && ` (these rows all have ${common})`}:`),
    table(["figure", ...apart, "old", "new", "change"], rows, apart.length + 1),
    ...(hidden.length ? [text(`${grouped(hidden.length)} more moved: ${listed(counts)}.`)] : []),
  ];
}

/** Where they are just the cells with some values of one setting, those values say it all. */
function cellBlocks(
  verb: string,
  [cells, all]: readonly (readonly SavedCell[])[],
  columns: readonly string[],
  most: number,
): Block[] {
  if (cells.length === 0) return [];
  const lead = capitalised(`${counted(cells.length, "cell")} ${verb}`);
  for (const name of cells.length < all.length ? columns : []) {
    const values = new Set(cells.map((cell) => valueIn(cell, name)));
    if (values.size <= most && all.filter((cell) => values.has(valueIn(cell, name))).length === cells.length)
      return [text(`${lead}, with ${name} ${listed([...values], "or")}.`)];
  }
  const { apart, common } = split(cells, columns);
  const items = cells.slice(0, most).map((cell) => apart.map((name) => `${name} ${valueIn(cell, name)}`).join(", "));
  if (cells.length > most) items.push(`and ${grouped(cells.length - most)} more`);
  return [
    text(`${lead}${common && `, with ${common}`}${apart.length ? ":" : "."}`),
    ...(apart.length ? [list(items)] : []),
  ];
}

/** No table or list is longer than `most`. */
export function changeBlocks(changes: Changes, most: number): Block[] {
  const { before, after, settings, pairs, added, removed } = changes;
  const columns = tellingApart([before, after], distinct([...after.settings, ...before.settings]));
  const [olds, news] = [before, after].map((side) => columns.filter((name) => side.settings.includes(name)));
  const written = changes.edits.filter(isOfRules).map((it) => editText(it));
  const edits = [
    ...shortened(written, most, (more) => `And ${counted(more, "more edit")}.`),
    ...[...groupBy(settings, ({ name }) => name).values()].map((it) => settingText(it, pairs.length, news)),
  ];
  return [
    ...(edits.length ? [list(edits)] : []),
    ...moveBlocks(changes, news, most),
    ...cellBlocks("added", [added, after.cells], news, Math.ceil(most / 2)),
    ...cellBlocks("removed", [removed, before.cells], olds, Math.ceil(most / 2)),
  ];
}
