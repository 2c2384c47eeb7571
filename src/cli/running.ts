import type { Pool } from "../batch/pool.js";
import { outsideNotes } from "../report/solutions.js";
import { agreementText } from "../report/verdicts.js";
import type { Options } from "../study/options.js";
import { type Plan, planOf } from "../study/plan.js";
import { type Result, runPlan, trialsIn } from "../study/run.js";
import { warn } from "./output.js";
import { withProgress } from "./progress.js";

/**
 * From here on Ctrl-C exits through Node, which removes any half-written draft. Until then the system ends the
 * process, which also gives status 130 and need not wait for a large file to be parsed.
 */
export function exitOnInterrupt(): void {
  process.on("SIGINT", () => {
    process.stderr.write(`${process.stderr.isTTY ? "\r\u001b[K" : ""}Interrupted.\n`);
    process.exit(130);
  });
  process.on("SIGTERM", () => process.exit(143));
}

const prefixed = ({ scenario }: Plan, note: string): string =>
  scenario.isQuestion ? note : `${scenario.name}: ${note}`;

export function warnOfNotes(plan: Plan): void {
  for (const note of plan.notes) warn(prefixed(plan, note));
}

/** Checks every scenario before any of them runs. */
export async function planAll(names: readonly string[], options: Options): Promise<Plan[]> {
  const { loadScenarios } = await import("../study/load.js");
  const scenarios = loadScenarios(names, options, warn);
  exitOnInterrupt();
  const plans: Plan[] = [];
  for (const scenario of scenarios) plans.push(await planOf(scenario));
  plans.forEach(warnOfNotes);
  return plans;
}

/** Runs a plan with a progress bar, and warns of anything in its result that must not be missed. */
export async function runAloud(plan: Plan, pool: Pool | undefined): Promise<Result> {
  const result = await withProgress(plan.scenario.name, trialsIn(plan), (advance) => runPlan(plan, pool, advance));
  const alarm = result.agreement?.disagreements.length ? [agreementText(result) as string] : [];
  for (const note of [...outsideNotes(result), ...alarm]) warn(prefixed(plan, note));
  return result;
}
