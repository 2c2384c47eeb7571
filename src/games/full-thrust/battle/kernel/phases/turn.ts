// A trial, as the phases of its turns.

import { Movement } from "../movement/movement";
import { pickStyle } from "../players/pilots";
import { battle, setup } from "../state/battle";
import * as tell from "../state/tell";
import { firePhase } from "./fire";
import { movePhase } from "./move";
import { ordersPhase } from "./orders";
import { launchPhase, lowerShrouds, setUpOrdnance, strikePhase } from "./ordnance";
import { repairPhase } from "./repair";
import { isStalemate, resultOnTime, UNDECIDED, victoryPhase } from "./victory";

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
  if (setup.watched) tell.turned(0);
  Movement.setUp();
  if (setup.ordnance) setUpOrdnance();
  while (battle.turn < setup.turnLimit) {
    battle.turn++;
    battle.dangerous = 0;
    if (setup.watched) tell.turned(battle.turn);
    // In line there is nothing to guess, so markers are placed at the turn's own range.
    if (setup.manoeuvres) ordersPhase();
    else movePhase();
    if (setup.ordnance) launchPhase();
    if (setup.manoeuvres) movePhase();
    if (setup.ordnance) strikePhase();
    firePhase();
    if (setup.ordnance) lowerShrouds();
    // No repair can change who has won, so a decided battle makes none.
    const result = victoryPhase();
    if (result !== UNDECIDED) return result;
    if (setup.partiesAJob) repairPhase();
    if (isStalemate()) break;
  }
  battle.turn = setup.turnLimit;
  return resultOnTime();
}
