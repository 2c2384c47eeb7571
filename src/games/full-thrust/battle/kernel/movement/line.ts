// In line, all ships are at one range and in each other's fore arc, and the range closes each turn.
import { CLOCK, TOLERANCE } from "../../../rules/movement/clock";
import { FORE } from "../../terms";
import { battle, setup } from "../state/battle";
import { Unit } from "../state/fleet";
import * as tell from "../state/tell";

function rangeOn(turn: i32): f64 {
  return max(min(setup.range, setup.closest), setup.range - setup.closing * f64(turn - 1));
}

function reachOn(turn: i32): i32 {
  // Most battles are over long before their limit, so each turn's is worked out when it first comes up.
  if (!battle.bands[turn]) battle.bands[turn] = i16(1 + setup.bands.at(rangeOn(turn)));
  return ((i32(battle.bands[turn]) - 1) << setup.arcBits) + FORE;
}

/** Ordnance goes by places, so each fleet stands at one spot, facing the other. */
function place(): void {
  for (let id = 0; id < battle.size; id++) {
    const unit = battle.units[id];
    unit.course.y = (-unit.fleet.forward * range()) / 2;
    unit.course.facing = unit.fleet === battle.red ? 0 : CLOCK / 2;
  }
}

export function move(): void {
  battle.reach = reachOn(battle.turn);
  if (setup.ordnance) place();
}

/** A convoy ship stays at the common range, but counts the inches that it would have covered. Call it once a turn. */
export function runOn(unit: Unit): bool {
  unit.pace = (battle.turn === 1 ? unit.fleet.side.speed : unit.pace) + f64(unit.systems.thrust);
  unit.run = (battle.turn === 1 ? 0 : unit.run) + unit.pace;
  return unit.run > setup.convoyAstern + setup.range + setup.pastEnemy + TOLERANCE;
}

export function range(): f64 {
  return rangeOn(battle.turn);
}

export function hasSettled(): bool {
  return battle.reach === reachOn(setup.turnLimit);
}

export function show(): void {
  if (battle.turn > 0) tell.closed(range());
}
