import { TOLERANCE } from "../fighters/orders.js";
import type { Unit } from "./fleet.js";
import type { Side } from "./setup.js";
import type { Tabletop } from "./tabletop.js";

const SEEKERS: readonly Side["pilot"][] = ["pursue", "joust", "chase"];

/** The thrust with which a unit may try to close the range. */
const threatOf = (unit: Unit): number => (SEEKERS.includes(unit.fleet.side.pilot) ? unit.thrust() : 0);

/**
 * Whether a unit is getting away from an enemy for good. It must be far out of reach and drawing away, and either it is
 * not chased, or it is fleeing at least as hard as it can be chased.
 */
function getsAway(unit: Unit, enemy: Unit, tabletop: Tabletop, beyond: number): boolean {
  const { x, y, vx, vy, pushX, pushY } = tabletop;
  const { id } = unit;
  const chase = threatOf(enemy);
  // A chase is measured along the line of flight, and otherwise along the line between the two.
  const awayX = chase > 0 ? pushX[id] : x[id] - x[enemy.id];
  const awayY = chase > 0 ? pushY[id] : y[id] - y[enemy.id];
  const length = Math.sqrt(awayX * awayX + awayY * awayY);
  return (
    (x[id] - x[enemy.id]) * awayX + (y[id] - y[enemy.id]) * awayY > beyond * length &&
    (vx[id] - vx[enemy.id]) * awayX + (vy[id] - vy[enemy.id]) * awayY >= 0 &&
    pushX[id] * awayX + pushY[id] * awayY >= (chase - TOLERANCE) * length
  );
}

/** Twice the longest reach leaves room for a fleeing pilot's turns. */
const MARGIN = 2;

/** Whether no two enemies can ever be in range again. */
export function neverMeet(units: readonly Unit[], tabletop: Tabletop, reach: number): boolean {
  for (let id = 0; id < units.length; id++) {
    const unit = units[id];
    if (!unit.now.active) continue;
    const enemies = unit.fleet.enemy.units;
    const seeks = threatOf(unit) > 0;
    for (let i = 0; i < enemies.length; i++) {
      if (!enemies[i].now.active) continue;
      // A chaser is judged from its quarry's side.
      if (seeks ? threatOf(enemies[i]) > 0 : !getsAway(unit, enemies[i], tabletop, MARGIN * reach)) return false;
    }
  }
  return true;
}
