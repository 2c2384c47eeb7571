// The arc in which a unit sees an offset, from the direction of its bow. An edge belongs to the arc nearer the bow,
// and range 0 to the fore arc.
import { AFT, BLIND, FORE, FROM_REAR, PORT, STARBOARD } from "../../terms";
import { setup } from "../state/battle";
import { all, cross, dot, where } from "../state/lanes";

/** In inches: about as fine as single precision can tell at the ranges of play. */
const ON_EDGE = 1e-5;
const TAN_60 = 1.7320508075688772;

export class Arc {
  @inline
  static ofFour(bowX: v128, bowY: v128, dx: v128, dy: v128): v128 {
    return Arc.amongFour(dot(dx, dy, bowX, bowY), cross(dx, dy, bowX, bowY));
  }

  /** The same from how far the offset lies ahead and to starboard. */
  @inline
  static amongFour(along: v128, abeam: v128): v128 {
    const ahead = f32x4.add(along, all(ON_EDGE));
    // Past both edges of the fore arc is aft.
    return v128.or(where(f32x4.lt(ahead, f32x4.neg(abeam)), PORT), where(f32x4.lt(ahead, abeam), STARBOARD));
  }

  /** `coasting` is a comparison: whether the unit used no thrust. */
  static ofSix(bowX: v128, bowY: v128, dx: v128, dy: v128, coasting: v128): v128 {
    return Arc.amongSix(dot(dx, dy, bowX, bowY), cross(dx, dy, bowX, bowY), coasting);
  }

  @inline
  static amongSix(along: v128, abeam: v128, coasting: v128): v128 {
    const ahead = f32x4.add(along, all(ON_EDGE));
    const edge = f32x4.mul(f32x4.abs(abeam), all(TAN_60));
    const fromBow = i32x4.add(i32x4.splat(1), where(f32x4.lt(ahead, all(0)), 1));
    const side = v128.bitselect(fromBow, i32x4.sub(i32x4.splat(2 * AFT), fromBow), f32x4.gt(abeam, all(0)));
    const aft = v128.bitselect(
      i32x4.splat(setup.aftCoasting ? AFT : BLIND),
      i32x4.splat(setup.aftUnderThrust ? AFT : BLIND),
      coasting,
    );
    const behind = v128.bitselect(aft, side, f32x4.lt(ahead, f32x4.neg(edge)));
    return v128.bitselect(i32x4.splat(FORE), behind, f32x4.ge(ahead, edge));
  }

  /** What a target's exposure gains when it has the shooter in this arc. */
  @inline
  static fromRear(arc: v128, ofSix: bool): v128 {
    const isAft = i32x4.eq(arc, i32x4.splat(AFT));
    return where(ofSix ? v128.or(isAft, i32x4.eq(arc, i32x4.splat(BLIND))) : isAft, FROM_REAR);
  }
}
