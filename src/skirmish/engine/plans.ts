// A plan is a style, and for each of the side's likes perhaps a limit to its move. A limited unit plays exactly as one with
// that move would, and the enemy treats it as one. So a side has the plans that it would have with slower units.
import { distinct } from "../../core/lists.js";
import { type Force, topMovesOf } from "./setup.js";
import { STYLES } from "./styles.js";

/** In inches. The first stands for none. */
const LIMITS = [32_767, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 18, 24];

/** A plan is one number, with a digit for each like's limit. Likes past those that it has room for share the last. */
const DIGITS = 11;

/** Past so many likes, the search would take too long if it tried each one's limits with every style. */
const FEW_LIKES = 4;

/** Each is a place in LIMITS. */
type Digits = readonly number[];

const digitsIn = (plan: number): Digits =>
  Array.from({ length: DIGITS }, (_, at) => Math.floor(plan / STYLES.length / LIMITS.length ** at) % LIMITS.length);

/** Plans with no limit have the numbers of their styles. */
const numberOf = (style: number, digits: Digits): number =>
  style + STYLES.length * digits.reduceRight((code, digit) => code * LIMITS.length + digit, 0);

export const planOf = (style: number, inches: readonly (number | undefined)[]): number =>
  numberOf(
    style,
    inches.map((it) => (it === undefined ? 0 : LIMITS.indexOf(it))),
  );

export const styleIn = (plan: number): number => plan % STYLES.length;

export const isStill = (plan: number): boolean => STYLES[styleIn(plan)].name === "hold";

export const limitIn = (plan: number, like: number): number =>
  LIMITS[Math.floor(plan / STYLES.length / LIMITS.length ** Math.min(like, DIGITS - 1)) % LIMITS.length];

/** The plans that one side may try in place of another. */
export class Plans {
  /** For each digit, the values that it may take. */
  private readonly choices: readonly Digits[];
  /** Those that keep all the likes to one pace. */
  private readonly even: readonly Digits[];

  constructor(force: Force) {
    const moves = topMovesOf(force);
    this.choices = moves.slice(0, DIGITS).map((own, at) => {
      const move = at < DIGITS - 1 ? own : Math.max(...moves.slice(at));
      return [...LIMITS.keys()].filter((digit) => digit === 0 || LIMITS[digit] < move);
    });
    this.even = [...LIMITS.keys()].map((digit) => this.choices.map((own) => (own.includes(digit) ? digit : 0)));
  }

  /** Every style, with its limits or none, and its own style with other limits. */
  near(plan: number): number[] {
    const own = digitsIn(plan);
    const moving = isStill(plan) ? 0 : styleIn(plan);
    const limited = [...this.besides(own), ...this.even].map((digits) => numberOf(moving, digits));
    return distinct([...inEveryStyle([[], own]), ...limited]);
  }

  /** Those, and every style with other limits. */
  all(plan: number): number[] {
    const single =
      this.choices.length > FEW_LIKES ? [] : [digitsIn(plan), digitsIn(0)].flatMap((it) => this.besides(it));
    return distinct([...this.near(plan), ...inEveryStyle([...this.even, ...single])]);
  }

  /** Those that differ in one like's limit. */
  private besides(digits: Digits): Digits[] {
    return this.choices.flatMap((own, at) => own.map((digit) => digits.with(at, digit)));
  }
}

const inEveryStyle = (limits: readonly Digits[]): number[] =>
  limits.flatMap((digits) => STYLES.map((_, style) => numberOf(style, digits)));
