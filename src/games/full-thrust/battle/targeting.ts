import type { Allotment } from "./armoury.js";
import type { Unit } from "./fleet.js";
import type { Broadside } from "./guns.js";
import type { Movement } from "./movement.js";
import { TIE } from "./queue.js";

/** A ship stays on a target that is under fire while its salvo keeps this share of its worth there. */
const WORTH_STAYING = 0.9;

/** Picks the first few targets of a ship's go. */
export class Targeting {
  /** The last choice, the most urgent first. */
  readonly chosen: Unit[];
  /** By unit id: the share of a salvo's worth that declared fire leaves. */
  private readonly openings: Float64Array;

  constructor(
    private readonly movement: Movement,
    units: readonly Unit[],
  ) {
    this.chosen = units.slice();
    this.openings = new Float64Array(units.length);
  }

  /** Chooses up to `wanted` enemies that some weapon can reach, and returns how many. */
  choose(shooter: Unit, wanted: number): number {
    if (!shooter.fleet.ranksAsOne) return this.rank(shooter, wanted);
    const reach = this.movement.reach(shooter, shooter);
    if (!shooter.seen.guns.broadside(reach).bears) return 0;
    let count = 0;
    let enemy = shooter.fleet.enemy.queue.first(reach >> shooter.arcBits);
    for (; enemy !== null && count < wanted; enemy = enemy.behind) this.chosen[count++] = enemy;
    return count;
  }

  /** The same for one target, which may be out of reach if every enemy is. */
  first(shooter: Unit): Unit | null {
    const { fleet, arcBits } = shooter;
    if (fleet.ranksAsOne) return fleet.enemy.queue.first(this.movement.reach(shooter, shooter) >> arcBits);
    return this.rank(shooter, 1) > 0 ? this.chosen[0] : null;
  }

  private rank(shooter: Unit, wanted: number): number {
    const { chosen } = this;
    const { sharesOut, enemy: enemies } = shooter.fleet;
    const { queue } = enemies;
    let count = 0;
    for (let i = 0; i < queue.byPrecedence.length && (queue.ranks || sharesOut || count < wanted); i++) {
      const enemy = queue.byPrecedence[i];
      if (!enemy.seen.active) continue;
      const reach = this.movement.reach(shooter, enemy);
      const broadside = shooter.seen.guns.broadside(reach);
      if (!broadside.bears) continue;

      if (queue.ranks) queue.rate(enemy, reach >> shooter.arcBits);
      if (sharesOut) this.rateOpening(shooter, enemy, broadside);
      let place = count;
      while (place > 0 && this.outranks(enemy, chosen[place - 1])) place--;
      if (place >= wanted) continue;
      if (count < wanted) count++;
      for (let at = count - 1; at > place; at--) chosen[at] = chosen[at - 1];
      chosen[place] = enemy;
    }
    return count;
  }

  private outranks(enemy: Unit, other: Unit): boolean {
    const wider = this.openings[enemy.id] - this.openings[other.id];
    return wider > TIE || (wider >= -TIE && enemy.urgency > other.urgency + TIE);
  }

  private rateOpening(shooter: Unit, enemy: Unit, { whole, torpedoes }: Broadside): void {
    const { boxes } = enemy.seen;
    const shot = whole ?? (torpedoes as Allotment).shot(shooter.seen.guns.firecons, 0);
    const { odds } = shot.at(this.movement.defence(shooter, enemy));
    const share = odds.mean > 0 ? enemy.declared.worthOf(odds, boxes) / odds.against(boxes) : 1;
    this.openings[enemy.id] = share >= WORTH_STAYING - TIE ? 1 : share;
  }
}
