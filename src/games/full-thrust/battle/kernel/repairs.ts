// The Fleet Book's damage control, at the end of each turn.
import { DRIVE, ECM, SCREENS } from "../terms";
import { setup } from "./battle";
import { Unit } from "./fleet";
import { D6_SIDES, Random } from "./random";
import { Fittings, Guns, State } from "./states";
import * as tell from "./tell";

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
  const lost = unit.design.fittings.working[system] - unit.fittings.working[system];
  unit.fittings = changetype<Fittings>(mend(unit, unit.fittings, system, min(lost, mostJobs)));
}

/** Returns whether any repair was tried. */
export function repair(unit: Unit): bool {
  const design = unit.design;
  if (!unit.active || (unit.guns === design.guns && unit.fittings === design.fittings)) return false;
  const each = design.boxesPerParty;
  const all = (design.hullBoxes + each - 1) / each - (design.hullBoxes - unit.hullLeft()) / each;
  parties = all;

  const fitted = design.guns.working;
  const firecons = design.groups;
  const lostFirecons = fitted[firecons] - unit.guns.working[firecons];
  const first = i32(lostFirecons > 0 && lostFirecons === fitted[firecons]);
  mendGuns(unit, firecons, first);
  mendFittings(unit, SCREENS, all);
  for (let i = 0; i < design.groups && parties > 0; i++) {
    const group = design.dearestFirst[i];
    mendGuns(unit, group, fitted[group] - unit.guns.working[group] - unit.emptied(group));
  }
  mendGuns(unit, firecons, lostFirecons - first);
  mendFittings(unit, ECM, all);
  mendFittings(unit, DRIVE, 1);
  return parties < all;
}
