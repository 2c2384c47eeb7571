import { InputError } from "../core/errors.js";
import type { Pool } from "../node/threads.js";
import { type Agreement, checkAgreement } from "./agreement.js";
import type { Cell } from "./cells.js";
import { judge, type Verdict } from "./claims.js";
import type { Plan, Progress } from "./plan.js";
import { type Solution, solve } from "./solve.js";

/** A finished plan. The figures themselves are read from its cells as they are wanted. */
export interface Result extends Plan {
  readonly verdicts: readonly Verdict[];
  readonly solutions: readonly Solution[];
  /** Present when both methods were used. */
  readonly agreement: Agreement<{ cell: Cell; measure: string }> | undefined;
}

/** Runs the plans with one pool of workers, which is not even loaded when nothing is simulated. */
export async function withWorkers<T>(
  plans: readonly Plan[],
  workers: number | undefined,
  use: (pool?: Pool) => Promise<T>,
): Promise<T> {
  if (!plans.some((plan) => plan.trials > 0)) return use();
  const { withPool } = await import("../node/threads.js");
  return withPool(workers, use);
}

function agreementOf({ cells }: Plan): Result["agreement"] {
  const oneForEachWork = new Map(cells.all.toReversed().map((cell) => [cell.work, cell]));
  const comparisons = [...oneForEachWork].flatMap(([{ exact = {}, tally }, cell]) =>
    Object.entries(tally?.counts ?? {}).map(([measure, counts]) => ({
      label: { cell, measure },
      exact: exact[measure],
      counts,
    })),
  );
  return checkAgreement(comparisons);
}

/** Cells with the same dice are simulated once. */
export async function simulatePlan(
  { works, trials, seed }: Plan,
  pool: Pool | undefined,
  progress?: Progress,
): Promise<void> {
  if (!pool || trials === 0) return;
  const { runBatch } = await import("../batch/batch.js");
  const tallies = await runBatch(pool, works, {
    trials,
    seed,
    onProgress: (more) => progress?.(more, works.length * trials),
  });
  for (const [index, work] of works.entries()) work.tally = tallies[index];
}

/** Call once the plan has been simulated. */
export function conclude(plan: Plan): Result {
  const { method, goal, figure, cells } = plan;
  const { metric } = plan.scenario.options;
  if (metric && !cells.all.some((cell) => figure.of(cell, method))) {
    const hint = figure.metric.name === "p_kill" ? " Give the target's boxes." : "";
    throw new InputError(`metric: ${figure.name} has no meaning in any of these cells.${hint}`, metric.place);
  }
  return {
    ...plan,
    verdicts: plan.claims.map((claim) => judge(claim, method)),
    solutions: goal ? solve(goal, plan.cells, method) : [],
    agreement: plan.methods.length > 1 ? agreementOf(plan) : undefined,
  };
}
