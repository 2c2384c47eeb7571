// Movement in which each unit has its own place, and moves by the orders that were written for it.
import { CLOCK, TOLERANCE, toWholeSpeed } from "../../../rules/movement/clock";
import { COASTING } from "../../terms";
import { battle, setup } from "../state/battle";
import { Course } from "../state/course";
import { Unit } from "../state/fleet";
import { all } from "../state/lanes";
import { Random } from "../state/random";
import * as tell from "../state/tell";
import { Arc } from "./arcs";
import { headingX, headingY } from "./compass";

/** Blue's set-up is red's turned half round, so neither side is favoured. */
export function setUp(): void {
  const distance = abs(setup.range + Random.within(setup.jitter));
  const offset = Random.within(setup.jitter);
  battle.farEdge = setup.halfLength === Infinity ? distance / 2 + setup.pastEnemy : setup.halfLength;
  for (let id = 0; id < battle.size; id++) {
    const unit = battle.units[id];
    const course = unit.course;
    const isRed = unit.fleet === battle.red;
    const forward = unit.fleet.forward;
    const speed = unit.fleet.side.speed;
    course.x = forward * (unit.ship.abeam - offset / 2);
    course.y = -forward * (distance / 2 + unit.ship.astern);
    course.vx = 0;
    course.vy = forward * speed;
    course.facing = isRed ? 0 : CLOCK / 2;
    course.speed = setup.facesCourse ? i32(speed) : i32(speed >= TOLERANCE);
    course.hasJustTurned = false;
  }
}

/** Works out where one choice from its menu would leave a unit. `to` may be its own course. */
export function plot(unit: Unit, choice: i32, to: Course): void {
  const from = unit.course;
  const move = unit.menu.move(choice);
  const bowX = headingX(from.facing);
  const bowY = headingY(from.facing);
  let vx = from.vx + (move.ahead * bowX + move.abeam * bowY);
  let vy = from.vy + (move.ahead * bowY - move.abeam * bowX);
  to.x = from.x + vx;
  to.y = from.y + vy;
  const facing = from.facing + move.turn;
  to.facing = facing - select<i32>(CLOCK, 0, facing >= CLOCK);
  to.isUnpowered = choice < unit.menu.unpowered;
  if (setup.facesCourse) {
    to.speed = move.speed;
    to.hasJustTurned = move.turn !== 0;
    vx = f64(move.speed) * headingX(to.facing);
    vy = f64(move.speed) * headingY(to.facing);
  } else {
    if (setup.hasWholeSpeeds) {
      const scale = toWholeSpeed(sqrt(vx * vx + vy * vy));
      vx *= scale;
      vy *= scale;
    }
    to.speed = i32(abs(vx) + abs(vy) >= TOLERANCE);
  }
  to.vx = vx;
  to.vy = vy;
}

export function move(): void {
  for (let id = 0; id < battle.size; id++) {
    const unit = battle.units[id];
    if (unit.isOut) continue;
    const course = unit.course;
    const vx = course.vx;
    const vy = course.vy;
    plot(unit, unit.choice, course);
    unit.gainX = course.vx - vx;
    unit.gainY = course.vy - vy;
    unit.exposure = unit.choice === 0 ? COASTING : 0;
  }
}

/** An edge is on the table. */
export function isOffTable(course: Course): bool {
  return abs(course.x) > setup.halfWidth + TOLERANCE || abs(course.y) > setup.halfLength + TOLERANCE;
}

export function show(): void {
  for (let id = 0; id < battle.size; id++) {
    const unit = battle.units[id];
    const course = unit.course;
    const exact = sqrt(course.vx * course.vx + course.vy * course.vy);
    const speed = setup.hasWholeSpeeds ? nearest(exact) : exact;
    if (unit.inPlay)
      tell.moved(id, changetype<usize>(unit.menu), unit.choice, course.x, course.y, speed, course.facing);
  }
}

export function range(from: Unit, to: Unit): f64 {
  return from.course.distanceTo(to.course);
}

function arc(from: Unit, course: Course, to: Course): v128 {
  const bowX = all(headingX(course.facing + from.shipClass.skew));
  const bowY = all(headingY(course.facing + from.shipClass.skew));
  const dx = all(to.x - course.x);
  const dy = all(to.y - course.y);
  if (!setup.hasSixArcs) return Arc.ofFour(bowX, bowY, dx, dy);
  return Arc.ofSix(bowX, bowY, dx, dy, i32x4.splat(-i32(course.isUnpowered)));
}

/** The arc in which a unit on this course has a place. */
export function arcFrom(unit: Unit, course: Course, to: Course): i32 {
  return i32x4.extract_lane(arc(unit, course, to), 0);
}

export function reachFrom(unit: Unit, course: Course, to: Course): i32 {
  return (setup.bands.at(course.distanceTo(to)) << setup.arcBits) + arcFrom(unit, course, to);
}

export function reach(shooter: Unit, target: Unit): i32 {
  return reachFrom(shooter, shooter.course, target.course);
}

export function fromRear(shooter: Unit, target: Unit): i32 {
  return i32x4.extract_lane(Arc.fromRear(arc(target, target.course, shooter.course), setup.hasSixArcs), 0);
}
