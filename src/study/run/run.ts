import { type Job, type Order, streamOf } from "../../batch/batch.js";
import type { Tally } from "../../batch/protocol.js";
import { Forbidden, InputError } from "../../core/errors.js";
import { distinct, groupBy, total } from "../../core/lists.js";
import { counted, grouped, listed } from "../../core/words.js";
import { type Agreement, checkAgreement } from "../../statistics/agreement.js";
import { judge, type Verdict } from "../claims/judging.js";
import { type Solution, solve } from "../claims/solve.js";
import type { Method } from "../definitions/options.js";
import type { Analysis, AnalysisContext, Effort } from "../sweep/analysis.js";
import { type Cell, trialsOf, type Work } from "../sweep/cells.js";
import type { Source } from "../sweep/figures.js";
import type { Plan, Progress, ProgressHooks } from "./plan.js";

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

type Simulated = Pick<Result, "cells" | "trials">;

/** The numbers of trials that a run's cells have, fewest first. */
export const trialCounts = ({ cells, trials }: Simulated): number[] =>
  distinct(cells.all.map(({ work }) => trialsOf(work, trials))).sort((a, b) => a - b);

/** Such as "10,000 or 100,000 battles". */
export function trialsText(run: Simulated, noun: string): string {
  const counts = trialCounts(run);
  return listed([...counts.slice(0, -1).map(grouped), counted(counts[counts.length - 1], noun)], "or");
}

/** The trials of each look at a growing run. None but the last has more than half of them. */
export function sizesUpTo(trials: number, first: number, growth: number): number[] {
  const sizes: number[] = [];
  for (let size = first; 2 * size <= trials; size *= growth) sizes.push(size);
  return [...sizes, trials];
}

/** How a front runs trials. It is not called when nothing is simulated, so the workers need not even be loaded. */
export type RunTrials = (jobs: readonly Job[], order: Order) => Promise<Tally[]>;

function agreementOf({ cells }: Plan, tallies: Result["tallies"]): Result["agreement"] {
  const oneForEachWork = new Map(cells.all.toReversed().map((cell) => [cell.work, cell]));
  const comparisons = [...oneForEachWork].flatMap(([work, cell]) => {
    const { exact = {} } = work;
    const measured = Object.entries(tallies.get(work)?.counts ?? {});
    return measured.map(([measure, counts]) => ({ label: { cell, measure }, exact: exact[measure], counts }));
  });
  return checkAgreement(comparisons);
}

/** Runs the analysis of some work. A refusal is an answer too, since other cells of the sweep may have one. */
export async function analyse(
  work: Pick<Work, "key" | "stream" | "analysis">,
  { seed, ...effort }: Effort & { readonly seed: number },
  run: RunTrials,
  { progress, pause }: ProgressHooks,
): Promise<Tally> {
  const analysis = work.analysis as Analysis;
  const onProgress = (more: number): void => progress?.(more, analysis.size(effort));
  const context: AnalysisContext = {
    ...effort,
    seed,
    key: streamOf(work),
    run: (jobs, trials, first) => run(jobs, { seed, trials, first, onProgress }),
    pause: () => pause?.(),
  };
  try {
    return { counts: {}, found: await analysis.run(context) };
  } catch (error) {
    if (error instanceof Forbidden) return { counts: {}, refusal: error.message };
    throw error;
  }
}

async function analyseAll(
  plan: Plan,
  run: RunTrials,
  hooks: ProgressHooks,
  inDepth: boolean,
): Promise<Result["tallies"]> {
  const { works, trials, seed } = plan;
  const size = total(works.map((work) => work.analysis?.size({ trials: trialsOf(work, trials), inDepth }) ?? 0));
  let done = 0;
  const progress: Progress = (more) => {
    done += more;
    // The size is a guess, and the bar must not run past its end.
    hooks.progress?.(more, Math.max(size, 1.02 * done));
  };
  const tallies = new Map<Work, Tally>();
  for (const work of works) {
    tallies.set(
      work,
      await analyse(work, { trials: trialsOf(work, trials), seed, inDepth }, run, { ...hooks, progress }),
    );
  }
  const refusals = [...tallies.values()].flatMap(({ refusal }) => refusal ?? []);
  if (refusals.length === works.length) throw new InputError(distinct(refusals).join(" "), plan.scenario.setup?.place);
  return tallies;
}

/** The trials from `first` up to `end`, for all the work that has any of them. */
export async function simulateRange(
  { works, seed, trials }: Plan,
  run: RunTrials,
  { progress }: ProgressHooks,
  first: number,
  end: number,
): Promise<Map<Work, Tally>> {
  const all = total(works.map((work) => trialsOf(work, trials)));
  const tallies = new Map<Work, Tally>();
  for (const [own, some] of groupBy(works, (work) => trialsOf(work, end))) {
    if (own <= first) continue;
    const more = await run(some, { seed, first, trials: own - first, onProgress: (done) => progress?.(done, all) });
    for (const [at, work] of some.entries()) tallies.set(work, more[at]);
  }
  return tallies;
}

/** Cells with the same dice are simulated once. `inDepth` says that a report is wanted. */
export async function simulatePlan(
  plan: Plan,
  run: RunTrials,
  hooks: ProgressHooks = {},
  inDepth = false,
): Promise<Result["tallies"]> {
  if (plan.trials === 0) return new Map();
  return plan.isAnalysis ? analyseAll(plan, run, hooks, inDepth) : simulateRange(plan, run, hooks, 0, plan.trials);
}

export const sourceOf = (
  method: Method,
  runOf: (work: Work) => { tally: Tally | undefined; trials: number },
): Source => ({
  method,
  sampleOf({ work, facts }) {
    if (method === "exact") return { odds: work.exact ?? {}, trials: 0, facts };
    const { tally, trials } = runOf(work);
    return { odds: tally?.counts ?? {}, trials, facts, found: tally?.found };
  },
});

export function conclude(plan: Plan, tallies: Result["tallies"]): Result {
  const { goal, figure, cells, trials } = plan;
  const sources = plan.methods.map((method) =>
    sourceOf(method, (work) => ({ tally: tallies.get(work), trials: trialsOf(work, trials) })),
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
