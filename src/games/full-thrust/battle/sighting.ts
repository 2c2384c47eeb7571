import { HEADING_X, HEADING_Y } from "../fighters/orders.js";
import type { Unit } from "./fleet.js";
import type { Tabletop } from "./tabletop.js";

/** Scores and squared ranges this close are a tie, so that rounding cannot sway a pilot. */
export const TIE = 1e-9;
export const NEVER = Number.POSITIVE_INFINITY;

/**
 * The enemy as one pilot sees them. It cannot see their orders, so it supposes that each will drift and keep its
 * facing. It works in its own frame: +y is ahead, from where its own drift will take it.
 */
export class Sighting {
  count = 0;
  nearest = 0;
  readonly units: Unit[] = [];
  readonly x: Float64Array;
  readonly y: Float64Array;

  constructor(readonly tabletop: Tabletop) {
    this.x = new Float64Array(tabletop.x.length);
    this.y = new Float64Array(tabletop.x.length);
  }

  takeFrom({ id, fleet }: Unit): void {
    const { x, y, vx, vy, facing } = this.tabletop;
    const enemies = fleet.enemy.units;
    let least = NEVER;
    this.count = 0;
    for (let i = 0; i < enemies.length; i++) {
      const enemy = enemies[i];
      if (!enemy.now.active) continue;
      const dx = x[enemy.id] + vx[enemy.id] - (x[id] + vx[id]);
      const dy = y[enemy.id] + vy[enemy.id] - (y[id] + vy[id]);
      this.x[this.count] = dx * HEADING_Y[facing[id]] - dy * HEADING_X[facing[id]];
      this.y[this.count] = dx * HEADING_X[facing[id]] + dy * HEADING_Y[facing[id]];
      if (dx * dx + dy * dy < least - TIE) {
        least = dx * dx + dy * dy;
        this.nearest = this.count;
      }
      this.units[this.count++] = enemy;
    }
  }
}
