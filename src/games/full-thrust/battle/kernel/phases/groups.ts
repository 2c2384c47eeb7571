// Fighter groups: their moves and their dogfights.
import { asternOf } from "../movement/places";
import { flyGroup, isSpent, secondMoveTo, shipWithin } from "../players/group-orders";
import { Group } from "../state/attackers";
import { battle, setup } from "../state/battle";
import { Fleet } from "../state/fleet";
import { damageIn } from "../state/shots";
import * as tell from "../state/tell";

function show(group: Group, isSecond: bool): void {
  if (setup.watched && setup.manoeuvres) tell.flew(group.id, group.at.x, group.at.y, group.strength, isSecond);
}

export function setUpGroups(): void {
  const all = battle.attackers;
  for (let at = 0; at < all.groupCount; at++) {
    const group = all.groups[at];
    group.reset();
    group.at.place(asternOf(group.carrier.course));
    show(group, false);
  }
}

/** Those with no endurance go first, as that may leave the enemy's interceptors with nothing to do. */
export function sendSpentGroupsHome(): void {
  const all = battle.attackers;
  for (let pass = 0; pass < 2; pass++) {
    for (let at = 0; at < all.groupCount; at++) {
      const group = all.groups[at];
      if (group.strength === 0 || !isSpent(group)) continue;
      group.strength = 0;
      if (setup.watched) tell.wentHome(group.id, group.endurance === 0);
    }
  }
}

/** Moves a side's next group from this place in the list on, and returns the place after it. */
function moveNext(fleet: Fleet, from: i32): i32 {
  const all = battle.attackers;
  for (let at = from; at < all.groupCount; at++) {
    const group = all.groups[at];
    if (group.fleet !== fleet || group.strength === 0) continue;
    flyGroup(group);
    show(group, false);
    // While a group is in flight, the battle is no stalemate.
    battle.dangerous = 1;
    return at + 1;
  }
  return all.groupCount;
}

/** One at a time, and first by the side that lost the initiative. */
export function moveGroups(): void {
  const count = battle.attackers.groupCount;
  for (let loser = 0, winner = 0; loser < count || winner < count; ) {
    loser = moveNext(battle.initiative!.enemy, loser);
    winner = moveNext(battle.initiative!, winner);
  }
}

/** A second move costs a turn of endurance, and the attack another. */
function trySecondMove(group: Group): bool {
  const rules = setup.ordnance!;
  const ship = rules.secondMove > 0 && group.endurance > 1 ? shipWithin(group, rules.secondMove + rules.closeBy) : null;
  const to = ship ? secondMoveTo(group, ship) : null;
  if (!to) return false;
  group.at.place(to);
  group.target = ship;
  group.endurance--;
  show(group, true);
  return true;
}

/** Each group that is in no dogfight declares the ship that it attacks, if any. */
export function declareAttacks(): void {
  const all = battle.attackers;
  for (let at = 0; at < all.groupCount; at++) {
    const group = all.groups[at];
    const isFree = group.strength > 0 && !group.foe && group.strike !== null;
    const ship = isFree ? shipWithin(group, setup.ordnance!.closeBy) : null;
    if (ship || !isFree || !trySecondMove(group)) group.target = ship;
    if (group.target || group.foe) group.endurance--;
  }
}

/** Every group rolls at the same moment. */
export function fightDogfights(): void {
  const all = battle.attackers;
  for (let at = 0; at < all.groupCount; at++) {
    const group = all.groups[at];
    const foe = group.foe;
    if (!foe) continue;
    let kills = 0;
    for (let die = 0; die < group.strength; die++) kills += damageIn(group.groupClass.dogfight[foe.sort]!.draw());
    kills = min(kills, foe.strength - foe.kills);
    foe.kills += kills;
    if (setup.watched) tell.dogfought(group.id, foe.id, group.strength, kills, foe.strength - foe.kills);
  }
  for (let at = 0; at < all.groupCount; at++) {
    all.groups[at].lose(all.groups[at].kills);
    all.groups[at].kills = 0;
  }
}
