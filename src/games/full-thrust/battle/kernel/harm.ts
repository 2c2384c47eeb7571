// Marks off damage, and makes the checks that it forces.
import { DESTROYED, PILOT_LOST, WITHDRAWN } from "../terms";
import { battle, setup } from "./battle";
import { Check } from "./checks";
import { Unit } from "./fleet";
import { Queue } from "./queue";
import { damageIn, Table, Wound } from "./shots";
import * as tell from "./tell";

export function remove(unit: Unit, fate: i32): void {
  unit.active = false;
  unit.nextMark = unit.boxes;
  unit.fleet.left--;
  Queue.leave(unit);
  if (setup.watched) tell.lost(unit.id, fate);
}

/** Damage has taken a unit's last box, or has landed on one that was already gone. */
export function overkill(target: Unit, damage: i32): void {
  target.fleet.enemy.overkill += target.active ? -target.hullLeft() : damage;
  if (target.active) remove(target, DESTROYED);
}

function woundFighter(fighter: Unit, wound: Wound): void {
  if (wound.pilotLost) remove(fighter, PILOT_LOST);
  for (let i = 0; i < wound.checkCount && fighter.active; i++) {
    Check.systems(fighter, wound.checks[i], setup.fighterLostOn);
    if (!fighter.guns.armed) remove(fighter, WITHDRAWN);
  }
}

function takeEffect(target: Unit, table: Table, outcome: i32): void {
  if (setup.watched) tell.landed(damageIn(outcome), target.active ? max(0, target.boxes) : 0, 0, 0);
  if (!target.active || target.boxes <= 0) {
    overkill(target, damageIn(outcome));
    return;
  }
  const design = target.design;
  if (design.fighter) woundFighter(target, table.woundOf(outcome));
  while (target.active && target.boxes <= target.nextMark) {
    Check.systems(target, 1, design.lostOns[target.rowsFilled++]);
    target.nextMark = design.marks[target.rowsFilled];
  }
}

export class Harm {
  /** Under the 2nd edition, where a check follows at once on each full row. */
  @inline
  static inflict(target: Unit, table: Table): void {
    const outcome = table.draw();
    battle.dangerous |= table.canHurt;
    target.boxes -= damageIn(outcome);
    if (i32(target.boxes <= target.nextMark) | i32(target.minded)) takeEffect(target, table, outcome);
    Queue.settle(target);
  }
}
