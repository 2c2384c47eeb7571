import type { Unit } from "./fleet.js";
import { type Bands, COASTING, FORE } from "./geometry.js";
import type { Battle } from "./setup.js";

/** What the turn loop needs from a movement model. */
export interface Movement {
  start(): void;
  move(turn: number): void;
  /** True once moving can no longer change who can hit whom. */
  settled(): boolean;
  reach(shooter: Unit, target: Unit): number;
  /** The target's defence with its exposure. */
  defence(shooter: Unit, target: Unit): number;
  range(from: Unit, to: Unit): number;
  /** Negative when `a` is nearer than `b`, and 0 when they are equally near. */
  compareRanges(from: Unit, a: Unit, b: Unit): number;
}

/** All ships are at one range and in each other's fore arc, and the range closes each turn. */
export class LineMovement implements Movement {
  private turn = 0;
  private reachNow = 0;
  private readonly ranges: Float64Array;
  private readonly reaches: Int32Array;
  private readonly exposures: readonly number[];

  constructor({ range, closing, closest, turnLimit, sides }: Battle, bands: Bands) {
    this.ranges = Float64Array.from({ length: turnLimit }, (_, turn) =>
      Math.max(Math.min(range, closest), range - closing * turn),
    );
    this.reaches = Int32Array.from(this.ranges, (inches) => (bands.ofSquare(inches * inches) << bands.arcBits) + FORE);
    this.exposures = sides.map((side) => (side.coasting ? COASTING : 0));
  }

  start(): void {
    this.move(1);
  }

  move(turn: number): void {
    this.turn = turn - 1;
    this.reachNow = this.reaches[this.turn];
  }

  settled(): boolean {
    return this.reachNow === this.reaches[this.reaches.length - 1];
  }

  reach(): number {
    return this.reachNow;
  }

  defence(_shooter: Unit, target: Unit): number {
    return target.seen.fittings.defence + this.exposures[target.fleet.index];
  }

  range(): number {
    return this.ranges[this.turn];
  }

  compareRanges(): number {
    return 0;
  }
}
