import type { Allotment } from "./armoury.js";
import type { Unit } from "./fleet.js";
import type { Broadside } from "./guns.js";
import type { Movement } from "./movement.js";
import { Queue, TIE, urgencyOf } from "./queue.js";

/** A ship stays on a target that is under fire while its salvo keeps this share of its worth there. */
const WORTH_STAYING = 0.9;

/** The first few targets of one ship's go, in targeting order. */
export class Targets {
  count = 0;
  readonly units: Unit[] = [];
  /** For each target, the weapons that bear on it. */
  readonly broadsides: Broadside[] = [];
  /** For each target, its defence with its exposure. */
  readonly defences: Int32Array;
  private readonly urgencies: Float64Array;
  /** For each target, the share of a salvo's worth that declared fire leaves. */
  private readonly openings: Float64Array;
  /** Where `rateOpening` leaves its answer, since V8 allocates to return a fraction. */
  private readonly opening = new Float64Array(1);
  /** By fleet. Null where each ship must rank the enemy for itself. */
  readonly queues: readonly (Queue | null)[];

  constructor(
    private readonly movement: Movement,
    units: readonly Unit[],
  ) {
    this.defences = new Int32Array(units.length);
    this.urgencies = new Float64Array(units.length);
    this.openings = new Float64Array(units.length);
    const { fleet: red } = units[0];
    this.queues = [red, red.enemy].map((fleet) => (movement.oneReach && !fleet.sharesOut ? new Queue(fleet) : null));
  }

  /** Call after a change to one unit. */
  changed(unit: Unit): void {
    this.queues[1 - unit.fleet.index]?.settle(unit);
  }

  /** Call after a change to any number of them. */
  allChanged(): void {
    this.queues[0]?.unsort();
    this.queues[1]?.unsort();
  }

  /** Keeps the `wanted` most urgent enemies that some weapon can reach. */
  choose(shooter: Unit, wanted: number): void {
    const queue = this.queues[shooter.fleet.index];
    if (queue === null) this.rank(shooter, wanted);
    else this.take(shooter, wanted, queue);
  }

  /** Drops the targets that no beam can reach. */
  keepBeamTargets(): void {
    let kept = 0;
    for (let at = 0; at < this.count; at++) {
      if (this.broadsides[at].beams !== null) this.move(at, kept++);
    }
    this.count = kept;
  }

  private take(shooter: Unit, wanted: number, queue: Queue): void {
    const reach = this.movement.reach(shooter, shooter);
    const broadside = shooter.seen.guns.broadside(reach);
    queue.seenAt(reach);
    this.count = broadside.bears ? Math.min(wanted, queue.count) : 0;
    for (let place = 0; place < this.count; place++) {
      const enemy = queue.at(place);
      this.units[place] = enemy;
      this.broadsides[place] = broadside;
      this.defences[place] = this.movement.defence(shooter, enemy);
    }
  }

  private rank(shooter: Unit, wanted: number): void {
    const { units, broadsides, urgencies, openings } = this;
    const { ranksTargets, weakestFirst, sharesOut } = shooter.fleet;
    const enemies = shooter.fleet.enemy.asTargets;
    let count = 0;
    for (let i = 0; i < enemies.length && (ranksTargets || sharesOut || count < wanted); i++) {
      const enemy = enemies[i];
      if (!enemy.seen.active) continue;
      const reach = this.movement.reach(shooter, enemy);
      const broadside = shooter.seen.guns.broadside(reach);
      if (!broadside.bears) continue;

      const urgency = ranksTargets ? urgencyOf(enemy, reach, weakestFirst) : 0;
      if (sharesOut) this.rateOpening(shooter, enemy, broadside);
      const opening = sharesOut ? this.opening[0] : 1;
      let place = count;
      for (; place > 0; place--) {
        const wider = sharesOut ? opening - openings[place - 1] : 0;
        if (wider < -TIE || (wider <= TIE && urgency <= urgencies[place - 1] + TIE)) break;
      }
      if (place >= wanted) continue;
      if (count < wanted) count++;
      for (let at = count - 1; at > place; at--) this.move(at - 1, at);
      units[place] = enemy;
      broadsides[place] = broadside;
      urgencies[place] = urgency;
      openings[place] = opening;
    }
    this.count = count;
    for (let place = 0; place < count; place++) this.defences[place] = this.movement.defence(shooter, units[place]);
  }

  private rateOpening(shooter: Unit, enemy: Unit, { whole, torpedoes }: Broadside): void {
    const { boxes } = enemy.seen;
    const shot = whole ?? (torpedoes as Allotment).shot(shooter.seen.guns.firecons, 0);
    const { odds } = shot.at(this.movement.defence(shooter, enemy));
    const share = odds.mean > 0 ? enemy.declared.worthOf(odds, boxes) / odds.against(boxes) : 1;
    this.opening[0] = share >= WORTH_STAYING - TIE ? 1 : share;
  }

  private move(from: number, to: number): void {
    this.units[to] = this.units[from];
    this.broadsides[to] = this.broadsides[from];
    this.defences[to] = this.defences[from];
    this.urgencies[to] = this.urgencies[from];
    this.openings[to] = this.openings[from];
  }
}
