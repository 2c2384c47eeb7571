// How `best` picks its plans. As in a battle's tournament, each side looks for better replies to the other. But a side has
// hundreds of plans, and where the first blow matters they beat one another in long circles, so this goes on until neither gains.
import { equilibrium } from "../../balance/sides/equilibrium.js";
import { mixOf, only, type Score, Scores, type StyleShares } from "../../balance/sides/scores.js";
import type { Rounds } from "../../batch/protocol.js";
import { distinct, total } from "../../core/lists.js";
import { Plans } from "./plans.js";
import { chooses, type Skirmish } from "./setup.js";
import { styleNamed } from "./styles.js";

/**
 * Each heat of a race brings its plans to so many trials. It lets so many through at most: those that may be worth a change,
 * within so many standard errors of doubt. The first are too short to give a winner.
 */
const HEATS = [
  { trials: 12, through: 300, doubt: 2.5, mayEnd: false },
  { trials: 40, through: 80, doubt: 2, mayEnd: false },
  { trials: 130, through: 24, doubt: 1.8, mayEnd: true },
  { trials: 400, through: 7, doubt: 1.5, mayEnd: true },
  { trials: 1100, through: 2, doubt: 1, mayEnd: true },
  { trials: 2500, through: 1, doubt: 0, mayEnd: true },
];

/** A quick race is among the plans near a side's own, and finds only plain gains. A full one follows when it finds none. */
const QUICK_HEATS = HEATS.slice(0, 4);

/** The most plans that a heat may add to those found, and to those that run again in every race. */
const MOST = { found: 3, promising: 8 };

/** The trials of any two plans that have been found, and of two that are always played against each other. */
const PAIR_TRIALS = { found: 50, played: 2500, step: 100 };

/**
 * So many trials show how much work one takes. A fight of more than this gets fewer trials throughout, by the square root:
 * a search that took no longer for a large fight would miss good plans.
 */
const LARGE = { trials: 200, work: 4000, leastShare: 0.03 };

/** The gain that is worth a change. It grows by as much again with every so many trials, or luck would keep the search going. */
const WORTH = { gain: 0.02, trials: 200_000 };

const PRECISION = { replies: 1000, leastShare: 0.03 };

class Search {
  private readonly scores: Scores;
  /** These go by side. Sides that are alike share their plans, so only one of them need look. */
  private readonly plans: readonly Plans[];
  private readonly found: readonly Set<number>[];
  private readonly promising = [new Set<number>(), new Set<number>()];
  private readonly choosers: readonly number[];
  private shares: StyleShares;

  constructor(
    skirmish: Skirmish,
    isMirror: boolean,
    /** Its share of the usual trials. */
    private readonly scale: number,
  ) {
    const firsts = skirmish.sides.map(({ tactics }) => styleNamed(tactics));
    const [red, blue] = firsts.map((first) => new Set([first]));
    this.scores = new Scores(isMirror);
    this.plans = skirmish.sides.map((force) => new Plans(force));
    this.found = [red, isMirror ? red : blue];
    this.choosers = (isMirror ? [0] : [0, 1]).filter((side) => chooses(skirmish.sides[side]));
    this.shares = firsts.map(only);
  }

  *run(): Rounds<StyleShares> {
    yield* this.fightPlayed();
    for (let isQuick = true; ; ) {
      const before = JSON.stringify(this.shares);
      let hasReplies = false;
      for (const side of this.choosers) {
        const replies: number[] = yield* this.race(side, isQuick);
        for (const plan of replies) this.found[side].add(plan);
        hasReplies ||= replies.length > 0;
      }
      yield* this.settle();
      const hasChanged = hasReplies && JSON.stringify(this.shares) !== before;
      if (!hasChanged && !isQuick) return this.shares;
      isQuick = hasChanged;
    }
  }

  /** A few plans that do better than the side's present ones, if there are any. */
  private *race(side: number, isQuick: boolean): Rounds<number[]> {
    const { scores, scale } = this;
    const mark = this.scoreOf(side) + WORTH.gain * (1 + scores.trials / scale / WORTH.trials);
    let rivals = this.fieldOf(side, isQuick);
    for (const { trials, through, doubt, mayEnd } of isQuick ? QUICK_HEATS : HEATS) {
      const scored = yield* scores.against(side, rivals, this.shares[1 - side], Math.ceil(scale * trials));
      const luck = ({ variance }: Score): number => doubt * Math.sqrt(variance);
      const traces = new Set<number>();
      const ranked = rivals
        .map((plan, at) => ({ plan, ...scored[at] }))
        // Plans that play alike would crowd the others out.
        .filter(({ trace }) => !traces.has(trace) && traces.add(trace))
        .filter((it) => Math.min(1, it.mean + luck(it)) >= mark)
        .sort((a, b) => b.mean - a.mean)
        .slice(0, through);
      rivals = ranked.map(({ plan }) => plan);
      if (!mayEnd) continue;
      for (const plan of rivals.slice(0, MOST.promising)) this.promising[side].add(plan);
      const sure = ranked.filter((it) => it.mean - luck(it) >= mark);
      if (sure.length > 0) return sure.slice(0, MOST.found).map(({ plan }) => plan);
    }
    return [];
  }

  private fieldOf(side: number, isQuick: boolean): number[] {
    const plans = this.plans[side];
    const [main, ...next] = mixOf(this.shares[side])
      .sort((a, b) => b.share - a.share)
      .map(({ style }) => style);
    const more = isQuick ? plans.near(main) : [...plans.all(main), ...next.slice(0, 2).flatMap((it) => plans.near(it))];
    return distinct([...this.promising[side], ...more]).filter((plan) => !(plan in this.shares[side]));
  }

  /** What a side's present plans score against the other's. */
  private scoreOf(side: number): number {
    const [own, other] = [side, 1 - side].map((at) => mixOf(this.shares[at]));
    return total(own.flatMap((a) => other.map((b) => a.share * b.share * this.scores.of(side, a.style, b.style).mean)));
  }

  /** Finds the shares of the plans found so far. Those that come to be played get more trials, and may then drop out. */
  private *settle(): Rounds<void> {
    const { scores } = this;
    const found = this.found.map((own) => [...own]);
    yield* scores.fightAll(found, Math.ceil(this.scale * PAIR_TRIALS.found));
    for (let before = 0; scores.trials > before; ) {
      before = scores.trials;
      this.shares = equilibrium(scores, found, PRECISION);
      yield* this.fightPlayed();
    }
  }

  private fightPlayed(): Rounds<void> {
    const [red, blue] = this.shares.map(mixOf);
    const { played, step } = PAIR_TRIALS;
    const trialsAt = (share: number): number => Math.ceil(this.scale * step * Math.ceil((played * share) / step));
    return this.scores.fight(
      red.flatMap((a) =>
        blue.map((b) => ({ side: 0, own: a.style, other: b.style, trials: trialsAt(a.share * b.share) })),
      ),
    );
  }
}

export function* search(skirmish: Skirmish, isMirror: boolean): Rounds<StyleShares> {
  const styles = skirmish.sides.map(({ tactics }) => styleNamed(tactics));
  const [{ counts }] = yield [{ first: 0, trials: LARGE.trials, styles }];
  const scale = Math.sqrt((LARGE.work * LARGE.trials) / counts.work.weights[0]);
  return yield* new Search(skirmish, isMirror, Math.max(LARGE.leastShare, Math.min(1, scale))).run();
}
