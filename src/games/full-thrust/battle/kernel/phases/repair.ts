// The Fleet Book's damage control, at the end of each turn.
import { ADAF, DRIVE, ECM, PDAF, SCREENS, SHROUD } from "../../terms";
import { Queue } from "../players/queue";
import { battle, setup } from "../state/battle";
import { Unit } from "../state/fleet";
import { D6_SIDES, Random } from "../state/random";
import { Guns, OtherSystems, State } from "../state/systems";
import * as tell from "../state/tell";

/** Those of the ship in hand that have no job yet. */
let parties = 0;

function mend(unit: Unit, start: State, system: i32, jobs: i32): State {
  let state = start;
  for (let job = 0; job < jobs && parties > 0; job++) {
    const team = min(parties, setup.partiesAJob);
    parties -= team;
    if (Random.below(D6_SIDES) >= team) continue;
    state = state.mended(system);
    if (setup.watched) tell.repaired(unit.id, changetype<usize>(state), system);
  }
  return state;
}

function mendGuns(unit: Unit, system: i32, jobs: i32): void {
  unit.guns = changetype<Guns>(mend(unit, unit.guns, system, jobs));
}

function mendFittings(unit: Unit, system: i32, mostJobs: i32): void {
  const lost = unit.shipClass.systems.working[system] - unit.systems.working[system];
  unit.systems = changetype<OtherSystems>(mend(unit, unit.systems, system, min(lost, mostJobs)));
}

function mendPointDefence(unit: Unit): void {
  mendFittings(unit, PDAF, parties);
  mendFittings(unit, ADAF, parties);
}

/** A launcher is no use once its magazine has gone. */
function isWorthMending(unit: Unit, group: i32): bool {
  for (let it = unit.shipClass.launchers; it; it = it!.next)
    if (it.group === group && it.store !== group) return unit.guns.working[it.store] > 0;
  return true;
}

/** Returns whether any repair was tried. */
function repair(unit: Unit): bool {
  const shipClass = unit.shipClass;
  if (unit.isOut || (unit.guns === shipClass.guns && unit.systems === shipClass.systems)) return false;
  const each = shipClass.boxesPerParty;
  const all = (shipClass.hullBoxes + each - 1) / each - (shipClass.hullBoxes - unit.hullLeft()) / each;
  parties = all;

  const fitted = shipClass.guns.working;
  const firecons = shipClass.groups;
  const lostFirecons = fitted[firecons] - unit.guns.working[firecons];
  const first = i32(lostFirecons > 0 && lostFirecons === fitted[firecons]);
  mendGuns(unit, firecons, first);
  mendFittings(unit, SCREENS, all);
  if (setup.ordnance) mendFittings(unit, SHROUD, all);
  const isThreatened = setup.ordnance !== null && battle.attackers.isThreat(unit.fleet.enemy);
  if (isThreatened) mendPointDefence(unit);
  for (let i = 0; i < shipClass.repairable && parties > 0; i++) {
    const group = shipClass.dearestFirst[i];
    if (isWorthMending(unit, group))
      mendGuns(unit, group, fitted[group] - unit.guns.working[group] - unit.emptied(group));
  }
  mendGuns(unit, firecons, lostFirecons - first);
  mendFittings(unit, ECM, all);
  mendFittings(unit, DRIVE, 1);
  if (setup.ordnance && !isThreatened) mendPointDefence(unit);
  return parties < all;
}

/** While a repair may yet succeed, the battle is not a stalemate. */
export function repairPhase(): void {
  for (let id = 0; id < battle.size; id++) {
    if (!repair(battle.units[id])) continue;
    battle.dangerous = 1;
    Queue.settle(battle.units[id]);
  }
}
