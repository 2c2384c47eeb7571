import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Block, type Chart, text } from "../../core/blocks.js";
import { chunked } from "../../core/lists.js";
import type { Rows } from "../../core/rows.js";
import type { Plan } from "../../study/run/plan.js";
import { distributionRows, summaryRows } from "../../study/run/rows.js";
import type { Result } from "../../study/run/run.js";
import { chartsFor } from "../charts/choose.js";
import type { Drawing } from "../charts/figure.js";
import { type CsvStyle, toCsv } from "../formats/data.js";
import { toHtml } from "../formats/html.js";
import { toMarkdown } from "../formats/markdown.js";
import { sheetRows } from "../tables/sheets.js";
import { crossingRows } from "../tables/solutions.js";
import { descriptionOf, summaryOf } from "../words/headlines.js";
import { inputsOf } from "./inputs.js";
import { type Neighbours, pageOf } from "./page.js";
import {
  CELLS_FILE,
  GENERATOR,
  hasOwnChecksum,
  isTuning,
  RECORD,
  type RunRecord,
  TUNED_FILE,
  TUNING_CHART,
} from "./record.js";

export interface Report extends Pick<RunRecord, "name" | "title" | "verdicts"> {
  readonly page: readonly Block[];
  /** By file name. */
  readonly tables: Readonly<Record<string, Rows | undefined>>;
  /** Further files of text, by name. */
  readonly texts?: ReadonlyMap<string, string>;
  readonly csvStyle: CsvStyle | undefined;
  /** Whatever else `run.json` records. It must hold no time and no path. */
  readonly record: object;
}

export const SMALL_CHART = "small.svg";

export const filesOf = (tables: readonly string[], charts: readonly string[]): string[] => [
  ...["README.md", "report.html", RECORD, ...tables],
  ...(charts.length ? [SMALL_CHART] : []),
  ...charts.flatMap((name) => [`${name}.vl.json`, `${name}.svg`, `${name}.png`]),
];

/** The files that a plan's report may have, which are known before anything is run. */
export async function plannedFiles(plan: Plan): Promise<string[]> {
  const isTuned = Boolean(plan.scenario.options.tune?.length);
  const tables = [
    "summary.csv",
    ...(plan.isAnalysis ? [] : ["distribution.csv"]),
    ...(plan.analysisPages?.fileNames?.(plan.cells) ?? []),
    ...(isTuned ? [TUNED_FILE, CELLS_FILE] : []),
    ...(plan.goal ? ["break-even.csv"] : []),
    ...(plan.sheet ? ["play-sheet.csv"] : []),
  ];
  const kindCharts = (await plan.scenario.kind.pages?.())?.chartNames(plan.cells) ?? [];
  return filesOf(tables, [
    ...chartsFor(plan).map(({ name }) => name),
    ...kindCharts,
    ...(isTuned ? [TUNING_CHART] : []),
    ...(plan.analysisPages?.chartNames(plan.cells) ?? []),
  ]);
}

export async function reportOf(result: Result, neighbours: Neighbours, replay?: number): Promise<Report> {
  const { scenario, seed, trials, cells, agreement, notes, sheet } = result;
  const page = await pageOf(result, neighbours, replay);
  const leading = page.flatMap((block) => (block.type === "verdict" && block.leads ? block : []));
  return {
    name: scenario.name,
    title: scenario.title,
    csvStyle: scenario.options.csv_style,
    verdicts: result.verdicts.map(({ claim, verdict }) => ({ says: claim.says, verdict })),
    page,
    texts: result.analysisPages?.files?.(result),
    tables: {
      "summary.csv": result.analysisPages?.rows?.() ?? summaryRows(result),
      [CELLS_FILE]: isTuning(result) ? summaryRows(result) : undefined,
      "distribution.csv": result.isAnalysis ? undefined : distributionRows(result),
      "break-even.csv": crossingRows(result),
      "play-sheet.csv": sheet && sheetRows(result, sheet),
    },
    record: {
      study: scenario.study,
      front_page: scenario.frontPage,
      standfirst: descriptionOf(result).intro,
      headlines: leading.map(({ verdict, flips, says, whose, answer, caveats }) => ({
        verdict,
        flips,
        says,
        whose,
        answer,
        caveats,
      })),
      summary: summaryOf(result),
      seed,
      trials: trials || null,
      cells: cells.all.length,
      inputs: inputsOf(result),
      notes: [...scenario.warnings, ...notes],
      methods_agree: agreement ? agreement.disagreements.length === 0 : null,
    },
  };
}

/** What a platform lends to the making of a report's files. */
export interface Renderer {
  readonly version: string;
  /** Each chart's drawing, or a note in place of one that failed. */
  draw(charts: readonly Chart[]): Promise<(Drawing | string)[]>;
  /** The scripts of Vega, Vega-Lite and Vega-Embed. */
  libraries(): string[];
}

/** The user's files that stay under their own names in a report's folder, each with the name that ours takes instead. */
export type Staying = ReadonlyMap<string, string>;

export const stayingNote = (theirs: string, ours: string): string =>
  `${theirs} is yours, and is left as it is. This run's version is ${ours}.`;

/** Draws the charts, and gives each file's bytes or its text in pieces. Write them in order. */
export async function reportFiles(
  { name, title, verdicts, page: whole, tables, texts = new Map(), csvStyle, record }: Report,
  renderer: Renderer,
  staying: Staying,
): Promise<Map<string, Uint8Array | Iterable<string>>> {
  const charts = whole.flatMap((block) => (block.type === "chart" ? block.chart : []));
  const attempts = charts.length ? await renderer.draw(charts) : [];
  const drawings = new Map<Chart, Drawing>();
  const page = whole.map((block) => {
    if (block.type !== "chart") return block;
    const drawing = attempts[charts.indexOf(block.chart)];
    if (typeof drawing === "string") return text(drawing);
    drawings.set(block.chart, drawing);
    return block;
  });
  const displaced = [...staying].filter(([file]) => tables[file] || texts.has(file));
  const afterTitle = page.findIndex(({ type }) => type === "heading") + 1;
  page.splice(afterTitle, 0, ...displaced.map((names) => text(stayingNote(...names))));

  const files = new Map<string, Uint8Array | Iterable<string>>();
  const digests: Record<string, string> = {};
  function* digesting(file: string, pieces: Iterable<string>): Generator<string> {
    const hash = sha256.create();
    for (const piece of chunked(pieces)) {
      hash.update(utf8ToBytes(piece));
      yield piece;
    }
    digests[file] = bytesToHex(hash.digest());
  }
  const add = (usual: string, pieces: Iterable<string>): void => {
    const file = staying.get(usual) ?? usual;
    files.set(file, hasOwnChecksum(file) ? pieces : digesting(file, pieces));
  };
  add("README.md", toMarkdown(page));
  add("report.html", toHtml(title, page, drawings, renderer.libraries()));
  for (const [file, rows] of Object.entries(tables)) if (rows) add(file, toCsv(rows, csvStyle));
  for (const [file, content] of texts) add(file, [content]);
  for (const [chart, { svg, png, small }] of drawings) {
    add(`${chart.name}.vl.json`, [`${JSON.stringify(chart.spec, null, 1)}\n`]);
    add(`${chart.name}.svg`, [svg, "\n"]);
    files.set(`${chart.name}.png`, png);
    if (small) add(SMALL_CHART, [small, "\n"]);
  }
  const run = {
    generator: GENERATOR,
    version: renderer.version,
    name,
    title,
    ...record,
    verdicts,
    files: [...files.keys(), RECORD].sort(),
    ...(staying.size > 0 && { yours: Object.fromEntries(staying) }),
  };
  // It is made only when its turn comes, last, since the files are digested as they are written.
  function* recording(): Generator<string> {
    yield `${JSON.stringify({ ...run, sha256: digests }, null, 2)}\n`;
  }
  files.set(RECORD, recording());
  return files;
}
