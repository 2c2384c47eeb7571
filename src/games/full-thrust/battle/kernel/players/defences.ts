// How a side deals its point defence over the attackers: evenly, and to its own before a friend's.
import { AS_PDS, AS_SCATTERGUN, MOST_SHIPS } from "../../terms";
import { isCloseBy, liesIn, nearestShip } from "../movement/places";
import { Attacker } from "../state/attackers";
import { battle, setup } from "../state/battle";
import { Unit } from "../state/fleet";
import { blankList } from "../state/list";
import { DefenceGun } from "../state/ordnance";

const covered = blankList<Unit>(MOST_SHIPS);

/** How many attackers the ship in hand may fire at. They are in `attackers.some`. */
let marks = 0;

/** With manoeuvre, a bolt attacks every ship in its blast. */
function attacks(attacker: Attacker, ship: Unit): bool {
  if (attacker.strength === 0 || attacker.fleet === ship.fleet) return false;
  return attacker.isBolt && setup.manoeuvres ? isCloseBy(attacker.at, ship.course) : attacker.target === ship;
}

function isAttacked(ship: Unit): bool {
  const all = battle.attackers;
  for (let place = 0; place < all.count; place++) if (attacks(all.at(place), ship)) return true;
  return false;
}

/** Lists what attacks a ship, or the first so many of its friends near by that are attacked. Returns whether anything does. */
export function markAttackers(ship: Unit, friends: i32): bool {
  let ships = 0;
  covered[ships++] = ship;
  for (let i = 0; i < ship.fleet.size && ships <= friends; i++) {
    const friend = ship.fleet.units[i];
    if (friend !== ship && friend.inPlay && isCloseBy(ship.course, friend.course) && isAttacked(friend))
      covered[ships++] = friend;
  }
  const all = battle.attackers;
  marks = 0;
  for (let place = 0; place < all.count; place++) {
    let at = 0;
    while (at < ships && !attacks(all.at(place), covered[at])) at++;
    if (at < ships) all.some[marks++] = all.at(place);
  }
  return marks > 0;
}

/** The same for the enemy groups near by that are in no dogfight. */
export function markPassersBy(ship: Unit): bool {
  const all = battle.attackers;
  marks = 0;
  for (let at = 0; at < all.groupCount && setup.manoeuvres; at++) {
    const group = all.groups[at];
    if (group.fleet !== ship.fleet && group.strength > 0 && !group.foe && isCloseBy(ship.course, group.at))
      all.some[marks++] = group;
  }
  return marks > 0;
}

/** A gun that has a ship in range is kept for that, unless it does more as point defence. */
function isWorthFiring(ship: Unit, gun: DefenceGun, attacker: Attacker): bool {
  if (!liesIn(gun.arcs, ship, attacker.at)) return false;
  if (gun.defence === AS_SCATTERGUN) return !attacker.hasScattergun && (!attacker.isBolt || attacks(attacker, ship));
  return !(gun.prefersShips || attacker.isBolt) || !nearestShip(ship.fleet.enemy, ship.course, gun.reach);
}

/** The marked attacker for one more system, which is a PDS if it is no gun. Null if it has none. */
export function nextMark(ship: Unit, gun: DefenceGun | null): Attacker | null {
  const defence = gun ? gun.defence : AS_PDS;
  let best: Attacker | null = null;
  for (let at = 0; at < marks; at++) {
    const attacker = battle.attackers.some[at];
    if (best && (defence === AS_SCATTERGUN || attacker.dice >= best.dice)) continue;
    if (setup.ordnance!.killsBy(defence, attacker.sort) && (!gun || isWorthFiring(ship, gun, attacker)))
      best = attacker;
  }
  if (best && defence === AS_SCATTERGUN) best.hasScattergun = true;
  else if (best) best.dice++;
  return best;
}
