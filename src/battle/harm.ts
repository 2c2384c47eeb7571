import type { Wound } from "../rules/vectored-thrust/volley.js";
import type { Unit } from "./fleet.js";
import type { Random } from "./random.js";
import type { Fate, Witness } from "./witness.js";

/** Marks off damage, and makes the checks that it forces. */
export class Harm {
  witness: Witness | null = null;

  constructor(
    private readonly random: Random,
    private readonly fighterLostOn: number,
  ) {}

  inflict(target: Unit, { damage, checks }: Wound): void {
    const { now } = target;
    const before = now.active ? now.boxes : 0;
    if (damage >= before) {
      target.fleet.enemy.overkill += damage - before;
      if (!now.active) return;
      now.boxes = 0;
      this.remove(target, "destroyed");
      return;
    }
    now.boxes -= damage;
    for (let i = 0; i < checks.length && now.active; i++) this.checkFighter(target, checks[i]);
    for (let i = 0; i < target.thresholds.length; i++) {
      const { boxesLeft, lostOn } = target.thresholds[i];
      if (now.boxes <= boxesLeft && before > boxesLeft) this.checkSystems(target, 1, lostOn);
    }
  }

  remove(unit: Unit, fate: Fate): void {
    unit.now.active = false;
    unit.fleet.left--;
    this.witness?.lost(unit, fate);
  }

  private checkFighter(fighter: Unit, dice: number): void {
    if (this.losses(1, dice, this.fighterLostOn) > 0) {
      this.remove(fighter, "pilot lost");
      return;
    }
    this.checkSystems(fighter, dice, this.fighterLostOn);
    if (!fighter.now.guns.armed) this.remove(fighter, "withdrawn");
  }

  private checkSystems(unit: Unit, dice: number, lostOn: number): void {
    const { now } = unit;
    const before = this.witness?.checking(unit);
    const { working } = now.guns;
    for (let system = 0; system < working.length; system++) {
      for (let lost = this.losses(working[system], dice, lostOn); lost > 0; lost--) now.guns = now.guns.without(system);
    }
    // A heavy fighter's screen is its build, not a system.
    if (!unit.fighter) now.screens -= this.losses(now.screens, dice, lostOn);
    now.pdaf -= this.losses(now.pdaf, dice, lostOn);
    now.ecm -= this.losses(now.ecm, dice, lostOn);
    now.drive -= this.losses(Math.min(1, now.drive), dice, lostOn);
    if (before) this.witness?.checked(unit, before, dice, lostOn);
  }

  /** Each system rolls `dice` d6, and is lost if any shows `lostOn` or more. */
  private losses(systems: number, dice: number, lostOn: number): number {
    if (dice === 1) return this.random.countAtLeast(systems, lostOn);
    let lost = 0;
    for (let system = 0; system < systems; system++) lost += Math.min(1, this.random.countAtLeast(dice, lostOn));
    return lost;
  }
}
