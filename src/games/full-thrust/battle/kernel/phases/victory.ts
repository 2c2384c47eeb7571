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

/** Whether no shot can ever do damage again, so that the rest of the turns need not be played. */
export function isStalemate(): bool {
  return !battle.dangerous && !setup.patient && ((setup.manoeuvres ? neverMeet() : hasSettled()) || allDisarmed());
}
