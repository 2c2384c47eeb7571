// The guns that take no part in a ship's go: those that have fired as point defence, and those that are saved for it.
import { AS_SCATTERGUN } from "../../terms";
import { battle } from "../state/battle";
import { Unit } from "../state/fleet";
import { Random } from "../state/random";
import { Guns, State } from "../state/systems";

/** A check since may have taken some of the group, and those are as likely to have fired as not. */
function silentOf(ship: Unit, group: i32, working: i32): i32 {
  let silent = ship.readiness.defended[group];
  for (let left = ship.readiness.outOf[group]; left > working && silent > 0; left--)
    if (Random.below(left) < silent) silent--;
  return silent;
}

export function gunsLeftToFire(ship: Unit): Guns {
  let guns: State = ship.seen.guns;
  for (let gun = ship.shipClass.defenceGuns; gun; gun = gun!.next) {
    const working = guns.working[gun.group];
    const isSaved = gun.defence === AS_SCATTERGUN && working > 0 && battle.attackers.isThreat(ship.fleet.enemy);
    for (let held = isSaved ? working : silentOf(ship, gun.group, working); held > 0; held--)
      guns = guns.without(gun.group);
  }
  return changetype<Guns>(guns);
}
