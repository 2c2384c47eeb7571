import type { Pool } from "../batch/pool.js";
import { type Agreement, checkAgreement } from "./agreement.js";
import type { Cell } from "./cells.js";
import { judge, type Verdict } from "./claims.js";
import type { Plan } from "./plan.js";
import { type Solution, solve } from "./solve.js";

/** A finished plan. The figures themselves are read from its cells as they are wanted. */
export interface Result extends Plan {
  readonly verdicts: readonly Verdict[];
  readonly solutions: readonly Solution[];
  /** Present when both methods were used. */
  readonly agreement: Agreement<{ cell: Cell; measure: string }> | undefined;
}

/** Cells with the same dice are simulated once. */
export const trialsIn = (plan: Plan): number => plan.works.length * plan.trials;

/** Runs the plans with one pool of workers, which is not even loaded when nothing is simulated. */
export async function withWorkers<T>(
  plans: readonly Plan[],
  workers: number | undefined,
  use: (pool?: Pool) => Promise<T>,
): Promise<T> {
  if (!plans.some((plan) => plan.trials > 0)) return use();
  const { withPool } = await import("../batch/pool.js");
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

export async function runPlan(
  plan: Plan,
  pool: Pool | undefined,
  onProgress?: (trials: number) => void,
): Promise<Result> {
  const { works, trials, seed, method, goal } = plan;
  if (pool && trials > 0) {
    const { runBatch } = await import("../batch/batch.js");
    const tallies = await runBatch(pool, works, { trials, seed, onProgress });
    for (const [index, work] of works.entries()) work.tally = tallies[index];
  }
  return {
    ...plan,
    verdicts: plan.claims.map((claim) => judge(claim, method)),
    solutions: goal ? solve(goal, plan.cells, method) : [],
    agreement: plan.methods.length > 1 ? agreementOf(plan) : undefined,
  };
}
