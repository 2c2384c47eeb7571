import { BLUE_WINS, DESTROYED, MUTUAL, PILOT_LOST, RED_WINS, STALEMATE, STRUCK } from "../../terms";
import { hasSettled } from "../movement/line";
import { neverMeet } from "../players/escape";
import { battle, setup } from "../state/battle";
import { Fleet, Unit } from "../state/fleet";
import * as tell from "../state/tell";

export const UNDECIDED = -1;

/** The shares of its points that a ship gives away, and the filled rows that cripple it. */
const CRIPPLED = 0.5;
const DAMAGED = 0.25;
const CRIPPLING_ROWS = 2;

function sideOf(fleet: Fleet): i32 {
  return i32(fleet === battle.blue);
}

function hasBroken(fleet: Fleet): bool {
  let mass: f64 = 0;
  for (let i = 0; i < fleet.size; i++) {
    const fate = fleet.units[i].fate;
    if (fate === DESTROYED || fate === PILOT_LOST || fate === STRUCK) mass += fleet.units[i].ship.mass;
  }
  return mass >= fleet.side.breakingMass;
}

function convoyInPlay(fleet: Fleet): i32 {
  let count = 0;
  for (let i = fleet.size - fleet.side.convoy; i < fleet.size; i++) count += i32(fleet.units[i].inPlay);
  return count;
}

function isThrough(fleet: Fleet): bool {
  return 2 * fleet.escaped > fleet.side.convoy;
}

function hasLost(fleet: Fleet): bool {
  const convoy = fleet.side.convoy;
  const isStopped = convoy > 0 && 2 * (fleet.escaped + convoyInPlay(fleet)) <= convoy;
  const isBroken = fleet.left > 0 && hasBroken(fleet);
  if (setup.watched && isBroken) tell.broke(sideOf(fleet));
  if (setup.watched && (isStopped || isThrough(fleet))) tell.convoyEnded(sideOf(fleet), !isStopped);
  return isStopped || isBroken || (fleet.left === 0 && !isThrough(fleet));
}

function resultByStakes(red: Fleet, blue: Fleet): i32 {
  const redLost = hasLost(red);
  const blueLost = hasLost(blue);
  const redWins = blueLost || isThrough(red);
  const blueWins = redLost || isThrough(blue);
  // Nothing is left to stop the rest of a convoy.
  if (blueLost) red.unopposed = convoyInPlay(red);
  if (redLost) blue.unopposed = convoyInPlay(blue);
  if (redWins) return blueWins ? MUTUAL : RED_WINS;
  return blueWins ? BLUE_WINS : UNDECIDED;
}

export function victoryPhase(): i32 {
  if (setup.hasStakes) return resultByStakes(battle.red, battle.blue);
  if (battle.red.left === 0) return battle.blue.left === 0 ? MUTUAL : BLUE_WINS;
  return battle.blue.left === 0 ? RED_WINS : UNDECIDED;
}

/** What it never had cannot be lost. */
function isCrippled(ship: Unit): bool {
  const fresh = ship.shipClass;
  const firecons = fresh.groups;
  return (
    ship.hullLeft() <= fresh.marks[min(CRIPPLING_ROWS, fresh.rows) - 1] ||
    (fresh.guns.hasReusable && !ship.guns.hasReusable) ||
    (fresh.guns.working[firecons] > 0 && ship.guns.working[firecons] === 0) ||
    (fresh.systems.thrust > 0 && ship.systems.thrust === 0)
  );
}

function pointsLostBy(fleet: Fleet): f64 {
  let sum: f64 = 0;
  for (let i = 0; i < fleet.size; i++) {
    const ship = fleet.units[i];
    const isHurt = ship.hullLeft() < ship.shipClass.hullBoxes - ship.shipClass.damage;
    const share = ship.isLost ? 1 : !isHurt ? 0 : isCrippled(ship) ? CRIPPLED : DAMAGED;
    sum += floor(share * ship.ship.points);
  }
  return sum;
}

/** Once the turns have run out. */
export function resultOnTime(): i32 {
  const red = battle.red;
  const blue = battle.blue;
  if (red.side.convoy || blue.side.convoy) {
    if (setup.watched && red.side.convoy) tell.convoyEnded(0, false);
    if (setup.watched && blue.side.convoy) tell.convoyEnded(1, false);
    return red.side.convoy ? (blue.side.convoy ? STALEMATE : BLUE_WINS) : RED_WINS;
  }
  if (!setup.scoresPoints) return STALEMATE;
  const redScore = pointsLostBy(blue);
  const blueScore = pointsLostBy(red);
  if (setup.watched) tell.scored(redScore, blueScore);
  return redScore === blueScore ? STALEMATE : redScore > blueScore ? RED_WINS : BLUE_WINS;
}

function allDisarmed(): bool {
  for (let id = 0; id < battle.size; id++) if (battle.units[id].inPlay && battle.units[id].guns.armed) return false;
  return true;
}

/** Whether nothing can change any more, so that the rest of the turns need not be played. */
export function isStalemate(): bool {
  // On a table, even a ship that will never be hit may yet leave.
  if (battle.dangerous || setup.patient || setup.halfWidth !== Infinity) return false;
  if (battle.red.side.convoy || battle.blue.side.convoy) return false;
  return (setup.manoeuvres ? neverMeet() : hasSettled()) || allDisarmed();
}
