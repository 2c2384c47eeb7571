import { BLUE_WINS, MUTUAL, RED_WINS } from "../../terms";
import { hasSettled } from "../movement/line";
import { neverMeet } from "../players/escape";
import { battle, setup } from "../state/battle";

export const UNDECIDED = -1;

export function victoryPhase(): i32 {
  if (battle.red.left === 0) return battle.blue.left === 0 ? MUTUAL : BLUE_WINS;
  return battle.blue.left === 0 ? RED_WINS : UNDECIDED;
}

function allDisarmed(): bool {
  for (let id = 0; id < battle.size; id++) if (battle.units[id].inPlay && battle.units[id].guns.armed) return false;
  return true;
}

/** Whether the result can no longer change, so that the rest of the turns need not be played. */
export function isStalemate(): bool {
  // On a table, even a ship that will never be hit may yet leave.
  if (battle.dangerous || setup.patient || setup.halfWidth !== Infinity) return false;
  return (setup.manoeuvres ? neverMeet() : hasSettled()) || allDisarmed();
}
