// Where a fighter group goes: at an enemy group first, and otherwise at the ship where it does most for its losses.
import { TOLERANCE } from "../../../rules/movement/clock";
import { TIE } from "../../terms";
import { asternOf, flyTowards, isCloseBy, isInOwnBlast, isWithin, nearestShip, STAND_OFF } from "../movement/places";
import { Group } from "../state/attackers";
import { battle, setup } from "../state/battle";
import { Course } from "../state/course";
import { Unit } from "../state/fleet";
import { Strike } from "../state/ordnance";
import { GUARD_FOR_GROUPS, guessAt, meanHit, sendAt, worthOf } from "./marks";

const tried = new Course();

/** It has no endurance left, or nothing that it can fight. */
export function isSpent(group: Group): bool {
  return group.endurance === 0 || (!group.strike && !battle.attackers.hasGroups(group.fleet.enemy));
}

function nearestGroup(group: Group, inches: f64, isFreeOnly: bool): Group | null {
  const all = battle.attackers;
  let nearest: Group | null = null;
  let least = inches + 2 * TOLERANCE;
  for (let at = 0; at < all.groupCount; at++) {
    const other = all.groups[at];
    if (other.fleet === group.fleet || other.strength === 0 || (isFreeOnly && other.foe)) continue;
    // In line a group has no place of its own.
    const gap = setup.manoeuvres
      ? group.at.distanceTo(other.at)
      : group.carrier.course.distanceTo(other.carrier.course);
    if (gap >= least - TOLERANCE) continue;
    nearest = other;
    least = gap;
  }
  return nearest;
}

function expectedAt(ship: Unit): Course {
  return setup.ordnance!.movesAfterShips ? ship.course : guessAt(ship);
}

function goForShip(group: Group, strike: Strike, reach: f64): void {
  const enemies = group.fleet.enemy;
  let best: Unit | null = null;
  let most = -Infinity;
  for (let i = 0; i < enemies.size; i++) {
    const ship = enemies.asTargets[i];
    if (ship.isOut) continue;
    const gap = group.at.distanceTo(expectedAt(ship));
    const mean = f64(group.strength) * meanHit(strike, ship);
    // Any ship in reach comes before the nearest of the rest.
    const worth = gap <= reach + TOLERANCE ? worthOf(ship, mean, GUARD_FOR_GROUPS) : -gap;
    if (worth <= most + TIE) continue;
    best = ship;
    most = worth;
  }
  if (!best) return;
  if (most >= 0) sendAt(best, f64(group.strength) * meanHit(strike, best));
  group.target = best;
  flyTowards(group.at, asternOf(expectedAt(best)), group.groupClass.move);
}

/** Its first move. One that an enemy has closed with stays to fight. */
export function flyGroup(group: Group): void {
  if (group.foe) return;
  const move = group.groupClass.move;
  const reach = move + setup.ordnance!.closeBy;
  const free = nearestGroup(group, reach, true);
  const strike = group.strike;
  if (!free && strike) {
    goForShip(group, strike, reach);
    return;
  }
  group.foe = free ? free : nearestGroup(group, reach, false);
  if (free) free.foe = group;
  const quarry = group.foe ? group.foe : nearestGroup(group, Infinity, false);
  if (quarry) flyTowards(group.at, quarry.at, move, STAND_OFF);
}

/** Once the ships have moved: the one that it came for if that is within so many inches, or else the nearest. */
export function shipWithin(group: Group, inches: f64): Unit | null {
  const picked = group.target;
  const isInReach = picked ? picked.inPlay && isWithin(group.at, picked.course, inches) : false;
  return isInReach ? picked : nearestShip(group.fleet.enemy, group.at, inches);
}

/** Where a second move would take it to attack this ship. Null where it would not do so, or is not safe. */
export function secondMoveTo(group: Group, ship: Unit): Course | null {
  tried.place(group.at);
  flyTowards(tried, asternOf(ship.course), setup.ordnance!.secondMove);
  return isCloseBy(tried, ship.course) && !isInOwnBlast(group.fleet, tried) ? tried : null;
}
