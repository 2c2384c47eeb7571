// The damage that a unit would deal and take after each move on its menu, four moves at a time.
import { CLOCK } from "../../../rules/movement/clock";
import { EXPOSURES, PDAF } from "../../terms";
import { Arc } from "../movement/arcs";
import { headingX, headingY } from "../movement/compass";
import { setup } from "../state/battle";
import { Course } from "../state/course";
import { Unit } from "../state/fleet";
import { all, cross, dot, lookUp } from "../state/lanes";
import { blankList, List } from "../state/list";
import { Style } from "../state/setup";

/** By four: the most that it would deal to any one enemy, and all that it would take. */
export let dealt = blankList<v128>(0);
export let taken = blankList<v128>(0);
/** The fours in which the turn after next could make a move the best, and then NO_MORE. */
export let inTheRunning = blankList<i32>(0);
export const NO_MORE = -1;
let ours = blankList<f32>(0);
let theirs = blankList<f32>(0);
/** The squared edges of the bands that a move may cross: its own, and then the enemy's. */
let bandEdges = blankList<v128>(0);
let mostFours = 0;
let mostEntries = 0;

/** The lists serve battle after battle, and are replaced only when they are too short. */
export function clearExchange(unit: Unit): void {
  const fours = unit.menu.fours;
  const entries = ((setup.bands.count + 1) * EXPOSURES) << setup.arcBits;
  if (fours > mostFours || entries > mostEntries) {
    mostFours = max(fours, mostFours);
    mostEntries = max(entries, mostEntries);
    dealt = blankList<v128>(mostFours);
    taken = blankList<v128>(mostFours);
    bandEdges = blankList<v128>(mostEntries);
    inTheRunning = blankList<i32>(mostFours + 1);
    ours = blankList<f32>(mostEntries);
    theirs = blankList<f32>(mostEntries);
  }
  for (let four = 0; four < fours; four++) {
    dealt[four] = all(0);
    taken[four] = all(0);
  }
}

/** One unit's mean damage at another, by reach and exposure. A PDAF's is added in `spare`. */
function meanDamage(from: Unit, at: Unit, spare: List<f32>): List<f32> {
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

function squared(range: f64): v128 {
  return all(range * range);
}

function entryOf(band: v128, arc: v128, exposure: v128): v128 {
  return i32x4.add(i32x4.add(band, i32x4.shl(arc, ctz(EXPOSURES))), exposure);
}

export class Exchange {
  /** An offset on the table as a unit sees it: to starboard, and ahead. */
  @inline
  static abeam(unit: Unit, dx: f64, dy: f64): f64 {
    return dx * headingY(unit.course.facing) - dy * headingX(unit.course.facing);
  }

  @inline
  static ahead(unit: Unit, dx: f64, dy: f64): f64 {
    return dx * headingX(unit.course.facing) + dy * headingY(unit.course.facing);
  }

  /** The arc of an offset, once the bow has been turned towards it by the angle that has this cosine and sine. */
  @inline
  private static arcOf(
    ahead: v128,
    abeam: v128,
    unpowered: v128,
    isLater: bool,
    ofSix: bool,
    cos: v128,
    sin: v128,
  ): v128 {
    let along = ahead;
    let across = abeam;
    if (isLater) {
      const wide = f32x4.abs(abeam);
      along = dot(ahead, wide, cos, sin);
      across = v128.or(f32x4.pmax(all(0), cross(wide, ahead, sin, cos)), v128.and(abeam, all(-0.0)));
    }
    return ofSix ? Arc.amongSix(along, across, unpowered) : Arc.amongFour(along, across);
  }

  /** A pilot does not know how a unit will turn in the turn after next, so it allows it a share of its sharpest turn. */
  @inline
  private static laterTurn(unit: Unit, turning: f32): i32 {
    return min(CLOCK / 4, i32(f32(unit.menu.mostTurn) * turning + 0.5));
  }

  @inline
  private static add(
    unit: Unit,
    enemy: Unit,
    course: Course,
    isLater: bool,
    ofSix: bool,
    turning: f32,
    wariness: f32,
  ): void {
    const menu = unit.menu;
    const bands = setup.bands;
    const own = unit.drifting;
    const offsetX = course.x - own.x + (isLater ? course.vx - own.vx : 0);
    const offsetY = course.y - own.y + (isLater ? course.vy - own.vy : 0);
    const range = sqrt(offsetX * offsetX + offsetY * offsetY);
    const reach = menu.furthest + (isLater ? menu.mostGain : 0);
    // The enemy may end up nearer than it is supposed to, by a share of its longest move.
    const margin = f64(wariness) * (enemy.menu.furthest + (isLater ? enemy.menu.mostGain : 0));
    if (range - reach - margin > bands.longest) return;
    const nearest = bands.at(range - reach - margin);
    const furthest = bands.at(range + reach);
    const ourMeans = meanDamage(unit, enemy, ours);
    const theirMeans = meanDamage(enemy, unit, theirs);
    const x = all(Exchange.abeam(unit, offsetX, offsetY));
    const y = all(Exchange.ahead(unit, offsetX, offsetY));
    // Turned right round, since it looks back along the offset.
    const facing = (course.facing + enemy.shipClass.skew - unit.course.facing + CLOCK + CLOCK / 2) % CLOCK;
    const theirX = all(headingX(facing));
    const theirY = all(headingY(facing));
    const theyCoast = i32x4.splat(-i32(course.isUnpowered));
    const skew = unit.shipClass.skew;
    const ourTurn = isLater ? Exchange.laterTurn(unit, turning) : 0;
    const theirTurn = isLater ? Exchange.laterTurn(enemy, turning) : 0;
    const ourCos = all(headingY(ourTurn));
    const ourSin = all(headingX(ourTurn));
    const theirCos = all(headingY(theirTurn));
    const theirSin = all(headingX(theirTurn));
    // All that the loop reads from memory is read once, here.
    const crossed = furthest - nearest;
    for (let edge = 0; edge < crossed; edge++) {
      bandEdges[2 * edge] = squared(bands.edges[nearest + edge]);
      bandEdges[2 * edge + 1] = squared(bands.edges[nearest + edge] + margin);
    }
    const edges = bandEdges;
    const inBand = i32x4.splat(EXPOSURES << setup.arcBits);
    const firstBand = i32x4.splat((nearest * EXPOSURES) << setup.arcBits);
    const worthALook = inTheRunning;
    const allDealt = dealt;
    const allTaken = taken;
    const fours = menu.fours;
    let at = 0;
    if (isLater && worthALook[0] === NO_MORE) return;
    do {
      const four = isLater ? worthALook[at] : at;
      const choices = menu.lanes(four);
      const dx = f32x4.sub(x, isLater ? f32x4.add(choices.abeam, choices.gainAbeam) : choices.abeam);
      const dy = f32x4.sub(y, isLater ? f32x4.add(choices.ahead, choices.gainAhead) : choices.ahead);
      const square = dot(dx, dy, dx, dy);
      let band = firstBand;
      let theirBand = firstBand;
      for (let edge = 0; edge < crossed; edge++) {
        band = i32x4.add(band, v128.and(inBand, f32x4.gt(square, edges[2 * edge])));
        theirBand = i32x4.add(theirBand, v128.and(inBand, f32x4.gt(square, edges[2 * edge + 1])));
      }
      let bowX = choices.bowX;
      let bowY = choices.bowY;
      if (ofSix && skew) {
        bowX = dot(choices.bowX, choices.bowY, all(headingY(skew)), all(headingX(skew)));
        bowY = cross(all(headingY(skew)), all(headingX(skew)), choices.bowX, choices.bowY);
      }
      const weCoast = isLater ? i32x4.splat(0) : choices.unpowered;
      const ourAhead = dot(dx, dy, bowX, bowY);
      const ourArc = Exchange.arcOf(ourAhead, cross(dx, dy, bowX, bowY), weCoast, isLater, ofSix, ourCos, ourSin);
      const theirAhead = dot(dx, dy, theirX, theirY);
      const theirAbeam = cross(dx, dy, theirX, theirY);
      const theirArc = Exchange.arcOf(theirAhead, theirAbeam, theyCoast, isLater, ofSix, theirCos, theirSin);
      const ourRear = Arc.fromRear(ourArc, ofSix);
      const exposure = isLater ? ourRear : i32x4.add(ourRear, choices.exposure);
      allDealt[four] = f32x4.pmax(
        allDealt[four],
        lookUp(ourMeans, entryOf(band, ourArc, Arc.fromRear(theirArc, ofSix))),
      );
      allTaken[four] = f32x4.add(allTaken[four], lookUp(theirMeans, entryOf(theirBand, theirArc, exposure)));
    } while (isLater ? worthALook[++at] !== NO_MORE : ++at < fours);
  }

  /** Takes one more enemy into account, supposing that it ends the turn on this course. */
  static next(unit: Unit, enemy: Unit, course: Course, wariness: f32 = 0): void {
    if (setup.hasSixArcs) Exchange.add(unit, enemy, course, false, true, 0, wariness);
    else Exchange.add(unit, enemy, course, false, false, 0, wariness);
  }

  /** The same for the turn after, if both then carry on and bring their bows round. */
  static later(unit: Unit, enemy: Unit, course: Course, style: Style): void {
    if (setup.hasSixArcs) Exchange.add(unit, enemy, course, true, true, style.turning, style.waryLater);
    else Exchange.add(unit, enemy, course, true, false, style.turning, style.waryLater);
  }
}
