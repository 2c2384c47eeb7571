import { join } from "node:path";
import { type Block, heading, list, printable, text } from "../core/blocks.js";
import { distinct } from "../core/lists.js";
import type { Row, Rows } from "../core/rows.js";
import { entryOf } from "../input/entry.js";
import { record } from "../input/shape.js";
import { toTerminal } from "../report/formats/terminal.js";
import { answerBlocks, answerRows } from "../report/pages/answer.js";
import { FRONT_PAGE, INDEX } from "../report/pages/links.js";
import { isTuning } from "../report/pages/record.js";
import { verdictBlocks } from "../report/pages/verdicts.js";
import { solutionBlocks } from "../report/tables/solutions.js";
import { agreementText } from "../report/words/agreement.js";
import { summaryOf } from "../report/words/headlines.js";
import { OPTIONS } from "../study/definitions/options.js";
import type { Host } from "../study/load/host.js";
import type { Result } from "../study/run/run.js";
import { type Command, type Invocation, only, optionFlags } from "./command.js";
import { Digest } from "./digest.js";
import { FOR_MORE, print, show } from "./output.js";
import { planAllToRun, runWithProgress, saveReport, storeIfAsked } from "./running.js";
import { sheetIfAsked } from "./sheet.js";

const SHAPES = { ...OPTIONS, ...only("workers", "format", "out", "verbose", "sheet") };

/** Several scenarios share one table, with a first column that tells them apart. */
function allRows(results: readonly Result[]): Rows {
  const tables = results.map(answerRows);
  if (tables.length === 1) return tables[0];
  function* rows(): Generator<Row> {
    for (const [at, table] of tables.entries())
      for (const row of table.rows) yield { scenario: results[at].scenario.name, ...row };
  }
  return { columns: distinct(["scenario", ...tables.flatMap(({ columns }) => columns)]), rows: rows() };
}

function findings(result: Result, folder: string): Block[] {
  const found = result.verdicts.length ? [] : solutionBlocks(result).slice(-2);
  const lines = [agreementText(result), `See ${join(folder, "report.html")}`];
  return [
    heading(result.scenario.title),
    ...(isTuning(result) ? [text(summaryOf(result))] : []),
    ...verdictBlocks(result),
    ...found,
    list(lines.filter((line) => line !== undefined)),
  ];
}

async function run({ words, flags }: Invocation, host: Host): Promise<number> {
  const {
    workers,
    verbose,
    format,
    sheet,
    out = format ? undefined : "reports",
    ...options
  } = record(SHAPES).read(entryOf(flags), "");
  const saveSheet = await sheetIfAsked(sheet, options, host);
  const plans = await planAllToRun(words, options, host, !verbose && !format);
  const store = await storeIfAsked(out, plans);

  if (store && !(await (await import("../node/explorer.js")).placeExplorer(store.out, host.warn)))
    host.warn(`${join(store.out, "explorer.html")} is not Anorak's, and is left as it is.`);

  const digest = new Digest(plans, words.length === 0);
  const results: Result[] = [];
  for (const plan of plans) {
    const result = await runWithProgress(plan, workers, host, store !== undefined);
    if (format || saveSheet) results.push(result);
    if (!store) continue;
    const folder = await saveReport(store, result, plans, host);
    if (format) host.warn(`Report: ${folder}`);
    else if (verbose) await print([...toTerminal(findings(result, folder)), "\n"]);
    else await print(digest.linesFor(result, folder).map((line) => `${printable(line)}\n`));
  }

  if (store && !format) {
    if (!store.hasFrontPage) host.warn(`${join(store.out, FRONT_PAGE)} is not Anorak's, and is left as it is.`);
    await print(toTerminal([heading(digest.lastLine(join(store.out, store.hasFrontPage ? FRONT_PAGE : INDEX)))]));
  } else {
    const blocks = (): Block[] =>
      results.flatMap((it) => [
        heading(it.scenario.title, 1),
        ...(isTuning(it) ? [] : verdictBlocks(it)),
        ...answerBlocks(it, verbose, FOR_MORE),
      ]);
    await show({ format, csv_style: plans[0].scenario.options.csv_style }, () => allRows(results), blocks);
  }
  await saveSheet?.(results);
  return 0;
}

export const RUN: Command = {
  name: "run",
  summary: "Run scenario files, folders or shipped studies, and write their reports",
  words: { usage: "[scenario..]", most: Number.POSITIVE_INFINITY },
  flags: optionFlags(SHAPES),
  examples: ["", "jackpot", "my-study.yaml --trials 1e5 --out results", "my-study.yaml --format csv"],
  epilogue: "With no scenario it runs every shipped study. Reports go to reports/ unless --out or --format is given.",
  run,
};
