import { type Block, chartBlock, fold, list, section, text } from "../../core/blocks.js";
import { distinct } from "../../core/lists.js";
import type { Row } from "../../core/rows.js";
import { capitalised } from "../../core/words.js";
import { chartsFor } from "../../report/charts/choose.js";
import { chartsOf } from "../../report/charts/page-charts.js";
import { remarkBlocks } from "../../report/pages/answer.js";
import { resultNotes, rulingsOf } from "../../report/pages/notes.js";
import { pageOf } from "../../report/pages/page.js";
import { distanceBlocks } from "../../report/tables/distances.js";
import { countsIn } from "../../report/tables/settings-that-count.js";
import { sheetBlocks } from "../../report/tables/sheets.js";
import { solutionBlocks } from "../../report/tables/solutions.js";
import {
  figuresShown,
  figuresTable,
  methodText,
  plainTable,
  readingBlocks,
  settingsText,
  sweepBlocks,
} from "../../report/tables/summary.js";
import { disagreementNotes } from "../../report/words/agreement.js";
import { leadingAndRest, summaryOf } from "../../report/words/headlines.js";
import { showFigure } from "../../report/words/numbers.js";
import { termsOf } from "../../report/words/terms.js";
import type { Files } from "../../study/load/host.js";
import { cellsInOrder } from "../../study/run/rows.js";
import type { Result } from "../../study/run/run.js";
import { showsDistribution } from "../../study/run/views.js";
import type { Answer, Look, Step, Tile } from "../protocol.js";
import { comparisonOf } from "./comparison.js";
import { downloadsOf } from "./downloads.js";
import { spreadOf } from "./spread.js";
import type { definitionsIn } from "./steps.js";

/** A result, with what the work that led to it has to add. */
export interface Outcome {
  readonly result: Result;
  readonly files: Files;
  readonly command: string;
  readonly notes: readonly string[];
  readonly steps: readonly Step[];
  readonly isSketch?: boolean;
}

const SKETCH = "The pilots have yet to choose their styles, so this may move a long way. ";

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
  const shown = cellsInOrder(result).slice(0, MOST_ROWS);
  const opening = (block: Block): Block =>
    block.type === "table" && block.rows.length === shown.length
      ? {
          ...block,
          cells: shown.map((cell) => block.figures.map((isFigure) => (isFigure ? cells.all.indexOf(cell) : undefined))),
        }
      : block;
  const tables = sheet ? [] : [...sweepBlocks(result, shown, [source], "labels").map(opening), ...cut];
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
  const page = await pageOf(result, { hasFrontPage: false, companions: [], isInExplorer: true }, undefined);
  const isOurs = (block: Block): boolean =>
    (block.type === "links" && !block.links.some(({ html }) => html.startsWith("#"))) ||
    (block.type === "heading" && block.level === 1) ||
    (block.type === "fold" && block.title === "Rulings");
  return { lead: page.filter((block) => !isOurs(block)), rest: [] };
}

export async function answerOf({ result, files, notes, ...outcome }: Outcome, look: Look): Promise<Answer> {
  const { scenario, cells, analysisPages, figures, source } = result;
  const { kind, isQuestion } = scenario;
  const lone = cells.all.length === 1 && !analysisPages ? cells.all[0] : undefined;
  const opened = lone || look.cell === undefined ? undefined : cells.all[look.cell];
  const [[headline]] = leadingAndRest(result);
  const ofQuestion = [...disagreementNotes(result), ...scenario.warnings, ...result.notes, ...resultNotes(result)];
  return {
    ...outcome,
    title: isQuestion ? "" : scenario.title,
    summary:
      (outcome.isSketch ? SKETCH : "") +
      (headline ? `${capitalised(headline.verdict)}: ${headline.claim.says}` : summaryOf(result)),
    settings: settingsText(result, countsIn(result)),
    tiles: lone && isQuestion ? tilesOf(result) : [],
    dice: (isQuestion && lone?.dice) || null,
    notes: [...notes, ...(isQuestion ? ofQuestion : [])],
    // A tuning has a before and after of its own.
    comparison:
      analysisPages?.tuned || outcome.isSketch ? undefined : look.pinned && comparisonOf(result, look.pinned, files),
    ...(isQuestion ? questionBlocks(result) : await scenarioBlocks(result)),
    spread: isQuestion || lone ? spreadOf(result, look, lone) : undefined,
    opened: opened && spreadOf(result, { ...look, pinned: undefined }, opened),
    cells:
      analysisPages || lone ? [] : cells.all.slice(0, MOST_LISTED).map((cell) => capitalised(cells.phraseOf(cell))),
    metrics: figures.values().flatMap((it) => (cells.all.some((cell) => it.of(cell, source)) ? it.name : [])),
    rulings: rulingsOf(result),
    method: methodText(result),
    hasPlayback: kind.replays === true,
    canTune: result.claims.length > 0 && !analysisPages?.tuned && !result.goal,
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
export function definitionsAnswer(
  { sorts, summary }: ReturnType<typeof definitionsIn>,
  notes: readonly string[],
): Answer {
  const lead = sorts.flatMap(({ title, names, rows }) =>
    section(title, [rows.length ? definitionsTable(rows) : list(names)]),
  );
  const nothing = { tiles: [], rest: [], cells: [], metrics: [], rulings: [], steps: [], downloads: [] };
  return {
    ...nothing,
    dice: null,
    hasPlayback: false,
    canTune: false,
    title: "",
    settings: "",
    method: "",
    summary,
    notes,
    lead,
  };
}
