// What gets past point defence: bolts burst, and then missiles and fighters strike.
import { BY_BOLTS, BY_FIGHTERS, BY_MISSILES } from "../../terms";
import { isCloseBy } from "../movement/places";
import { Attacker, Group } from "../state/attackers";
import { battle, setup } from "../state/battle";
import { Unit } from "../state/fleet";
import { D6_SIDES, Random } from "../state/random";
import { damageIn } from "../state/shots";
import * as tell from "../state/tell";
import { landHits } from "./attacks";

function hit(attacker: Attacker, ship: Unit, came: i32, hits: i32, source: i32): void {
  if (setup.watched) tell.striking(attacker.id, ship.id, came, hits);
  landHits(ship, attacker.strike!.hits[ship.systems.screens], hits, source);
}

/** A group loses a d6 of fighters for each point of strength, and a missile is destroyed. */
function catchAttackers(bolt: Attacker, strength: i32): void {
  const all = battle.attackers;
  for (let place = 0; place < all.count; place++) {
    const caught = all.at(place);
    if (caught.strength === 0 || caught.isBolt || !isCloseBy(bolt.at, caught.at)) continue;
    let lost = 0;
    if (place < all.markerCount) caught.strength = 0;
    else for (let die = 0; die < strength; die++) lost += changetype<Group>(caught).lose(1 + Random.below(D6_SIDES));
    if (setup.watched) tell.caught(bolt.id, caught.id, lost, caught.strength);
  }
}

function burst(bolt: Attacker): void {
  const full = damageIn(bolt.strike!.onTarget.draw());
  const strength = max(0, full - bolt.kills);
  let ships = 0;
  for (let id = 0; id < battle.size; id++) {
    const ship = battle.units[id];
    if (setup.manoeuvres ? ship.isOut || !isCloseBy(bolt.at, ship.course) : ship !== bolt.target) continue;
    hit(bolt, ship, full, strength, BY_BOLTS);
    ships++;
  }
  if (setup.watched && ships === 0) tell.wasted(bolt.id);
  if (setup.manoeuvres && strength > 0) catchAttackers(bolt, strength);
}

export function strike(): void {
  const all = battle.attackers;
  for (let at = 0; at < all.groupCount; at++) {
    const group = all.groups[at];
    const lost = group.lose(group.kills);
    if (setup.watched && lost > 0) tell.shotDown(group.id, lost, group.strength);
  }
  for (let at = 0; at < all.markerCount; at++)
    if (all.markers[at].isBolt && all.markers[at].strength) burst(all.markers[at]);
  for (let at = 0; at < all.markerCount; at++) {
    const missile = all.markers[at];
    if (missile.isBolt || missile.strength === 0) continue;
    const came = damageIn(missile.strike!.onTarget.draw());
    hit(missile, missile.target!, came, max(0, came - missile.kills), BY_MISSILES);
  }
  for (let at = 0; at < all.groupCount; at++) {
    const group = all.groups[at];
    if (!group.target || group.strength === 0) continue;
    hit(group, group.target!, group.strength, group.strength, BY_FIGHTERS);
    if (group.groupClass.strikesOnce) group.strike = null;
  }
}
