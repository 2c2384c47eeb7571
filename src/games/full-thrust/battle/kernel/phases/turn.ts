// A trial, as the phases of its turns.

import { STALEMATE } from "../../terms";
import { Movement } from "../movement/movement";
import { pickStyle } from "../players/pilots";
import { battle, setup } from "../state/battle";
import { firePhase } from "./fire";
import { movePhase } from "./move";
import { ordersPhase } from "./orders";
import { repairPhase } from "./repair";
import { isStalemate, UNDECIDED, victoryPhase } from "./victory";

/** Fights one trial, once the random numbers have been seeded for it, and returns its result. */
export function fightOut(): i32 {
  battle.red.reset();
  battle.blue.reset();
  battle.turn = 0;
  battle.firstKill = 0;
  battle.quietTurns = 0;
  if (setup.manoeuvres) {
    pickStyle(battle.red);
    pickStyle(battle.blue);
  }
  Movement.setUp();
  while (battle.turn < setup.turnLimit) {
    battle.turn++;
    if (setup.manoeuvres) ordersPhase();
    movePhase();
    firePhase();
    // No repair can change who has won, so a decided battle makes none.
    const result = victoryPhase();
    if (result !== UNDECIDED) return result;
    if (setup.partiesAJob) repairPhase();
    if (isStalemate()) break;
  }
  battle.turn = setup.turnLimit;
  return STALEMATE;
}
