/*
 * A tuning, from first to last. With exact odds, one look at each candidate settles it. Otherwise the candidates run in
 * heats, each with more trials and fewer runners than the last, and with luck of its own that they all share. The best
 * of many noisy figures is too good, so the winner's are taken from a plain run that had no part in choosing it.
 */
import { generatorFor } from "../../batch/generator.js";
import { InputError } from "../../core/errors.js";
import { distinct, total } from "../../core/lists.js";
import { boundsAt, Z_95 } from "../../statistics/statistics.js";
import { type ProgressHooks, planOf, withOneMethod } from "../run/plan.js";
import { conclude, type Result, type RunTrials, simulatePlan } from "../run/run.js";
import { Candidates, type Heat } from "./candidates.js";
import type { TuningPlan } from "./plan.js";
import { everyChoice, search } from "./search.js";
import { type Choice, type Space, UNLISTED } from "./space.js";
import {
  byFewestChanges,
  byPromise,
  byRank,
  type Figures,
  figuresIn,
  gradeOf,
  holdsAll,
  mayHold,
  type Standing,
} from "./standing.js";

export interface Tuning {
  readonly space: Space;
  /** Best first. */
  readonly ranked: readonly Standing[];
  /** Those whose figures are exact, or come from the final. */
  readonly confirmed: ReadonlySet<Standing>;
  readonly today: Standing;
  /** For each of the winner's changes, the winner without it. Undefined where that cannot be played. */
  readonly undone: ReadonlyMap<number, Standing | undefined>;
  /** Plain runs of today's values and of the winner's. */
  readonly before: Result;
  readonly after: Result;
  /** What the winner's values bring on, such as a ship that is over its mass. */
  readonly warnings: readonly string[];
  readonly tried: number;
  /** One for each set of values that could not be played. */
  readonly refusals: readonly string[];
  /** Whether the heats before the last borrowed their players' tactics. */
  readonly wasGuided: boolean;
}

const SHARES = { first: 1 / 50, second: 1 / 10, analysis: 1 / 5 };
const SECOND_HEAT = { share: 1 / 6, fewest: 12, most: 60 };
const FINALISTS = 4;
/** While nothing holds, and borrowed tactics misled, the second heat is run again with those of the best so far. */
const MOST_RERUNS = 2;

const AT_ONCE = 200;

const EXACT: Heat = { name: "exact", share: 1 };
const SEMIFINAL: Heat = { name: "semifinal", share: 1 / 4 };
const FINAL: Heat = { name: "final", share: 1 };

/** The most promising, taking turns with those that change least and may yet hold. */
function shortlist(standings: readonly Standing[], size: number): Choice[] {
  const [promising, modest] = [standings.toSorted(byPromise), standings.filter(mayHold).sort(byFewestChanges)];
  return distinct(promising.flatMap((it, at) => [it, modest[at] ?? it]))
    .slice(0, size)
    .map(({ choice }) => choice);
}

interface PlainRun {
  readonly result: Result;
  readonly standing: Standing;
}

class Tuner {
  private readonly space: Space;
  private readonly candidates: Candidates;
  /** Each candidate's latest figures, and those of them that are from the final. */
  private readonly latest = new Map<string, Standing>();
  private readonly finals = new Map<string, Standing>();
  private readonly plainRuns = new Map<string, PlainRun>();
  private readonly hooks: ProgressHooks;
  private tried = 0;

  constructor(
    private readonly plan: TuningPlan,
    private readonly run: RunTrials,
    { progress, pause }: ProgressHooks,
    private readonly inDepth: boolean,
  ) {
    this.space = plan.space;
    const size = this.work();
    let done = 0;
    const advance = (more: number): void => {
      done += more;
      // The size is a guess, and the bar must not run past its end.
      progress?.(more, Math.max(size, 1.02 * done));
    };
    this.hooks = { pause, progress: advance };
    this.candidates = new Candidates(plan, this.space, this.hooks);
  }

  async tune(): Promise<Tuning> {
    const { plan, space, finals } = this;
    const today = await this.confirm(space.today);
    const wasGuided = await this.sift();
    // Today's values may be the best though they are not listed, or were not reached. They meet the finalists unless clearly beaten.
    const [best] = [...finals.values()].sort(byRank);
    if (!best || boundsAt(today.standing.miss, Z_95)[0] <= boundsAt(best.miss, Z_95)[1])
      await this.final([space.today]);
    const winner = holdsAll(today.standing) ? today : await this.winner();
    for (const { standing } of this.plainRuns.values()) this.keep(standing, true);
    const { choice } = winner.standing;
    const undone = await this.undo(choice);

    const others = [...this.latest.values()].filter((it) => it !== winner.standing);
    const isRival = (it: Standing): boolean => finals.has(`${it.choice}`) && it !== today.standing;
    // A rough figure must not pass for better than one that was confirmed.
    const order = plan.method === "exact" ? [others] : [others.filter(isRival), others.filter((it) => !isRival(it))];
    const ranked = [winner.standing, ...order.flatMap((some) => some.sort(byRank))];
    return {
      space,
      ranked: ranked.filter((it) => it === winner.standing || this.mayWin(it)),
      confirmed: new Set(finals.values()),
      today: today.standing,
      undone,
      before: today.result,
      after: winner.result,
      warnings: space.scenarioFor(choice).warnings,
      tried: this.tried,
      refusals: [...this.candidates.refusals].flatMap(([key, why]) =>
        this.isListed(key.split(",").map(Number)) ? why : [],
      ),
      wasGuided,
    };
  }

  private isListed(choice: Choice): boolean {
    return !choice.includes(UNLISTED);
  }

  /** Leaving a value alone is always allowed, so a change that the claims do not need is never advised. */
  private mayWin(standing: Standing): boolean {
    return standing.changes === 0 || this.isListed(standing.choice) || holdsAll(standing);
  }

  private get firstShare(): number {
    return this.plan.isAnalysis ? SHARES.analysis : SHARES.first;
  }

  /** Roughly, in candidates at the full number of trials. */
  private work(): number {
    const { method, most } = this.plan;
    const count = Math.min(most, this.space.size);
    if (method === "exact") return count + 3;
    const second = Math.min(count, this.secondSize(count));
    return total([count * this.firstShare, second * SHARES.second, Math.min(count, FINALISTS + 2), 3]);
  }

  private secondSize(count: number): number {
    return Math.min(SECOND_HEAT.most, Math.max(SECOND_HEAT.fewest, Math.ceil(SECOND_HEAT.share * count)));
  }

  private async heat(choices: readonly Choice[], heat: Heat): Promise<Standing[]> {
    const standings = await this.candidates.judge(choices, heat, this.run);
    // Only a search needs each cell's figure, and a large tuning could not keep them all.
    for (const standing of standings) this.keep({ ...standing, aims: [] }, [EXACT, SEMIFINAL, FINAL].includes(heat));
    return standings;
  }

  private keep(standing: Standing, isFinal: boolean): void {
    const key = `${standing.choice}`;
    if (isFinal) this.finals.set(key, standing);
    if (isFinal || !this.finals.has(key)) this.latest.set(key, standing);
  }

  /** One is spared most of the trials if its every claim is settled, unless it may be the nearest where none holds. */
  private async final(choices: readonly Choice[]): Promise<void> {
    const { method, isAnalysis } = this.plan;
    const fresh = choices.filter((it) => !this.finals.has(`${it}`));
    if (method === "exact" || isAnalysis) return void (await this.heat(fresh, method === "exact" ? EXACT : FINAL));
    const early = await this.heat(fresh, SEMIFINAL);
    const [leader] = this.finalists();
    const isOpen = ({ claims, miss }: Standing): boolean =>
      claims.some(({ verdict }) => verdict === "undecided") ||
      (leader !== undefined && !holdsAll(leader) && boundsAt(miss, Z_95)[0] <= leader.miss.value);
    await this.heat(
      early.filter(isOpen).map(({ choice }) => choice),
      FINAL,
    );
  }

  /** Tries every candidate, or searches among them. */
  private async firstHeat(heat: Heat): Promise<Standing[]> {
    const { space, plan } = this;
    const judge = (choices: readonly Choice[]): Promise<Standing[]> => {
      this.tried += choices.length;
      return this.heat(choices, heat);
    };
    if (space.size > plan.most) return search(space, judge, plan.most, generatorFor(plan.seed, "tune"));
    const all = [...everyChoice(space)];
    for (let first = 0; first < all.length; first += AT_ONCE) await judge(all.slice(first, first + AT_ONCE));
    return all.flatMap((choice) => this.latest.get(`${choice}`) ?? []);
  }

  /** Brings the best few to the final. It says whether tactics were borrowed on the way. */
  private async sift(): Promise<boolean> {
    const { plan, space, candidates } = this;
    if (plan.method === "exact" || space.size <= FINALISTS) {
      await this.firstHeat(plan.method === "exact" ? EXACT : FINAL);
      return false;
    }
    const { canBeGuided } = candidates;
    const ifGuided = (choice: Choice | undefined): Choice | undefined => (canBeGuided ? choice : undefined);
    const first = await this.firstHeat({ name: "first", share: this.firstShare, guide: ifGuided(space.today) });
    if (plan.isAnalysis) {
      await this.final(shortlist(first, FINALISTS));
      return false;
    }
    const runners = shortlist(first, this.secondSize(first.length));
    const guides: string[] = [];
    for (let guide = ifGuided(runners[0]); guides.length <= MOST_RERUNS && !guides.includes(`${guide}`); ) {
      // Its own tactics are settled first, or each worker would settle them for itself.
      if (guide) await this.final([guide]);
      const second = await this.heat(runners, { name: "second", share: SHARES.second, guide });
      await this.final(shortlist(second, FINALISTS));
      guides.push(`${guide}`);
      const [best] = [...this.finals.values()].sort(byRank);
      const isMisled = ({ choice, miss }: Standing): boolean => {
        const [[low, high], real] = [boundsAt(miss, Z_95), this.finals.get(`${choice}`)?.miss];
        return real !== undefined && (boundsAt(real, Z_95)[0] > high || boundsAt(real, Z_95)[1] < low);
      };
      if (best && !holdsAll(best) && second.some(isMisled)) guide = ifGuided(best.choice);
    }
    return canBeGuided;
  }

  private async undo(choice: Choice): Promise<Tuning["undone"]> {
    const changes = this.space.changesIn(choice);
    const without = (at: number): Choice => choice.with(at, this.space.today[at]);
    // Today's values have had a run already.
    if (changes.length > 1) await this.final(changes.map(without));
    return new Map(changes.map((at) => [at, this.finals.get(`${without(at)}`)]));
  }

  /** A leader that did well only by luck gives way to the next that did. If none does better, the first stands as it came out. */
  private async winner(): Promise<PlainRun> {
    let best: PlainRun | undefined;
    while (!best || gradeOf(this.finalists()[0]) < gradeOf(best.standing)) {
      const latest = await this.confirm((await this.leader()).choice);
      this.keep(latest.standing, true);
      if (!best || gradeOf(latest.standing) < gradeOf(best.standing)) best = latest;
    }
    return best;
  }

  private finalists(): Standing[] {
    return [...this.finals.values()].filter((it) => this.mayWin(it)).sort(byRank);
  }

  /** A leader is tried without each of its changes, since it may do as well with fewer. */
  private async leader(): Promise<Standing> {
    if (this.finalists().every(({ changes }) => changes === 0) && this.candidates.refusals.size > 0) {
      const [why] = this.candidates.refusals.values();
      throw new InputError(`none of the values to tune can be played: ${why}`, this.space.tunables[0].place);
    }
    for (;;) {
      const [leader] = this.finalists();
      await this.undo(leader.choice);
      if (leader === this.finalists()[0]) return leader;
    }
  }

  /** Just what `check` would find with these values. */
  private async confirm(choice: Choice): Promise<PlainRun> {
    const known = this.plainRuns.get(`${choice}`);
    if (known) return known;
    const { pause, progress } = this.hooks;
    const isToday = this.space.changesIn(choice).length === 0;
    const plan = withOneMethod(isToday ? this.plan : await planOf(this.space.scenarioFor(choice).scenario, { pause }));
    const hooks: ProgressHooks = { pause, progress: (more, size) => progress?.(more / size, 0) };
    const result = conclude(plan, await simulatePlan(plan, this.run, hooks, this.inDepth));
    const standing = this.candidates.standingOf(choice, figuresIn(plan.claims, result.source, 1) as Figures);
    this.plainRuns.set(`${choice}`, { result, standing });
    return { result, standing };
  }
}

export const tune = (plan: TuningPlan, run: RunTrials, hooks: ProgressHooks = {}, inDepth = false): Promise<Tuning> =>
  new Tuner(plan, run, hooks, inDepth).tune();
