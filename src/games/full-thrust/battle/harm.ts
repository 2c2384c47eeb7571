import type { Wound } from "../fire/wounds.js";
import { type DamageTable, damageIn } from "./damage-table.js";
import type { Unit } from "./fleet.js";
import type { Random } from "./random.js";
import type { Fate, Witness } from "./witness.js";

/** The random numbers give this many d6 at a throw, as one bit each. */
const HANDFUL = 8;

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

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

  private takeEffect(target: Unit, { damage, checks, pilotLost }: Wound): void {
    const { now, thresholds } = target;
    if (!now.active || now.boxes <= 0) {
      target.fleet.enemy.overkill += now.active ? 0 - now.boxes : damage;
      if (now.active) this.remove(target, "destroyed");
      return;
    }
    if (pilotLost) this.remove(target, "pilot lost");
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
    this.checkSystems(fighter, dice, this.fighterLostOn);
    if (!fighter.now.guns.armed) this.remove(fighter, "withdrawn");
  }

  /** Each system rolls `dice` d6, and is lost if any shows `lostOn` or more. The guns roll first. */
  private checkSystems(unit: Unit, dice: number, lostOn: number): void {
    const { now } = unit;
    const before = this.witness?.checking(unit);
    const guns = now.guns.rolling;
    const fittings = now.fittings.rolling;
    const systems = guns.length + fittings.length;
    for (let first = 0; first < systems; first += HANDFUL) {
      for (let lost = this.losses(Math.min(HANDFUL, systems - first), dice, lostOn); lost; lost &= lost - 1) {
        const at = first + lowestBit(lost);
        if (at < guns.length) now.guns = now.guns.without(guns[at]);
        else now.fittings = now.fittings.without(fittings[at - guns.length]);
      }
    }
    if (before) this.witness?.checked(unit, before, dice, lostOn);
  }

  /** A bit for each of a handful of systems, which is set if it is lost. */
  private losses(systems: number, dice: number, lostOn: number): number {
    let lost = this.random.eightAtLeast(lostOn);
    for (let die = 1; die < dice; die++) lost |= this.random.eightAtLeast(lostOn);
    return lost & ((1 << systems) - 1);
  }
}
