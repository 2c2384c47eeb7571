// The fire phase: who has a go, and when damage counts.
import { Queue } from "../players/queue";
import * as ask from "../state/ask";
import { battle, setup } from "../state/battle";
import { Fleet, UNSORTED } from "../state/fleet";
import { Random } from "../state/random";
import { checkRows } from "./attacks";
import { Go, spendShots } from "./go";

function takeAim(red: Fleet, blue: Fleet): void {
  const band = battle.reach >> setup.arcBits;
  Queue.arrange(red, band);
  Queue.arrange(blue, band);
}

function redHasInitiative(): bool {
  return battle.initiative ? battle.initiative === battle.red : i32(Random.next()) < 0;
}

function fireInTurn(red: Fleet, blue: Fleet): void {
  takeAim(red, blue);
  const redFirst = red.left === blue.left || !setup.largerFiresFirst ? redHasInitiative() : red.left > blue.left;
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
    if (unit.isOut) continue;
    Go.take(unit);
    if (waiting) {
      next = waiting;
      waiting = unit.nextFirer;
    }
  }
}

function declareAll(fleet: Fleet): void {
  for (let unit = fleet.firstFirer; unit; unit = unit!.nextFirer) if (unit.seen.inPlay) Go.take(unit);
}

function fireTogether(red: Fleet, blue: Fleet): void {
  const units = battle.units;
  for (let id = 0; id < battle.size; id++) {
    units[id].seen.copy(units[id]);
    units[id].declared = 0;
    units[id].told = 0;
  }
  if (red.sharesOut || blue.sharesOut) ask.forgetFire();
  red.sortedAt = UNSORTED;
  blue.sortedAt = UNSORTED;
  takeAim(red, blue);
  declareAll(red);
  declareAll(blue);
  // Only now, so that it makes no difference whose fire was worked out first.
  for (let id = 0; id < battle.size; id++) spendShots(units[id]);
  if (setup.hasArmour) for (let id = 0; id < battle.size; id++) checkRows(units[id]);
}

export function firePhase(): void {
  if (setup.simultaneous) fireTogether(battle.red, battle.blue);
  else fireInTurn(battle.red, battle.blue);
  const unkilled = battle.red.left + battle.red.offTable + battle.blue.left + battle.blue.offTable;
  if (battle.firstKill === 0 && unkilled < battle.size) battle.firstKill = battle.turn;
  battle.quietTurns = battle.dangerous ? 0 : battle.quietTurns + 1;
}
