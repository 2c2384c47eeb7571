import { CLOCK, HEADING_X, HEADING_Y } from "../fighters/orders.js";
import type { Unit } from "./fleet.js";
import { arcOf, type Bands, COASTING, EXPOSURES, FORE, FROM_REAR, isAft, sixArcOf } from "./geometry.js";
import type { Menu } from "./manoeuvres.js";
import type { Tabletop } from "./tabletop.js";

const TIE = 1e-9;
/** Added to a squared range, so that a pilot turns to face the enemy rather than backs or sidles towards it. */
const NOSE_OFF = 1e6;
const NEVER = Number.POSITIVE_INFINITY;

/**
 * Picks each unit's orders from its menu. A pilot cannot see the enemy's orders, so it supposes that every enemy
 * will drift and keep its facing. It works in its own frame: +y is ahead, from where its own drift will take it.
 */
export class Pilots {
  private enemies = 0;
  private nearest = 0;
  private readonly units: Unit[] = [];
  private readonly x: Float64Array;
  private readonly y: Float64Array;
  /** By choice on the menu. */
  private readonly dealt: Float64Array;
  private readonly taken: Float64Array;

  constructor(
    private readonly tabletop: Tabletop,
    private readonly bands: Bands,
    mostChoices: number,
  ) {
    this.x = new Float64Array(tabletop.x.length);
    this.y = new Float64Array(tabletop.x.length);
    this.dealt = new Float64Array(mostChoices);
    this.taken = new Float64Array(mostChoices);
  }

  choose(unit: Unit, menu: Menu): number {
    const { pilot } = unit.fleet.side;
    if (pilot === "drift") return 0;
    this.sight(unit);
    if (pilot === "joust") return this.joust(menu);
    if (pilot === "evade") return this.evade(menu, unit.thrust());
    return this.pursue(unit, menu);
  }

  private sight({ id, fleet }: Unit): void {
    const { x, y, vx, vy, facing } = this.tabletop;
    const enemies = fleet.enemy.units;
    let least = NEVER;
    this.enemies = 0;
    for (let i = 0; i < enemies.length; i++) {
      const enemy = enemies[i];
      if (!enemy.now.active) continue;
      const dx = x[enemy.id] + vx[enemy.id] - (x[id] + vx[id]);
      const dy = y[enemy.id] + vy[enemy.id] - (y[id] + vy[id]);
      this.x[this.enemies] = dx * HEADING_Y[facing[id]] - dy * HEADING_X[facing[id]];
      this.y[this.enemies] = dx * HEADING_X[facing[id]] + dy * HEADING_Y[facing[id]];
      if (dx * dx + dy * dy < least - TIE) {
        least = dx * dx + dy * dy;
        this.nearest = this.enemies;
      }
      this.units[this.enemies++] = enemy;
    }
  }

  /** The most damage dealt less taken; then the least range, nose on if it can; then the facing nearest the enemy. */
  private pursue(unit: Unit, menu: Menu): number {
    const { dealt, taken } = this;
    for (let choice = 0; choice < menu.size; choice++) dealt[choice] = taken[choice] = 0;
    for (let enemy = 0; enemy < this.enemies; enemy++) this.weigh(unit, menu, enemy);

    // The enemy's fire will be spread over the whole side, so each unit expects its share.
    const share = 1 / unit.fleet.left;
    let best = 0;
    let most = -NEVER;
    let least = NEVER;
    let straightest = -NEVER;
    for (let choice = 0; choice < menu.size; choice++) {
      const gain = dealt[choice] - taken[choice] * share;
      if (gain < most - TIE) continue;
      const dx = this.x[this.nearest] - menu.abeam[choice];
      const dy = this.y[this.nearest] - menu.ahead[choice];
      const range = dx * dx + dy * dy + (arcOf(menu.turn[choice], dx, dy) === FORE ? 0 : NOSE_OFF);
      if (gain <= most + TIE && range > least + TIE) continue;
      const straight = dx * HEADING_X[menu.turn[choice]] + dy * HEADING_Y[menu.turn[choice]];
      if (gain <= most + TIE && range >= least - TIE && straight <= straightest + TIE) continue;
      best = choice;
      most = gain;
      least = range;
      straightest = straight;
    }
    return best;
  }

  /** Adds what one enemy would do to each choice, and keeps the best shot that each choice offers at any enemy. */
  private weigh(unit: Unit, menu: Menu, index: number): void {
    const { dealt, taken, bands } = this;
    const { sixArcs, arcBits } = unit;
    const enemy = this.units[index];
    const facing = (this.tabletop.facing[enemy.id] - this.tabletop.facing[unit.id] + CLOCK) % CLOCK;
    const ours = unit.now.guns.outlook(enemy.now.fittings.defence);
    const theirs = enemy.now.guns.outlook(unit.now.fittings.defence);
    const ourPdaf = enemy.fighter ? unit.now.fittings.left.pdaf : 0;
    const theirPdaf = unit.fighter ? enemy.now.fittings.left.pdaf : 0;
    for (let choice = 0; choice < menu.size; ) {
      const end = menu.placeEnd[choice];
      const dx = this.x[index] - menu.abeam[choice];
      const dy = this.y[index] - menu.ahead[choice];
      const band = bands.ofSquare(dx * dx + dy * dy);
      if (band === bands.beyond) {
        choice = end;
        continue;
      }
      const theirArc = sixArcs
        ? sixArcOf(facing + enemy.skew, -dx, -dy, enemy.firesAft(true))
        : arcOf(facing, -dx, -dy);
      const atThem = (band << arcBits) * EXPOSURES + (isAft(theirArc) ? FROM_REAR : 0);
      const atUs = ((band << arcBits) + theirArc) * EXPOSURES;
      const ourFlak = ourPdaf === 0 ? 0 : ourPdaf * unit.design.armoury.pdafMean(band, enemy.now.fittings.defence);
      const theirFlak =
        theirPdaf === 0 ? 0 : theirPdaf * enemy.design.armoury.pdafMean(band, unit.now.fittings.defence);
      for (; choice < end; choice++) {
        const arc = sixArcs
          ? sixArcOf(menu.turn[choice] + unit.skew, dx, dy, unit.firesAft(choice < menu.unpowered))
          : arcOf(menu.turn[choice], dx, dy);
        const shot = ours[atThem + arc * EXPOSURES] + ourFlak;
        if (shot > dealt[choice]) dealt[choice] = shot;
        taken[choice] += theirs[atUs + (isAft(arc) ? FROM_REAR : 0) + (choice === 0 ? COASTING : 0)] + theirFlak;
      }
    }
  }

  /** Gets its nose on the nearest enemy, and then burns as hard at it as it can. */
  private joust(menu: Menu): number {
    const x = this.x[this.nearest];
    const y = this.y[this.nearest];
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
      for (let enemy = 0; enemy < this.enemies; enemy++) {
        least = Math.min(least, (this.x[enemy] - x) * (this.x[enemy] - x) + (this.y[enemy] - y) * (this.y[enemy] - y));
      }
      if (least <= most + TIE) continue;
      best = choice;
      most = least;
    }
    return best;
  }
}
