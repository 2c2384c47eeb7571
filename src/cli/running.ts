import type { Store } from "../node/store.js";
import type { Pool } from "../node/threads.js";
import type { Report } from "../report/report.js";
import { outsideNotes } from "../report/solutions.js";
import { agreementText } from "../report/verdicts.js";
import type { Options } from "../study/options.js";
import { type Plan, planOf } from "../study/plan.js";
import { conclude, type Result, simulatePlan } from "../study/run.js";
import type { Scenario } from "../study/scenario.js";
import { interruptibly } from "./interrupt.js";
import { warn } from "./output.js";
import { withProgress } from "./progress.js";

const prefixed = ({ scenario }: Plan, note: string): string =>
  scenario.isQuestion ? note : `${scenario.name}: ${note}`;

/** Plans a scenario, with a progress bar while its exact odds are worked out. */
export async function planAloud(scenario: Scenario): Promise<Plan> {
  const plan = await interruptibly(() => withProgress(scenario.name, "cells", (advance) => planOf(scenario, advance)));
  for (const note of plan.notes) warn(prefixed(plan, note));
  return plan;
}

/** Checks every scenario before any of them runs. */
export async function planAll(names: readonly string[], options: Options): Promise<Plan[]> {
  const { loadScenarios } = await import("../study/load.js");
  const scenarios = loadScenarios(names, options, warn);
  const plans: Plan[] = [];
  for (const scenario of scenarios) plans.push(await planAloud(scenario));
  return plans;
}

/** Runs a plan with a progress bar, and warns of anything in its result that must not be missed. */
export async function runAloud(plan: Plan, pool: Pool | undefined): Promise<Result> {
  await interruptibly(() => withProgress(plan.scenario.name, "trials", (advance) => simulatePlan(plan, pool, advance)));
  const result = conclude(plan);
  const alarm = result.agreement?.disagreements.length ? [agreementText(result) as string] : [];
  for (const note of [...outsideNotes(result), ...alarm]) warn(prefixed(plan, note));
  return result;
}

export async function saveReport(store: Store, report: Report): Promise<string> {
  const { writeReport } = await import("../report/report.js");
  return interruptibly(() => writeReport(store, report));
}
