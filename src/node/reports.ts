import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import {
  plannedFiles,
  type Renderer,
  type Report,
  reportFiles,
  reportOf,
  stayingNote,
} from "../report/pages/report.js";
import type { Warn } from "../study/definitions/definitions.js";
import type { Plan } from "../study/run/plan.js";
import type { Result } from "../study/run/run.js";
import { hasExplorer } from "./explorer.js";
import { recordsIn } from "./records.js";
import { Store } from "./store.js";
import { VERSION } from "./version.js";

function library(name: string): string {
  const file = join(dirname(createRequire(import.meta.url).resolve(name)), `${name}.min.js`);
  return readFileSync(file, "utf8").replace(/^\/\/# sourceMappingURL=.*$/m, "");
}

const rendererFor = (warn: Warn | undefined): Renderer => ({
  version: VERSION,
  draw: async (charts) => (await import("./drawing.js")).drawCharts(charts, warn),
  libraries: () => ["vega", "vega-lite", "vega-embed"].map(library),
});

/** Opens a folder for the reports of these plans, once it is sure that they can be written. */
export async function storeFor(out: string, plans: readonly Plan[]): Promise<Store> {
  const store = new Store(
    out,
    plans.flatMap(({ scenario }) => scenario.includedFiles ?? []),
  );
  await store.check(
    await Promise.all(plans.map(async (plan) => ({ name: plan.scenario.name, files: await plannedFiles(plan) }))),
  );
  return store;
}

/** Draws the charts and writes every file. Returns the report's folder. */
export async function writeReport(store: Store, report: Report, warn?: Warn): Promise<string> {
  const staying = store.stayingIn(report.name);
  const files = await reportFiles(report, rendererFor(warn), staying);
  const folder = await store.write(report.name, files, warn);
  for (const [theirs, ours] of staying) if (files.has(ours)) warn?.(stayingNote(join(folder, theirs), ours));
  return folder;
}

/** `plans` are all those of the run, whose reports will be there by its end. */
export async function writeResult(
  store: Store,
  result: Result,
  plans: readonly Plan[],
  replay?: number,
  warn?: Warn,
): Promise<string> {
  const known = new Map<string, { title: string; study: string }>(recordsIn(store.out));
  for (const { scenario } of plans) known.set(scenario.name, scenario);
  const companions = [...known]
    .filter(([name, { study }]) => study === result.scenario.study && name !== result.scenario.name)
    .map(([name, { title }]) => ({ name, title }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  return writeReport(
    store,
    await reportOf(
      result,
      { hasFrontPage: store.hasFrontPage, hasExplorer: hasExplorer(store.out), companions },
      replay,
    ),
    warn,
  );
}
