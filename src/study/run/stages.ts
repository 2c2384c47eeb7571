import { type Job, mergeTally } from "../../batch/batch.js";
import type { Tally } from "../../batch/protocol.js";
import { InputError } from "../../core/errors.js";
import type { Work } from "../sweep/cells.js";
import type { Plan, ProgressHooks } from "./plan.js";
import { withRetries } from "./robust.js";
import { conclude, type Result, type RunTrials, simulatePlan, simulateRange, sizesUpTo } from "./run.js";

/** The first look has about a hundredth of the usual trials, and each later one ten times as many. */
const GROWTH = 10;
const LOOKS = 2;
const FEWEST = 100;

/** One look at a run. Only the last is the answer. */
export interface Stage {
  readonly result: Result;
  readonly isLast: boolean;
}

function sizesOf({ trials, scenario }: Plan): number[] {
  const first = Math.max(FEWEST, Math.min(trials, scenario.kind.trials) / GROWTH ** LOOKS);
  return sizesUpTo(trials, Math.round(first), GROWTH);
}

/** An analysis cannot be carried on from where it stopped, so its rough look is a run of its own. */
async function* analysed(plan: Plan, run: RunTrials, hooks: ProgressHooks): AsyncGenerator<Result> {
  const rough = { ...plan, trials: sizesOf(plan)[0] };
  try {
    if (rough.trials * GROWTH < plan.trials)
      yield conclude(rough, await simulatePlan(rough, run, { pause: hooks.pause }));
  } catch (error) {
    // More trials may yet find an answer.
    if (!(error instanceof InputError)) throw error;
  }
  yield conclude(plan, await simulatePlan(plan, run, hooks, true));
}

async function* counted(plan: Plan, run: RunTrials, hooks: ProgressHooks): AsyncGenerator<Result> {
  const { trials, method } = plan;
  if (method === "exact") yield conclude({ ...plan, methods: [method], trials: 0 }, new Map());
  if (trials === 0) return;
  let [first, totals] = [0, new Map<Work, Tally>()];
  for (const size of method === "exact" ? [trials] : sizesOf(plan)) {
    const more = await simulateRange(plan, run, hooks, first, size);
    for (const [work, total] of totals) {
      const tally = more.get(work);
      if (tally) mergeTally(tally, total);
      else more.set(work, total);
    }
    [first, totals] = [size, more];
    yield conclude({ ...plan, trials: size }, totals);
  }
}

/**
 * A few trials with none of the set-up in which players settle their tactics, which would delay even the smallest look.
 * Undefined where there is no such set-up. It is another model of the players, so it must be shown as one, and judges nothing.
 */
export async function sketchOf(plan: Plan, run: RunTrials, hooks: ProgressHooks): Promise<Result | undefined> {
  const settles = (job: Job): boolean => {
    const subject = job.subject();
    return "contest" in subject && !!subject.setUpWork;
  };
  if (plan.isAnalysis || plan.method === "exact" || plan.claims.length > 0 || !plan.works.some(settles))
    return undefined;
  const sketched = (job: Job): Job => ({ ...job, subject: () => ({ ...job.subject(), setUpWork: 0, isSketch: true }) });
  const rough = { ...plan, trials: Math.min(FEWEST, plan.trials) };
  return conclude(
    rough,
    await simulatePlan(rough, (jobs, order) => run(jobs.map(sketched), order), { pause: hooks.pause }),
  );
}

/** A run from coarse to fine, for a front that can show each look. The last has just the figures of a plain run. */
export async function* stagesOf(plan: Plan, run: RunTrials, hooks: ProgressHooks): AsyncGenerator<Stage> {
  const asksAgain = plan.claims.some(({ robust }) => robust || plan.scenario.options.robust);
  for await (const result of (plan.isAnalysis ? analysed : counted)(plan, run, hooks)) {
    const isWhole = result.trials === plan.trials;
    yield { result, isLast: isWhole && !asksAgain };
    if (isWhole && asksAgain) yield { result: await withRetries(result, run, { pause: hooks.pause }), isLast: true };
  }
}
