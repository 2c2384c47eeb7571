import type { Condition } from "./condition.js";
import { type Flag, flag } from "./flag.js";
import type { Side } from "./setup.js";

/** Threats this close are a tie, so that rounding cannot upset their order. */
export const TIE = 1e-9;

/** What a queue needs of a unit. */
export interface Queued<Unit> {
  readonly seen: Condition;
  /** Of two that are equally urgent, the lower is taken first. */
  precedence: number;
  /** As last rated. It is kept here since V8 allocates to return a fraction. */
  urgency: number;
  behind: Unit | null;
}

const UNSORTED = -1;

const precedes = <Unit>(a: Queued<Unit>, b: Queued<Unit>): boolean =>
  a.urgency - b.urgency > (a.precedence < b.precedence ? -TIE : TIE);

/**
 * A fleet in the order in which the enemy takes it. Shooters that all see it at one range agree on that order, so it
 * is kept from one go to the next, and a hit moves only the ship that is hit.
 */
export class Queue<Unit extends Queued<Unit>> {
  /** Whether anything but precedence decides. */
  readonly ranks: Flag;
  private readonly byThreat: Flag;
  private head: Unit | null = null;
  private band = UNSORTED;

  constructor(
    readonly byPrecedence: readonly Unit[],
    targeting: Side["targeting"],
  ) {
    this.ranks = flag(targeting !== "in-order" && byPrecedence.length > 1);
    this.byThreat = targeting === "threat" ? this.ranks : 0;
    for (const [place, unit] of byPrecedence.entries()) unit.precedence = place;
  }

  rate(unit: Unit, band: number): void {
    const { guns, boxes } = unit.seen;
    unit.urgency = this.byThreat ? guns.firepower()[band] / boxes : -boxes;
  }

  /** The most urgent at a range band. The rest follow by `behind`. */
  first(band: number): Unit | null {
    if (band * this.byThreat !== this.band) this.sort(band * this.byThreat);
    return this.head;
  }

  /** After a change to any number of them. */
  unsort(): void {
    this.band = UNSORTED;
  }

  /** After a change to one. */
  settle(unit: Unit): void {
    if ((this.ranks || !unit.seen.active) && this.band !== UNSORTED) this.shift(unit);
  }

  private sort(band: number): void {
    const { byPrecedence } = this;
    let head: Unit | null = null;
    this.band = band;
    this.head = null;
    // From the back, since a ship then nearly always belongs at the front.
    for (let place = byPrecedence.length - 1; place >= 0; place--) {
      const unit = byPrecedence[place];
      if (!unit.seen.active) continue;
      if (this.ranks) this.insert(unit);
      else {
        unit.behind = head;
        head = unit;
      }
    }
    if (!this.ranks) this.head = head;
  }

  private shift(unit: Unit): void {
    if (this.head === unit) this.head = unit.behind;
    else {
      let ahead = this.head;
      while (ahead !== null && ahead.behind !== unit) ahead = ahead.behind;
      if (ahead === null) return;
      ahead.behind = unit.behind;
    }
    if (unit.seen.active) this.insert(unit);
  }

  private insert(unit: Unit): void {
    this.rate(unit, this.band);
    let ahead: Unit | null = null;
    let behind = this.head;
    for (; behind !== null && precedes(behind, unit); behind = behind.behind) ahead = behind;
    unit.behind = behind;
    if (ahead === null) this.head = unit;
    else ahead.behind = unit;
  }
}
