// The steps of a turn that only a battle with missiles, fighter groups or shrouds has.
import { RAISED, SHROUD } from "../../terms";
import { countGuards } from "../players/marks";
import { Queue } from "../players/queue";
import { wantsShroud } from "../players/shrouds";
import { battle, setup } from "../state/battle";
import { Fleet, UNSORTED } from "../state/fleet";
import { Random } from "../state/random";
import { OtherSystems } from "../state/systems";
import * as tell from "../state/tell";
import { checkRows } from "./attacks";
import { Damage } from "./damage";
import { defend } from "./defence";
import { declareAttacks, fightDogfights, moveGroups, sendSpentGroupsHome, setUpGroups } from "./groups";
import { findTargets, placeMarkers } from "./launch";
import { strike } from "./strikes";

export function setUpOrdnance(): void {
  for (let id = 0; id < battle.size; id++) battle.units[id].readiness.reset();
  setUpGroups();
}

function startTurn(): void {
  const all = battle.attackers;
  all.markerCount = 0;
  sendSpentGroupsHome();
  for (let at = 0; at < all.groupCount; at++) {
    const group = all.groups[at];
    group.startTurn();
    group.foe = null;
    // In line a group is with its fleet until it attacks.
    if (!setup.manoeuvres) group.at.place(group.carrier.course);
  }
  for (let id = 0; id < battle.size; id++) battle.units[id].readiness.startTurn();
}

function raiseShrouds(): void {
  for (let id = 0; id < battle.size; id++) {
    const ship = battle.units[id];
    if (ship.isOut || !ship.systems.working[SHROUD] || !wantsShroud(ship)) continue;
    ship.systems = changetype<OtherSystems>(ship.systems.mended(RAISED));
    if (setup.watched) tell.shrouded(id);
  }
}

export function lowerShrouds(): void {
  for (let id = 0; id < battle.size; id++) {
    const ship = battle.units[id];
    if (ship.isShrouded) ship.systems = changetype<OtherSystems>(ship.systems.without(RAISED));
  }
}

function sizeUp(): void {
  countGuards(battle.red);
  countGuards(battle.blue);
}

/** Between the orders and the move. */
export function launchPhase(): void {
  startTurn();
  sizeUp();
  raiseShrouds();
  battle.initiative = i32(Random.next()) < 0 ? battle.red : battle.blue;
  if (!setup.ordnance!.movesAfterShips) moveGroups();
  placeMarkers();
}

/** Launches and defences change ships behind the queue's back. */
function requeue(fleet: Fleet): void {
  fleet.sortedAt = UNSORTED;
  if (fleet.keepsQueue) Queue.arrange(fleet, battle.reach >> setup.arcBits);
}

/** Between the move and the ships' fire. */
export function strikePhase(): void {
  requeue(battle.red);
  requeue(battle.blue);
  if (setup.ordnance!.movesAfterShips) {
    sizeUp();
    moveGroups();
  }
  declareAttacks();
  findTargets();
  fightDogfights();
  if (battle.attackers.count > 0) {
    defend(battle.red);
    defend(battle.blue);
  }
  strike();
  for (let id = 0; id < battle.size; id++) {
    if (setup.hasArmour) checkRows(battle.units[id]);
    else Damage.checkEachRow(battle.units[id]);
  }
  requeue(battle.red);
  requeue(battle.blue);
}
