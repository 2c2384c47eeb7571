// Plans one set of values after another, and judges the claims under each.
import type { Job } from "../../batch/batch.js";
import type { Tally } from "../../batch/protocol.js";
import { InputError } from "../../core/errors.js";
import { distinct, groupBy } from "../../core/lists.js";
import { type KnownOdds, type Plan, type ProgressHooks, planOf } from "../run/plan.js";
import { cellsBehind } from "../run/robust.js";
import { analyse, type RunTrials, sourceOf } from "../run/run.js";
import { type Cell, trialsOf, type Work } from "../sweep/cells.js";
import { keyOf, type Trial } from "../sweep/trial.js";
import type { Choice, Space } from "./space.js";
import { type Figures, figuresIn, type Standing } from "./standing.js";

/** One round of trials, in which every candidate has the same luck. */
export interface Heat {
  /** Names its luck. */
  readonly name: string;
  /** Of the full number of trials. */
  readonly share: number;
  /** A candidate whose players' tactics serve for all, where settling them is slow. */
  readonly guide?: Choice;
}

const FEWEST_TRIALS = 100;
const MOST_KEPT = 50_000;
/** Candidates are planned so many cells at a time: enough to keep the workers busy, and few enough to hold. */
const CELLS_AT_ONCE = 200;

const NO_FIGURE = "a claim's metric has no meaning in any of its cells";

/** The cells whose figures go into judging the claims. */
export const judgedCells = (plan: Plan): Cell[] =>
  distinct(
    plan.claims.flatMap((claim) => {
      const { groups, twins } = claim.gather();
      return cellsBehind({ claim }, groups, twins, plan);
    }),
  );

const trialIn = ({ scenario, cells }: Plan, cell: Cell): Trial => scenario.kind.resolve(cells.settingsOf(cell)).trial;

/** A job of one heat. Jobs with one `id` have one result. */
interface Entered extends Job, Pick<Work, "analysis"> {
  readonly id: string;
  readonly trials: number;
}

export class Candidates {
  /** Why each set of values that could not be played was left out, by its choice. */
  readonly refusals = new Map<string, string>();
  private readonly odds: KnownOdds = new Map();
  private readonly tallies = new Map<string, Tally>();

  constructor(
    private readonly today: Plan,
    private readonly space: Space,
    private readonly hooks: ProgressHooks,
  ) {}

  /** Undefined for values that cannot be played together. */
  async planFor(choice: Choice): Promise<Plan | undefined> {
    if (this.odds.size > MOST_KEPT) this.odds.clear();
    try {
      const plan = await planOf(this.space.scenarioFor(choice).scenario, { pause: this.hooks.pause }, this.odds);
      // A claim must not come to hold because its awkward cells have gone.
      const lost = plan.claims.find(({ skipped }, at) => skipped.length > this.today.claims[at].skipped.length);
      if (!lost) return plan;
      this.refusals.set(`${choice}`, lost.skipped[lost.skipped.length - 1].reason);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.refusals.set(`${choice}`, error.message.replace(/^\S+:\d+:\d+: /, "").replace(/^tune .*?: /, ""));
    }
    return undefined;
  }

  /** Whether a heat's `guide` saves any work. */
  get canBeGuided(): boolean {
    return judgedCells(this.today).some((cell) => trialIn(this.today, cell).guidedBy);
  }

  /** Those that can be played, in the order given. */
  async judge(choices: readonly Choice[], heat: Heat, run: RunTrials): Promise<Standing[]> {
    const guide = heat.guide && (await this.planFor(heat.guide));
    const guides = guide?.cells.all.map((cell) => trialIn(guide, cell));
    const atOnce = Math.ceil(CELLS_AT_ONCE / this.today.cells.all.length);
    const standings: Standing[] = [];
    for (let first = 0; first < choices.length; first += atOnce) {
      const planned = [];
      for (const choice of choices.slice(first, first + atOnce)) {
        const plan = await this.planFor(choice);
        if (plan) planned.push({ choice, plan, jobs: this.jobsOf(plan, heat, guides) });
        else this.hooks.progress?.(heat.share, 0);
      }
      await this.play(
        planned.flatMap(({ jobs }) => [...jobs.values()]),
        run,
        heat.share * planned.length,
      );
      for (const { choice, plan, jobs } of planned) {
        const source = sourceOf(plan.method, (work) => {
          const job = jobs.get(work);
          return { tally: job && this.tallies.get(job.id), trials: job?.trials ?? 0 };
        });
        const [[work, job] = []] = jobs;
        const figures = figuresIn(plan.claims, source, work && job ? job.trials / trialsOf(work, plan.trials) : 1);
        if (figures) standings.push(this.standingOf(choice, figures));
        else this.refusals.set(`${choice}`, NO_FIGURE);
      }
    }
    return standings;
  }

  standingOf(choice: Choice, figures: Figures): Standing {
    return { ...figures, choice, changes: this.space.changesIn(choice).length, steps: this.space.stepsIn(choice) };
  }

  /** A cell's luck goes by its place in the sweep, so it is the same for every candidate, and its own among the cells. */
  private jobsOf(plan: Plan, { name, share }: Heat, guides: readonly Trial[] | undefined): Map<Work, Entered> {
    const jobs = new Map<Work, Entered>();
    if (plan.method === "exact") return jobs;
    const wanted = new Set(judgedCells(plan));
    for (const [at, cell] of plan.cells.all.entries()) {
      const { work } = cell;
      if (!wanted.has(cell) || jobs.has(work)) continue;
      const { kind } = plan.scenario;
      const { trial, inPlay } = kind.resolve(plan.cells.settingsOf(cell));
      const guided = guides?.[at] && trial.guidedBy?.(guides[at]);
      const full = trialsOf(work, plan.trials);
      const trials = Math.min(full, Math.max(FEWEST_TRIALS, Math.ceil(share * full)));
      const stream = `tune ${name} ${at}`;
      // Candidates that differ only in what this cell cannot use share its trials.
      const id = keyOf(
        { data: [inPlay?.() ?? trial.data, guided && guides[at].data, trials], stream },
        kind.labelFields ?? [],
      );
      jobs.set(work, { ...work, subject: (guided || trial).subject, stream, trials, id });
    }
    return jobs;
  }

  /** `worth` is what all these jobs count for on the progress bar. */
  private async play(all: readonly Entered[], run: RunTrials, worth: number): Promise<void> {
    if (this.tallies.size > MOST_KEPT) this.tallies.clear();
    const { seed } = this.today;
    const { progress, pause } = this.hooks;
    const jobs = [...new Map(all.map((job) => [job.id, job])).values()].filter(({ id }) => !this.tallies.has(id));
    if (jobs.length === 0) progress?.(worth, 0);
    const each = worth / jobs.length;
    for (const job of jobs.filter(({ analysis }) => analysis)) {
      const hooks = { pause, progress: (more: number, size: number) => progress?.((each * more) / size, 0) };
      this.tallies.set(job.id, await analyse(job, { seed, trials: job.trials, inDepth: false }, run, hooks));
    }
    const plain = jobs.filter(({ analysis }) => !analysis);
    for (const [trials, some] of groupBy(plain, (job) => job.trials)) {
      const tallies = await run(some, { seed, trials, onProgress: (more) => progress?.((each * more) / trials, 0) });
      for (const [at, { id }] of some.entries()) this.tallies.set(id, tallies[at]);
    }
  }
}
