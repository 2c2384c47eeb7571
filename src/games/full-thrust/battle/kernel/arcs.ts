import { setup } from "./battle";
import { Unit } from "./fleet";
import { Arc } from "./geometry";

export class Arcs {
  /** The arc in which a unit sees an offset, under the rules in hand, at some facing and with or without thrust. */
  @inline
  static of(unit: Unit, facing: i32, dx: f64, dy: f64, coasting: bool): i32 {
    if (!setup.fleetBook) return Arc.ofFour(facing, dx, dy);
    return Arc.ofSix(facing + unit.design.skew, dx, dy, (coasting ? setup.aftCoasting : setup.aftUnderThrust) !== 0);
  }
}
