import { Movement } from "../movement/movement";
import { battle, setup } from "../state/battle";
import { Unit } from "../state/fleet";
import { playersChance } from "../state/random";

/** The nearest enemy fighter, chosen at random among equally near ones. Null when it is out of reach. */
export function pdafTarget(ship: Unit): Unit | null {
  const enemies = ship.fleet.enemy;
  let nearest: Unit | null = null;
  let tied = 0;
  for (let i = 0; i < enemies.size; i++) {
    const enemy = enemies.units[i];
    if (!enemy.shipClass.fighter || enemy.seen.isOut) continue;
    const order = nearest ? Movement.compareRanges(ship, enemy, nearest) : -1;
    if (order < 0) tied = 0;
    if (order <= 0 && (++tied === 1 || playersChance() * f64(tied) < 1)) nearest = enemy;
  }
  if (!nearest || !ship.shipClass.pdafShots[Movement.reach(ship, nearest) >> setup.arcBits]) return null;
  // Next turn it may pick another fighter, and one that it can hurt.
  if (tied > 1) battle.dangerous = 1;
  return nearest;
}
