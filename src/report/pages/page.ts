import {
  type Block,
  type Chart,
  chartBlock,
  fold,
  heading,
  list,
  section,
  text,
  type VerdictBlock,
} from "../../core/blocks.js";
import { shortened } from "../../core/lists.js";
import { capitalised, counted, wordKey } from "../../core/words.js";
import { cellsInOrder } from "../../study/run/rows.js";
import type { Result } from "../../study/run/run.js";
import type { Cell } from "../../study/sweep/cells.js";
import { pageChartsOf } from "../charts/page-charts.js";
import { distanceBlocks } from "../tables/distances.js";
import { sheetBlocks } from "../tables/sheets.js";
import { solutionBlocks } from "../tables/solutions.js";
import { fixedSettings, loneCellBlocks, methodText, readingBlocks, sweepBlocks } from "../tables/summary.js";
import { agreementText, disagreementNotes } from "../words/agreement.js";
import { descriptionOf, leadingAndRest, summaryOf } from "../words/headlines.js";
import { cellNounOf } from "../words/standing.js";
import { termsOf } from "../words/terms.js";
import { remarkBlocks } from "./answer.js";
import { EXPLORER, watchingText } from "./explorer.js";
import { fragmentOf } from "./inputs.js";
import { linkToIndex, linkToReport } from "./links.js";
import { resultNotes, rulingsOf } from "./notes.js";
import { isTuning } from "./record.js";
import { verdictBlock } from "./verdicts.js";

const MOST_ROWS = 100;
const MOST_VALUES = 40;

/** What a page links to. */
export interface Neighbours {
  /** Whether the folder of reports has an `index.html` of ours. */
  readonly hasFrontPage: boolean;
  readonly hasExplorer?: boolean;
  /** Whether it is shown in the explorer itself. */
  readonly isInExplorer?: boolean;
  /** The other reports of its study. */
  readonly companions: readonly { readonly name: string; readonly title: string }[];
}

function tableBlocks(result: Result): Block[] {
  const { cells, sheet, tables, source } = result;
  const sheets = [...(sheet ? [sheet] : []), ...tables].flatMap((it) => sheetBlocks(result, it));
  if (result.analysisPages) return [...result.analysisPages.blocks(result), ...sheets];
  const all = counted(cells.all.length, cellNounOf(result));
  const whole = text(`summary.csv has every figure for ${all}, and distribution.csv the chance of each value.`);
  if (sheets.length > 0) return [...sheets, ...readingBlocks(result, true), whole];
  if (cells.all.length === 1) return loneCellBlocks(result, 3);
  const cut = cells.all.length > MOST_ROWS ? [text(`These are the first ${MOST_ROWS}.`)] : [];
  const shown = cellsInOrder(result).slice(0, MOST_ROWS);
  return [...sweepBlocks(result, shown, [source], "labels"), ...cut, whole];
}

/** Text whose lines matter, as a formula's do. */
const isListing = (value: unknown): value is string => typeof value === "string" && value.trim().includes("\n");

/** Each formula that is too long for the lists of settings. */
function formulaBlocks({ cells, scenario }: Result): Block[] {
  const listings = (value: unknown, name: string): [string, string][] => {
    if (typeof value !== "object" || value === null) return isListing(value) ? [[name, value]] : [];
    const parts = Object.entries(value)
      .filter(([key]) => wordKey(key) !== "description")
      .filter(([, inner]) => listings(inner, name).length > 0);
    // A thing with several formulas says which is which.
    return parts.flatMap(([key, inner]) => listings(inner, parts.length > 1 ? `${name}, ${key}` : name));
  };
  const defined = scenario.definitions
    .written()
    .flatMap(({ noun, things }) =>
      Object.entries(things).flatMap(([name, thing]) => listings(thing, `${noun} ${name}`)),
    );
  const typed = cells.kind.settings
    .filter(({ isVerbatim }) => isVerbatim)
    .flatMap(({ name }) => cells.valuesOf(name).map((value) => [cells.brief(name, value), `${value}`]))
    .filter(([brief, whole]) => brief !== whole);
  return [...typed, ...defined].flatMap(([name, formula]): Block[] => [
    text(`${capitalised(name)}:`),
    { type: "command", text: formula.trimEnd() },
  ]);
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value !== "object" || value === null) return isListing(value) ? "see Formulas" : `${value}`;
  return `{${Object.entries(value)
    .map(([key, inner]) => `${key}: ${inline(inner)}`)
    .join(", ")}}`;
}

/** As a user would type them, so that the run can be repeated. */
function settingsBlocks(result: Result): Block[] {
  const { cells, scenario } = result;
  const few = (items: readonly string[]): readonly string[] =>
    shortened(items, MOST_VALUES, (more) => `and ${more} more`);
  const swept = cells.swept.map(
    (name) => `${name}: ${few(cells.valuesOf(name).map((it) => cells.brief(name, it))).join(", ")}`,
  );
  const fixed = fixedSettings(result);
  const defined = scenario.definitions
    .written()
    .flatMap(({ noun, things }) =>
      few(Object.entries(things).map(([name, thing]) => `${noun} ${name}: ${inline(thing)}`)),
    );
  return [
    ...(swept.length ? [text("Varied:"), list(swept)] : []),
    ...(fixed.length ? [text(`The same throughout: ${fixed.join(", ")}.`)] : []),
    ...(defined.length ? [text("Defined for this study:"), list(defined)] : []),
    text([methodText(result), agreementText(result)].filter(Boolean).join(" ")),
  ];
}

const listOf = (items: readonly string[]): Block[] => (items.length ? [list(items)] : []);

/** The question, the headline verdict and the chart that shows it, and then any other headlines. */
function opening(result: Result, leading: readonly VerdictBlock[], lead: Chart | undefined): Block[] {
  const [first = text(summaryOf(result)), ...more] = leading;
  const { intro } = descriptionOf(result);
  return [
    heading(result.scenario.title, 1),
    ...(intro ? [text(intro)] : []),
    // A fault in Anorak must not be folded away.
    ...disagreementNotes(result).map(text),
    first,
    ...(lead ? [chartBlock(lead)] : []),
    ...more,
  ];
}

/** A report's page: the answer first, then what supports it, and last the rulings and settings used. */
export async function pageOf(result: Result, neighbours: Neighbours, replay: number | undefined): Promise<Block[]> {
  const { scenario, cells } = result;
  const { kind, includeNames } = scenario;
  const pages = await kind.pages?.();
  const { lead, others, faults } = pageChartsOf(result);
  const [leading, rest] = leadingAndRest(result).map((some) => some.map((it) => verdictBlock(result, it)));
  const about = descriptionOf(result).rest;
  const tables = section("Tables", tableBlocks(result));
  const charts = section("More charts", others.map(chartBlock));
  const companions = neighbours.companions.map(({ name, title }) => linkToReport(title, name, "../"));
  const fragment = neighbours.hasExplorer ? fragmentOf(result) : undefined;
  const explorer = fragment ? [{ text: "Open this in the explorer", html: `../${EXPLORER}${fragment}` }] : [];
  const figures = { text: "Figures (CSV)", html: "summary.csv" };
  const start = neighbours.isInExplorer ? "#" : fragment && `../${EXPLORER}${fragment}&`;
  const watchLinks = (cell: Cell, trial: number): Block[] => {
    const html = `${start}${watchingText({ cell: cells.all.indexOf(cell), trial, turn: 0 })}`;
    return start ? [{ type: "links", links: [{ text: "Watch this battle", html }] }] : [];
  };
  return [
    { type: "links", links: [linkToIndex(neighbours.hasFrontPage), ...explorer, figures] },
    ...opening(
      result,
      leading.map((it) => ({ ...it, leads: true })),
      lead,
    ),
    // The table of an analysis is its answer.
    ...(result.analysisPages && !result.sheet ? section("Results", tableBlocks(result)) : []),
    ...section("Warnings", listOf(scenario.warnings)),
    ...section("About this study", [...about.map(text), ...remarkBlocks(result), ...listOf(termsOf(result))]),
    ...section("Notes", listOf([...result.notes, ...resultNotes(result), ...faults])),
    ...section(isTuning(result) ? "The claims in full" : "Supporting claims", rest),
    ...section("Findings", [...solutionBlocks(result, "labels"), ...distanceBlocks(result)]),
    // A play sheet is made to be printed, so its tables come before its charts.
    ...(result.sheet ? [...tables, ...charts] : result.analysisPages ? charts : [...charts, ...tables]),
    ...(result.analysisPages?.more(result) ?? []),
    ...section("Formulas", formulaBlocks(result)),
    ...(pages?.blocks({ ...result, includeNames, watchLinks }, replay) ?? []),
    ...section("More in this study", companions.length ? [{ type: "links", links: companions }] : []),
    fold("Rulings", [
      text("Our choices where the rules are silent. A house rule may override them."),
      list(rulingsOf(result)),
    ]),
    fold("Settings", settingsBlocks(result)),
    text(typeof kind.credits === "string" ? kind.credits : kind.credits(cells)),
  ];
}
