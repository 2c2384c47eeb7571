import { TOLERANCE } from "../../../rules/movement/clock";
import { DRIFT, EVADE } from "../../terms";
import { battle, setup } from "../state/battle";
import { Unit } from "../state/fleet";

/** Twice the longest reach leaves room for a fleeing pilot's turns. */
const MARGIN = 2.0;

/** The thrust with which a unit may try to close the range. */
function threatOf(unit: Unit): i32 {
  const pilot = unit.fleet.style.pilot;
  return pilot === EVADE || pilot === DRIFT ? 0 : unit.systems.thrust;
}

/**
 * Whether a unit is getting away from an enemy for good. It must be far out of reach and drawing away, and either it is
 * not chased, or it is fleeing at least as hard as it can be chased.
 */
function getsAway(unit: Unit, enemy: Unit): bool {
  const chase = threatOf(enemy);
  // A chase is measured along the line of flight, and otherwise along the line between the two.
  const awayX = chase > 0 ? unit.gainX : unit.course.x - enemy.course.x;
  const awayY = chase > 0 ? unit.gainY : unit.course.y - enemy.course.y;
  const length = sqrt(awayX * awayX + awayY * awayY);
  return (
    (unit.course.x - enemy.course.x) * awayX + (unit.course.y - enemy.course.y) * awayY >
      MARGIN * setup.bands.longest * length &&
    (unit.course.vx - enemy.course.vx) * awayX + (unit.course.vy - enemy.course.vy) * awayY >= 0 &&
    unit.gainX * awayX + unit.gainY * awayY >= (f64(chase) - TOLERANCE) * length
  );
}

/** Whether no two enemies can ever be in range again. It holds only where there are no edges. */
export function neverMeet(): bool {
  for (let id = 0; id < battle.size; id++) {
    const unit = battle.units[id];
    if (unit.isOut) continue;
    const seeks = threatOf(unit) > 0;
    for (let i = 0; i < unit.fleet.enemy.size; i++) {
      const enemy = unit.fleet.enemy.units[i];
      // A chaser is judged from its quarry's side.
      if (enemy.inPlay && (seeks ? threatOf(enemy) > 0 : !getsAway(unit, enemy))) return false;
    }
  }
  return true;
}
