import type { Job, Order } from "../batch/batch.js";
import type { Tally } from "../batch/protocol.js";
import { InputError } from "../core/errors.js";
import { type Agreement, checkAgreement } from "./agreement.js";
import type { Cell, Work } from "./cells.js";
import type { Source } from "./figures.js";
import { judge, type Verdict } from "./judging.js";
import type { Plan, Progress } from "./plan.js";
import { type Solution, solve } from "./solve.js";

/** A finished plan. The figures themselves are read from its sources as they are wanted. */
export interface Result extends Plan {
  readonly tallies: ReadonlyMap<Work, Tally>;
  /** One for each method. */
  readonly sources: readonly Source[];
  /** The one that tables, charts, claims and solving go by. */
  readonly source: Source;
  readonly verdicts: readonly Verdict[];
  readonly solutions: readonly Solution[];
  /** Present when both methods were used. */
  readonly agreement: Agreement<{ cell: Cell; measure: string }> | undefined;
}

/** How a front runs trials. It is not called when nothing is simulated, so the workers need not even be loaded. */
export type RunTrials = (jobs: readonly Job[], order: Order) => Promise<Tally[]>;

function agreementOf({ cells }: Plan, tallies: Result["tallies"]): Result["agreement"] {
  const oneForEachWork = new Map(cells.all.toReversed().map((cell) => [cell.work, cell]));
  const comparisons = [...oneForEachWork].flatMap(([work, cell]) => {
    const { exact = {} } = work;
    const counted = Object.entries(tallies.get(work)?.counts ?? {});
    return counted.map(([measure, counts]) => ({ label: { cell, measure }, exact: exact[measure], counts }));
  });
  return checkAgreement(comparisons);
}

/** Cells with the same dice are simulated once. */
export async function simulatePlan(
  { works, trials, seed }: Plan,
  run: RunTrials,
  progress?: Progress,
): Promise<Result["tallies"]> {
  if (trials === 0) return new Map();
  const tallies = await run(works, { trials, seed, onProgress: (more) => progress?.(more, works.length * trials) });
  return new Map(works.map((work, at) => [work, tallies[at]]));
}

export function conclude(plan: Plan, tallies: Result["tallies"]): Result {
  const { goal, figure, cells, trials } = plan;
  const sources = plan.methods.map(
    (method): Source => ({
      method,
      sampleOf: ({ work, facts }) =>
        method === "exact"
          ? { odds: work.exact ?? {}, trials: 0, facts }
          : { odds: tallies.get(work)?.counts ?? {}, trials, facts },
    }),
  );
  const [source] = sources;
  const { metric } = plan.scenario.options;
  if (metric && !cells.all.some((cell) => figure.of(cell, source))) {
    const message = `metric: ${figure.name} has no meaning in any of these cells. ${figure.metric.hint ?? ""}`;
    throw new InputError(message.trim(), metric.place);
  }
  return {
    ...plan,
    tallies,
    sources,
    source,
    verdicts: plan.claims.map((claim) => judge(claim, source)),
    solutions: goal ? solve(goal, cells, source) : [],
    agreement: sources.length > 1 ? agreementOf(plan, tallies) : undefined,
  };
}
