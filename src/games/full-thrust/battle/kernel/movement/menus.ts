// The orders that a unit may give. The host knows the rules of each movement, and is asked once for each situation.
import { TOLERANCE } from "../../../rules/movement/clock";
import { MENU_SLOTS } from "../../terms";
import * as ask from "../state/ask";
import { Unit } from "../state/fleet";
import { Menu } from "../state/setup";

export function menuOf(unit: Unit): Menu {
  const thrust = unit.systems.thrust;
  const isAtRest = abs(unit.vx) + abs(unit.vy) < TOLERANCE;
  const situation = 1 + 2 * thrust + i32(isAtRest);
  const menus = unit.ship.menus;
  const slot = 2 * (situation % MENU_SLOTS);
  if (menus[slot] !== situation) {
    menus[slot + 1] = i32(ask.menu(unit.id, thrust, isAtRest));
    menus[slot] = situation;
  }
  return changetype<Menu>(menus[slot + 1]);
}
