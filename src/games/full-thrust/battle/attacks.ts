import { D6 } from "../ruleset.js";
import type { Armour } from "./armour.js";
import type { Shot } from "./armoury.js";
import { damageIn, type Strike } from "./damage-table.js";
import type { Unit } from "./fleet.js";
import type { Harm } from "./harm.js";
import type { Random } from "./random.js";

/** However many rows are filled at once, a 1 saves a system. */
const WORST_CHECK = 2;

/** Damage under the Fleet Book. It meets armour first, and the checks wait until the attack is over. */
export class Attacks {
  constructor(
    private readonly random: Random,
    private readonly harm: Harm,
  ) {}

  land(shooter: Unit, target: Unit, shot: Shot, defence: number): void {
    const { now } = target;
    const armour = target.armour as Armour;
    const before = armour.left;
    const damage =
      before > 0 ? this.throughArmour(armour, shot.strikes(defence)) : damageIn(shot.at(defence).draw(this.random));
    now.boxes -= damage;
    const hull = now.boxes - armour.left;
    this.harm.witness?.struck(shooter, target, shot, defence, damage, before - armour.left);
    if (now.active && hull > 0) return;
    shooter.fleet.overkill += now.active ? 0 - hull : damage;
    if (now.active) this.harm.remove(target, "destroyed");
  }

  /** One check for all the rows that have been filled since the last. Returns whether there was one. */
  check(unit: Unit): boolean {
    const { now, thresholds } = unit;
    const hull = unit.hullLeft();
    if (!now.active || hull > now.nextMark) return false;
    const first = now.rowsFilled;
    while (hull <= thresholds[now.rowsFilled].boxesLeft) now.rowsFilled++;
    now.nextMark = thresholds[now.rowsFilled].boxesLeft;
    const { lostOn } = thresholds[now.rowsFilled - 1];
    // A house rule's check that never fails is made no worse, and one that always fails no better.
    if (lostOn > D6.sides || lostOn < WORST_CHECK) this.harm.checkSystems(unit, 1, lostOn);
    else this.harm.checkSystems(unit, 1, Math.max(WORST_CHECK, lostOn - (now.rowsFilled - first - 1)));
    return true;
  }

  /** Returns all the damage, stopped or not. */
  private throughArmour(armour: Armour, strikes: readonly Strike[]): number {
    let all = 0;
    for (let i = 0; i < strikes.length; i++) {
      const { table, dice, pierces } = strikes[i];
      const outer = armour.outermost();
      for (let die = 0; die < dice; die++) {
        const outcome = table.draw(this.random);
        const damage = damageIn(outcome);
        all += damage;
        if (damage === 0 || armour.left === 0) continue;
        const { penetrating } = table.woundOf(outcome);
        const normal = damage - penetrating;
        if (pierces) {
          // Each piercing hit has one box of normal damage, and an equal share of the whole.
          for (let hit = 0; hit < normal; hit++) armour.pierce(((damage + hit) / normal) | 0);
        } else {
          armour.soak(outer, normal);
          armour.soak(outer + 1, penetrating);
        }
      }
    }
    return all;
  }
}
