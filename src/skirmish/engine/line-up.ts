// One side of a skirmish: the order in which its units go, and what the enemy makes of them.
import { repeated } from "../../core/lists.js";
import { peakOf, progressOf } from "./judging.js";
import type { Situation } from "./rules.js";
import { type Force, sizeOf } from "./setup.js";
import type { State } from "./states.js";
import type { Aim, Throws } from "./throws.js";

export interface Fighter {
  /** Which of its side's likes it is, and which one of them. */
  readonly like: number;
  readonly number: number;
  readonly start: State;
}

/** Even a unit that can do nothing has to be beaten, so it has this much threat. */
const LEAST_THREAT = 1e-3;

/** A unit's threat is never taken to be under this share of what it began with: one that is reloading will fire again. */
const LASTING_THREAT = 0.3;

export class LineUp {
  /** The most dangerous first, which is the order in which they go. */
  readonly all: readonly Fighter[];
  /** The order in which the enemy takes them, when it has no reason to choose. */
  readonly asTargets: readonly Fighter[];
  private readonly starts: readonly State[];
  private readonly opening: Situation;
  private readonly foes: readonly { readonly state: State; readonly count: number }[];
  /** By the id of a state. */
  private readonly threats: (number | undefined)[] = [];

  constructor(
    private readonly throws: Throws,
    readonly force: Force,
    private readonly other: Force,
  ) {
    this.opening = { turn: 1, friends: sizeOf(force), enemies: sizeOf(other), losses: 0 };
    this.foes = other.likes.map(({ stats, count }) => ({ state: throws.states.of(stats), count }));
    this.starts = force.likes.map(({ stats }) => throws.states.of(stats));
    const likes = force.likes.map(({ count }, like) =>
      repeated(count, this.starts[like]).map((start, number): Fighter => ({ like, number, start })),
    );
    const threats = this.starts.map((start) => this.threatOf(start));
    const inOrder = likes.toSorted(([a], [b]) => threats[b.like] - threats[a.like]);
    this.all = inOrder.flat();
    const pointsOf = ({ like }: Fighter): number => force.likes[like].points ?? 0;
    const queues = likes.map((own) => [...own]);
    // Of two that cost the same, an owner gives up the less dangerous.
    const byPrice = (): Fighter[] =>
      inOrder
        .toReversed()
        .flat()
        .sort((a, b) => pointsOf(a) - pointsOf(b));
    this.asTargets =
      force.typed?.map((like) => queues[like].shift() as Fighter) ??
      (other.targeting === "cheapest" ? byPrice() : this.all);
  }

  /** What an attack on one of its units is worth to the enemy: more is better, and 0 means that it could change nothing. */
  worthOf(aim: Aim, target: State, like: number, range: number, moved: number): number {
    const { targeting } = this.other;
    if (this.throws.shotOf(aim, range, moved).chance === 0) return 0;
    if (targeting !== "threat" && targeting !== "weakest") return 1;
    const progress = progressOf(this.throws, aim, range, moved);
    if (targeting === "weakest") return 1 / (target.hp + 1 - progress / 2);
    return progress * Math.max(this.threatOf(target), LASTING_THREAT * this.threatOf(this.starts[like]));
  }

  /** What one of its units in this state can do to the enemy's in a go, on average. */
  private threatOf(state: State): number {
    const { throws, opening } = this;
    this.threats[state.id] ??= this.foes.reduce((threat, foe) => {
      const aim = throws.aimOf(throws.attackerOf(state, opening), foe.state);
      return threat + (state.attacks * peakOf(throws, aim) * foe.count) / opening.enemies;
    }, LEAST_THREAT);
    return this.threats[state.id] as number;
  }
}
