// Keeps a pilot on the table. A move is safe if the unit could still stop afterwards without ending a turn outside.
import { LANES, STOPS } from "../../terms";
import { headingX, headingY } from "../movement/compass";
import { plot } from "../movement/manoeuvre";
import { menuOf } from "../movement/menus";
import * as ask from "../state/ask";
import { setup } from "../state/battle";
import { Course } from "../state/course";
import { Unit } from "../state/fleet";
import { blankList, List, strideOf } from "../state/list";
import { Room } from "../state/setup";

/** In inches. Single precision must not take a unit over an edge that it has just reached. */
const LEEWAY = 1e-3;

/** Under vector movement: a bow within about 30° of straight back can brake at once, with this share of its thrust. */
const POINTING_BACK = 0.85;

const tried = new Course();

/** By choice: all ones for a move that a pilot must not make. */
export let barred = blankList<i32>(0);
let overshoots = blankList<f64>(0);
let room = 0;

function past(x: f64, y: f64, left: f64, right: f64, down: f64, up: f64): f64 {
  const across = max(x + right, left - x) - setup.halfWidth;
  const along = max(y + up, down - y) - setup.halfLength;
  return max(0, across + LEEWAY) + max(0, along + LEEWAY);
}

function pastByStops(unit: Unit, course: Course): f64 {
  const menu = menuOf(unit, course, true);
  if (!menu.rooms) menu.rooms = ask.rooms(changetype<usize>(menu));
  let least = Infinity;
  for (let stop = 0; stop < STOPS && least > 0; stop++) {
    const it = changetype<Room>(menu.rooms + (course.facing * STOPS + stop) * strideOf<Room>());
    least = min(least, past(course.x, course.y, it.left, it.right, it.down, it.up));
  }
  return least;
}

/** It turns its bow against its velocity, and burns until that is gone. */
function pastByBraking(unit: Unit, course: Course): f64 {
  const speed = sqrt(course.vx * course.vx + course.vy * course.vy);
  const against = -(course.vx * headingX(course.facing) + course.vy * headingY(course.facing));
  const braking = POINTING_BACK * max(1, f64(unit.systems.thrust));
  const turns = (against >= POINTING_BACK * speed ? 0.0 : 1.0) + speed / braking / 2;
  const dx = course.vx * turns;
  const dy = course.vy * turns;
  return past(course.x, course.y, max(0, -dx), max(0, dx), max(0, -dy), max(0, dy));
}

/** How far outside the table a move must take a unit, now or later. To be outside now is the worst. */
function overshoot(unit: Unit, choice: i32): f64 {
  plot(unit, choice, tried);
  const outside = past(tried.x, tried.y, 0, 0, 0, 0);
  if (outside > 0) return 1e6 + outside;
  return setup.facesCourse ? pastByStops(unit, tried) : pastByBraking(unit, tried);
}

export function isSafe(unit: Unit, choice: i32): bool {
  return setup.halfWidth === Infinity || overshoot(unit, choice) === 0;
}

/** Lets a pilot make any move. */
export function barNone(unit: Unit): void {
  const size = unit.menu.fours * LANES;
  if (size > room) {
    room = size;
    barred = blankList<i32>(size);
    overshoots = blankList<f64>(size);
  }
  for (let four = 0; four < unit.menu.fours; four++) changetype<List<v128>>(barred)[four] = i32x4.splat(0);
}

/** Bars every move that is unsafe, or if all are, all but the least unsafe. Call it after `barNone`. */
export function barUnsafe(unit: Unit): void {
  const menu = unit.menu;
  let least = Infinity;
  for (let choice = 0; choice < menu.size; choice++) {
    overshoots[choice] = overshoot(unit, choice);
    least = min(least, overshoots[choice]);
  }
  for (let choice = 0; choice < menu.fours * LANES; choice++)
    barred[choice] = -i32(overshoots[min(choice, menu.size - 1)] > least + LEEWAY * f64(least > 0));
}

export function barredLanes(four: i32): v128 {
  return changetype<List<v128>>(barred)[four];
}
