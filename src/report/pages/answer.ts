import { type Block, text } from "../../core/blocks.js";
import type { Rows } from "../../core/rows.js";
import { partsOf } from "../../study/run/parts.js";
import { cellsInOrder, distributionRows, summaryRows } from "../../study/run/rows.js";
import type { Result } from "../../study/run/run.js";
import { distanceBlocks } from "../tables/distances.js";
import { distributionBlocks } from "../tables/histogram.js";
import { countsIn } from "../tables/settings-that-count.js";
import { sheetBlocks, sheetRows } from "../tables/sheets.js";
import { solutionBlocks } from "../tables/solutions.js";
import { fixedSettings, loneCellBlocks, methodText, readingBlocks, sweepBlocks } from "../tables/summary.js";
import { agreementText } from "../words/agreement.js";
import { summaryOf } from "../words/headlines.js";

/** What a question prints as CSV or JSON. */
export function answerRows(result: Result): Rows {
  if (result.analysisPages?.rows) return result.analysisPages.rows();
  if (result.scenario.options.distribution) return distributionRows(result);
  return result.sheet ? sheetRows(result, result.sheet) : summaryRows(result);
}

export const remarkBlocks = (result: Result): Block[] => (result.scenario.kind.remarks?.(result) ?? []).map(text);

function bodyOf(result: Result, isBrief: boolean): Block[] {
  const { cells, sheet, sources } = result;
  if (result.analysisPages?.rows) return result.analysisPages.blocks(result);
  if (result.scenario.options.distribution) return distributionBlocks(result);
  if (sheet) return [...sheetBlocks(result, sheet), ...readingBlocks(result, true)];
  if (result.analysisPages) return result.analysisPages.blocks(result);
  if (cells.all.length > 1) return sweepBlocks(result, cellsInOrder(result), sources, "names", isBrief);
  return loneCellBlocks(result, 2, isBrief);
}

/** What a question prints for people. With `verbose` it has every figure and setting. Otherwise it may say `howToAsk` for them. */
export function answerBlocks(result: Result, verbose = false, howToAsk = ""): Block[] {
  const footer = [methodText(result), agreementText(result)].filter(Boolean).join(" ");
  const fixed = fixedSettings(result, verbose ? undefined : countsIn(result));
  const body = bodyOf(result, !verbose);
  const hasLoneCell = partsOf(result).some(({ cells }) => cells.all.length === 1);
  const isCut = !verbose && hasLoneCell && JSON.stringify(body) !== JSON.stringify(bodyOf(result, false));
  return [
    text(summaryOf(result)),
    ...body,
    ...(result.analysisPages?.rows ? [] : remarkBlocks(result)),
    ...distanceBlocks(result),
    ...solutionBlocks(result),
    ...(fixed.length ? [text(`Settings: ${fixed.join(", ")}.`)] : []),
    text(isCut ? `${footer} ${howToAsk}`.trim() : footer),
  ];
}
