// What the engine needs of a game. A unit is a row of stats, and a rule reads two rows and changes them.

import type { Setting } from "../../dice/formula/formula.js";
import type { Budget } from "../../dice/odds/budget.js";

/** A whole number, a word or a die size. */
export type Stat = Setting;

/** Every game's first four, with their defaults. */
export const COMMON_STATS = { hp: 1, move: 0, attacks: 1, initiative: 0 } as const;
export const [HP, MOVE, ATTACKS, INITIATIVE] = [0, 1, 2, 3];

export type Stats = readonly Stat[];

/** How the fight stands, as one side sees it. */
export type Situation = Readonly<Record<(typeof SITUATION)[number], number>>;
export const SITUATION = ["turn", "friends", "enemies", "losses"] as const;

export interface Circumstances extends Situation {
  readonly range: number;
  /** 1 if the unit has made more than its free move this turn. */
  readonly moved: number;
}

/** New values, each after its place among the stats. */
export type NewStats = readonly (readonly [place: number, value: Stat])[];

/** One way in which a throw can come out. */
export interface Effect {
  readonly chance: number;
  readonly damage: number;
  readonly my: NewStats;
  readonly target: NewStats;
  readonly flees?: boolean;
}

export interface Rule {
  /** All that it reads: the places of each unit's stats, and the circumstances. Its odds are kept by these alone. */
  readonly my: readonly number[];
  readonly target: readonly number[];
  readonly reads: ReadonlySet<string>;
  /** The places of the target's stats that it may change. */
  readonly changes: readonly number[];
  /** Their chances add up to 1. A rule that has no target is given no stats for one. */
  effects(my: Stats, target: Stats, at: Circumstances, budget: Budget): readonly Effect[];
  /** True only if a unit with these stats can change nobody, which saves a look at each enemy. */
  isIdle?(my: Stats): boolean;
  /** Every range at which its odds may differ from those an inch nearer. Undefined if any might. */
  edges?(my: Stats, target: Stats, at: Situation, farthest: number): readonly number[] | undefined;
}

export interface Rules {
  readonly attack: Rule;
  readonly upkeep?: Rule;
  /** Thrown at the start of a unit's go. */
  readonly recovery?: Rule;
  /** The inches that a unit may go without having `moved`. */
  freeMove(stats: Stats): number;
}

/** A game's rules as plain data, which a worker can be sent. */
export interface RulesData {
  /** Says which of the makers builds them. */
  readonly maker: string;
}

export type RulesMakers = Readonly<Record<string, (data: never) => Rules>>;

/** Fields of that data which only messages read. */
export const LABEL_FIELDS = ["name", "source"];
