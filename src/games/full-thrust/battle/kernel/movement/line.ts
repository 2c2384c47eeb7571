// In line, all ships are at one range and in each other's fore arc, and the range closes each turn.
import { FORE } from "../../terms";
import { battle, setup } from "../state/battle";
import * as tell from "../state/tell";

function rangeOn(turn: i32): f64 {
  return max(min(setup.range, setup.closest), setup.range - setup.closing * f64(turn - 1));
}

function reachOn(turn: i32): i32 {
  // Most battles are over long before their limit, so each turn's is worked out when it first comes up.
  if (!battle.bands[turn]) battle.bands[turn] = i16(1 + setup.bands.at(rangeOn(turn)));
  return ((i32(battle.bands[turn]) - 1) << setup.arcBits) + FORE;
}

export function move(): void {
  battle.reach = reachOn(battle.turn);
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
