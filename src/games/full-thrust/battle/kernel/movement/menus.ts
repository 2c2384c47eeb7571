// The orders that a unit may give. The host knows the rules of each movement, and is asked once for each situation.
import { MENU_SLOTS } from "../../terms";
import * as ask from "../state/ask";
import { Course } from "../state/course";
import { Unit } from "../state/fleet";
import { Menu } from "../state/setup";

/** More than any ship's thrust. */
const THRUSTS = 256;

/** For a unit that is on this course. Unless it `spins`, it leaves out free rotation while it is moving. */
export function menuOf(unit: Unit, course: Course, spins: bool): Menu {
  const thrust = unit.systems.thrust;
  const helm = 4 * course.speed + 2 * i32(course.hasJustTurned) + i32(spins);
  const situation = 1 + helm * THRUSTS + thrust;
  const menus = unit.ship.menus;
  const slot = 2 * (((helm >> 1) + 37 * thrust + 128 * i32(spins)) & (MENU_SLOTS - 1));
  if (menus[slot] !== situation) {
    menus[slot + 1] = i32(ask.menu(unit.id, thrust, course.speed, course.hasJustTurned, spins));
    menus[slot] = situation;
  }
  return changetype<Menu>(menus[slot + 1]);
}
