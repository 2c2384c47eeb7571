import type { Fleet, Unit } from "./fleet.js";

/** Threats this close are a tie, so that rounding cannot upset their order. */
export const TIE = 1e-9;

export const urgencyOf = ({ seen, arcBits }: Unit, reach: number, weakestFirst: boolean): number =>
  weakestFirst ? -seen.boxes : seen.guns.firepower()[reach >> arcBits] / seen.boxes;

const UNSORTED = -1;

/**
 * A fleet's targets in order, for when all its ships see them at one reach. They then all agree on the order, and
 * a hit moves only the ship that is hit.
 */
export class Queue {
  count = 0;
  private reach = UNSORTED;
  private readonly enemies: readonly Unit[];
  /** Places in `enemies`, the most urgent first. */
  private readonly order: Int32Array;
  /** By place in `enemies`. */
  private readonly urgencies: Float64Array;
  private readonly ranks: boolean;
  private readonly weakestFirst: boolean;

  constructor(fleet: Fleet) {
    this.enemies = fleet.enemy.asTargets;
    this.order = new Int32Array(this.enemies.length);
    this.urgencies = new Float64Array(this.enemies.length);
    this.ranks = fleet.ranksTargets;
    this.weakestFirst = fleet.weakestFirst;
  }

  /** Call before `at` or `count`. */
  seenAt(reach: number): void {
    if (reach !== this.reach) this.sort(reach);
  }

  at(place: number): Unit {
    return this.enemies[this.order[place]];
  }

  /** After a change to any number of the enemies. */
  unsort(): void {
    this.reach = UNSORTED;
  }

  /** After a change to one of them. */
  settle(enemy: Unit): void {
    if ((this.ranks || !enemy.seen.active) && this.reach !== UNSORTED) this.shift(enemy);
  }

  private sort(reach: number): void {
    const { enemies } = this;
    let count = 0;
    this.reach = reach;
    for (let index = 0; index < enemies.length; index++) {
      if (!enemies[index].seen.active) continue;
      if (this.ranks) this.slide(index, count, count + 1);
      else this.order[count] = index;
      count++;
    }
    this.count = count;
  }

  private shift(enemy: Unit): void {
    const { order, count } = this;
    let place = 0;
    while (place < count && this.enemies[order[place]] !== enemy) place++;
    if (place === count) return;
    if (enemy.seen.active) this.slide(order[place], place, count);
    else for (this.count--; place < count - 1; place++) order[place] = order[place + 1];
  }

  /** Rates an enemy, and moves it from a place to its own among the first `count`. */
  private slide(index: number, from: number, count: number): void {
    const { order } = this;
    this.urgencies[index] = urgencyOf(this.enemies[index], this.reach, this.weakestFirst);
    let place = from;
    for (; place > 0 && this.precedes(index, order[place - 1]); place--) order[place] = order[place - 1];
    for (; place < count - 1 && this.precedes(order[place + 1], index); place++) order[place] = order[place + 1];
    order[place] = index;
  }

  private precedes(a: number, b: number): boolean {
    return this.urgencies[a] - this.urgencies[b] > (a < b ? -TIE : TIE);
  }
}
