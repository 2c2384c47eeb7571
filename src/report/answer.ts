import { type Block, text } from "../core/blocks.js";
import type { Rows } from "../core/rows.js";
import { cellsInOrder, distributionRows, summaryRows } from "../study/rows.js";
import type { Result } from "../study/run.js";
import { agreementText } from "./agreement.js";
import { distanceBlocks } from "./distances.js";
import { summaryOf } from "./headlines.js";
import { distributionBlocks } from "./histogram.js";
import { sheetBlocks, sheetRows } from "./sheets.js";
import { solutionBlocks } from "./solutions.js";
import { fixedSettings, loneCellBlocks, methodText, readingBlocks, sweepBlocks } from "./summary.js";

/** What a question prints as CSV or JSON. */
export function answerRows(result: Result): Rows {
  if (result.scenario.options.distribution) return distributionRows(result);
  return result.sheet ? sheetRows(result, result.sheet) : summaryRows(result);
}

function bodyOf(result: Result): Block[] {
  const { cells, sheet, sources } = result;
  if (result.scenario.options.distribution) return distributionBlocks(result);
  if (sheet) return [...sheetBlocks(result, sheet), ...readingBlocks(result, true)];
  if (result.telling) return result.telling.blocks(result);
  if (cells.all.length > 1) return sweepBlocks(result, cellsInOrder(result), sources, "names");
  return loneCellBlocks(result, 2);
}

/** What a question prints for people. */
export function answerBlocks(result: Result): Block[] {
  const footer = [methodText(result), agreementText(result)].filter(Boolean).join(" ");
  const fixed = fixedSettings(result);
  return [
    text(summaryOf(result)),
    ...bodyOf(result),
    ...distanceBlocks(result),
    ...solutionBlocks(result),
    ...(fixed.length ? [text(`Settings: ${fixed.join(", ")}.`)] : []),
    text(footer),
  ];
}
