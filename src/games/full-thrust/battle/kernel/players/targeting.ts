// Picks the first few targets of a ship's go.
import { MOST_SHIPS, TIE } from "../../terms";
import { Movement } from "../movement/movement";
import { battle, setup } from "../state/battle";
import { Unit } from "../state/fleet";
import { List } from "../state/list";
import { openingFor } from "./declared";
import { Queue } from "./queue";

/** The last choice, the most urgent first. */
export const CHOSEN = changetype<List<Unit>>(memory.data(MOST_SHIPS * sizeof<Unit>(), 64));

/** In place of an opening that has not been needed yet. */
const UNKNOWN = -1;

function openingOf(shooter: Unit, enemy: Unit): f64 {
  if (enemy.opening === UNKNOWN) enemy.opening = openingFor(shooter, enemy);
  return enemy.opening;
}

/** The wider opening comes before the more urgent. None is wider than 1. */
function outranks(shooter: Unit, enemy: Unit, other: Unit): bool {
  const isMoreUrgent = enemy.urgency > other.urgency + TIE;
  if (!(enemy.declared | other.declared)) return isMoreUrgent;
  if (isMoreUrgent) return !enemy.declared || openingOf(shooter, enemy) - openingOf(shooter, other) >= -TIE;
  return openingOf(shooter, other) < 1 && openingOf(shooter, enemy) - other.opening > TIE;
}

function rank(shooter: Unit, wanted: i32): i32 {
  const fleet = shooter.fleet;
  let count = 0;
  for (let i = 0; i < fleet.enemy.size && (fleet.enemy.ranked || fleet.sharesOut || count < wanted); i++) {
    const enemy = fleet.enemy.asTargets[i];
    if (enemy.seen.isOut) continue;
    const reach = Movement.reach(shooter, enemy);
    const broadside = shooter.seen.guns.broadside(reach);
    if (!broadside.bears) continue;

    if (fleet.enemy.ranked) Queue.rate(enemy, reach >> setup.arcBits);
    enemy.opening = enemy.declared ? UNKNOWN : 1;
    let place = count;
    while (place > 0 && outranks(shooter, enemy, CHOSEN[place - 1])) place--;
    if (place >= wanted) continue;
    if (count < wanted) count++;
    for (let at = count - 1; at > place; at--) CHOSEN[at] = CHOSEN[at - 1];
    CHOSEN[place] = enemy;
  }
  return count;
}

/** Chooses up to `wanted` enemies that some weapon can reach, and returns how many. */
export function chooseTargets(shooter: Unit, wanted: i32): i32 {
  if (!shooter.fleet.enemy.queues) return rank(shooter, wanted);
  if (!shooter.seen.guns.broadside(battle.reach).bears) return 0;
  let count = 0;
  for (let enemy = shooter.fleet.enemy.front; enemy; enemy = enemy!.behind) {
    CHOSEN[count++] = enemy;
    if (count === wanted) break;
  }
  return count;
}
