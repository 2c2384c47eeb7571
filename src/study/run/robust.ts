import { type Job, mergeTally } from "../../batch/batch.js";
import type { Tally } from "../../batch/protocol.js";
import { cached, distinct, groupBy } from "../../core/lists.js";
import {
  type Judgement,
  judgementsOf,
  type Retry,
  type Verdict,
  type VerdictWord,
  verdictOf,
} from "../claims/judging.js";
import type { Alternative } from "../contract/alternatives.js";
import type { Method } from "../definitions/options.js";
import type { Sample } from "../settings/metrics.js";
import type { Analysis } from "../sweep/analysis.js";
import { type Cell, type Twins, withTwins } from "../sweep/cells.js";
import type { Source } from "../sweep/figures.js";
import { exactOf, keyOf } from "../sweep/trial.js";
import type { ProgressHooks } from "./plan.js";
import { analyse, type Result, type RunTrials, sizesUpTo } from "./run.js";

/** An alternative starts with so many trials, and has four times as many whenever a cell is still open. */
const FIRST_TRIALS = 250;
const GROWTH = 4;

/** A flip is quoted with its figure, so its cells get at least so many trials between them. */
const TRIALS_FOR_A_FLIP = 10_000;

/** A cell's dice under an alternative, and what is known of them so far. */
interface Retrial extends Job {
  readonly analysis?: Analysis;
  odds: Sample["odds"];
  found?: unknown;
  tally?: Tally;
  trials: number;
}

/** Open cells could fall either way, so the first verdict stands refuted only if no way of falling would give it. */
function standingBeside(first: VerdictWord, { verdict, counts }: Verdict): Retry["standing"] {
  if (verdict === "undecided") return "unsettled";
  if (verdict === first) return "survives";
  return first === "mixed" && counts.open > 0 ? "unsettled" : "flips";
}

/** The cells of a result under one alternative. They stand in for the cells as written, so that claims need no change. */
class Variant implements Source {
  private readonly cells = new Map<Cell, { retrial: Retrial; facts: Sample["facts"] }>();
  private readonly byKey = new Map<string, Retrial>();

  constructor(
    private readonly result: Result,
    private readonly alternative: Alternative,
  ) {}

  get method(): Method {
    return this.result.method;
  }

  sampleOf(cell: Cell): Sample {
    const { retrial, facts } = this.resolved(cell);
    return { odds: retrial.odds, trials: retrial.trials, facts, found: retrial.found };
  }

  changes(cell: Cell): boolean {
    return this.resolved(cell).retrial.key !== cell.work.key;
  }

  makesAlike(cell: Cell, twin: Cell): boolean {
    return this.resolved(cell).retrial === this.resolved(twin).retrial;
  }

  /** Brings these cells up to so many trials, by running only those that they lack. */
  async simulate(cells: readonly Cell[], trials: number, run: RunTrials): Promise<void> {
    const short = distinct(cells.map((cell) => this.resolved(cell).retrial)).filter((it) => it.trials < trials);
    const { seed } = this.result;
    for (const retrial of short.filter((it) => it.analysis)) {
      Object.assign(retrial, {
        trials,
        found: (await analyse(retrial, { seed, trials, inDepth: false }, run, {})).found,
      });
    }
    for (const [first, retrials] of groupBy(
      short.filter((it) => !it.analysis),
      (it) => it.trials,
    )) {
      const tallies = await run(retrials, { seed, first, trials: trials - first });
      for (const [at, retrial] of retrials.entries()) {
        if (retrial.tally) mergeTally(tallies[at], retrial.tally);
        Object.assign(retrial, { tally: tallies[at], odds: tallies[at].counts, trials });
      }
    }
  }

  private resolved(cell: Cell): { retrial: Retrial; facts: Sample["facts"] } {
    return cached(this.cells, cell, () => {
      const { scenario, cells, source } = this.result;
      const { trial, facts } = scenario.kind.resolve(this.alternative.change(cells.settingsOf(cell)));
      const key = keyOf(trial, scenario.kind.labelFields ?? []);
      const retrial = cached(this.byKey, key, (): Retrial => {
        if (key === cell.work.key) return { ...cell.work, ...source.sampleOf(cell) };
        const odds = (source.method === "exact" && exactOf(trial)) || {};
        return { key, stream: trial.stream, subject: trial.subject, analysis: trial.analysis, odds, trials: 0 };
      });
      return { retrial, facts };
    });
  }
}

/** Every cell whose figures go into judging these. */
export function cellsBehind(
  { claim }: Pick<Verdict, "claim">,
  groups: readonly (readonly Cell[])[],
  twins: Twins | undefined,
  { against }: Pick<Result, "against">,
): Cell[] {
  return distinct(withTwins(withTwins(groups.flat(), twins), claim.figure.form === "plain" ? undefined : against));
}

/** Undefined when the alternative is none to this claim's cells. */
async function retry(
  first: Verdict,
  alternative: Alternative,
  variant: Variant,
  result: Result,
  run: RunTrials,
  { pause }: ProgressHooks,
): Promise<Retry | undefined> {
  const { claim } = first;
  const { groups, twins } = claim.gather();
  let wanted = cellsBehind(first, groups, twins, result);
  if (
    !alternative.applies(
      wanted.map((cell) => result.cells.settingsOf(cell)),
      result.chosen,
    )
  )
    return undefined;
  let changed = false;
  for (const cell of wanted) {
    changed = variant.changes(cell) || changed;
    await pause?.();
  }
  const named = { label: alternative.label, phrase: alternative.phrase(result.cells), isIdle: !changed };
  if (!changed) return alternative.isRuling ? undefined : { ...first, ...named, standing: "survives" };
  const compared = twins ?? (claim.figure.form === "plain" ? undefined : result.against);
  const pairs = groups
    .flat()
    .map((cell) => [cell, compared?.of(cell) ?? cell])
    .filter(([a, b]) => a.work !== b.work);
  // An alternative that switches off what the claim compares has tested nothing.
  if (pairs.length > 0 && pairs.every(([cell, twin]) => variant.makesAlike(cell, twin))) return undefined;

  // An analysis cannot be carried on from where it stopped.
  const stages =
    result.method === "simulate" && !result.isAnalysis
      ? sizesUpTo(result.trials, FIRST_TRIALS, GROWTH)
      : [result.trials];
  // Every look at the counts is another chance to be fooled by luck, so the intervals are widened for them all.
  const looks = stages.length + 1;
  let judgements: Judgement[] = [];
  for (const trials of stages) {
    await variant.simulate(wanted, trials, run);
    judgements = judgementsOf(claim, variant, looks);
    // No more trials can undo a mixed verdict, though they may move its figure a little.
    if (verdictOf(claim, judgements).verdict === "mixed" && trials > FIRST_TRIALS) break;
    wanted = cellsBehind(
      first,
      groups.filter((_, at) => judgements[at].stance === "open"),
      twins,
      result,
    );
  }
  if (result.method === "simulate" && standingBeside(first.verdict, verdictOf(claim, judgements)) === "flips") {
    const all = cellsBehind(first, groups, twins, result);
    await variant.simulate(all, Math.min(result.trials, Math.ceil(TRIALS_FOR_A_FLIP / all.length)), run);
    judgements = judgementsOf(claim, variant, looks);
  }
  const again = verdictOf(claim, judgements);
  return { ...named, ...again, standing: standingBeside(first.verdict, again) };
}

/** Judges again, under each alternative in turn, the claims that ask for it. The verdicts themselves stay. */
export async function withRetries(result: Result, run: RunTrials, hooks: ProgressHooks = {}): Promise<Result> {
  const { kind, options } = result.scenario;
  const asking = result.verdicts.filter(({ claim }) => options.robust || claim.robust);
  const retries = new Map(asking.map((verdict): [Verdict, Retry[]] => [verdict, []]));
  const alternatives = asking.length ? (kind.alternatives ?? []) : [];
  for (const alternative of alternatives) {
    const variant = new Variant(result, alternative);
    for (const [verdict, found] of retries) {
      const again = await retry(verdict, alternative, variant, result, run, hooks);
      if (again) found.push(again);
    }
    hooks.progress?.(1, alternatives.length);
  }
  return { ...result, verdicts: result.verdicts.map((verdict) => ({ ...verdict, retries: retries.get(verdict) })) };
}
