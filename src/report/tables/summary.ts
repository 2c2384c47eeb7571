import { type Block, heading, list, type TableBlock, table, text } from "../../core/blocks.js";
import { distinct } from "../../core/lists.js";
import type { Rows, Value } from "../../core/rows.js";
import { capitalised } from "../../core/words.js";
import { partsOf } from "../../study/run/parts.js";
import { distributionOf, settingColumns } from "../../study/run/rows.js";
import { type Result, trialsText } from "../../study/run/run.js";
import type { Cell, Cells } from "../../study/sweep/cells.js";
import type { Figure, Source } from "../../study/sweep/figures.js";
import { showChance, showFigure } from "../words/numbers.js";
import { cellNounOf } from "../words/standing.js";
import { unlikeRows } from "../words/thresholds.js";
import { histogram } from "./histogram.js";

/** The settings that are the same in every cell, each with the name that it goes by: its own, or its shorthand's. */
function sameIn(cells: Cells, isWanted: (name: string) => boolean): { name: string; goesBy: string; value: Value }[] {
  const [{ settings }] = cells.all;
  const same = settingColumns(cells.kind).filter(
    (name) =>
      (settings[name] ?? null) !== null &&
      name !== cells.kind.apart &&
      cells.all.every((cell) => cell.settings[name] === settings[name]),
  );
  const shorthandFor = (name: string): string | undefined =>
    cells.kind.settings.find(
      ({ sets }) => sets?.includes(name) && sets.every((it) => same.includes(it) && settings[it] === settings[name]),
    )?.name;
  const wanted = new Set(distinct(same.map((name) => shorthandFor(name) ?? name)).filter(isWanted));
  return same
    .map((name) => ({ name, goesBy: shorthandFor(name) ?? name, value: settings[name] }))
    .filter(({ goesBy }) => wanted.has(goesBy));
}

/** Those settings with their effective values, as a user would type them. */
export const fixedSettings = (
  { cells }: Pick<Result, "cells">,
  isWanted = (_name: string): boolean => true,
): string[] =>
  distinct(
    sameIn(cells, isWanted)
      .map(({ name, goesBy, value }) => `${goesBy} ${cells.brief(name, value)}`.replace(`${name} the ${name}`, ""))
      .filter(Boolean),
  );

/** The same in plain words. A switch that is off goes unsaid, as does a formula. */
export function settingsText({ cells }: Pick<Result, "cells">, isWanted: (name: string) => boolean): string {
  const said = sameIn(cells, isWanted)
    .filter(
      ({ name, value }) => value !== false && cells.dimensions.get(name).control(cells.catalog).type !== "formula",
    )
    .map(({ name, goesBy, value }) => {
      const [label, words] = [cells.labelOf(goesBy), value === true ? "yes" : cells.say(name, value)];
      // Some words are made to stand before the label, as in "a 72x48 table", or have it in them already.
      const isWithLabel = cells.dimensions.get(name).phrase?.includes("% #") || words.includes(label.replace(/s$/, ""));
      return `${label}: ${isWithLabel ? cells.show(name, value) : words}`;
    });
  return capitalised(distinct(said).join("; "));
}

export function methodText(result: Result): string {
  const { methods, seed, cells } = result;
  if (result.analysisPages) return result.analysisPages.method(result);
  const each = cells.all.length > 1 ? ` for each ${cellNounOf(result)}` : "";
  const simulated = `${trialsText(result, "trial")}${each}, seed ${seed}; ± is a 95% margin, as is a range in brackets`;
  if (!methods.includes("simulate")) return "Exact odds.";
  return methods.length > 1 ? `Exact odds, beside a simulation of ${simulated}.` : `Simulated: ${simulated}.`;
}

/** The one that was asked for comes first, and figures that mean nothing in any cell are left out. */
export function figuresShown({ figures, figure, against, cells, source }: Result, names: readonly string[]): Figure[] {
  const { name, threshold } = figure.metric;
  const compared = against ? [name, `${name}_delta`, `${name}_ratio`] : [];
  const first = [...(names.includes(figure.name) && !against ? [] : [name]), ...compared];
  const wanted = distinct([...first, ...(first.length && threshold ? [threshold.fact] : []), ...names]);
  return wanted.map((it) => figures.get(it)).filter((it) => cells.all.some((cell) => it.of(cell, source)));
}

const LONGEST_IN_A_COLUMN = 50;

/** Whether the dice are sentences that are too long for a column. */
const isToldApart = ({ kind, all }: Cells): boolean =>
  kind.reading !== undefined && all.some(({ dice }) => `${dice}`.length > LONGEST_IN_A_COLUMN);

/** What was thrown, where the table has no room to say. */
export function readingBlocks({ cells }: Result, always = false): Block[] {
  const { reading } = cells.kind;
  if (!reading || !(always || isToldApart(cells))) return [];
  const firsts = cells.groups(reading.per).map(([cell]) => cell);
  const [first] = firsts;
  const which = cells.swept.length ? ` (${cells.describe(first)})` : "";
  if (firsts.length === 1) return [text(`Read as${which}: ${first.dice}.`)];
  return [text("Read as:"), list(firsts.map((cell) => capitalised(`${cells.describe(cell)}: ${cell.dice}.`)))];
}

/** Words have no figures, so a sweep shows their chances: a table for each set of words. */
function wordTables({ cells, source }: Result, shown: readonly Cell[]): Block[] {
  const [measure] = cells.kind.measures;
  const worded = shown.filter(({ words }) => words);
  return cells.groups(cells.kind.reading?.per ?? [], worded).map((group) => {
    const chances = group.map(
      (cell) => new Map(distributionOf(cell, measure, source).map((it) => [it.value, it.probability])),
    );
    const words = distinct(chances.flatMap((own) => [...own.keys()]));
    const never = { value: 0, trials: source.sampleOf(group[0]).trials };
    const rows = group.map((cell, at) => [
      ...cells.swept.map((name) => cells.showIn(cell, name)),
      ...words.map((word) => showChance(chances[at].get(word) ?? never)),
    ]);
    return table(
      [...cells.swept.map((it) => cells.labelOf(it)), ...words.map((it) => cells.show(measure.name, it))],
      rows,
      cells.swept.length,
    );
  });
}

/** A sweep as tables for people. */
export function sweepBlocks(
  result: Result,
  shown: readonly Cell[],
  sources: readonly Source[],
  heads: Heads,
  isBrief = false,
): Block[] {
  const parts = partsOf(result);
  const { apart = "" } = result.cells.kind;
  return parts.flatMap((part) => {
    const { all } = part.cells;
    if (parts.length === 1) return tablesOf(part, shown, sources, heads);
    const title = heading(capitalised(part.cells.describe(all[0], [apart])), 3);
    const among = new Set(all);
    const own = shown.filter((cell) => among.has(cell));
    if (own.length === 0) return [];
    return [
      title,
      ...(all.length === 1 ? loneCellBlocks(part, undefined, isBrief) : tablesOf(part, own, sources, heads)),
    ];
  });
}

function tablesOf(result: Result, shown: readonly Cell[], sources: readonly Source[], heads: Heads): Block[] {
  const counted = shown.filter(({ words }) => !words);
  const figures = counted.length
    ? [summaryTable(result, counted, sources, heads), ...(heads === "names" ? [legendOf(result)] : [])]
    : [];
  return [...figures, ...wordTables(result, shown), ...readingBlocks(result, counted.length < shown.length)];
}

/** A terminal heads columns with the names to type, and a page with labels. */
export type Heads = "names" | "labels";

export function summaryTable(
  result: Result,
  shown: readonly Cell[],
  sources: readonly Source[],
  heads: Heads = "names",
): TableBlock {
  const { cells, goal, solutions } = result;
  const figures = figuresShown(result, cells.kind.headline);
  const ranks = new Map(
    solutions.flatMap(({ ranked }) => ranked.map((it) => [it.cell, `${it.rank}${it.tied ? " (tied)" : ""}`])),
  );
  const labels: (readonly [string, (cell: Cell, source: Source) => string])[] = [
    ...(goal ? [["rank", (cell: Cell) => ranks.get(cell) ?? ""] as const] : []),
    ...cells.swept.map(
      (name) => [heads === "names" ? name : cells.labelOf(name), (cell: Cell) => cells.showIn(cell, name)] as const,
    ),
    ...(shown[0].dice === null || isToldApart(cells)
      ? []
      : [[cells.kind.reading?.column ?? "dice", (cell: Cell) => `${cell.dice}`] as const]),
    ...(sources.length > 1 ? [["method", (_: Cell, source: Source) => source.method] as const] : []),
  ];
  const rows = shown.flatMap((cell) =>
    sources.map((source) => [
      ...labels.map(([, read]) => read(cell, source)),
      ...figures.map((it) => showFigure(it, it.of(cell, source))),
    ]),
  );
  return table(
    [...labels.map(([name]) => name), ...figures.map(({ name, label }) => (heads === "names" ? name : label))],
    rows,
    labels.length,
  );
}

/** Says what each column of figures means. */
function legendOf(result: Result): Block {
  const figures = figuresShown(result, result.cells.kind.headline);
  const meanings = `${figures.map(({ name, label }) => `${name}: ${label}`).join("; ")}.`;
  const warnings = figures.flatMap((figure) => (figure.form === "plain" ? unlikeRows(figure, result.cells.all) : []));
  return text([meanings, ...warnings].join(" "));
}

/** The figures of a lone cell that most people want. A draw that never came up is not among them. */
function mainFigures({ cells, figures, source }: Result): string[] {
  const { headline, main = headline, metrics } = cells.kind;
  const draws = metrics.flatMap(({ rivalry }) => rivalry?.draws.map(({ metric }) => metric) ?? []);
  return main.filter((name) => !draws.includes(name) || figures.get(name).of(cells.all[0], source)?.value);
}

/** A lone cell's figures, one to a row. */
export function figuresTable(result: Result, isBrief = false): TableBlock {
  const { cells, sources } = result;
  const names = isBrief ? mainFigures(result) : cells.kind.metrics.map(({ name }) => name);
  const rows = figuresShown(
    result,
    names.filter((name) => !cells.kind.unsaid?.includes(name)),
  ).map((figure) => [
    capitalised(figure.label),
    figure.name,
    ...sources.map((source) => showFigure(figure, figure.of(cells.all[0], source), "prose")),
  ]);
  return table(
    ["figure", "name", ...sources.map(({ method }) => (method === "exact" ? method : "simulated"))],
    rows,
    2,
  );
}

/** So many rows leave a d20's answer on one screen with its sentence. */
const MOST_BRIEF_BARS = 20;

/** A designer's own formula is asked for the chance of each result. Any other question has figures that sum those up. */
function isBriefEnough({ cells: { kind, all } }: Result, { rows }: TableBlock): boolean {
  const [{ words, facts }] = all;
  return words !== undefined || (kind.reading !== undefined && !facts.is_chance && rows.length <= MOST_BRIEF_BARS);
}

/** A lone cell's dice, as a heading where there is room for one, its figures and a histogram. */
export function loneCellBlocks(result: Result, level: 2 | 3 | undefined, isBrief = false): Block[] {
  const { all, kind } = result.cells;
  const whole = histogram(result.cells, all[0], kind.measures[0], result.source, !kind.measures[0].hasLongTail);
  const bars = whole && (!isBrief || isBriefEnough(result, whole)) && whole;
  const figures = figuresTable(result, isBrief);
  const dice =
    level && !isToldApart(result.cells) ? heading(`${all[0].dice}`, level) : text(`Read as: ${all[0].dice}.`);
  return [...(all[0].dice ? [dice] : []), ...(figures.rows.length ? [figures] : []), ...(bars ? [bars] : [])];
}

/** Rows of plain values as a table for people. */
export function plainTable({ columns, rows }: Rows): TableBlock {
  const all = [...rows];
  const shown = all.map((row) => columns.map((column) => `${row[column] ?? ""}`));
  const figures = columns.map((column) => all.every((row) => typeof (row[column] ?? 0) === "number"));
  return { type: "table", head: columns, rows: shown, figures };
}
