import type { Unit } from "./fleet.js";
import { ARCS_AROUND } from "./geometry.js";
import type { Broadside } from "./guns.js";
import type { Movement } from "./movement.js";

/** Threats this close are a tie, so that rounding cannot upset list order. */
const TIE = 1e-9;

/** The first few targets of one ship's go, in targeting order. */
export class Targets {
  count = 0;
  readonly units: Unit[] = [];
  /** For each target, the weapons that bear on it. */
  readonly broadsides: Broadside[] = [];
  private readonly urgencies: Float64Array;

  constructor(
    private readonly movement: Movement,
    mostUnits: number,
  ) {
    this.urgencies = new Float64Array(mostUnits);
  }

  /** Keeps the `wanted` most urgent enemies that some weapon can reach. */
  choose(shooter: Unit, wanted: number): void {
    const { units, broadsides, urgencies } = this;
    const { targeting } = shooter.fleet.side;
    const inOrder = targeting === "in-order";
    const enemies = shooter.fleet.enemy.units;
    const ranked = !inOrder && enemies.length > 1;
    const { guns } = shooter.seen;
    let count = 0;
    for (let i = 0; i < enemies.length; i++) {
      const enemy = enemies[i];
      const { seen } = enemy;
      if (!seen.active) continue;
      const reach = this.movement.reach(shooter, enemy);
      const broadside = guns.broadside(reach);
      if (broadside.beams === null && broadside.torpedoes === null) continue;

      let urgency = 0;
      if (ranked) {
        urgency = targeting === "weakest" ? -seen.boxes : seen.guns.firepower()[(reach / ARCS_AROUND) | 0] / seen.boxes;
      }
      let place = count;
      while (place > 0 && urgency > urgencies[place - 1] + TIE) place--;
      if (place >= wanted) continue;
      if (count < wanted) count++;
      for (let at = count - 1; at > place; at--) this.move(at - 1, at);
      units[place] = enemy;
      broadsides[place] = broadside;
      urgencies[place] = urgency;
      if (inOrder && count === wanted) break;
    }
    this.count = count;
  }

  /** Drops the targets that no beam can reach. */
  keepBeamTargets(): void {
    let kept = 0;
    for (let at = 0; at < this.count; at++) {
      if (this.broadsides[at].beams !== null) this.move(at, kept++);
    }
    this.count = kept;
  }

  private move(from: number, to: number): void {
    this.units[to] = this.units[from];
    this.broadsides[to] = this.broadsides[from];
    this.urgencies[to] = this.urgencies[from];
  }
}
