import { cellsInOrder, distributionRows, type Rows, summaryRows } from "../study/rows.js";
import type { Result } from "../study/run.js";
import { type Block, heading, text } from "./blocks.js";
import { sheetBlocks, sheetRows } from "./sheets.js";
import { solutionBlocks } from "./solutions.js";
import {
  distanceBlocks,
  distributionBlocks,
  figuresTable,
  fixedSettings,
  histogram,
  legendOf,
  methodText,
  summaryTable,
} from "./summary.js";
import { agreementText } from "./verdicts.js";

/** What a question prints as CSV or JSON. */
export function answerRows(result: Result): Rows {
  if (result.scenario.options.distribution) return distributionRows(result);
  return result.sheet ? sheetRows(result, result.sheet) : summaryRows(result);
}

function bodyOf(result: Result): Block[] {
  const { cells, sheet, method, methods } = result;
  const [cell] = cells.all;
  if (result.scenario.options.distribution) return distributionBlocks(result);
  if (sheet) return sheetBlocks(result, sheet);
  if (cells.all.length > 1) return [summaryTable(result, cellsInOrder(result), methods), legendOf(result)];
  const bars = histogram(result, cell, cells.kind.measures[0], method);
  return [...(cell.dice ? [heading(cell.dice)] : []), figuresTable(result), ...(bars ? [bars] : [])];
}

/** What a question prints for people. */
export function answerBlocks(result: Result): Block[] {
  const footer = [methodText(result), agreementText(result)].filter(Boolean).join(" ");
  const fixed = fixedSettings(result);
  return [
    ...bodyOf(result),
    ...distanceBlocks(result),
    ...solutionBlocks(result),
    ...(fixed.length ? [text(`Settings: ${fixed.join(", ")}.`)] : []),
    text(footer),
  ];
}
