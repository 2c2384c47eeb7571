// What the phases need from the two models of movement.
import { TOLERANCE } from "../../../rules/movement/clock";
import { battle, setup } from "../state/battle";
import { Unit } from "../state/fleet";
import * as line from "./line";
import * as manoeuvre from "./manoeuvre";

function show(): void {
  if (setup.manoeuvres) manoeuvre.show();
  else line.show();
}

export class Movement {
  static setUp(): void {
    if (setup.manoeuvres) manoeuvre.setUp();
    if (setup.watched) show();
  }

  static move(): void {
    if (setup.manoeuvres) manoeuvre.move();
    else line.move();
    if (setup.watched) show();
  }

  /** For a convoy ship, once a turn. */
  static isPastFarEdge(unit: Unit): bool {
    return setup.manoeuvres ? unit.fleet.forward * unit.course.y > battle.farEdge + TOLERANCE : line.runOn(unit);
  }

  @inline
  static reach(shooter: Unit, target: Unit): i32 {
    return setup.manoeuvres ? manoeuvre.reach(shooter, target) : battle.reach;
  }

  /** The target's defence with its exposure. */
  @inline
  static defence(shooter: Unit, target: Unit): i32 {
    return target.defence() + (setup.manoeuvres ? manoeuvre.fromRear(shooter, target) : 0);
  }

  static range(from: Unit, to: Unit): f64 {
    return setup.manoeuvres ? manoeuvre.range(from, to) : line.range();
  }

  /** Negative when `a` is nearer than `b`, and 0 when they are equally near. */
  static compareRanges(from: Unit, a: Unit, b: Unit): i32 {
    const gap = Movement.range(from, a) - Movement.range(from, b);
    return i32(gap > TOLERANCE) - i32(gap < -TOLERANCE);
  }
}
