import { type Block, chartBlock, fold, list, section, text } from "../../core/blocks.js";
import { distinct } from "../../core/lists.js";
import type { Row } from "../../core/rows.js";
import { capitalised, counted, listed } from "../../core/words.js";
import { chartsFor } from "../../report/charts/choose.js";
import { chartsOf } from "../../report/charts/page-charts.js";
import { remarkBlocks } from "../../report/pages/answer.js";
import { resultNotes, rulingsOf } from "../../report/pages/notes.js";
import { pageOf } from "../../report/pages/page.js";
import { distanceBlocks } from "../../report/tables/distances.js";
import { sheetBlocks } from "../../report/tables/sheets.js";
import { solutionBlocks } from "../../report/tables/solutions.js";
import {
  figuresShown,
  figuresTable,
  fixedSettings,
  methodText,
  plainTable,
  readingBlocks,
  sweepBlocks,
} from "../../report/tables/summary.js";
import { disagreementNotes } from "../../report/words/agreement.js";
import { leadingAndRest, summaryOf } from "../../report/words/headlines.js";
import { showFigure } from "../../report/words/numbers.js";
import { termsOf } from "../../report/words/terms.js";
import type { Game } from "../../study/contract/game.js";
import type { Catalog } from "../../study/definitions/catalog.js";
import type { Definitions } from "../../study/definitions/definitions.js";
import { cellsInOrder } from "../../study/run/rows.js";
import type { Result } from "../../study/run/run.js";
import { showsDistribution } from "../../study/run/views.js";
import type { Answer, Look, Tile } from "../protocol.js";
import { downloadsOf } from "./downloads.js";
import { asQuestion } from "./form.js";
import { spreadOf } from "./spread.js";

const MOST_ROWS = 100;
const MOST_LISTED = 300;

function tilesOf(result: Result): Tile[] {
  const { cells, source } = result;
  return figuresShown(result, cells.kind.headline).flatMap((figure) => {
    const estimate = figure.of(cells.all[0], source);
    return estimate ? { name: figure.name, label: capitalised(figure.label), text: showFigure(figure, estimate) } : [];
  });
}

/** A question has no description or claims, so its figures come first. */
function questionBlocks(result: Result): Pick<Answer, "lead" | "rest"> {
  const { cells, sheet, source, analysisPages } = result;
  const terms = termsOf(result);
  const words = terms.length ? [fold("What the words mean", [list(terms)])] : [];
  const sheets = sheet ? [...sheetBlocks(result, sheet), ...readingBlocks(result, true)] : [];
  if (analysisPages) {
    const [first, ...others] = analysisPages.charts(result).map(chartBlock);
    return {
      lead: [...sheets, ...(first ? [first] : []), ...analysisPages.blocks(result)],
      rest: [...others, ...analysisPages.more(result), ...words],
    };
  }
  const all = figuresTable(result);
  if (cells.all.length === 1)
    return {
      lead: [...remarkBlocks(result), ...sheets],
      rest: [...(all.rows.length ? [fold("Every figure", [all])] : []), ...words],
    };

  const plans = chartsFor(result)
    .filter(({ type }) => !showsDistribution(type))
    .sort((a, b) => Number(b.type === "heatmap") - Number(a.type === "heatmap"));
  const faults: string[] = [];
  const charts = chartsOf(result, plans, false, faults);
  const cut = cells.all.length > MOST_ROWS ? [text(`These are the first ${MOST_ROWS}. The CSV has them all.`)] : [];
  const tables = sheet
    ? []
    : [...sweepBlocks(result, cellsInOrder(result).slice(0, MOST_ROWS), [source], "labels"), ...cut];
  return {
    lead: [...sheets, ...solutionBlocks(result, "labels"), ...charts.slice(0, 1).map(chartBlock)],
    rest: [
      ...charts.slice(1).map(chartBlock),
      ...faults.map(text),
      ...section("Every case", tables),
      ...remarkBlocks(result),
      ...distanceBlocks(result),
      ...words,
    ],
  };
}

/** A scenario's page is its report's, but for what the explorer shows around it. */
async function scenarioBlocks(result: Result): Promise<Pick<Answer, "lead" | "rest">> {
  const page = await pageOf(result, { hasFrontPage: false, companions: [] }, undefined);
  const isOurs = (block: Block): boolean =>
    block.type === "links" ||
    (block.type === "heading" && block.level === 1) ||
    (block.type === "fold" && block.title === "Rulings");
  return { lead: page.filter((block) => !isOurs(block)), rest: [] };
}

export async function answerOf(result: Result, look: Look): Promise<Omit<Answer, "used" | "command">> {
  const { scenario, cells, analysisPages } = result;
  const { kind, isQuestion } = scenario;
  const lone = cells.all.length === 1 && !analysisPages ? cells.all[0] : undefined;
  const opened = lone || look.cell === undefined ? undefined : cells.all[look.cell];
  const [[headline]] = leadingAndRest(result);
  return {
    kind: kind.name,
    title: isQuestion ? "" : scenario.title,
    summary: headline ? `${capitalised(headline.verdict)}: ${headline.claim.says}` : summaryOf(result),
    asked: fixedSettings(result).join(", "),
    tiles: lone && isQuestion ? tilesOf(result) : [],
    dice: (isQuestion && lone?.dice) || null,
    notes: isQuestion
      ? [...disagreementNotes(result), ...scenario.warnings, ...result.notes, ...resultNotes(result)]
      : [],
    ...(isQuestion ? questionBlocks(result) : await scenarioBlocks(result)),
    ...(isQuestion || lone ? spreadOf(result, look, lone) : {}),
    opened: opened && spreadOf(result, { ...look, pinned: undefined }, opened).spread,
    question: isQuestion ? undefined : asQuestion(result),
    cells:
      analysisPages || lone ? [] : cells.all.slice(0, MOST_LISTED).map((cell) => capitalised(cells.phraseOf(cell))),
    rulings: rulingsOf(result),
    method: methodText(result),
    hasPlayback: kind.replays === true,
    downloads: downloadsOf(result),
  };
}

const FIRST_COLUMNS = ["name", "points"];

function definitionsTable(rows: readonly Row[]): Block {
  const filled = Object.keys(rows[0]).filter((column) => rows.some((row) => row[column] !== null));
  const columns = distinct([...FIRST_COLUMNS.filter((it) => filled.includes(it)), ...filled]);
  const said = (value: Row[string]): Row[string] => (typeof value === "boolean" ? (value ? "yes" : "no") : value);
  const shown = rows.map((row) => Object.fromEntries(columns.map((column) => [column, said(row[column])])));
  return { ...plainTable({ columns, rows: shown }), head: columns.map((it) => it.replaceAll("_", " ")) };
}

/** For a file that only defines things: what they come to, such as each ship's points. */
export function definedBy(
  games: readonly Game[],
  { catalog, definitions }: { catalog: Catalog; definitions: Definitions },
  notes: readonly string[],
): Omit<Answer, "used"> {
  const written = definitions.written();
  const lead = written.flatMap(({ key, things }) => {
    const names = Object.keys(things);
    const rows = games
      .flatMap(({ lists }) => lists?.[key]?.(catalog) ?? [])
      .filter(({ name }) => names.includes(`${name}`));
    return section(capitalised(key), [rows.length ? definitionsTable(rows) : list(names)]);
  });
  const counts = written.map(({ noun, things }) => counted(Object.keys(things).length, noun));
  const summary = counts.length ? `This file defines ${listed(counts)}.` : "This file defines nothing yet.";
  const nothing = { tiles: [], rest: [], cells: [], rulings: [], downloads: [], dice: null, hasPlayback: false };
  return { ...nothing, kind: "", title: "", asked: "", method: "", summary, notes, lead };
}
