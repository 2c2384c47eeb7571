// Every throw is worked out once, exactly, and kept by just what its rule reads.
import { InputError } from "../../core/errors.js";
import { cached } from "../../core/lists.js";
import { Budget } from "../../dice/odds/budget.js";
import { type Circumstances, type Rule, type Rules, SITUATION, type Situation, type Stats } from "./rules.js";
import { keyOf, type State, States, type Throw } from "./states.js";

/** One attack on one target, as it stands. */
export interface Shot {
  readonly thrown: Throw;
  /** The chance that it changes the target. Without any, it is not made. */
  readonly chance: number;
  /** The share of the target's hp that it takes, on average. */
  readonly harm: number;
  /** The players' measure of it. It is below 0 until they ask. */
  progress: number;
}

/** The throws of an attacker at all targets that its rule cannot tell apart. */
interface Bands {
  /** For each range, the nearest that has the same odds. */
  readonly nearest: Uint16Array;
  readonly throws: (Throw | undefined)[];
}

/** An attacker and a target, at any range. */
export interface Aim {
  readonly id: number;
  readonly attacker: Attacker;
  readonly target: State;
  readonly bands: Bands;
  readonly shots: (Shot | undefined)[];
  /** What the players have worked out: its reach, standing and moving, and the ranges that it would like. */
  readonly reach: number[];
  wanted: Map<number, number> | undefined;
}

/** All the units, in all the situations, that the attack's rule cannot tell apart. */
export interface Attacker {
  readonly id: number;
  readonly isIdle: boolean;
  readonly stats: Stats;
  readonly situation: Situation;
  readonly bands: Map<string, Bands>;
  /** By the id of the target's state. */
  readonly aims: (Aim | undefined)[];
}

const BYTES = { attacker: 500, bands: 400, aim: 300, shot: 80, situation: 150 };

/** So much work on exact odds takes as long as compiling one formula does. */
const WORK_OF_A_THROW = 20_000;

/** What is kept for each state under one rule, in each situation that the rule can tell apart. */
class ByState<T> {
  private readonly kept: (Map<number, T> | undefined)[] = [];
  private readonly weights: readonly number[];

  constructor(
    { reads }: Rule,
    private readonly states: States,
    private readonly make: (state: State, situation: Situation, moved: number, key: number) => T,
  ) {
    // No side has 256 units, so each count has a byte.
    this.weights = [
      ...SITUATION.map((name, at) => (reads.has(name) ? 2 * 256 ** (3 - at) : 0)),
      Number(reads.has("moved")),
    ];
  }

  get(state: State, at: Situation, moved: number): T {
    const { kept, states, weights } = this;
    const key = SITUATION.reduce((sum, name, place) => sum + weights[place] * at[name], weights[4] * moved);
    return cached(kept[state.id] ?? states.keep(kept, state.id, new Map<number, T>()), key, () => {
      states.bytes += BYTES.situation;
      return this.make(state, at, moved, key);
    });
  }
}

/** Null stands for a throw that can change nothing. */
type Chores = ByState<{ readonly thrown: Throw | null }>;

export class Throws {
  readonly states: States;
  /** How long they took to work out, in throws of an ordinary size. */
  effort = 0;
  readonly upkeeps: Chores | undefined;
  readonly recoveries: Chores | undefined;
  /** By their ids. */
  readonly allAttackers: Attacker[] = [];
  private readonly attackers: ByState<Attacker>;
  private readonly readsMoved: number;
  private readonly oneBand: Uint16Array;
  private readonly everyInch: Uint16Array;
  private aims = 0;

  constructor(
    readonly rules: Rules,
    readonly farthest: number,
    /** Called before anything more is worked out or kept, so that it can refuse. */
    readonly check: () => void = () => {},
  ) {
    const { attack, upkeep, recovery } = rules;
    this.states = new States(rules);
    this.upkeeps = upkeep && this.choresOf(upkeep);
    this.recoveries = recovery && this.choresOf(recovery);
    const attackers = new Map<string, Attacker>();
    this.attackers = new ByState(attack, this.states, ({ stats }, situation, _moved, key) =>
      cached(attackers, `${key} ${keyOf(stats, attack.my)}`, () => {
        this.states.bytes += BYTES.attacker;
        const isIdle = attack.isIdle?.(stats) === true;
        const attacker = { id: attackers.size, isIdle, stats, situation, bands: new Map(), aims: [] };
        this.allAttackers.push(attacker);
        return attacker;
      }),
    );
    this.readsMoved = Number(attack.reads.has("moved"));
    this.oneBand = new Uint16Array(farthest + 1).fill(1);
    this.everyInch = this.oneBand.map((_, range) => range);
  }

  attackerOf(state: State, situation: Situation): Attacker {
    return this.attackers.get(state, situation, 0);
  }

  aimOf(attacker: Attacker, { asTarget }: State): Aim {
    return attacker.aims[asTarget.id] ?? this.newAim(attacker, asTarget);
  }

  shotOf(aim: Aim, range: number, moved: number): Shot {
    const place = 2 * aim.bands.nearest[range] - 2 + (moved & this.readsMoved);
    return aim.shots[place] ?? this.newShot(aim, place);
  }

  private newAim(attacker: Attacker, target: State): Aim {
    this.check();
    const bands = cached(attacker.bands, keyOf(target.stats, this.rules.attack.target), () => {
      this.states.bytes += BYTES.bands + 2 * this.farthest;
      return { nearest: this.bandsOf(attacker, target), throws: [] };
    });
    this.states.bytes += BYTES.aim;
    const aim = {
      id: this.aims++,
      attacker,
      target,
      bands,
      shots: [],
      reach: [-1, -1],
      wanted: undefined,
    };
    return this.states.keep(attacker.aims, target.id, aim);
  }

  private bandsOf({ stats, situation }: Attacker, target: State): Uint16Array {
    const { attack } = this.rules;
    if (!attack.reads.has("range")) return this.oneBand;
    const edges = attack.edges?.(stats, target.stats, situation, this.farthest);
    if (!edges) return this.everyInch;
    const nearest = this.oneBand.slice();
    for (const edge of edges.toSorted((a, b) => a - b)) if (edge > 1) nearest.fill(edge, edge);
    return nearest;
  }

  private newShot({ attacker, target, bands, shots }: Aim, place: number): Shot {
    const { states } = this;
    const at = { ...attacker.situation, range: 1 + (place >> 1), moved: place & 1 };
    const thrown =
      bands.throws[place] ??
      states.keep(bands.throws, place, this.workOut(this.rules.attack, attacker.stats, target.stats, at));
    let [chance, harm] = [0, 0];
    for (const outcome of thrown.outcomes) {
      const after = states.after(target, outcome.target);
      if (after !== target) chance += outcome.chance;
      harm += outcome.chance * Math.max(0, Math.min(1, 1 - after.hp / target.hp));
    }
    states.bytes += BYTES.shot;
    return states.keep(shots, place, { thrown, chance, harm, progress: -1 });
  }

  private choresOf(rule: Rule): Chores {
    const throws = new Map<string, Throw>();
    const make = (state: State, situation: Situation, moved: number, key: number): { thrown: Throw | null } => {
      const thrown = cached(throws, `${key} ${keyOf(state.stats, rule.my)}`, () =>
        this.workOut(rule, state.stats, [], { ...situation, moved, range: 1 }),
      );
      const canChange = thrown.outcomes.some(({ my, flees }) => flees || this.states.after(state, my) !== state);
      return { thrown: canChange ? thrown : null };
    };
    return new ByState(rule, this.states, make);
  }

  private workOut(rule: Rule, my: Stats, target: Stats, at: Circumstances): Throw {
    this.check();
    const budget = new Budget();
    const thrown = this.states.throwOf(rule.effects(my, target, at, budget));
    this.effort += 1 + budget.spent / WORK_OF_A_THROW;
    return thrown;
  }
}

export class TooManyThrows extends InputError {
  constructor() {
    super(
      "this game has too many states: nearly every attack meets stats that have not come up before, and each needs its odds worked out. Keep the stats that change within a few values, with min(…) and max(…), or let the formulas read fewer of them.",
    );
  }
}
