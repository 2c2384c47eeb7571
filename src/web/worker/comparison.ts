// A pinned result beside the present one: the edit, the verdicts, one chart and one table.

import { type Block, chartBlock, fold, list, table, text } from "../../core/blocks.js";
import { distinct } from "../../core/lists.js";
import { capitalised, counted, grouped } from "../../core/words.js";
import { GAMES } from "../../games/index.js";
import { barPlot } from "../../report/charts/bar-plot.js";
import { drawn } from "../../report/charts/drawn.js";
import { type Changes, compareReports, hasChanges } from "../../report/diff/compare.js";
import { editText } from "../../report/diff/edits.js";
import { type Pair, tellingApart } from "../../report/diff/match.js";
import { readSaved, type Saved, SUMMARY } from "../../report/diff/saved.js";
import type { SavedCell } from "../../report/diff/summary-file.js";
import { estimateOf, gapText } from "../../report/diff/tables.js";
import { toCsv } from "../../report/formats/data.js";
import { inputsOf } from "../../report/pages/inputs.js";
import { GENERATOR } from "../../report/pages/record.js";
import { figuresShown } from "../../report/tables/summary.js";
import { summaryOf } from "../../report/words/headlines.js";
import { showFigure } from "../../report/words/numbers.js";
import type { Files } from "../../study/load/host.js";
import { summaryRows } from "../../study/run/rows.js";
import type { Result } from "../../study/run/run.js";
import { type Figure, isInPercent } from "../../study/sweep/figures.js";
import type { Pinned } from "../protocol.js";
import { BEFORE_AND_AFTER, lonePlots } from "./spread.js";

const MOST_BARS = 12;
const MOST_ROWS = 100;
const MOST_EDITS = 12;

function savedForm(result: Result): Pick<Pinned, "record" | "csv"> {
  const verdicts = result.verdicts.map(({ claim, verdict }) => ({ says: claim.says, verdict }));
  return {
    record: JSON.stringify({ generator: GENERATOR, files: [], verdicts, inputs: inputsOf(result) }),
    csv: [...toCsv(summaryRows(result), undefined)].join(""),
  };
}

export const pinOf = (result: Result): Pinned => ({
  ...savedForm(result),
  summary: summaryOf(result),
  plots: lonePlots(result),
});

function verdictBlocks({ before, after, claims }: Changes): Block[] {
  const changed = claims.map((it) => [it.says, it.before ?? "not judged", it.after ?? "not judged"]);
  const same = after.verdicts.filter(({ says }) => !claims.some((it) => it.says === says));
  const head = ["claim", "before", "after"];
  if (before.verdicts.length + after.verdicts.length === 0) return [];
  const kept = table(
    head,
    same.map(({ says, verdict }) => [says, verdict, verdict]),
    3,
  );
  return [
    text(changed.length ? `${counted(changed.length, "verdict")} changed:` : "No verdict changed."),
    ...(changed.length ? [table(head, changed, 3)] : []),
    ...(same.length ? [fold(`${counted(same.length, "verdict")} stayed the same`, [kept])] : []),
  ];
}

type Line = Partial<Pair> & { readonly name: string; readonly figure: Figure };

/** A lone cell has a line for each figure. A sweep has one for each cell, the largest move first. */
function linesOf(result: Result, { before, after, pairs, added, removed, claims }: Changes): Line[] {
  const { cells, figures } = result;
  const isLone = before.cells.length === 1 && after.cells.length === 1;
  // A study is best shown by the figure of a claim whose verdict changed.
  const told =
    result.claims.find(({ says }) => claims.some((it) => it.says === says)) ??
    result.claims.find(({ headline }) => headline);
  const figure = figures.get((told ?? result).figure.metric.name);
  if (isLone) {
    const shown = figuresShown(result, [figure.name, ...cells.kind.headline]).filter(({ form }) => form === "plain");
    return shown.map((it) => ({ before: before.cells[0], after: after.cells[0], figure: it, name: it.label }));
  }
  const columns = tellingApart([before, after], distinct([...after.settings, ...before.settings]));
  const nameOf = ({ settings }: SavedCell): string =>
    columns
      .filter((name) => (settings[name] ?? null) !== null)
      .map((name) => (columns.length > 1 ? `${cells.labelOf(name)} ` : "") + cells.show(name, settings[name]))
      .join(", ");
  const read = (cell: SavedCell | undefined): number => cell?.figures.get(figure.name)?.value ?? Number.NaN;
  const sizeOf = (it: Partial<Pair>): number => Math.abs(read(it.after) - read(it.before)) || 0;
  const [isLong, moved] = [pairs.length > MOST_BARS, pairs.filter((it) => sizeOf(it) > 0)];
  const all: Partial<Pair>[] = [
    ...(isLong ? moved.toSorted((a, b) => sizeOf(b) - sizeOf(a)) : pairs),
    ...added.map((after) => ({ after })),
    ...removed.map((before) => ({ before })),
    ...(isLong ? pairs.filter((it) => sizeOf(it) === 0) : []),
  ];
  return all.map((it) => ({ ...it, figure, name: nameOf((it.after ?? it.before) as SavedCell) }));
}

function figureBlocks(result: Result, changes: Changes): Block[] {
  const lines = linesOf(result, changes);
  const readings = (it: Line) => [it.before, it.after].map((cell) => cell?.figures.get(it.figure.name));
  const charted = lines.filter(({ figure }) => figure.name === lines[0].figure.name).slice(0, MOST_BARS);
  if (charted.length === 0) return [];
  const [{ figure }] = charted;
  const bars = charted.flatMap((line) =>
    [...BEFORE_AND_AFTER.keys()].flatMap((series, at) => {
      const reading = readings(line)[at];
      if (!reading) return [];
      const estimate = estimateOf(reading);
      const says = `${capitalised(series)}: ${showFigure(figure, estimate)}\n${capitalised(line.name)}`;
      return { name: line.name, series, estimate, label: showFigure(figure, estimate, "brief"), says };
    }),
  );
  const isCut = lines.length > charted.length && lines[1].figure === figure;
  const words = {
    title: `${capitalised(figure.label)}, before and after`,
    subtitles: isCut
      ? [`${MOST_BARS} of ${grouped(lines.length)} cases: the largest moves, and then those that came or went.`]
      : [],
    xTitle: "",
    valueTitle: figure.label,
    seriesTitle: "result",
    middle: figure.metric.even,
  };
  const plot = barPlot(words, BEFORE_AND_AFTER, [{ title: "", bars }]);
  const least = Math.min(0, ...bars.map(({ estimate }) => estimate.value));
  const intervals = bars.some(({ estimate }) => estimate.trials > 0);
  const chart = {
    ...plot,
    columns: 1,
    percent: isInPercent(figure),
    intervals,
    domain: [least, plot.domain[1]] as const,
  };
  const rows = lines.slice(0, MOST_ROWS).map((line) => {
    const [before, after] = readings(line);
    const hasMoved = changes.moves.some((it) => it.cell === line.after && it.metric.name === line.figure.name);
    const isLuck = before && after && before.value !== after.value && !hasMoved && (before.trials || after.trials);
    const shown = [before, after].map((it) => (it ? showFigure(line.figure, estimateOf(it)) : "-"));
    const gap = before && before.value === after?.value ? "none" : gapText(line.figure, { before, after });
    return [capitalised(line.name), ...shown, isLuck ? `${gap}, may be luck` : gap];
  });
  const whole = table([lines[1]?.figure === figure ? figure.label : "figure", "before", "after", "change"], rows, 1);
  const more = lines.length > MOST_ROWS ? [text(`These are the first ${MOST_ROWS}.`)] : [];
  return [
    ...(bars.length ? [chartBlock(drawn("before-and-after", chart, false))] : []),
    ...(isCut ? [fold("Before and after, case by case", [whole, ...more])] : [whole]),
  ];
}

export function comparisonOf(result: Result, pinned: Pinned, files: Files): Block[] {
  const savedOf = ({ record, csv }: Pick<Pinned, "record" | "csv">): Map<string, Saved> =>
    new Map([["", readSaved(record, new TextEncoder().encode(csv), SUMMARY, { games: GAMES, files, warn() {} })]]);
  const [changes] = compareReports(savedOf(pinned), savedOf(savedForm(result))).reports;
  if (!changes)
    return [text(`The pinned result is of another sort of question, so it cannot be compared: ${pinned.summary}`)];
  if (!hasChanges(changes) && changes.edits.length === 0) return [];
  const edits = changes.edits.map((it) => editText(it, (name) => result.cells.labelOf(name)));
  return [
    ...(edits.length > MOST_EDITS
      ? [fold(counted(edits.length, "edit"), [list(edits)])]
      : edits.length
        ? [list(edits)]
        : []),
    ...verdictBlocks(changes),
    ...figureBlocks(result, changes),
  ];
}
