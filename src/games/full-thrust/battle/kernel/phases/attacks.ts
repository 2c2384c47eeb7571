// Damage under the Fleet Book. It meets armour first, and the checks wait until the attack is over.

import { Queue } from "../players/queue";
import { Armour } from "../state/armour";
import { battle, setup } from "../state/battle";
import { Unit } from "../state/fleet";
import { D6_SIDES } from "../state/random";
import { damageIn, Shot, WeaponDice } from "../state/shots";
import * as tell from "../state/tell";
import { Check } from "./checks";
import { overkill, testColours } from "./damage";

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

/** So many of a weapon's dice. Returns all the damage, stopped or not. */
function throughArmour(armour: Armour, weapon: WeaponDice, dice: i32): i32 {
  let all = 0;
  const outer = armour.outermost();
  // Past a lone layer every reroll reaches the hull, so one draw serves for them all.
  const depthCounts = weapon.mostRerolls > 0 && outer + 1 < armour.count;
  for (let die = 0; die < dice; die++) {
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
  return all;
}

/** The armour has already been marked, and had so many boxes before. */
function markOff(target: Unit, damage: i32, armourBefore: i32): void {
  const armourLeft = target.armour.left;
  target.boxes -= damage;
  if (setup.watched) tell.landed(damage, max(0, target.hullLeft()), armourBefore - armourLeft, armourLeft);
  if (target.isOut || target.hullLeft() <= 0) overkill(target, damage);
  Queue.settle(target);
}

export function land(target: Unit, shot: Shot, defence: i32): void {
  const armour = target.armour;
  const before = armour.left;
  let damage = 0;
  if (before === 0) damage = damageIn(shot.at(defence).draw());
  else for (let it = shot.weaponDice(defence); it; it = it!.next) damage += throughArmour(armour, it, it.dice);
  battle.dangerous |= i32(shot.at(defence).canHurt);
  markOff(target, damage, before);
}

function markOffFrom(source: i32, target: Unit, damage: i32, armourBefore: i32): void {
  const wasted = target.fleet.enemy.overkill;
  markOff(target, damage, armourBefore);
  target.fleet.damageTaken[source] += damage - (target.fleet.enemy.overkill - wasted);
}

/** Of missiles, a bolt or fighters, under either edition. */
export function landHits(target: Unit, die: WeaponDice, hits: i32, source: i32): void {
  const before = target.armour.left;
  markOffFrom(source, target, throughArmour(target.armour, die, hits), before);
}

/** The one box that a scattergun may do to the friend that it covers. */
export function landStray(friend: Unit, source: i32): void {
  const before = friend.armour.left;
  friend.armour.soak(0, 1);
  markOffFrom(source, friend, 1, before);
}

/** A house rule's roll that never fails is made no worse, and one that always fails no better. */
function worsened(needed: i32, furtherRows: i32): i32 {
  return needed > D6_SIDES || needed < WORST_CHECK ? needed : max(WORST_CHECK, needed - furtherRows);
}

/** One check for all the rows that have been filled since the last. */
export function checkRows(unit: Unit): void {
  const hull = unit.hullLeft();
  if (unit.isOut || hull > unit.nextMark) return;
  const shipClass = unit.shipClass;
  const first = unit.rowsFilled;
  while (hull <= shipClass.marks[unit.rowsFilled]) unit.rowsFilled++;
  unit.nextMark = shipClass.marks[unit.rowsFilled];
  const row = unit.rowsFilled - 1;
  Check.systems(unit, 1, worsened(shipClass.lostOns[row], row - first));
  if (shipClass.strikeOns) testColours(unit, worsened(shipClass.strikeOns![row], row - first));
  Queue.settle(unit);
}
