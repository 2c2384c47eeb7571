// Damage under the Fleet Book. It meets armour first, and the checks wait until the attack is over.

import { Queue } from "../players/queue";
import { Armour } from "../state/armour";
import { battle, setup } from "../state/battle";
import { Unit } from "../state/fleet";
import { D6_SIDES } from "../state/random";
import { damageIn, Shot, WeaponDice } from "../state/shots";
import * as tell from "../state/tell";
import { Check } from "./checks";
import { overkill } from "./damage";

/** However many rows are filled at once, a 1 saves a system. */
const WORST_CHECK = 2;

/** One die, whose rerolls each start a layer deeper than the throw before. Returns all its damage. */
function throwByThrow(armour: Armour, outer: i32, weapon: WeaponDice): i32 {
  let all = 0;
  for (let depth = 0; depth <= weapon.mostRerolls; depth++) {
    const table = depth === 0 ? weapon.first : weapon.reroll;
    const outcome = table.draw();
    all += damageIn(outcome);
    armour.soak(outer + depth, damageIn(outcome));
    if (!table.woundOf(outcome).rollsAgain) break;
  }
  return all;
}

/** Returns all the damage, stopped or not. */
function throughArmour(armour: Armour, weaponDice: WeaponDice | null): i32 {
  let all = 0;
  for (let weapon = weaponDice; weapon; weapon = weapon!.next) {
    const outer = armour.outermost();
    // Past a lone layer every reroll reaches the hull, so one draw serves for them all.
    const depthCounts = weapon.mostRerolls > 0 && outer + 1 < armour.count;
    for (let die = 0; die < weapon.dice; die++) {
      if (depthCounts) {
        all += throwByThrow(armour, outer, weapon);
        continue;
      }
      const outcome = weapon.table.draw();
      const damage = damageIn(outcome);
      all += damage;
      if (damage === 0 || armour.left === 0) continue;
      const penetrating = weapon.table.woundOf(outcome).penetrating;
      const normal = damage - penetrating;
      if (weapon.pierces) {
        // Each piercing hit has one box of normal damage, and an equal share of the whole.
        for (let hit = 0; hit < normal; hit++) armour.pierce((damage + hit) / normal);
      } else {
        armour.soak(outer, normal);
        armour.soak(outer + 1, penetrating);
      }
    }
  }
  return all;
}

export function land(target: Unit, shot: Shot, defence: i32): void {
  const armour = target.armour;
  const before = armour.left;
  const damage = before > 0 ? throughArmour(armour, shot.weaponDice(defence)) : damageIn(shot.at(defence).draw());
  target.boxes -= damage;
  battle.dangerous |= i32(shot.at(defence).canHurt);
  if (setup.watched) tell.landed(damage, max(0, target.hullLeft()), before - armour.left, armour.left);
  if (target.isOut || target.hullLeft() <= 0) overkill(target, damage);
  Queue.settle(target);
}

/** One check for all the rows that have been filled since the last. */
export function checkRows(unit: Unit): void {
  const hull = unit.hullLeft();
  if (unit.isOut || hull > unit.nextMark) return;
  const first = unit.rowsFilled;
  while (hull <= unit.shipClass.marks[unit.rowsFilled]) unit.rowsFilled++;
  unit.nextMark = unit.shipClass.marks[unit.rowsFilled];
  const lostOn = unit.shipClass.lostOns[unit.rowsFilled - 1];
  // A house rule's check that never fails is made no worse, and one that always fails no better.
  const isFixed = lostOn > D6_SIDES || lostOn < WORST_CHECK;
  Check.systems(unit, 1, isFixed ? lostOn : max(WORST_CHECK, lostOn - (unit.rowsFilled - first - 1)));
  Queue.settle(unit);
}
