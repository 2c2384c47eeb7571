import { TIE } from "../../terms";
import { plot } from "../movement/manoeuvre";
import { Course } from "../state/course";
import { Unit } from "../state/fleet";

const tried = new Course();

/** A convoy ship's orders: those that take it furthest towards the far edge. */
export function runForIt(unit: Unit): i32 {
  let best = 0;
  let most = -Infinity;
  for (let choice = 0; choice < unit.menu.size; choice++) {
    plot(unit, choice, tried);
    if (unit.fleet.forward * tried.y <= most + TIE) continue;
    best = choice;
    most = unit.fleet.forward * tried.y;
  }
  return best;
}

/** The enemy's convoy ship that will be nearest if nobody gives orders. Null where it has none left. */
export function nearestInConvoy(unit: Unit): Unit | null {
  const enemies = unit.fleet.enemy;
  let nearest: Unit | null = null;
  let least = Infinity;
  for (let i = enemies.size - enemies.side.convoy; i < enemies.size; i++) {
    const enemy = enemies.units[i];
    if (enemy.isOut || unit.drifting.distanceTo(enemy.drifting) >= least - TIE) continue;
    nearest = enemy;
    least = unit.drifting.distanceTo(enemy.drifting);
  }
  return nearest;
}
