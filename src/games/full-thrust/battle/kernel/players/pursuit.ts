import { CLOCK } from "../../../rules/movement/clock";
import { EXPOSURES, FORE, LANES, PDAF, TIE } from "../../terms";
import { Arc } from "../movement/arcs";
import { headingX, headingY } from "../movement/compass";
import { setup } from "../state/battle";
import { Unit } from "../state/fleet";
import { all, cross, dot, highest, lookUp, lowestUnsigned, where } from "../state/lanes";
import { blankList, List } from "../state/list";
import { Menu } from "../state/setup";
import { Sighting } from "./sighting";

/** In boxes. Gains this close are a tie, so that rounding cannot sway a pilot. */
const EQUAL_GAIN = 1e-4;

/** Set in a squared range, so that a pilot turns to face the enemy rather than backs or sidles towards it. */
const NOSE_OFF = 1 << 31;

function entryOf(band: v128, arc: v128, exposure: v128): v128 {
  return i32x4.add(i32x4.shl(i32x4.add(i32x4.shl(band, setup.arcBits), arc), ctz(EXPOSURES)), exposure);
}

/** One unit's mean damage at another, by reach and exposure. A PDAF's is added in `spare`. */
function outlookOf(from: Unit, at: Unit, spare: List<f32>): List<f32> {
  const means = from.guns.outlook(at.systems.defence);
  if (!at.shipClass.fighter || !from.ship.firesPdaf) return means;
  const inBand = EXPOSURES << setup.arcBits;
  for (let band = 0; band <= setup.bands.count; band++) {
    const shot = from.shipClass.pdafShots[band];
    const flak = shot ? f32(shot.at(at.systems.defence).mean * from.systems.working[PDAF]) : f32(0);
    for (let entry = band * inBand; entry < (band + 1) * inBand; entry++) spare[entry] = means[entry] + flak;
  }
  return spare;
}

/**
 * The pilot who wants the most damage dealt less taken; then the least range, nose on if it can; then the facing
 * nearest the enemy. It takes the choices on its menu four at a time.
 */
@unmanaged
export class Pursuit {
  /** By choice: the damage that it would deal and take, and then its gain and its range. */
  private dealt: List<v128>;
  private taken: List<v128>;
  private scores: List<v128>;
  private ours: List<f32>;
  private theirs: List<f32>;

  constructor(
    public mostFours: i32,
    public mostEntries: i32,
  ) {
    this.dealt = blankList<v128>(mostFours);
    this.taken = blankList<v128>(mostFours);
    this.scores = blankList<v128>(mostFours);
    this.ours = blankList<f32>(mostEntries);
    this.theirs = blankList<f32>(mostEntries);
  }

  choose(unit: Unit, sighting: Sighting): i32 {
    for (let enemy = 0; enemy < sighting.count; enemy++)
      this.weigh(unit, sighting.units[enemy], sighting.x[enemy], sighting.y[enemy]);
    const gain = this.mostGain(unit);
    const range = this.leastRange(unit.menu, gain, sighting.nearestX, sighting.nearestY);
    return this.straightest(unit.menu, range, sighting.nearestX, sighting.nearestY);
  }

  /** Takes one more enemy into account. */
  private weigh(unit: Unit, enemy: Unit, x: f64, y: f64): void {
    const menu = unit.menu;
    const bands = setup.bands;
    const range = sqrt(x * x + y * y);
    const nearest = bands.at(range - menu.furthest);
    if (nearest === bands.count) return;
    const furthest = bands.at(range + menu.furthest);
    const ours = outlookOf(unit, enemy, this.ours);
    const theirs = outlookOf(enemy, unit, this.theirs);
    // Turned right round, since it looks back along the offset.
    const facing = (enemy.facing + enemy.shipClass.skew - unit.facing + CLOCK + CLOCK / 2) % CLOCK;
    const theirX = all(headingX(facing));
    const theirY = all(headingY(facing));
    const skewX = all(headingX(unit.shipClass.skew));
    const skewY = all(headingY(unit.shipClass.skew));
    for (let four = 0; four < menu.fours; four++) {
      const choices = menu.lanes(four);
      const dx = f32x4.sub(all(x), choices.abeam);
      const dy = f32x4.sub(all(y), choices.ahead);
      const distance = f32x4.sqrt(dot(dx, dy, dx, dy));
      let band = i32x4.splat(nearest);
      for (let edge = nearest; edge < furthest; edge++)
        band = i32x4.sub(band, f32x4.gt(distance, all(bands.edges[edge])));
      let ourArc: v128;
      let theirArc: v128;
      if (setup.hasSixArcs) {
        const bowX = dot(choices.bowX, choices.bowY, skewY, skewX);
        const bowY = cross(skewY, skewX, choices.bowX, choices.bowY);
        ourArc = Arc.ofSix(bowX, bowY, dx, dy, choices.unpowered);
        theirArc = Arc.ofSix(theirX, theirY, dx, dy, i32x4.splat(-1));
      } else {
        ourArc = Arc.ofFour(choices.bowX, choices.bowY, dx, dy);
        theirArc = Arc.ofFour(theirX, theirY, dx, dy);
      }
      const shot = lookUp(ours, entryOf(band, ourArc, Arc.fromRear(theirArc)));
      const reply = lookUp(theirs, entryOf(band, theirArc, i32x4.add(Arc.fromRear(ourArc), choices.exposure)));
      this.dealt[four] = f32x4.pmax(this.dealt[four], shot);
      this.taken[four] = f32x4.add(this.taken[four], reply);
    }
  }

  /** It also clears the damage for the next pilot. */
  private mostGain(unit: Unit): v128 {
    // The enemy's fire will be spread over the whole side, so each unit expects its share.
    const share = all(1 / f64(unit.fleet.left));
    let most = all(-Infinity);
    for (let four = 0; four < unit.menu.fours; four++) {
      const gain = f32x4.sub(this.dealt[four], f32x4.mul(this.taken[four], share));
      most = f32x4.pmax(most, gain);
      this.scores[four] = gain;
      this.dealt[four] = all(0);
      this.taken[four] = all(0);
    }
    return highest(most);
  }

  /** Among the choices with this gain. The bits of squared ranges sort as they do, so they are read as whole numbers. */
  private leastRange(menu: Menu, gain: v128, x: f64, y: f64): v128 {
    const enough = f32x4.sub(gain, all(EQUAL_GAIN));
    let least = i32x4.splat(-1);
    for (let four = 0; four < menu.fours; four++) {
      const choices = menu.lanes(four);
      const dx = f32x4.sub(all(x), choices.abeam);
      const dy = f32x4.sub(all(y), choices.ahead);
      const noseOff = where(i32x4.ne(Arc.ofFour(choices.bowX, choices.bowY, dx, dy), i32x4.splat(FORE)), NOSE_OFF);
      const range = v128.or(v128.or(dot(dx, dy, dx, dy), noseOff), f32x4.lt(this.scores[four], enough));
      least = i32x4.min_u(least, range);
      this.scores[four] = range;
    }
    return lowestUnsigned(least);
  }

  /** Among the choices with this range. In a full tie, the earliest on the menu. */
  private straightest(menu: Menu, range: v128, x: f64, y: f64): i32 {
    let best = 0;
    let most = -Infinity;
    for (let four = 0; four < menu.fours; four++) {
      for (let lanes = i32x4.bitmask(i32x4.eq(this.scores[four], range)); lanes; lanes &= lanes - 1) {
        const choice = min(four * LANES + ctz(lanes), menu.size - 1);
        const turn = menu.turn[choice];
        const straight = (x - menu.abeam[choice]) * headingX(turn) + (y - menu.ahead[choice]) * headingY(turn);
        if (straight <= most + TIE) continue;
        best = choice;
        most = straight;
      }
    }
    return best;
  }
}
