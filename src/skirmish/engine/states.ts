// Each row of stats that a unit comes to is one object, and remembers where every change leads.
import { InputError } from "../../core/errors.js";
import { limitOf, pastLimit } from "../../core/limits.js";
import { cached } from "../../core/lists.js";
import { aliasesOf } from "../../dice/simulate/alias.js";
import { ATTACKS, type Effect, HP, INITIATIVE, MOVE, type NewStats, type Rules, type Stats } from "./rules.js";

/** What a throw does to one unit. */
export interface Change {
  readonly id: number;
  readonly damage: number;
  readonly stats: NewStats;
}

export interface Outcome {
  readonly chance: number;
  readonly my: Change | undefined;
  readonly target: Change | undefined;
  readonly flees: boolean;
}

export class State {
  readonly hp: number;
  readonly move: number;
  readonly attacks: number;
  readonly initiative: number;
  /** The first state that an attacker cannot tell from this one. */
  asTarget: State = this;
  /** By the id of a change. */
  readonly next: (State | undefined)[] = [];

  constructor(
    readonly id: number,
    readonly stats: Stats,
    readonly freeMove: number,
  ) {
    this.hp = stats[HP] as number;
    this.move = Math.max(0, stats[MOVE] as number);
    this.attacks = Math.max(0, stats[ATTACKS] as number);
    this.initiative = stats[INITIATIVE] as number;
    if (this.attacks > limitOf("attacks"))
      throw new InputError(`a unit comes to ${this.attacks} attacks, ${pastLimit("attacks")}. Put min(…) round it.`);
  }
}

/** The outcomes of one throw, as an alias table. */
export class Throw {
  readonly shares: readonly number[];
  readonly others: readonly number[];

  constructor(readonly outcomes: readonly Outcome[]) {
    const chances = outcomes.map(({ chance }) => chance);
    ({ shares: this.shares, others: this.others } = aliasesOf(chances, outcomes.length));
  }

  at(share: number): Outcome {
    const place = share * this.outcomes.length;
    const column = Math.floor(place);
    return this.outcomes[place - column < this.shares[column] ? column : this.others[column]];
  }
}

export const keyOf = (stats: Stats, places: readonly number[]): string => JSON.stringify(places.map((at) => stats[at]));

const BYTES = { state: 500, stat: 20, change: 300, outcome: 150, place: 12 };

/** V8 leaves a list with a longer gap than this sparse. */
const LONGEST_GAP = 1024;

export class States {
  /** Roughly what it holds, and all that is kept about these states. */
  bytes = 0;
  /** By their ids. */
  readonly all: State[] = [];
  readonly allChanges: Change[] = [];
  private readonly states = new Map<string, State>();
  private readonly changes = new Map<string, Change>();
  private readonly targets = new Map<string, State>();
  private readonly seen: readonly number[];

  constructor(private readonly rules: Rules) {
    this.seen = [HP, MOVE, ...rules.attack.target, ...rules.attack.changes];
  }

  of(stats: Stats): State {
    return cached(this.states, JSON.stringify(stats), () => {
      this.bytes += BYTES.state + BYTES.stat * stats.length;
      const state = new State(this.states.size, stats, this.rules.freeMove(stats));
      this.all.push(state);
      state.asTarget = cached(this.targets, keyOf(stats, this.seen), () => state);
      return state;
    });
  }

  after(state: State, change: Change | undefined): State {
    return change === undefined ? state : (state.next[change.id] ?? this.changed(state, change));
  }

  /** A unit that is `now`, once the step from `was` to `is` is added. It takes no stat but hp below 0. */
  added(now: State, was: State, is: State): State {
    const stats = now.stats.map((value, place) => {
      const [from, to] = [was.stats[place], is.stats[place]];
      if (JSON.stringify(from) === JSON.stringify(to)) return value;
      if (typeof from !== "number" || typeof to !== "number" || typeof value !== "number") return to;
      return place === HP ? value + to - from : Math.max(Math.min(0, value, to), value + to - from);
    });
    return this.of(stats);
  }

  throwOf(effects: readonly Effect[]): Throw {
    this.bytes += BYTES.change + BYTES.outcome * effects.length;
    return new Throw(
      effects.map(({ chance, damage, my, target, flees = false }) => ({
        chance,
        my: this.changeOf(0, my),
        target: this.changeOf(damage, target),
        flees,
      })),
    );
  }

  /** Puts a thing in a list that goes by ids, and counts the room that it takes. */
  keep<T>(list: (T | undefined)[], id: number, thing: T): T {
    this.bytes += BYTES.place * Math.max(4, Math.min(LONGEST_GAP, id - list.length));
    list[id] = thing;
    return thing;
  }

  private changed(state: State, change: Change): State {
    const stats = [...state.stats];
    for (const [place, value] of change.stats) stats[place] = value;
    stats[HP] = (stats[HP] as number) - change.damage;
    return this.keep(state.next, change.id, this.of(stats));
  }

  private changeOf(damage: number, stats: NewStats): Change | undefined {
    if (damage === 0 && stats.length === 0) return undefined;
    return cached(this.changes, JSON.stringify([damage, stats]), () => {
      this.bytes += BYTES.change;
      const change = { id: this.changes.size, damage, stats };
      this.allChanges.push(change);
      return change;
    });
  }
}
