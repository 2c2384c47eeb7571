// A tuning is shown as a plain run of its winner, with pages of its own in front.
import { stringify } from "yaml";
import { section } from "../../core/blocks.js";
import { wordKey } from "../../core/words.js";
import type { AnalysisPages } from "../../study/contract/kind.js";
import { TUNED } from "../../study/definitions/definitions.js";
import { FORMAT_VERSION } from "../../study/load/scenario.js";
import type { ProgressHooks } from "../../study/run/plan.js";
import type { Result, RunTrials } from "../../study/run/run.js";
import type { TuningPlan } from "../../study/tune/plan.js";
import { type Tuning, tune } from "../../study/tune/tune.js";
import { TUNED_FILE, TUNING_CHART } from "../pages/record.js";
import { tuningChart } from "./chart.js";
import { tuningBlocks, tuningRows } from "./tables.js";
import { answerOf, methodOf, refusalNotes } from "./words.js";

const HEADER = `# The values that a tuning chose. Include this file to use them.
# They win over your definitions. Any definitions below are copies of yours, which count only where yours are not loaded.
`;

function tunedFile({ space, ranked: [winner], before }: Tuning): string {
  const { [TUNED]: earlier = {}, ...copies } = Object.fromEntries(
    before.scenario.definitions.written().map(({ key, things }) => [key, things]),
  );
  const chosen = Object.entries(space.writtenIn(winner.choice)).map(([name, value]) => [name, `${value}`]);
  const kept = Object.entries(earlier).filter(([key]) => !chosen.some(([name]) => wordKey(name) === wordKey(key)));
  const file = { version: `${FORMAT_VERSION}`, [TUNED]: Object.fromEntries([...kept, ...chosen]), ...copies };
  // Every value is read as text, so a number needs no quotes.
  return HEADER + stringify(file, { schema: "failsafe", lineWidth: 0 });
}

function tunedResult(tuning: Tuning): Result {
  const { after, before, warnings } = tuning;
  const own = after.analysisPages;
  const analysisPages: AnalysisPages = {
    chartNames: (cells) => [TUNING_CHART, ...(own?.chartNames(cells) ?? [])],
    summary: (_, close) => answerOf(tuning, close),
    caveats: (findings, cells) => [
      ...warnings.map((it) => it.replace(/\.$/, "")),
      ...(own?.caveats?.(findings, cells) ?? []),
    ],
    blocks: () => tuningBlocks(tuning),
    more: (findings) => (own ? [...section("With these values", own.blocks(findings)), ...own.more(findings)] : []),
    notes: (findings) => [...refusalNotes(tuning), ...(own?.notes(findings) ?? [])],
    method: () => methodOf(tuning),
    charts: (findings) => [...tuningChart(tuning), ...(own?.charts(findings) ?? [])],
    files: (findings) => new Map([[TUNED_FILE, tunedFile(tuning)], ...(own?.files?.(findings) ?? [])]),
    columnsOf: own?.columnsOf,
    tuned: tuning.space.writtenIn(tuning.ranked[0].choice),
    rows: () => tuningRows(tuning),
  };
  return {
    ...after,
    // What was asked is today's scenario. The cells have the winner's catalog.
    scenario: { ...before.scenario, kind: after.scenario.kind, includeNames: [TUNED_FILE] },
    analysisPages,
    // The answer leads, since a verdict at the head of a page would pass for one on today's rules.
    verdicts: after.verdicts.map((it) => ({ ...it, claim: { ...it.claim, headline: false } })),
  };
}

/** `inDepth` says that a report is wanted. */
export const runTuning = async (
  plan: TuningPlan,
  run: RunTrials,
  hooks: ProgressHooks,
  inDepth: boolean,
): Promise<Result> => tunedResult(await tune(plan, run, hooks, inDepth));
