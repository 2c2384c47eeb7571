// What the turn loop needs from the two models of movement.
import { TOLERANCE } from "../../rules/movement/clock";
import { FORE } from "../terms";
import { battle, setup } from "./battle";
import { neverMeet } from "./escape";
import { Unit } from "./fleet";
import * as tell from "./tell";
import * as vector from "./vector";

/** In line, all ships are at one range and in each other's fore arc, and the range closes each turn. */
function lineRange(turn: i32): f64 {
  return max(min(setup.range, setup.closest), setup.range - setup.closing * f64(turn - 1));
}

function lineReach(turn: i32): i32 {
  // Most battles are over long before their limit, so each turn's is worked out when it first comes up.
  if (!battle.bands[turn]) battle.bands[turn] = i16(1 + setup.bands.at(lineRange(turn)));
  return ((i32(battle.bands[turn]) - 1) << setup.arcBits) + FORE;
}

function show(): void {
  tell.turned(battle.turn);
  if (setup.vector) vector.show();
  else if (battle.turn > 0) tell.closed(lineRange(battle.turn));
}

export class Movement {
  static start(): void {
    if (setup.vector) vector.start();
    if (setup.watched) show();
  }

  static move(): void {
    if (setup.vector) vector.move();
    else battle.reach = lineReach(battle.turn);
    if (setup.watched) show();
  }

  /** True once moving can no longer change who can hit whom. */
  static settled(): bool {
    return setup.vector ? neverMeet() : battle.reach === lineReach(setup.turnLimit);
  }

  @inline
  static reach(shooter: Unit, target: Unit): i32 {
    return setup.vector ? vector.reach(shooter, target) : battle.reach;
  }

  /** The target's defence with its exposure. */
  @inline
  static defence(shooter: Unit, target: Unit): i32 {
    return target.defence() + (setup.vector ? vector.fromRear(shooter, target) : 0);
  }

  static range(from: Unit, to: Unit): f64 {
    return setup.vector ? vector.range(from, to) : lineRange(battle.turn);
  }

  /** Negative when `a` is nearer than `b`, and 0 when they are equally near. */
  static compareRanges(from: Unit, a: Unit, b: Unit): i32 {
    const gap = Movement.range(from, a) - Movement.range(from, b);
    return i32(gap > TOLERANCE) - i32(gap < -TOLERANCE);
  }
}
