import type { Rows } from "../../core/rows.js";
import { forShell } from "../../core/shell.js";
import { toCsv } from "../../report/formats/data.js";
import type { TextFile } from "../../report/pages/explorer.js";
import { scenarioText } from "../../report/pages/inputs.js";
import { sheetOf } from "../../report/print/page.js";
import { sheetRows } from "../../report/tables/sheets.js";
import { definablesOf } from "../../study/contract/game.js";
import { TUNED } from "../../study/definitions/definitions.js";
import { OPTIONS } from "../../study/definitions/options.js";
import type { Plan } from "../../study/run/plan.js";
import { distributionRows, summaryRows } from "../../study/run/rows.js";
import type { Result } from "../../study/run/run.js";
import { type Answer, SHEET, type Task } from "../protocol.js";
import { withValue } from "../texts/outline.js";

const LONGEST_STEM = 50;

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

/** A table's file is named after its question too, so that one download is not taken for another. */
function fileNameOf({ scenario, cells }: Result, name: string): string {
  if (name.endsWith(".yaml")) return name;
  const subject = cells.kind.settings
    .filter(({ required, isVerbatim }) => required && !isVerbatim && scenario.isQuestion)
    .map((it) => cells.valuesOf(it.name)[0]);
  const stem = [scenario.name, ...subject].join("-").replace(/[^\p{L}\p{N}+]+/gu, "-");
  return `${stem.slice(0, LONGEST_STEM)}-${name}`;
}

export const download = (result: Result, name: string): TextFile => ({
  name: fileNameOf(result, name),
  text:
    allOf(result)
      .find((it) => it.name === name)
      ?.text() ?? "",
});

export function studyOf(result: Result): TextFile {
  const keys = [...definablesOf(result.scenario.games).map(({ key }) => key), TUNED];
  const text = keys.reduce((now, key) => withValue(now, [key], undefined), scenarioText(result));
  return { name: `my-${result.scenario.name}.yaml`, text };
}

/** The command that gives the same figures, once the files that it names are saved. */
export function commandOf(task: Task, { scenario }: Plan, needed: readonly string[]): string {
  const { source, settings } = scenario.kind;
  const flag = (name: string, text: string): string =>
    `--${name.replace(/_/g, "-")}${text.startsWith("-") ? "=" : " "}${forShell(text)}`;
  // The flag replaces a scenario's own includes, so those come again.
  const own = needed.length ? scenario.includeNames.filter((it) => task.type !== "file" || it !== task.name) : [];
  const includes = own.map((name) => flag("include", name));
  if (task.type === "file") {
    const file = forShell(scenario.isShipped ? scenario.name : task.name);
    return [scenario.isQuestion ? `anorak ${scenario.kind.name} --file` : "anorak run", file, ...includes].join(" ");
  }
  const isBrought = (name: string): boolean =>
    source !== undefined && !Object.hasOwn(OPTIONS, name) && settings.findIndex((it) => it.name === name) > 1;
  const flags = task.pairs
    .filter(([name]) => name !== "include")
    .map(([name, text]) =>
      name.includes(".")
        ? flag("vary", `${name}=${text}`)
        : isBrought(name)
          ? flag("set", `${name}=${text}`)
          : flag(name, text),
    );
  return ["anorak", scenario.kind.name, ...flags, ...includes].join(" ");
}
