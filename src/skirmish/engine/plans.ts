// A plan is a style, and perhaps a limit to how far some of the side's units move. A limited unit plays exactly as one with
// that move would, and the enemy treats it as one. So a side can play any style as it would with a slower unit.
import { MOVE } from "./rules.js";
import type { Force } from "./setup.js";
import { STYLES } from "./styles.js";

export interface Limit {
  readonly inches: number;
  /** Which of the side's likes keep to it. All do, if none is named. */
  readonly like?: number;
}

const INCHES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 18, 24];

/** A side with more sorts of unit than this is limited only as a whole, since the search would take too long. */
const MOST_LIKES = 4;

export const NO_LIMIT: Limit = { inches: 32_767 };

export function limitsOf({ likes }: Force): Limit[] {
  const moves = likes.map(({ stats }) => stats[MOVE] as number);
  const below = (move: number): number[] => INCHES.filter((inches) => inches < move);
  if (likes.length > MOST_LIKES) return [NO_LIMIT, ...below(Math.max(...moves)).map((inches) => ({ inches }))];
  const second = moves.toSorted((a, b) => b - a)[1] ?? 0;
  return [
    NO_LIMIT,
    ...moves.flatMap((move, like) => below(move).map((inches) => ({ inches, like }))),
    ...below(second).flatMap((inches) => (inches > 0 ? { inches } : [])),
  ];
}

/** Plans go by number. Those with no limit have the numbers of their styles. */
export const planOf = (style: number, limit: number): number => limit * STYLES.length + style;
export const styleIn = (plan: number): number => plan % STYLES.length;
export const limitIn = (plan: number): number => Math.floor(plan / STYLES.length);

/** One that stands still has no use for a limit. */
const goes = (plan: number): boolean => STYLES[styleIn(plan)].name !== "hold";

/** The plans worth trying in place of one: every style, with its limit or none, and its own style with every limit. */
export function plansNear(plan: number, limits: number): number[] {
  const styles = [...STYLES.keys()];
  const moving = goes(plan) ? styleIn(plan) : 0;
  const limited = Array.from({ length: limits }, (_, limit) => planOf(moving, limit));
  return [...new Set([...styles, ...styles.map((style) => planOf(style, limitIn(plan))), ...limited])];
}

export const allPlans = (limits: number): number[] =>
  Array.from({ length: planOf(0, limits) }, (_, plan) => plan).filter((plan) => limitIn(plan) === 0 || goes(plan));

/** What is said of each style, and then of each with a limit. */
export const SAYINGS = ["", ", with some units kept below their full move"].flatMap((limit) =>
  STYLES.map(({ says }) => says + limit),
);

export const sayingOf = (plan: number): number => planOf(styleIn(plan), Math.min(1, limitIn(plan)));
