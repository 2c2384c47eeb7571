import { pauseIfDue } from "../node/pause.js";
import { onThreads } from "../node/runners.js";
import type { Store } from "../node/store.js";
import { resultNotes } from "../report/pages/notes.js";
import { disagreementNotes } from "../report/words/agreement.js";
import type { Options } from "../study/definitions/options.js";
import type { Host } from "../study/load/host.js";
import type { Scenario } from "../study/load/scenario.js";
import { type Plan, type ProgressHooks, planOf } from "../study/run/plan.js";
import { withRetries } from "../study/run/robust.js";
import { conclude, type Result, simulatePlan } from "../study/run/run.js";
import type { TuningPlan } from "../study/tune/plan.js";
import { interruptibly } from "./interrupt.js";
import { withProgress } from "./progress.js";

const prefixed = ({ scenario }: Plan, note: string): string =>
  scenario.isQuestion ? note : `${scenario.name}: ${note}`;

/** Long work, which shows a progress bar and answers Ctrl-C. */
const watched = <T>({ name }: Scenario, things: string, work: (hooks: ProgressHooks) => Promise<T>): Promise<T> =>
  interruptibly(() => withProgress(name, things, (progress) => work({ progress, pause: pauseIfDue })));

/** Plans a scenario, with a progress bar while its exact odds are worked out. */
export async function planWithProgress(scenario: Scenario, { warn }: Host): Promise<Plan> {
  const plan = await watched(scenario, "cells", (hooks) => planOf(scenario, hooks));
  for (const note of plan.notes) warn(prefixed(plan, note));
  return plan;
}

/** Checks every scenario before any of them runs. With `quiet`, a shipped one keeps its notes for its report. */
export async function planAll(names: readonly string[], options: Options, host: Host, quiet = false): Promise<Plan[]> {
  const { loadScenarios } = await import("../node/scenarios.js");
  const scenarios = loadScenarios(names, options, host);
  const plans: Plan[] = [];
  for (const scenario of scenarios)
    plans.push(await planWithProgress(scenario, quiet && scenario.isShipped ? { ...host, warn: () => {} } : host));
  return plans;
}

/** The same for scenarios that are to be run, and tuned if they ask for it. The code for that loads only then. */
export async function planAllToRun(...args: Parameters<typeof planAll>): Promise<Plan[]> {
  const plans: Plan[] = [];
  for (const plan of await planAll(...args)) {
    const { scenario } = plan;
    const tuning = scenario.options.tune?.length ? await import("../study/tune/plan.js") : undefined;
    plans.push(tuning ? await watched(scenario, "cells", (hooks) => tuning.tuningPlanOf(plan, hooks)) : plan);
  }
  return plans;
}

const isToTune = (plan: Plan): plan is TuningPlan => "space" in plan;

/** Runs a plan with a progress bar, and warns of anything in its result that must not be missed. */
export async function runWithProgress(
  plan: Plan,
  workers: number | undefined,
  { warn }: Host,
  inDepth = false,
): Promise<Result> {
  const [{ scenario }, run] = [plan, onThreads(workers)];
  const judged = isToTune(plan)
    ? await watched(scenario, "candidates", async (hooks) =>
        (await import("../report/tuning/result.js")).runTuning(plan, run, hooks, inDepth),
      )
    : conclude(plan, await watched(scenario, "trials", (hooks) => simulatePlan(plan, run, hooks, inDepth)));
  const result = await watched(scenario, "alternatives", (hooks) => withRetries(judged, run, hooks));
  for (const note of [...resultNotes(result), ...disagreementNotes(result)]) warn(prefixed(plan, note));
  return result;
}

export async function saveReport(
  store: Store,
  result: Result,
  plans: readonly Plan[],
  { warn }: Host,
  replay?: number,
): Promise<string> {
  const { writeResult } = await import("../node/reports.js");
  return interruptibly(() => writeResult(store, result, plans, replay, (note) => warn(prefixed(result, note))));
}

/** Undefined when no report is wanted. */
export const storeIfAsked = async (out: string | undefined, plans: readonly Plan[]): Promise<Store | undefined> =>
  out === undefined ? undefined : (await import("../node/reports.js")).storeFor(out, plans);
