// Nearness, for ordnance. In line each fleet stands at one spot, so the same sums serve.
import { TOLERANCE } from "../../../rules/movement/clock";
import { AFT, BLIND, FORE } from "../../terms";
import { battle, setup } from "../state/battle";
import { Course } from "../state/course";
import { Fleet, Unit } from "../state/fleet";
import { headingX, headingY } from "./compass";
import { arcFrom, plot } from "./manoeuvre";

/** In inches: where a group keeps station on a ship or another group. */
export const STAND_OFF = 2.0;

const planned = new Course();
const astern = new Course();

export function isWithin(a: Course, b: Course, inches: f64): bool {
  return a.distanceTo(b) <= inches + TOLERANCE;
}

export function isCloseBy(a: Course, b: Course): bool {
  return isWithin(a, b, setup.ordnance!.closeBy);
}

/** Whether a place is in any of these arcs of a ship. The rule against firing aft is for guns at ships. */
export function liesIn(arcs: i32, ship: Unit, place: Course): bool {
  const arc = setup.manoeuvres ? arcFrom(ship, ship.course, place) : FORE;
  return (arcs & (1 << (arc === BLIND ? AFT : arc))) !== 0;
}

/** Where a ship's written orders will leave it. The answer lasts until the next call, as does that of `asternOf`. */
export function orderedTo(ship: Unit): Course {
  if (!setup.manoeuvres) return ship.course;
  plot(ship, ship.choice, planned);
  return planned;
}

export function asternOf(course: Course): Course {
  astern.x = course.x - STAND_OFF * headingX(course.facing);
  astern.y = course.y - STAND_OFF * headingY(course.facing);
  return astern;
}

/** Straight towards a place, stopping so far short of it. */
export function flyTowards(from: Course, to: Course, most: f64, short: f64 = 0): void {
  const gap = from.distanceTo(to);
  if (gap <= short) return;
  const share = min(most, gap - short) / gap;
  from.x += share * (to.x - from.x);
  from.y += share * (to.y - from.y);
}

/** The first of the nearest, or null if none is within so many inches. */
export function nearestShip(fleet: Fleet, place: Course, inches: f64): Unit | null {
  let nearest: Unit | null = null;
  let least = inches + 2 * TOLERANCE;
  for (let i = 0; i < fleet.size; i++) {
    const ship = fleet.units[i];
    if (ship.isOut || ship.course.distanceTo(place) >= least - TOLERANCE) continue;
    nearest = ship;
    least = ship.course.distanceTo(place);
  }
  return nearest;
}

export function isInOwnBlast(fleet: Fleet, place: Course): bool {
  const all = battle.attackers;
  for (let at = 0; at < all.markerCount && setup.manoeuvres; at++) {
    const marker = all.markers[at];
    if (marker.isBolt && marker.fleet === fleet && isCloseBy(marker.at, place)) return true;
  }
  return false;
}
