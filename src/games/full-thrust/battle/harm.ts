import type { Wound } from "../fire/wounds.js";
import { type DamageTable, damageIn } from "./damage-table.js";
import type { Unit } from "./fleet.js";
import type { Random } from "./random.js";
import type { Fate, Witness } from "./witness.js";

/** How many bits are set in each byte. */
const BITS = Uint8Array.from({ length: 256 }, (_, byte) => byte.toString(2).replace(/0/g, "").length);

/** Marks off damage, and makes the checks that it forces. */
export class Harm {
  witness: Witness | null = null;

  constructor(
    private readonly random: Random,
    private readonly fighterLostOn: number,
  ) {}

  inflict(target: Unit, table: DamageTable, outcome: number): void {
    const { now } = target;
    now.boxes -= damageIn(outcome);
    if (now.boxes <= now.nextMark || target.fighter) this.takeEffect(target, table.woundOf(outcome));
  }

  private takeEffect(target: Unit, { damage, checks }: Wound): void {
    const { now, thresholds } = target;
    if (!now.active || now.boxes <= 0) {
      target.fleet.enemy.overkill += now.active ? 0 - now.boxes : damage;
      if (now.active) this.remove(target, "destroyed");
      return;
    }
    for (let i = 0; i < checks.length && now.active; i++) this.checkFighter(target, checks[i]);
    while (now.active && now.boxes <= now.nextMark) {
      this.checkSystems(target, 1, thresholds[now.rowsFilled++].lostOn);
      now.nextMark = thresholds[now.rowsFilled].boxesLeft;
    }
  }

  remove(unit: Unit, fate: Fate): void {
    unit.now.active = false;
    unit.now.nextMark = unit.now.boxes;
    unit.fleet.left--;
    this.witness?.lost(unit, fate);
  }

  private checkFighter(fighter: Unit, dice: number): void {
    if (this.losses(1, dice, this.fighterLostOn)) {
      this.remove(fighter, "pilot lost");
      return;
    }
    this.checkSystems(fighter, dice, this.fighterLostOn);
    if (!fighter.now.guns.armed) this.remove(fighter, "withdrawn");
  }

  private checkSystems(unit: Unit, dice: number, lostOn: number): void {
    const { now } = unit;
    const before = this.witness?.checking(unit);
    const { systems } = now.guns;
    for (let first = 0; first < systems.length; first += 8) {
      for (let lost = this.losses(systems.length - first, dice, lostOn); lost; lost &= lost - 1) {
        now.guns = now.guns.without(systems[first + 31 - Math.clz32(lost & -lost)]);
      }
    }
    // The drive, ECM, screens and first PDAFs share one throw. A heavy fighter's screen is not a system.
    const screens = unit.fighter ? 0 : now.screens;
    const others = 2 + screens + now.pdaf;
    const lost = this.losses(others, dice, lostOn);
    now.drive = Math.max(0, now.drive - (lost & 1));
    now.ecm &= ~(lost >> 1);
    now.screens -= BITS[(lost >> 2) & ((1 << screens) - 1)];
    now.pdaf -= BITS[lost >> (2 + screens)];
    for (let left = others - 8; left > 0; left -= 8) now.pdaf -= BITS[this.losses(left, dice, lostOn)];
    unit.refit(now);
    if (before) this.witness?.checked(unit, before, dice, lostOn);
  }

  /** Up to eight systems each roll `dice` d6. A system's bit is set if any of its dice shows `lostOn` or more. */
  private losses(systems: number, dice: number, lostOn: number): number {
    let lost = this.random.eightAtLeast(lostOn);
    for (let die = 1; die < dice; die++) lost |= this.random.eightAtLeast(lostOn);
    return lost & ((1 << Math.min(8, systems)) - 1);
  }
}
