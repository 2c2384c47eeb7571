import { HEADING_X, HEADING_Y } from "../fighters/orders.js";
import type { Unit } from "./fleet.js";
import { arcOf, type Bands, FORE } from "./geometry.js";
import type { Menu } from "./manoeuvres.js";
import { Pursuit } from "./pursuit.js";
import { NEVER, Sighting, TIE } from "./sighting.js";
import type { Tabletop } from "./tabletop.js";

/** Picks each unit's orders from its menu. */
export class Pilots {
  private readonly sighting: Sighting;
  private readonly pursuit: Pursuit;

  constructor(tabletop: Tabletop, bands: Bands, mostPlaces: number) {
    this.sighting = new Sighting(tabletop);
    this.pursuit = new Pursuit(this.sighting, bands, mostPlaces);
  }

  choose(unit: Unit, menu: Menu): number {
    const { pilot } = unit.fleet.side;
    if (pilot === "drift") return 0;
    this.sighting.takeFrom(unit);
    if (pilot === "joust") return this.joust(menu);
    if (pilot === "evade") return this.evade(menu, unit.thrust());
    return this.pursuit.choose(unit, menu);
  }

  /** Gets its nose on the nearest enemy, and then burns as hard at it as it can. */
  private joust(menu: Menu): number {
    const { sighting } = this;
    const x = sighting.x[sighting.nearest];
    const y = sighting.y[sighting.nearest];
    let best = 0;
    let facesEnemy = false;
    let most = -NEVER;
    for (let choice = 0; choice < menu.size; choice++) {
      const turn = menu.turn[choice];
      const faces = arcOf(turn, x, y) === FORE;
      if (facesEnemy && !faces) continue;
      const straight = x * HEADING_X[turn] + y * HEADING_Y[turn];
      const score = straight + (faces ? x * menu.abeam[choice] + y * menu.ahead[choice] : 0);
      if (faces === facesEnemy && score <= most + TIE) continue;
      best = choice;
      facesEnemy = faces;
      most = score;
    }
    return best;
  }

  /** Gets as far from every enemy as this move and a full burn next turn would take it. */
  private evade(menu: Menu, thrust: number): number {
    let best = 0;
    let most = -NEVER;
    for (let choice = 0; choice < menu.size; choice++) {
      const x = menu.abeam[choice] + thrust * HEADING_X[menu.turn[choice]];
      const y = menu.ahead[choice] + thrust * HEADING_Y[menu.turn[choice]];
      let least = NEVER;
      for (let enemy = 0; enemy < this.sighting.count; enemy++) {
        const dx = this.sighting.x[enemy] - x;
        const dy = this.sighting.y[enemy] - y;
        least = Math.min(least, dx * dx + dy * dy);
      }
      if (least <= most + TIE) continue;
      best = choice;
      most = least;
    }
    return best;
  }
}
