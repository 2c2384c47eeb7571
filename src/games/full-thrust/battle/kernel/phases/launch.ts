// Missiles and plasma bolts: placing their markers, and the ships that those find.
import { TOLERANCE } from "../../../rules/movement/clock";
import { BOLT, FINDS_TARGET } from "../../terms";
import { nearestShip } from "../movement/places";
import { aim, radiusOf, readyOf, targetFor } from "../players/aiming";
import { Attacker } from "../state/attackers";
import { battle, setup } from "../state/battle";
import { Fleet, Unit } from "../state/fleet";
import { Launcher } from "../state/ordnance";
import { Random } from "../state/random";
import { Guns } from "../state/systems";
import * as tell from "../state/tell";

/** A bolt launcher fires every other turn at most. */
const BOLT_TURNS = 2;

function launch(ship: Unit, launcher: Launcher, target: Unit): void {
  const all = battle.attackers;
  const marker = all.markers[all.markerCount];
  marker.startTurn();
  marker.fleet = ship.fleet;
  marker.strike = launcher.strike;
  marker.sort = launcher.strike.attacker;
  marker.strength = 1;
  marker.target = target;
  aim(ship, launcher, target, marker.at);
  all.markerCount++;
  battle.dangerous = 1;

  const readiness = ship.readiness;
  if (marker.isBolt) readiness.readyOn[launcher.group] = battle.turn + BOLT_TURNS;
  const left = launcher.shots ? --readiness.shots[launcher.store] : -1;
  if (setup.watched)
    tell.launched(
      marker.id,
      ship.id,
      launcher.group,
      target.id,
      marker.at.x,
      marker.at.y,
      radiusOf(launcher.strike),
      left,
    );
  if (left !== 0) return;
  // The next of its like is still full.
  readiness.shots[launcher.store] = launcher.shots;
  ship.guns = changetype<Guns>(ship.guns.without(launcher.store));
}

/** Each missile takes a fire control, which is free again for the guns. */
function launchFrom(ship: Unit): void {
  let firecons = ship.guns.working[ship.shipClass.groups];
  for (let launcher = ship.shipClass.launchers; launcher; launcher = launcher!.next) {
    const isBolt = launcher.strike.attacker === BOLT;

    for (let ready = readyOf(ship, launcher); ready > 0 && (isBolt || firecons > 0); ready--) {
      const target = readyOf(ship, launcher) > 0 ? targetFor(ship, launcher) : null;
      if (!target) break;
      launch(ship, launcher, target);
      firecons -= i32(!isBolt);
    }
  }
}

function launchNext(fleet: Fleet, from: i32): i32 {
  for (let i = from; i < fleet.size; i++) {
    const ship = fleet.units[i];
    if (ship.isOut || !ship.guns.launches) continue;
    // A bolt that is being made ready may yet do damage, even from behind a shroud.
    for (let launcher = ship.shipClass.launchers; launcher; launcher = launcher!.next)
      if (ship.readiness.readyOn[launcher.group] > battle.turn) battle.dangerous = 1;
    if (ship.isShrouded) continue;
    launchFrom(ship);
    return i + 1;
  }
  return fleet.size;
}

/** A ship at a time, and first by the side that lost the initiative. */
export function placeMarkers(): void {
  const winners = battle.initiative!;
  for (let loser = 0, winner = 0; loser < winners.enemy.size || winner < winners.size; ) {
    loser = launchNext(winners.enemy, loser);
    winner = launchNext(winners, winner);
  }
}

/** The nearest enemy, by lot among equals. */
function foundBy(missile: Attacker): Unit | null {
  const enemies = missile.fleet.enemy;
  let found = nearestShip(enemies, missile.at, setup.ordnance!.missileRadius);
  if (!found) return null;
  const least = found.course.distanceTo(missile.at);
  for (let i = 0, tied = 0; i < enemies.size; i++) {
    const ship = enemies.units[i];
    if (ship.isOut || ship.course.distanceTo(missile.at) > least + TOLERANCE) continue;
    if (++tied === 1 || Random.below(tied) === 0) found = ship;
  }
  return found;
}

export function findTargets(): void {
  const all = battle.attackers;
  for (let at = 0; at < all.markerCount; at++) {
    const marker = all.markers[at];
    if (!setup.manoeuvres) marker.target = Random.below(i32(1 / FINDS_TARGET)) === 0 ? marker.target : null;
    // A bolt bursts wherever it is.
    else if (marker.isBolt) continue;
    else marker.target = foundBy(marker);
    if (marker.target) continue;
    marker.strength = 0;
    if (setup.watched) tell.wasted(marker.id);
  }
}
