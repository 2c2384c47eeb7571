import { MOST_SHIPS, TIE } from "../../terms";
import { Unit } from "../state/fleet";
import { blankList, List } from "../state/list";
import { nearestInConvoy } from "./convoy";
import { Exchange } from "./exchange";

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
    const quarry = nearestInConvoy(unit);
    let least = Infinity;
    let count = 0;
    for (let i = 0; i < enemies.size; i++) {
      const enemy = enemies.units[i];
      if (enemy.isOut) continue;
      const dx = enemy.drifting.x - unit.drifting.x;
      const dy = enemy.drifting.y - unit.drifting.y;
      this.x[count] = Exchange.abeam(unit, dx, dy);
      this.y[count] = Exchange.ahead(unit, dx, dy);
      if (quarry ? enemy === quarry : dx * dx + dy * dy < least - TIE) {
        least = dx * dx + dy * dy;
        this.nearestX = this.x[count];
        this.nearestY = this.y[count];
      }
      this.units[count++] = enemy;
    }
    this.count = count;
  }
}
