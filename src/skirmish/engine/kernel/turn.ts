// One skirmish, turn by turn. docs/skirmishes.md has its rules.
import { attackWith, look, lose } from "./attacks";
import { share } from "./luck";
import { moveAtOnce, moveInTurn } from "./moves";
import { after, recoveryOf, upkeepOf } from "./odds";
import { blue, Fighter, NOBODY, red, Side } from "./sides";
import { State } from "./states";
import * as tell from "./tell";
import { trial } from "./trial";

/** A bit for each side that is out. A stalemate has neither. */
type Result = i32;

const NO_STEP = i32.MIN_VALUE;

export function fight(): Result {
  trial.firstKill = 0;
  trial.work = 0;
  red.reset();
  blue.reset();
  for (trial.turn = 1; trial.turn <= trial.turnLimit; trial.turn++) {
    const result = playTurn();
    if (result) return result;
    if (trial.hasFought) continue;
    // Every later turn would be the same.
    if (!trial.hasStirred && !trial.readsTurn && !red.isWaiting && !blue.isWaiting) break;
    red.isWaiting = false;
    blue.isWaiting = false;
  }
  trial.turn = trial.turnLimit;
  return 0;
}

function wipedOut(): Result {
  return i32(red.left === 0) | (i32(blue.left === 0) << 1);
}

function playTurn(): Result {
  trial.hasFought = false;
  trial.hasStirred = false;
  let step = max(beginTurn(red), beginTurn(blue));
  look();
  const first = firstSide();
  if (trial.isWatched) tell.turn(trial.turn, first.index);
  for (; step !== NO_STEP; step = max(nextStep(red), nextStep(blue))) {
    if (trial.isAtOnce) playAtOnce(first, step);
    else playInTurn(first, step);
    if (wipedOut()) return wipedOut();
  }
  if (trial.hasUpkeep) takeUpkeep();
  return wipedOut() || i32(breaks(red)) | (i32(breaks(blue)) << 1);
}

/** It gives the side's highest initiative. */
function beginTurn(side: Side): i32 {
  let highest = NO_STEP;
  for (let unit = side.firstLeft; unit; unit = unit.nextLeft) {
    unit.step = unit.state.initiative;
    unit.topMove = max(unit.topMove, unit.state.move);
    unit.moved = 0;
    unit.goes = 0;
    highest = max(highest, unit.step);
  }
  return highest;
}

/** The highest initiative among those that have yet to go. */
function nextStep(side: Side): i32 {
  let next = NO_STEP;
  for (let unit = side.firstLeft; unit; unit = unit.nextLeft) if (unit.goes === 0) next = max(next, unit.step);
  return next;
}

function breaks(side: Side): bool {
  const hasBroken = side.hasBroken();
  if (hasBroken && trial.isWatched) tell.broke(side.index);
  return hasBroken;
}

function firstSide(): Side {
  if (trial.firstSide >= 0) return trial.firstSide === red.index ? red : blue;
  const lead = trial.fewerStart ? blue.groupsLeft - red.groupsLeft : 0;
  return (lead === 0 ? share() < 0.5 : lead > 0) ? red : blue;
}

function playInTurn(first: Side, step: i32): void {
  let own = first.unit(0);
  let other = first.enemy.unit(0);
  while (own || other) {
    own = nextGo(first, own, step);
    if (trial.isAlternate || !own) other = nextGo(first.enemy, other, step);
  }
}

/** Plays the next group that has a go in this step, from some leader's on, and gives the leader after it. */
function nextGo(side: Side, from: Fighter, step: i32): Fighter {
  for (let leader = from; leader && side.enemy.left > 0; leader = leader.afterGroup) {
    if (leader.inGroup === 0) continue;
    let goes = false;
    for (let unit = leader; unit && unit !== leader.afterGroup; unit = unit.next) {
      unit.isGoing = unit.isIn && unit.step === step;
      if (!unit.isGoing) continue;
      goes = true;
      if (trial.hasRecovery) recover(side, unit);
      if (trial.readsPlaces) moveInTurn(side, unit);
    }
    if (!goes) continue;
    attackWith(side, leader);
    return leader.afterGroup;
  }
  return NOBODY;
}

function playAtOnce(first: Side, step: i32): void {
  startAtOnce(first, step);
  startAtOnce(first.enemy, step);
  if (trial.readsPlaces) moveAtOnce(first);
  attackAtOnce(first);
  attackAtOnce(first.enemy);
  endAtOnce(red);
  endAtOnce(blue);
  look();
}

function startAtOnce(side: Side, step: i32): void {
  for (let unit = side.unit(0); unit; unit = unit.next) {
    unit.isGoing = unit.isIn && unit.step === step;
    if (!unit.isGoing) continue;
    unit.goes = 1;
    if (trial.hasRecovery) recover(side, unit);
  }
}

function attackAtOnce(side: Side): void {
  for (let leader = side.unit(0); leader; leader = leader.afterGroup) attackWith(side, leader);
}

function endAtOnce(side: Side): void {
  for (let unit = side.firstLeft; unit; unit = unit.nextLeft) unit.acting = unit.state;
}

function become(unit: Fighter, state: State): void {
  trial.hasStirred = true;
  if (trial.isWatched) tell.upkeep(unit.place, unit.state.id, state.id);
  unit.become(state);
  unit.acting = state;
}

function recover(side: Side, unit: Fighter): void {
  const thrown = recoveryOf(side, unit.state);
  if (thrown) become(unit, after(unit.state, thrown.roll().my));
}

/** All take it at the same moment, so nobody leaves until all have thrown. */
function takeUpkeep(): void {
  const isRedLosing = throwUpkeep(red);
  const isBlueLosing = throwUpkeep(blue);
  if (isRedLosing) loseLeavers(red);
  if (isBlueLosing) loseLeavers(blue);
}

function throwUpkeep(side: Side): bool {
  let isLosing = false;
  for (let unit = side.firstLeft; unit; unit = unit.nextLeft) {
    const thrown = upkeepOf(side, unit.state, unit.moved);
    if (!thrown) continue;
    const outcome = thrown.roll();
    become(unit, after(unit.state, outcome.my));
    unit.isLeaving = outcome.flees !== 0 || unit.state.hp <= 0;
    isLosing = isLosing || unit.isLeaving;
  }
  return isLosing;
}

function loseLeavers(side: Side): void {
  for (let unit = side.firstLeft; unit; unit = unit.nextLeft) if (unit.isLeaving) lose(side, unit, unit.state.hp > 0);
}
