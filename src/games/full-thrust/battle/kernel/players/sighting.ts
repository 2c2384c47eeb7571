import { MOST_SHIPS, TIE } from "../../terms";
import { headingX, headingY } from "../movement/compass";
import { Unit } from "../state/fleet";
import { blankList, List } from "../state/list";

/**
 * The enemy as one pilot sees them. It cannot see their orders, so it supposes that each will drift and keep its
 * facing. It works in its own frame: +y is ahead, from where its own drift will take it.
 */
@unmanaged
export class Sighting {
  count: i32 = 0;
  nearestX: f64 = 0;
  nearestY: f64 = 0;
  units: List<Unit> = blankList<Unit>(MOST_SHIPS);
  x: List<f64> = blankList<f64>(MOST_SHIPS);
  y: List<f64> = blankList<f64>(MOST_SHIPS);

  takeFrom(unit: Unit): void {
    const enemies = unit.fleet.enemy;
    let least = Infinity;
    let count = 0;
    for (let i = 0; i < enemies.size; i++) {
      const enemy = enemies.units[i];
      if (enemy.isOut) continue;
      const dx = enemy.x + enemy.vx - (unit.x + unit.vx);
      const dy = enemy.y + enemy.vy - (unit.y + unit.vy);
      this.x[count] = dx * headingY(unit.facing) - dy * headingX(unit.facing);
      this.y[count] = dx * headingX(unit.facing) + dy * headingY(unit.facing);
      if (dx * dx + dy * dy < least - TIE) {
        least = dx * dx + dy * dy;
        this.nearestX = this.x[count];
        this.nearestY = this.y[count];
      }
      this.units[count++] = enemy;
    }
    this.count = count;
  }
}
