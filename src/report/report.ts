import type { Block } from "../core/blocks.js";
import { wordKey } from "../core/words.js";
import { MAP_NAMES } from "../games/full-thrust/pages/trials.js";
import { plainOf } from "../input/entry.js";
import { Store } from "../node/store.js";
import { VERSION } from "../node/version.js";
import { writtenDefinitions } from "../study/catalog.js";
import type { Plan } from "../study/plan.js";
import { distributionRows, type Rows, summaryRows } from "../study/rows.js";
import type { Result } from "../study/run.js";
import { chartsFor } from "./charts/choose.js";
import { type CsvStyle, toCsv } from "./data.js";
import { toHtml } from "./html.js";
import { toMarkdown } from "./markdown.js";
import { pageOf } from "./page.js";
import { GENERATOR, RECORD, type RunRecord } from "./record.js";
import { sheetRows } from "./sheets.js";
import { crossingRows } from "./solutions.js";

export interface Report extends Pick<RunRecord, "name" | "title" | "verdicts"> {
  readonly page: readonly Block[];
  /** By file name. */
  readonly tables: Readonly<Record<string, Rows | undefined>>;
  readonly csvStyle: CsvStyle | undefined;
  /** Whatever else `run.json` records. It must hold no time and no path. */
  readonly record: object;
}

export const filesOf = (tables: readonly string[], charts: readonly string[]): string[] => [
  ...["README.md", "report.html", RECORD, ...tables],
  ...charts.flatMap((name) => [`${name}.vl.json`, `${name}.svg`, `${name}.png`]),
];

/** Opens a folder for the reports of these plans, once it is sure that they can be written. */
export function storeFor(out: string, plans: readonly Plan[]): Store {
  const store = new Store(out);
  store.check(
    plans.map((plan) => {
      const tables = [
        "summary.csv",
        "distribution.csv",
        ...(plan.goal ? ["break-even.csv"] : []),
        ...(plan.sheet ? ["play-sheet.csv"] : []),
      ];
      const maps = plan.cells.all.some(({ settings }) => settings.movement === "vector") ? MAP_NAMES : [];
      return {
        name: plan.scenario.name,
        files: filesOf(tables, [...chartsFor(plan).map(({ name }) => name), ...maps]),
      };
    }),
  );
  return store;
}

function inputsOf({ scenario, methods, sheet, figure, goal }: Result): object {
  const { source, setup, kind, definitions, options } = scenario;
  const keys =
    source?.type === "map"
      ? source.pairs.filter(({ key }) => ["cases", "claims", "charts", "tables"].includes(wordKey(key)))
      : [];
  return {
    kind: kind.name,
    setup: setup ? plainOf(setup) : {},
    ...Object.fromEntries(keys.map(({ key, value }) => [wordKey(key), plainOf(value)])),
    ...writtenDefinitions(definitions),
    method: methods.length > 1 ? "both" : methods[0],
    against: options.against && plainOf(options.against),
    solve: options.solve && plainOf(options.solve),
    per: goal?.per,
    rows: sheet?.rows,
    columns: sheet?.columns,
    metric: figure.name,
  };
}

export function reportOf(result: Result, replay?: number): Report {
  const { scenario, seed, trials, cells, agreement, notes, sheet } = result;
  return {
    name: scenario.name,
    title: scenario.title,
    csvStyle: scenario.options.csv_style,
    verdicts: result.verdicts.map(({ claim, verdict }) => ({ says: claim.says, verdict })),
    page: pageOf(result, replay),
    tables: {
      "summary.csv": summaryRows(result),
      "distribution.csv": distributionRows(result),
      "break-even.csv": crossingRows(result),
      "play-sheet.csv": sheet && sheetRows(result, sheet),
    },
    record: {
      seed,
      trials: trials || null,
      cells: cells.all.length,
      inputs: inputsOf(result),
      notes,
      methods_agree: agreement ? agreement.disagreements.length === 0 : null,
    },
  };
}

/** Draws the charts and writes every file. Returns the report's folder. */
export async function writeReport(
  store: Store,
  { name, title, verdicts, page, tables, csvStyle, record }: Report,
): Promise<string> {
  const charts = page.flatMap((block) => (block.type === "chart" ? block.chart : []));
  const drawings = charts.length ? await (await import("../node/drawing.js")).drawCharts(charts) : [];
  const files = new Map<string, Uint8Array | Iterable<string>>([
    ["README.md", toMarkdown(page)],
    ["report.html", toHtml(title, page, new Map(charts.map((chart, at) => [chart, drawings[at].svg])))],
  ]);
  for (const [file, rows] of Object.entries(tables)) if (rows) files.set(file, toCsv(rows, csvStyle));
  for (const [at, chart] of charts.entries()) {
    files.set(`${chart.name}.vl.json`, [`${JSON.stringify(chart.spec, null, 1)}\n`]);
    files.set(`${chart.name}.svg`, [drawings[at].svg, "\n"]);
    files.set(`${chart.name}.png`, drawings[at].png);
  }
  const run = {
    generator: GENERATOR,
    version: VERSION,
    name,
    title,
    ...record,
    verdicts,
    files: [...files.keys(), RECORD].sort(),
  };
  files.set(RECORD, [`${JSON.stringify(run, null, 2)}\n`]);
  return store.write(name, files);
}
