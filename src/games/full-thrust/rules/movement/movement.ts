import type { FullThrustRules } from "../ruleset.js";
import type { Ship } from "../ships/ship.js";
import type { Table } from "./table.js";

/** Where a turn's orders leave a unit. */
export interface Fix {
  readonly x: number;
  readonly y: number;
  readonly speed: number;
  /** A clock point, 1 to 12. */
  readonly facing: number;
  readonly orders: string;
}

/** What the way that a ship handles depends on. */
export type Handled = Pick<Ship, "hull" | "abilities"> & { readonly fleetBook?: { readonly advancedDrive?: boolean } };

/** All that decides which orders a unit may give this turn, besides its design. */
export interface Helm {
  readonly thrust: number;
  /** Where a ship need not face its course, all that matters is whether this is 0. */
  readonly speed: number;
  readonly hasJustTurned: boolean;
}

/** One legal set of orders, as seen from a unit that faces 12. */
export interface Move {
  /** As they are written, given the clock point that it ends up facing. */
  show(facing: number): string;
  /** Where it ends, from where it would have with no orders. */
  readonly abeam: number;
  readonly ahead: number;
  /** What it adds to the velocity. */
  readonly gainAbeam: number;
  readonly gainAhead: number;
  /** Clock points to starboard, 0 to 11. */
  readonly turn: number;
  /** The new speed, where a ship faces its course. */
  readonly speed: number;
  readonly isPowered: boolean;
}

/** Where a unit that faces 12 ends each turn of one way of stopping, from where it is now. */
export type Stop = readonly (readonly [abeam: number, ahead: number])[];

export interface Orders {
  /** How they are written. */
  readonly help: string;
  /** Whether a ship always faces its course, and so has a speed in place of a velocity. */
  readonly facesCourse: boolean;
  hasWholeSpeeds(rules: FullThrustRules): boolean;
  /** The legal orders that are worth a pilot's thought. The first is to give none, and any others that use no thrust follow it. */
  moves(ship: Handled, helm: Helm, rules: FullThrustRules): Move[];
  /** Where a ship faces its course: the ways in which it could keep from running on, each made of those `moves`. */
  stops?(ship: Handled, helm: Helm): Stop[];
  /** Flies one unit from 0,0, facing 12, by each turn's orders as they were typed. It refuses any that are illegal. */
  fly(ship: Ship, turns: readonly string[], speed: number, rules: FullThrustRules): Fix[];
}

/** All that sets one way of moving apart. Code asks this, and not which movement is in play. */
export interface Movement {
  readonly name: string;
  /** Undefined where nobody manoeuvres, and so where thrust, arcs and maps mean nothing. */
  readonly orders?: Orders;
  /** The table that it is usually played on. Null is one without edges. */
  readonly table: Table | null;
  /** The settings that count under it, of those that do not count under every movement. */
  readonly settings: readonly string[];
  /** Why the others do not. */
  readonly whyNotOthers: string;
  /** Roughly how many nanoseconds a battle between so many ships takes. */
  work(red: number, blue: number): number;
  /** The usual trials of a battle, and of a price list or a design search, where each is slow. */
  readonly trials?: number;
  readonly fitTrials?: number;
  /** What a page says of it: its meaning, a replay's caption, our rulings, and any author of its own. */
  readonly meaning: string;
  readonly caption: string;
  readonly rulings: readonly string[];
  readonly credit?: string;
}
