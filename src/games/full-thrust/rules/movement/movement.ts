import type { FullThrustRules } from "../ruleset.js";
import type { Ship } from "../ships/ship.js";

/** Where a turn's orders leave a unit. */
export interface Fix {
  readonly x: number;
  readonly y: number;
  readonly speed: number;
  /** A clock point, 1 to 12. */
  readonly facing: number;
  readonly orders: string;
}

export interface Orders {
  /** How they are written. */
  readonly help: string;
  /** Flies one unit by each turn's orders as they were typed. It refuses any that are illegal. */
  fly(ship: Ship, turns: readonly string[], rules: FullThrustRules): Fix[];
}

/** All that sets one way of moving apart. Code asks this, and not which movement is in play. */
export interface Movement {
  readonly name: string;
  /** Undefined where nobody manoeuvres, and so where thrust, arcs and maps mean nothing. */
  readonly orders?: Orders;
  /** The settings that count under it, of those that do not count under every movement. */
  readonly settings: readonly string[];
  /** Why the others do not. */
  readonly whyNotOthers: string;
  /** Roughly how many nanoseconds a battle between so many ships takes. */
  work(red: number, blue: number): number;
  /** The usual trials of a price list or a design search, where each is slow. */
  readonly fitTrials?: number;
  /** What a page says of it: its meaning, a replay's caption, our rulings, and any author of its own. */
  readonly meaning: string;
  readonly caption: string;
  readonly rulings: readonly string[];
  readonly credit?: string;
}
