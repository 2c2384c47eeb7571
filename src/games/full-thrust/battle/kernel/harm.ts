// Marks off damage, and makes the checks that it forces.
import { DESTROYED, HANDFUL, PILOT_LOST, WITHDRAWN } from "../terms";
import { setup } from "./battle";
import { Unit } from "./fleet";
import { Queue } from "./queue";
import { Random } from "./random";
import { damageIn, Table, Wound } from "./shots";
import { Fittings, Guns, State } from "./states";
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

/** A bit for each of a handful of systems, which is set if it is lost. */
function losses(systems: i32, dice: i32, lostOn: i32): i32 {
  let lost = Random.atLeast(lostOn);
  for (let die = 1; die < dice; die++) lost |= Random.atLeast(lostOn);
  return lost & ((1 << systems) - 1);
}

function check(start: State, dice: i32, lostOn: i32): State {
  let state = start;
  // From the last handful back, so that the first systems of every state on the way are still those of the start.
  for (let first = (start.dice - 1) & -HANDFUL; first > 0; first -= HANDFUL)
    state = state.withoutEach(start.rolling, first, losses(min(HANDFUL, start.dice - first), dice, lostOn));
  return state.after(losses(min(HANDFUL, start.dice), dice, lostOn));
}

/** Each system rolls `dice` d6, and is lost if any shows `lostOn` or more. The guns roll first. */
export function checkSystems(unit: Unit, dice: i32, lostOn: i32): void {
  const guns = unit.guns;
  const fittings = unit.fittings;
  if (guns.dice + fittings.dice <= HANDFUL) {
    const lost = losses(guns.dice + fittings.dice, dice, lostOn);
    unit.guns = changetype<Guns>(guns.after(lost & ((1 << guns.dice) - 1)));
    unit.fittings = changetype<Fittings>(fittings.after(lost >> guns.dice));
  } else {
    unit.guns = changetype<Guns>(check(guns, dice, lostOn));
    unit.fittings = changetype<Fittings>(check(fittings, dice, lostOn));
  }
  if (!setup.watched) return;
  tell.checking(unit.id, dice, lostOn);
  tell.knockedOut(changetype<usize>(guns), changetype<usize>(unit.guns));
  tell.knockedOut(changetype<usize>(fittings), changetype<usize>(unit.fittings));
}

function woundFighter(fighter: Unit, wound: Wound): void {
  if (wound.pilotLost) remove(fighter, PILOT_LOST);
  for (let i = 0; i < wound.checkCount && fighter.active; i++) {
    checkSystems(fighter, wound.checks[i], setup.fighterLostOn);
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
    checkSystems(target, 1, design.lostOns[target.rowsFilled++]);
    target.nextMark = design.marks[target.rowsFilled];
  }
}

export class Harm {
  /** Under the 2nd edition, where a check follows at once on each full row. */
  @inline
  static inflict(target: Unit, table: Table): void {
    const outcome = table.draw();
    target.boxes -= damageIn(outcome);
    if (i32(target.boxes <= target.nextMark) | i32(target.minded)) takeEffect(target, table, outcome);
  }
}
