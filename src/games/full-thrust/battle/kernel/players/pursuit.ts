// The pilot who wants the most damage dealt less taken next turn; then the least range, nose on if it can; then the
// facing nearest the enemy.
import { FORE, LANES, TIE } from "../../terms";
import { Arc } from "../movement/arcs";
import { headingX, headingY } from "../movement/compass";
import { Unit } from "../state/fleet";
import { all, dot, highest, lowestUnsigned, where } from "../state/lanes";
import { Menu } from "../state/setup";
import { barredLanes } from "./edges";
import { clearExchange, dealt, Exchange, taken } from "./exchange";
import { Sighting } from "./sighting";

/** In boxes. Gains this close are a tie, so that rounding cannot sway a pilot. */
const EQUAL_GAIN = 1e-4;

/** Set in a squared range, so that a pilot turns to face the enemy rather than backs or sidles towards it. */
const NOSE_OFF = 1 << 31;

/** It leaves each choice's gain in `dealt`. */
function mostGain(unit: Unit): v128 {
  // The enemy's fire will be spread over the whole side, so each unit expects its share.
  const share = all(1 / f64(unit.fleet.left));
  let most = all(-Infinity);
  const fours = unit.menu.fours;
  let four = 0;
  do {
    const gain = f32x4.sub(dealt[four], f32x4.mul(taken[four], share));
    const allowed = v128.bitselect(all(-Infinity), gain, barredLanes(four));
    dealt[four] = allowed;
    most = f32x4.pmax(most, allowed);
  } while (++four < fours);
  return highest(most);
}

/**
 * Among the choices with this gain. It leaves each one's range in `taken`. The bits of squared ranges sort as they do,
 * so they are read as whole numbers.
 */
function leastRange(menu: Menu, gain: v128, x: f64, y: f64): v128 {
  const enough = f32x4.sub(gain, all(EQUAL_GAIN));
  let least = i32x4.splat(-1);
  const fours = menu.fours;
  let four = 0;
  do {
    const choices = menu.lanes(four);
    const dx = f32x4.sub(all(x), choices.abeam);
    const dy = f32x4.sub(all(y), choices.ahead);
    const noseOff = where(i32x4.ne(Arc.ofFour(choices.bowX, choices.bowY, dx, dy), i32x4.splat(FORE)), NOSE_OFF);
    const range = v128.or(v128.or(dot(dx, dy, dx, dy), noseOff), f32x4.lt(dealt[four], enough));
    taken[four] = range;
    least = i32x4.min_u(least, range);
  } while (++four < fours);
  return lowestUnsigned(least);
}

/** Among the choices with this range. In a full tie, the earliest on the menu. */
function straightest(menu: Menu, range: v128, x: f64, y: f64): i32 {
  let best = 0;
  let most = -Infinity;
  for (let four = 0; four < menu.fours; four++) {
    for (let lanes = i32x4.bitmask(i32x4.eq(taken[four], range)); lanes; lanes &= lanes - 1) {
      const choice = min(four * LANES + ctz(lanes), menu.size - 1);
      const move = menu.move(choice);
      const straight = (x - move.abeam) * headingX(move.turn) + (y - move.ahead) * headingY(move.turn);
      if (straight <= most + TIE) continue;
      best = choice;
      most = straight;
    }
  }
  return best;
}

export function pursue(unit: Unit, sighting: Sighting): i32 {
  clearExchange(unit);
  for (let at = 0; at < sighting.count; at++) Exchange.next(unit, sighting.units[at], sighting.units[at].drifting);
  const range = leastRange(unit.menu, mostGain(unit), sighting.nearestX, sighting.nearestY);
  return straightest(unit.menu, range, sighting.nearestX, sighting.nearestY);
}
