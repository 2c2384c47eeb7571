// A fleet in the order in which the enemy takes it. Shooters that all see it at one range agree on that order, so it is
// kept from one go to the next, and a hit moves only the ship that is hit.
import { TIE } from "../../terms";
import { Fleet, UNSORTED, Unit } from "../state/fleet";

function precedes(a: Unit, b: Unit): bool {
  return a.urgency - b.urgency > select<f64>(-TIE, TIE, a.precedence < b.precedence);
}

function join(fleet: Fleet, ahead: Unit | null, behind: Unit | null): void {
  if (ahead) ahead.behind = behind;
  else fleet.front = behind;
  if (behind) behind.ahead = ahead;
}

function moveBetween(unit: Unit, ahead: Unit | null, behind: Unit | null): void {
  join(unit.fleet, unit.ahead, unit.behind);
  join(unit.fleet, ahead, unit);
  join(unit.fleet, unit, behind);
}

/** Rates a unit again, and moves it ahead of any that it now precedes. Returns whether there were any. */
function advance(unit: Unit): bool {
  Queue.rate(unit, unit.fleet.sortedAt);
  let passed = unit;
  while (passed.ahead && precedes(unit, passed.ahead!)) passed = passed.ahead!;
  if (passed !== unit) moveBetween(unit, passed.ahead, passed);
  return passed !== unit;
}

function shift(unit: Unit): void {
  if (unit.isOut || advance(unit)) return;
  let passed = unit;
  while (passed.behind && precedes(passed.behind!, unit)) passed = passed.behind!;
  if (passed !== unit) moveBetween(unit, passed, passed.behind);
}

function lineUp(fleet: Fleet): void {
  let last: Unit | null = null;
  for (let place = 0; place < fleet.size; place++) {
    const unit = fleet.asTargets[place];
    if (unit.seen.isOut) continue;
    join(fleet, last, unit);
    last = unit;
  }
  join(fleet, last, null);
}

function sort(fleet: Fleet, band: i32): void {
  if (fleet.sortedAt === UNSORTED) lineUp(fleet);
  fleet.sortedAt = band;
  if (!fleet.ranked || fleet.left === 1) return;
  let unit = fleet.front;
  while (unit) {
    const next = unit.behind;
    advance(unit);
    unit = next;
  }
}

export class Queue {
  @inline
  static rate(unit: Unit, band: i32): void {
    const seen = unit.seen;
    unit.urgency =
      unit.ship.priority + (unit.fleet.byThreat ? seen.guns.firepower(band) / f64(seen.boxes) : f64(-seen.boxes));
  }

  /** Call before a turn's fire. */
  @inline
  static arrange(fleet: Fleet, band: i32): void {
    const view = band * fleet.byThreat;
    if (fleet.queues) if (view !== fleet.sortedAt) sort(fleet, view);
  }

  /** Call after any change to a unit that leaves it in the fight. */
  @inline
  static settle(unit: Unit): void {
    if (unit.shifts) if (unit.fleet.left > 1) shift(unit);
  }

  @inline
  static leave(unit: Unit): void {
    if (unit.fleet.keepsQueue) join(unit.fleet, unit.ahead, unit.behind);
  }
}
