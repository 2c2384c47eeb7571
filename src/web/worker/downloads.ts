import type { Rows } from "../../core/rows.js";
import { forShell } from "../../core/shell.js";
import { toCsv } from "../../report/formats/data.js";
import type { TextFile } from "../../report/pages/explorer.js";
import { scenarioText } from "../../report/pages/inputs.js";
import { sheetOf } from "../../report/print/page.js";
import { sheetRows } from "../../report/tables/sheets.js";
import { OPTIONS } from "../../study/definitions/options.js";
import { distributionRows, summaryRows } from "../../study/run/rows.js";
import type { Result } from "../../study/run/run.js";
import { type Answer, SHEET, type Task } from "../protocol.js";

interface Download {
  readonly name: string;
  readonly label: string;
  text(): string;
}

function allOf(result: Result): Download[] {
  const { scenario, sheet, analysisPages } = result;
  const csv = (name: string, label: string, rows: () => Rows): Download => ({
    name,
    label,
    text: () => [...toCsv(rows(), scenario.options.csv_style)].join(""),
  });
  return [
    csv("summary.csv", "Figures (CSV)", () => analysisPages?.rows?.() ?? summaryRows(result)),
    ...(result.isAnalysis ? [] : [csv("distribution.csv", "Distributions (CSV)", () => distributionRows(result))]),
    ...(sheet ? [csv("play-sheet.csv", "This table (CSV)", () => sheetRows(result, sheet))] : []),
    { name: SHEET, label: "Sheet to print (HTML)", text: () => sheetOf([result]).html },
    { name: `${scenario.name}.yaml`, label: "Scenario file (YAML)", text: () => scenarioText(result) },
    ...[...(analysisPages?.files?.(result) ?? [])].map(([name, text]) => ({ name, label: name, text: () => text })),
  ];
}

export const downloadsOf = (result: Result): Answer["downloads"] =>
  allOf(result).map(({ name, label }) => ({ name, label }));

export const download = (result: Result, name: string): TextFile => ({
  name,
  text:
    allOf(result)
      .find((it) => it.name === name)
      ?.text() ?? "",
});

/** The command that gives the same figures, once the files that it names are saved. */
export function commandOf(task: Task, { scenario }: Result): string {
  if (task.type === "file") return `anorak run ${forShell(scenario.isShipped ? scenario.name : task.name)}`;
  const { source, settings } = scenario.kind;
  const flag = (name: string, text: string): string =>
    `--${name.replace(/_/g, "-")}${text.startsWith("-") ? "=" : " "}${forShell(text)}`;
  const isBrought = (name: string): boolean =>
    source !== undefined && !Object.hasOwn(OPTIONS, name) && settings.findIndex((it) => it.name === name) > 1;
  const flags = task.pairs.map(([name, text]) =>
    name.includes(".")
      ? flag("vary", `${name}=${text}`)
      : isBrought(name)
        ? flag("set", `${name}=${text}`)
        : flag(name, text),
  );
  return ["anorak", scenario.kind.name, ...flags, ...task.files.map(({ name }) => flag("include", name))].join(" ");
}
