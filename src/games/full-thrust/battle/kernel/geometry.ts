import { CLOCK, TOLERANCE } from "../../fighters/clock";
import { AFT, BLIND, FORE, FROM_REAR, PORT, STARBOARD } from "../terms";
import { blankList, List } from "./list";

const HEADINGS = memory.data(16 * CLOCK, 16);

/** The host gives the unit step for each clock point. */
export function setHeading(point: i32, x: f64, y: f64): void {
  store<f64>(point * 16, x, HEADINGS);
  store<f64>(point * 16, y, HEADINGS + 8);
}

export function headingX(point: i32): f64 {
  return load<f64>(point * 16, HEADINGS);
}

export function headingY(point: i32): f64 {
  return load<f64>(point * 16, HEADINGS + 8);
}

const AFT_ARCS = (1 << AFT) | (1 << BLIND);

/** What a target's exposure gains when it has the shooter in this arc. */
export function fromRear(arc: i32): i32 {
  return ((AFT_ARCS >> arc) & 1) * FROM_REAR;
}

const TAN_60 = 1.7320508075688772;

/** The arc in which a unit sees an offset. An edge belongs to the arc nearer the bow, and range 0 to the fore arc. */
export class Arc {
  @inline
  static ofFour(facing: i32, dx: f64, dy: f64): i32 {
    const ahead = dx * headingX(facing) + dy * headingY(facing) + TOLERANCE;
    const abeam = dx * headingY(facing) - dy * headingX(facing);
    // Past both edges of the fore arc is aft. A sum is quicker than branches that no processor can guess.
    return PORT * i32(ahead < -abeam) + STARBOARD * i32(ahead < abeam);
  }

  /** The fore arc is centred on `facing`, which may be a point past the end of the clock. */
  static ofSix(facing: i32, dx: f64, dy: f64, firesAft: bool): i32 {
    const bow = facing % CLOCK;
    const ahead = dx * headingX(bow) + dy * headingY(bow);
    const abeam = dx * headingY(bow) - dy * headingX(bow);
    const edge = abs(abeam) * TAN_60;
    if (ahead >= edge - TOLERANCE) return FORE;
    if (-ahead > edge + TOLERANCE) return firesAft ? AFT : BLIND;
    const fromBow = ahead >= -TOLERANCE ? 1 : 2;
    return abeam > 0 ? fromBow : 2 * AFT - fromBow;
  }
}

const STEPS = 512;

/** The range bands of all the weapons in a battle, merged, so that a range becomes one small number. */
@unmanaged
export class Bands {
  longest: f64;
  private stepsToSquare: f64;
  /** Each edge squared, then infinity. */
  private squares: List<f64>;
  /** Squared ranges in even steps, each with its nearest band, so that the search for a band is nearly always over at once. */
  private nearest: List<i32> = blankList<i32>(STEPS + 1);

  constructor(edges: List<f64>, count: i32) {
    const squares = blankList<f64>(count + 1);
    for (let band = 0; band < count; band++) squares[band] = (edges[band] + TOLERANCE) * (edges[band] + TOLERANCE);
    squares[count] = Infinity;
    this.squares = squares;
    this.longest = edges[count - 1];
    this.stepsToSquare = f64(STEPS - 1) / squares[count - 1];
    for (let step = 1, band = 0; step <= STEPS; step++) {
      while (squares[band] * this.stepsToSquare < f64(step) - TOLERANCE) band++;
      this.nearest[step] = band;
    }
  }

  @inline
  ofSquare(rangeSquared: f64): i32 {
    const step = rangeSquared * this.stepsToSquare;
    let band = this.nearest[step < STEPS ? i32(step) : STEPS];
    while (rangeSquared > this.squares[band]) band++;
    return band;
  }
}
