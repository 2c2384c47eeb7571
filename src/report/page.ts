import { type Block, heading, list, section, text } from "../core/blocks.js";
import { counted } from "../core/words.js";
import { showValue } from "../study/cells.js";
import { cellsInOrder } from "../study/rows.js";
import type { Result } from "../study/run.js";
import { pageChartsOf } from "./charts/page-charts.js";
import { resultNotes } from "./notes.js";
import { sheetBlocks } from "./sheets.js";
import { solutionBlocks } from "./solutions.js";
import { distanceBlocks, fixedSettings, legendOf, loneCellBlocks, methodText, summaryTable } from "./summary.js";
import { agreementText, verdictBlocks } from "./verdicts.js";

const MOST_ROWS = 100;
const MOST_VALUES = 40;

function tableBlocks(result: Result): Block[] {
  const { cells, sheet, tables, source } = result;
  const sheets = [...(sheet ? [sheet] : []), ...tables].flatMap((it) => sheetBlocks(result, it));
  const whole = text(
    `summary.csv has every figure for ${counted(cells.all.length, "cell")}, and distribution.csv the chance of each value.`,
  );
  if (sheets.length > 0) return [...sheets, whole];
  if (cells.all.length === 1) return loneCellBlocks(result, 3);
  const cut = cells.all.length > MOST_ROWS ? [text(`These are the first ${MOST_ROWS} cells.`)] : [];
  return [summaryTable(result, cellsInOrder(result).slice(0, MOST_ROWS), [source]), legendOf(result), ...cut, whole];
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value !== "object" || value === null) return `${value}`;
  return `{${Object.entries(value)
    .map(([key, inner]) => `${key}: ${inline(inner)}`)
    .join(", ")}}`;
}

function settingsBlocks(result: Result): Block[] {
  const { cells, scenario } = result;
  const shortened = (items: readonly string[]): string[] =>
    items.length > MOST_VALUES
      ? [...items.slice(0, MOST_VALUES), `and ${items.length - MOST_VALUES} more`]
      : [...items];
  const swept = cells.swept.map((name) => `${name}: ${shortened(cells.valuesOf(name).map(showValue)).join(", ")}`);
  const fixed = fixedSettings(result);
  const defined = scenario.definitions
    .written()
    .flatMap(({ noun, things }) =>
      shortened(Object.entries(things).map(([name, thing]) => `${noun} ${name}: ${inline(thing)}`)),
    );
  return [
    ...(swept.length ? [text("Swept:"), list(swept)] : []),
    ...(fixed.length ? [text(`In every cell: ${fixed.join(", ")}.`)] : []),
    ...(defined.length ? [text("Defined for this study:"), list(defined)] : []),
  ];
}

/** A report's page: verdicts first, then charts, tables, and the rulings and settings used. */
export async function pageOf(result: Result, replay: number | undefined): Promise<Block[]> {
  const { scenario, cells } = result;
  const { kind, includeNames } = scenario;
  const pages = await kind.pages?.();
  const { lead, others } = pageChartsOf(result);
  const charts = [...(lead ? [lead] : []), ...others].map((chart): Block => ({ type: "chart", chart }));
  const about = (scenario.description ?? "").split(/\n\s*\n/).filter(Boolean);
  const method = [methodText(result), agreementText(result), ...result.notes, ...resultNotes(result)]
    .filter(Boolean)
    .join(" ");
  const tables = section("Tables", tableBlocks(result));
  return [
    heading(scenario.title, 1),
    ...section("Verdicts", verdictBlocks(result)),
    text(method),
    ...section("Warnings", scenario.warnings.length ? [list([...scenario.warnings])] : []),
    ...section("About this study", about.map(text)),
    ...section("Findings", [...solutionBlocks(result), ...distanceBlocks(result)]),
    // A play sheet is made to be printed, so its tables come before its charts.
    ...(result.sheet ? [...tables, ...section("Charts", charts)] : [...section("Charts", charts), ...tables]),
    ...(pages?.blocks({ ...result, includeNames }, replay) ?? []),
    ...section("Rulings", [text("A house rule may override these."), list(kind.rulings(cells))]),
    ...section("Settings", settingsBlocks(result)),
    text(kind.credits),
  ];
}
