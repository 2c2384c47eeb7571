// Point defence. No choice in it goes by a die, so each system rolls as soon as it is committed.
import { ADAF, AS_PDS, AS_SCATTERGUN, BY_FIGHTERS, BY_MISSILES, FIGHTERS, MOST_SHIPS, PDAF } from "../../terms";
import { markAttackers, markPassersBy, nextMark } from "../players/defences";
import { gunsThatDefend } from "../players/marks";
import { Attacker } from "../state/attackers";
import { setup } from "../state/battle";
import { Fleet, Unit } from "../state/fleet";
import { DefenceGun } from "../state/ordnance";
import { damageIn } from "../state/shots";
import { Guns } from "../state/systems";
import * as tell from "../state/tell";
import { landStray } from "./attacks";

/** `system` is a group of guns, or else one of the other systems. */
function fireAt(attacker: Attacker, ship: Unit, defence: i32, system: i32, isGun: bool): void {
  const table = setup.ordnance!.killsBy(defence, attacker.sort)!;
  const outcome = table.draw();
  attacker.kills += damageIn(outcome);
  if (setup.watched) tell.defended(ship.id, system, isGun, attacker.id, damageIn(outcome));
  const friend = attacker.target;
  if (!table.woundOf(outcome).penetrating || attacker.isBolt || !friend || friend === ship) return;
  if (setup.watched) tell.strayed(ship.id, friend.id);
  landStray(friend, attacker.sort >= FIGHTERS ? BY_FIGHTERS : BY_MISSILES);
}

function fireSystems(ship: Unit, system: i32): void {
  for (let left = ship.systems.working[system]; left > 0; left--) {
    const attacker = nextMark(ship, null);
    if (attacker) fireAt(attacker, ship, AS_PDS, system, false);
  }
}

function markUsed(ship: Unit, gun: DefenceGun): void {
  const magazine = ship.magazineOf(gun.group);
  if (magazine && gun.isOneShot) {
    magazine.emptied++;
    ship.guns = changetype<Guns>(ship.guns.without(gun.group));
    return;
  }
  if (magazine) magazine.fired = true;
  ship.readiness.defended[gun.group]++;
  ship.readiness.outOf[gun.group] = ship.guns.working[gun.group];
}

/** Those whose way of defending is between these two. */
function fireGuns(ship: Unit, first: i32, last: i32): void {
  for (let gun = ship.shipClass.defenceGuns; gun; gun = gun!.next) {
    if (gun.defence < first || gun.defence > last) continue;
    for (let left = ship.guns.working[gun.group] - ship.readiness.defended[gun.group]; left > 0; left--) {
      const attacker = nextMark(ship, gun);
      if (!attacker) break;
      fireAt(attacker, ship, gun.defence, gun.group, true);
      markUsed(ship, gun);
    }
  }
}

/** How many friends a ship's PDS can cover. */
function adfcOf(ship: Unit): i32 {
  return setup.ordnance!.adafFire ? 0 : ship.systems.working[ADAF];
}

function defendItself(ship: Unit): void {
  if (!markAttackers(ship, 0)) return;
  // With an ADFC these wait, to be dealt over its friends' attackers too.
  const waits = adfcOf(ship) > 0;
  if (!waits) fireSystems(ship, PDAF);
  fireGuns(ship, waits ? AS_PDS + 1 : AS_PDS, AS_SCATTERGUN);
}

function coverFriends(ship: Unit): void {
  if (ship.systems.working[ADAF] === 0) return;
  if (setup.ordnance!.adafFire) {
    if (markAttackers(ship, MOST_SHIPS) || markPassersBy(ship)) fireSystems(ship, ADAF);
  } else if (markAttackers(ship, adfcOf(ship))) {
    fireSystems(ship, PDAF);
    fireGuns(ship, AS_PDS, AS_PDS);
  }
}

export function defend(fleet: Fleet): void {
  for (let i = 0; i < fleet.size; i++) {
    const ship = fleet.units[i];
    if (ship.inPlay && !ship.isShrouded) defendItself(ship);
  }
  for (let i = 0; i < fleet.size; i++) {
    const ship = fleet.units[i];
    if (ship.inPlay && !ship.isShrouded) coverFriends(ship);
  }
  for (let i = 0; i < fleet.size; i++) {
    const ship = fleet.units[i];
    if (ship.isOut || ship.isShrouded || !gunsThatDefend(ship, AS_SCATTERGUN)) continue;
    if (markAttackers(ship, MOST_SHIPS)) fireGuns(ship, AS_SCATTERGUN, AS_SCATTERGUN);
  }
}
