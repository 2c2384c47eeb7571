// The turn loop.
import { BLUE_WINS, MUTUAL, RED_WINS, STALEMATE } from "../terms";
import * as ask from "./ask";
import { checkRows } from "./attacks";
import { battle, setup } from "./battle";
import { Fleet, UNSORTED } from "./fleet";
import { Go, spendShots } from "./go";
import { Movement } from "./movement";
import { Queue } from "./queue";
import { Random } from "./random";
import { repair } from "./repairs";

function takeAim(red: Fleet, blue: Fleet): void {
  const band = battle.reach >> setup.arcBits;
  Queue.arrange(red, band);
  Queue.arrange(blue, band);
}

function fireInTurn(red: Fleet, blue: Fleet): void {
  takeAim(red, blue);
  const redFirst = red.left === blue.left ? i32(Random.next()) < 0 : red.left > blue.left;
  // The next of the side whose go it is, and of the other. A side that has finished leaves the rest of the turn to the other.
  let next = (redFirst ? red : blue).firstFirer;
  let waiting = (redFirst ? blue : red).firstFirer;
  while (true) {
    if (!next) {
      if (!waiting) return;
      next = waiting;
      waiting = null;
    }
    const unit = next;
    next = unit.nextFirer;
    if (!unit.active) continue;
    Go.take(unit);
    if (waiting) {
      next = waiting;
      waiting = unit.nextFirer;
    }
  }
}

function declareAll(fleet: Fleet): void {
  for (let unit = fleet.firstFirer; unit; unit = unit!.nextFirer) if (unit.seen.active) Go.take(unit);
}

function fireTogether(red: Fleet, blue: Fleet): void {
  const units = battle.units;
  for (let id = 0; id < battle.size; id++) {
    units[id].seen.copy(units[id]);
    units[id].underFire = false;
    units[id].opening = 1;
  }
  if (red.sharesOut || blue.sharesOut) ask.forgetFire();
  red.sortedAt = UNSORTED;
  blue.sortedAt = UNSORTED;
  takeAim(red, blue);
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
    if (!battle.dangerous && !setup.patient && (Movement.settled() || allDisarmed())) break;
  }
  battle.turn = setup.turnLimit;
  return STALEMATE;
}
