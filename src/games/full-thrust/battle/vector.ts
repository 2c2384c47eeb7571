import { CLOCK, HEADING_X, HEADING_Y, handlingOf, mayRotateFreely, type Order, TOLERANCE } from "../fighters/orders.js";
import { neverMeet } from "./escape.js";
import type { Unit } from "./fleet.js";
import { arcOf, type Bands, COASTING, fromRear, sixArcOf } from "./geometry.js";
import { type Menu, menuFor } from "./manoeuvres.js";
import type { Movement } from "./movement.js";
import { Pilots } from "./pilots.js";
import type { Random } from "./random.js";
import type { Battle } from "./setup.js";
import { WHOLE_DRIVE } from "./systems.js";
import { Tabletop } from "./tabletop.js";

/** In inches: the gap between units in line abreast, and the most that a trial varies the distance and the offset. */
const SET_UP = { spacing: 2, distance: 3, offset: 3 };

/** True vector movement: every pilot chooses from the start-of-turn table, and then all units move. */
export class VectorMovement implements Movement {
  readonly tabletop: Tabletop;
  private readonly pilots: Pilots;
  /** For each unit, its menus by `drive * 2 + (at rest ? 1 : 0)`. */
  private readonly menus: readonly (readonly Menu[])[];
  private readonly offered: Menu[];
  private readonly chosen: Int32Array;

  constructor(
    private readonly battle: Battle,
    private readonly bands: Bands,
    private readonly units: readonly Unit[],
    private readonly random: Random,
  ) {
    this.tabletop = new Tabletop(units.length);
    this.menus = units.map(({ ship, fleet }) =>
      Array.from({ length: 2 * WHOLE_DRIVE + 2 }, (_, at) => {
        const atRest = at % 2 === 1;
        const mayRotate =
          mayRotateFreely(battle.rules.freeRotation, atRest) && (atRest || fleet.side.pilot !== "chase");
        return menuFor((ship.thrust * (at >> 1)) >> 1, handlingOf(ship), mayRotate);
      }),
    );
    this.offered = this.menus.map((menus) => menus[0]);
    this.chosen = new Int32Array(units.length);
    this.pilots = new Pilots(this.tabletop, bands, Math.max(...this.menus.flat().map((menu) => menu.places)));
  }

  /** Blue's set-up is red's turned half round, so neither side is favoured. */
  start(): void {
    const { x, y, vx, vy, facing } = this.tabletop;
    const distance = Math.abs(this.battle.range + (SET_UP.distance * this.random.next()) / 2 ** 31);
    const offset = (SET_UP.offset * this.random.next()) / 2 ** 31;
    for (let id = 0; id < this.units.length; id++) {
      const { units, index, side } = this.units[id].fleet;
      const forward = index === 0 ? 1 : -1;
      x[id] = forward * (SET_UP.spacing * (this.units[id].station - (units.length - 1) / 2) - offset / 2);
      y[id] = (-forward * distance) / 2;
      vx[id] = 0;
      vy[id] = forward * side.speed;
      facing[id] = index === 0 ? 0 : CLOCK / 2;
    }
  }

  move(): void {
    const { units, offered, chosen } = this;
    const { x, y, vx, vy, pushX, pushY, facing } = this.tabletop;
    for (let id = 0; id < units.length; id++) {
      if (!units[id].now.active) continue;
      const atRest = Math.abs(vx[id]) + Math.abs(vy[id]) < TOLERANCE;
      offered[id] = this.menus[id][units[id].now.fittings.left.drive * 2 + (atRest ? 1 : 0)];
      chosen[id] = this.pilots.choose(units[id], offered[id]);
    }
    for (let id = 0; id < units.length; id++) {
      if (!units[id].now.active) continue;
      const ahead = offered[id].ahead[chosen[id]];
      const abeam = offered[id].abeam[chosen[id]];
      pushX[id] = ahead * HEADING_X[facing[id]] + abeam * HEADING_Y[facing[id]];
      pushY[id] = ahead * HEADING_Y[facing[id]] - abeam * HEADING_X[facing[id]];
      vx[id] += pushX[id];
      vy[id] += pushY[id];
      x[id] += vx[id];
      y[id] += vy[id];
      facing[id] = (facing[id] + offered[id].turn[chosen[id]]) % CLOCK;
    }
  }

  settled(): boolean {
    return neverMeet(this.units, this.tabletop, this.bands.edges[this.bands.beyond - 1]);
  }

  /** The orders that a unit has just carried out, as a player would write them. */
  ordersOf({ id }: Unit): readonly Order[] {
    const orders = this.offered[id].orders[this.chosen[id]];
    return orders.length || this.chosen[id] === 0 ? orders : [{ code: "F", amount: this.tabletop.facing[id] || CLOCK }];
  }

  reach(shooter: Unit, target: Unit): number {
    const { x, y } = this.tabletop;
    const dx = x[target.id] - x[shooter.id];
    const dy = y[target.id] - y[shooter.id];
    return (this.bands.ofSquare(dx * dx + dy * dy) << shooter.arcBits) + this.arc(shooter, target);
  }

  private arc(from: Unit, to: Unit): number {
    const { x, y, facing } = this.tabletop;
    const { id } = from;
    const dx = x[to.id] - x[id];
    const dy = y[to.id] - y[id];
    return from.sixArcs
      ? sixArcOf(facing[id] + from.skew, dx, dy, from.firesAft(this.chosen[id] < this.offered[id].unpowered))
      : arcOf(facing[id], dx, dy);
  }

  defence(shooter: Unit, target: Unit): number {
    const arc = this.arc(target, shooter);
    return target.seen.fittings.defence + fromRear(arc) + (this.chosen[target.id] === 0 ? COASTING : 0);
  }

  range(from: Unit, to: Unit): number {
    const dx = this.tabletop.x[to.id] - this.tabletop.x[from.id];
    const dy = this.tabletop.y[to.id] - this.tabletop.y[from.id];
    return Math.sqrt(dx * dx + dy * dy);
  }

  compareRanges(from: Unit, a: Unit, b: Unit): number {
    const gap = this.range(from, a) - this.range(from, b);
    return gap < -TOLERANCE ? -1 : gap > TOLERANCE ? 1 : 0;
  }
}
