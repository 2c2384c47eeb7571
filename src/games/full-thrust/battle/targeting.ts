import type { Unit } from "./fleet.js";
import { ARCS_AROUND } from "./geometry.js";
import type { Broadside } from "./guns.js";
import type { Movement } from "./movement.js";

/** Threats this close are a tie, so that rounding cannot upset list order. */
const TIE = 1e-9;

/** The first few targets of one ship's go, in targeting order. */
export class Targets {
  count = 0;
  /** The reach to the enemy that `first` last found. */
  firstReach = 0;
  readonly units: Unit[] = [];
  /** For each target, the weapons that bear on it. */
  readonly broadsides: Broadside[] = [];
  private readonly urgencies: Float64Array;
  /** Where `rate` leaves its answer, since V8 allocates to return a fraction. */
  private readonly rating = new Float64Array(1);

  constructor(
    private readonly movement: Movement,
    mostUnits: number,
  ) {
    this.urgencies = new Float64Array(mostUnits);
  }

  /** The most urgent enemy that some weapon can reach. */
  first(shooter: Unit): Unit | null {
    const { fleet } = shooter;
    const enemies = fleet.enemy.units;
    let first: Unit | null = null;
    let most = Number.NEGATIVE_INFINITY;
    for (let i = 0; i < enemies.length; i++) {
      const enemy = enemies[i];
      if (!enemy.seen.active) continue;
      const reach = this.movement.reach(shooter, enemy);
      if (!shooter.seen.guns.broadside(reach).bears) continue;
      if (!fleet.ranksTargets) {
        this.firstReach = reach;
        return enemy;
      }
      this.rate(enemy, reach, fleet.weakestFirst);
      const urgency = this.rating[0];
      if (urgency <= most + TIE) continue;
      first = enemy;
      this.firstReach = reach;
      most = urgency;
    }
    return first;
  }

  /** Keeps the `wanted` most urgent of them. */
  choose(shooter: Unit, wanted: number): void {
    const { units, broadsides, urgencies } = this;
    const { ranksTargets, weakestFirst } = shooter.fleet;
    const enemies = shooter.fleet.enemy.units;
    let count = 0;
    for (let i = 0; i < enemies.length && (ranksTargets || count < wanted); i++) {
      const enemy = enemies[i];
      if (!enemy.seen.active) continue;
      const reach = this.movement.reach(shooter, enemy);
      const broadside = shooter.seen.guns.broadside(reach);
      if (!broadside.bears) continue;

      if (ranksTargets) this.rate(enemy, reach, weakestFirst);
      const urgency = ranksTargets ? this.rating[0] : 0;
      let place = count;
      while (place > 0 && urgency > urgencies[place - 1] + TIE) place--;
      if (place >= wanted) continue;
      if (count < wanted) count++;
      for (let at = count - 1; at > place; at--) this.move(at - 1, at);
      units[place] = enemy;
      broadsides[place] = broadside;
      urgencies[place] = urgency;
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

  private rate({ seen }: Unit, reach: number, weakestFirst: boolean): void {
    this.rating[0] = weakestFirst ? -seen.boxes : seen.guns.firepower()[(reach / ARCS_AROUND) | 0] / seen.boxes;
  }

  private move(from: number, to: number): void {
    this.units[to] = this.units[from];
    this.broadsides[to] = this.broadsides[from];
    this.urgencies[to] = this.urgencies[from];
  }
}
