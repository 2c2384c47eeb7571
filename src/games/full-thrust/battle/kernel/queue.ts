// A fleet in the order in which the enemy takes it. Shooters that all see it at one range agree on that order, so it is
// kept from one go to the next, and a hit moves only the ship that is hit.
import { TIE } from "../terms";
import { Fleet, UNSORTED, Unit } from "./fleet";

function precedes(a: Unit, b: Unit): bool {
  return a.urgency - b.urgency > select<f64>(-TIE, TIE, a.precedence < b.precedence);
}

function insert(unit: Unit): void {
  const fleet = unit.fleet;
  let ahead: Unit | null = null;
  let behind = fleet.front;
  Queue.rate(unit, fleet.sortedAt);
  for (; behind && precedes(behind, unit); behind = behind!.behind) ahead = behind;
  unit.behind = behind;
  if (ahead) ahead.behind = unit;
  else fleet.front = unit;
}

function sort(fleet: Fleet, band: i32): void {
  fleet.sortedAt = band;
  fleet.front = null;
  // From the back, since a ship then nearly always belongs at the front.
  for (let place = fleet.size - 1; place >= 0; place--) {
    const unit = fleet.asTargets[place];
    if (!unit.seen.active) continue;
    if (fleet.enemy.side.ranks) insert(unit);
    else {
      unit.behind = fleet.front;
      fleet.front = unit;
    }
  }
}

function shift(unit: Unit): void {
  let ahead = unit.fleet.front;
  if (ahead === unit) unit.fleet.front = unit.behind;
  else {
    while (ahead && ahead.behind !== unit) ahead = ahead.behind;
    if (!ahead) return;
    ahead.behind = unit.behind;
  }
  if (unit.seen.active) insert(unit);
}

export class Queue {
  @inline
  static rate(unit: Unit, band: i32): void {
    const seen = unit.seen;
    unit.urgency = unit.fleet.enemy.side.byThreat ? seen.guns.firepower(band) / f64(seen.boxes) : f64(-seen.boxes);
  }

  /** The most urgent at a range band. The rest follow by `behind`. */
  @inline
  static front(fleet: Fleet, band: i32): Unit | null {
    const view = fleet.enemy.side.byThreat ? band : 0;
    if (view !== fleet.sortedAt) sort(fleet, view);
    return fleet.front;
  }

  /** Call after any change to a unit. */
  @inline
  static settle(unit: Unit): void {
    if ((unit.fleet.enemy.side.ranks || !unit.seen.active) && unit.fleet.sortedAt !== UNSORTED) shift(unit);
  }
}
