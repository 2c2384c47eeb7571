import { SIDES } from "../../balance/sides/sides.js";
import { MOVE, type RulesData, type Stats } from "./rules.js";

export const FIRE_ORDERS = ["alternate", "sides", "simultaneous"] as const;
export const FIRSTS = ["coin", ...SIDES, "fewer"] as const;
export const TACTICS = ["best", "advance", "hold"] as const;
export const TARGETINGS = ["threat", "weakest", "in-order", "random", "cheapest"] as const;

/** A side's units that fight alike. */
export interface Like {
  readonly stats: Stats;
  readonly count: number;
  /** What one costs. It is set only where a rule goes by it. */
  readonly points?: number;
}

export interface Force {
  /** In an order that owes nothing to their names, or to how they were typed. */
  readonly likes: readonly Like[];
  /** For an enemy that takes them `in-order`: which of the likes each unit is, as they were typed. */
  readonly typed?: readonly number[];
  /** `usual` is the style that `best` starts from. */
  readonly tactics: (typeof TACTICS)[number] | "usual";
  readonly targeting: (typeof TARGETINGS)[number];
  readonly breaksAt?: number;
  readonly mayGainMove?: boolean;
}

/** For each like, the most that it could come to move. */
export const topMovesOf = ({ likes, mayGainMove }: Force): number[] =>
  likes.map(({ stats }) => (mayGainMove ? Number.POSITIVE_INFINITY : (stats[MOVE] as number)));

/** Whether it has plans to choose among. */
export const chooses = (force: Force): boolean => force.tactics === "best" && topMovesOf(force).some((it) => it > 0);

/** One skirmish, as plain data. */
export interface Skirmish {
  readonly rules: RulesData;
  readonly sides: readonly Force[];
  readonly range: number;
  readonly depth: number;
  readonly fire: (typeof FIRE_ORDERS)[number];
  readonly first: (typeof FIRSTS)[number];
  readonly group: number;
  readonly turnLimit: number;
}

export const farthestIn = ({ range, depth }: Skirmish): number => range + 2 * depth;

export const sizeOf = ({ likes }: Force): number => likes.reduce((sum, { count }) => sum + count, 0);

/** Roughly how many nanoseconds a trial takes. Each attack weighs every enemy. */
export function workOf({ sides }: Skirmish): number {
  const [red, blue] = sides.map(sizeOf);
  return 600 * (red + blue) + 30 * red * blue;
}
