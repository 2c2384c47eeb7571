// A ship raises its shroud when it expects to have nothing to fire at.
import { BOLT, PDAF } from "../../terms";
import { reachFrom } from "../movement/manoeuvre";
import { isWithin, orderedTo } from "../movement/places";
import { battle, setup } from "../state/battle";
import { Unit } from "../state/fleet";
import { readyOf, targetFor } from "./aiming";
import { guessAt } from "./marks";

function expectsShot(ship: Unit): bool {
  if (!setup.manoeuvres) return ship.guns.broadside(battle.reach).bears;
  const enemies = ship.fleet.enemy;
  const own = orderedTo(ship);
  for (let i = 0; i < enemies.size; i++) {
    const enemy = enemies.units[i];
    if (enemy.inPlay && ship.guns.broadside(reachFrom(ship, own, guessAt(enemy))).bears) return true;
  }
  return false;
}

function expectsLaunch(ship: Unit): bool {
  for (let launcher = ship.shipClass.launchers; launcher; launcher = launcher!.next)
    if (readyOf(ship, launcher) > 0 && targetFor(ship, launcher)) return true;
  return false;
}

function hasPointDefence(ship: Unit): bool {
  for (let gun = ship.shipClass.defenceGuns; gun; gun = gun!.next) if (ship.guns.working[gun.group]) return true;
  return ship.systems.working[PDAF] > 0;
}

/** By fighters or missiles. A shroud is the better defence against a bolt. */
function mayBeAttacked(ship: Unit): bool {
  const closeBy = setup.ordnance!.closeBy;
  const all = battle.attackers;
  for (let at = 0; at < all.groupCount; at++) {
    const group = all.groups[at];
    const isNear = isWithin(group.at, ship.course, group.groupClass.move + closeBy);
    if (group.fleet !== ship.fleet && group.strength > 0 && isNear) return true;
  }
  const enemies = ship.fleet.enemy;
  for (let i = 0; i < enemies.size; i++) {
    const enemy = enemies.units[i];
    for (let launcher = enemy.shipClass.launchers; launcher && enemy.inPlay; launcher = launcher!.next) {
      const isNear = isWithin(enemy.course, ship.course, launcher.reach + closeBy);
      if (launcher.strike.attacker !== BOLT && readyOf(enemy, launcher) > 0 && isNear) return true;
    }
  }
  return false;
}

export function wantsShroud(ship: Unit): bool {
  return !expectsShot(ship) && !expectsLaunch(ship) && !(hasPointDefence(ship) && mayBeAttacked(ship));
}
