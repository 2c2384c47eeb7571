// What the kernel asks of `bridge.ts`. It names states, changes and attackers by their ids.
import { State, Throw } from "./states";

/** Twice the id of a state as an attacker in this situation, and 1 more if it can change nobody. */
export declare function attacker(state: i32, situation: f64): i32;
/** Null for a throw that can change nothing. So are the next two. */
export declare function shot(attacker: i32, target: i32, range: i32, moved: i32): Throw | null;
export declare function upkeep(state: i32, situation: f64, moved: i32): Throw | null;
export declare function recovery(state: i32, situation: f64): Throw | null;
export declare function after(state: i32, change: i32): State;
/** A unit that is `now`, once the step from `was` to `is` is added. */
export declare function added(now: i32, was: i32, is: i32): State;

export declare function canHurt(attacker: i32, target: i32): bool;
export declare function worth(side: i32, attacker: i32, target: i32, like: i32, range: i32, moved: i32): f64;
export declare function stride(
  side: i32,
  attacker: i32,
  state: i32,
  move: i32,
  preyAttacker: i32,
  preyState: i32,
  preyMove: i32,
  range: i32,
  slowest: i32,
  isWaiting: bool,
): i32;
