// The turn loop.
import { BLUE_WINS, MUTUAL, RED_WINS, STALEMATE } from "../terms";
import * as ask from "./ask";
import { checkRows } from "./attacks";
import { battle, setup } from "./battle";
import { Fleet, UNSORTED } from "./fleet";
import { go, spendShots } from "./go";
import { Movement } from "./movement";
import { Queue } from "./queue";
import { Random } from "./random";
import { repair } from "./repairs";

function fireInTurn(red: Fleet, blue: Fleet): void {
  const redFirst = red.left === blue.left ? i32(Random.next()) < 0 : red.left > blue.left;
  const first = redFirst ? red : blue;
  const second = first.enemy;
  for (let a = 0, b = 0; (a < first.size || b < second.size) && red.left > 0 && blue.left > 0; ) {
    while (a < first.size && !first.firers[a].active) a++;
    if (a < first.size) go(first.firers[a++]);
    while (b < second.size && !second.firers[b].active) b++;
    if (b < second.size) go(second.firers[b++]);
  }
}

function declareAll(fleet: Fleet): void {
  fleet.enemy.sortedAt = UNSORTED;
  for (let i = 0; i < fleet.size; i++) if (fleet.firers[i].seen.active) go(fleet.firers[i]);
}

function fireTogether(red: Fleet, blue: Fleet): void {
  const units = battle.units;
  for (let id = 0; id < battle.size; id++) units[id].seen.copy(units[id]);
  if (red.sharesOut || blue.sharesOut) ask.forgetFire();
  declareAll(red);
  declareAll(blue);
  // Only now, so that it makes no difference whose fire was worked out first.
  for (let id = 0; id < battle.size; id++) spendShots(units[id]);
  if (setup.fleetBook) for (let id = 0; id < battle.size; id++) checkRows(units[id]);
}

/** While a repair may yet succeed, the battle is not a stalemate. */
function repairAll(): void {
  for (let id = 0; id < battle.size; id++) {
    if (!repair(battle.units[id])) continue;
    battle.dangerous = 1;
    Queue.settle(battle.units[id]);
  }
}

function allDisarmed(): bool {
  for (let id = 0; id < battle.size; id++) if (battle.units[id].active && battle.units[id].guns.armed) return false;
  return true;
}

/** Fights one trial, once the random numbers have been seeded for it, and returns its result. */
export function fightOut(): i32 {
  const red = battle.red;
  const blue = battle.blue;
  red.reset();
  blue.reset();
  battle.turn = 0;
  battle.firstKill = 0;
  Movement.start();
  while (battle.turn < setup.turnLimit) {
    battle.turn++;
    Movement.move();
    battle.dangerous = 0;
    if (setup.simultaneous) fireTogether(red, blue);
    else fireInTurn(red, blue);

    if (battle.firstKill === 0 && red.left + blue.left < battle.size) battle.firstKill = battle.turn;
    if (red.left === 0) return blue.left === 0 ? MUTUAL : BLUE_WINS;
    if (blue.left === 0) return RED_WINS;
    if (setup.partiesAJob) repairAll();
    if (!battle.dangerous && (Movement.settled() || allDisarmed())) break;
  }
  battle.turn = setup.turnLimit;
  return STALEMATE;
}
