/** Where every unit is and how it moves, by unit id: all that a pilot may know besides the damage it can see. */
export class Tabletop {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly vx: Float64Array;
  readonly vy: Float64Array;
  /** What its last orders added to its velocity. */
  readonly pushX: Float64Array;
  readonly pushY: Float64Array;
  /** Clock points, 0 standing for 12. */
  readonly facing: Int32Array;

  constructor(units: number) {
    this.x = new Float64Array(units);
    this.y = new Float64Array(units);
    this.vx = new Float64Array(units);
    this.vy = new Float64Array(units);
    this.pushX = new Float64Array(units);
    this.pushY = new Float64Array(units);
    this.facing = new Int32Array(units);
  }
}
