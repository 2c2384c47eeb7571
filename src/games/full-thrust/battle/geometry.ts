import { distinct } from "../../../core/lists.js";
import { CLOCK, HEADING_X, HEADING_Y, TOLERANCE } from "../fighters/orders.js";
import { SIX_ARCS } from "../fleet-book/arcs.js";
import type { Battle } from "./setup.js";

/** The first three are in the order of the letters F, P and S. */
export const FORE = 0;
export const PORT = 1;
export const STARBOARD = 2;
export const AFT = 3;

/** The Fleet Book's arcs are numbered as SIX_ARCS has them, with the same FORE and AFT. One more stands for the aft arc when nothing may fire there. */
const BLIND = 6;

/** A reach is `(band << arcBits) + arc`: all that decides which weapons bear on a target. */
export const arcBitsUnder = ({ fleetBook }: Battle["rules"]): number => (fleetBook ? 3 : 2);

/** An exposure is the sum of these: all that the movement adds to a target's defence. */
export const COASTING = 1;
export const FROM_REAR = 2;
export const EXPOSURES = 4;

const AFT_ARCS = (1 << AFT) | (1 << BLIND);

/** What a target's exposure gains when it has the shooter in this arc. */
export const fromRear = (arc: number): number => ((AFT_ARCS >> arc) & 1) * FROM_REAR;

const TAN_60 = 1.7320508075688772;

/** The arc in which a unit sees an offset. An edge belongs to the arc nearer the bow, and range 0 to the fore arc. */
export const arcOf = (facing: number, dx: number, dy: number): number =>
  arcAlong(HEADING_X[facing], HEADING_Y[facing], dx, dy);

/** The same from the direction of its bow. */
export function arcAlong(x: number, y: number, dx: number, dy: number): number {
  const ahead = dx * x + dy * y + TOLERANCE;
  const abeam = dx * y - dy * x;
  // Past both edges of the fore arc is aft. A sum is quicker than branches that no processor can guess.
  return PORT * +(ahead < -abeam) + STARBOARD * +(ahead < abeam);
}

/** The same for six arcs, where the fore arc is centred on `facing`. */
export function sixArcOf(facing: number, dx: number, dy: number, firesAft: boolean): number {
  const ahead = dx * HEADING_X[facing % CLOCK] + dy * HEADING_Y[facing % CLOCK];
  const abeam = dx * HEADING_Y[facing % CLOCK] - dy * HEADING_X[facing % CLOCK];
  const edge = Math.abs(abeam) * TAN_60;
  if (ahead >= edge - TOLERANCE) return FORE;
  if (-ahead > edge + TOLERANCE) return firesAft ? AFT : BLIND;
  const fromBow = ahead >= -TOLERANCE ? 1 : 2;
  return abeam > 0 ? fromBow : SIX_ARCS.length - fromBow;
}

const STEPS = 512;

/** The range bands of all the weapons in a battle, merged, so that a range becomes one small number. */
export class Bands {
  readonly edges: readonly number[];
  /** The band past every weapon's reach. */
  readonly beyond: number;
  readonly arcBits: number;
  /** Each edge squared, then infinity. */
  private readonly squares: Float64Array;
  /** Squared ranges in even steps, each with its nearest band, so that the search for a band is nearly always over at once. */
  private readonly nearest = new Int32Array(STEPS + 1);
  private readonly stepsToSquare: number;

  constructor(battle: Battle) {
    const mounted = battle.sides.flatMap((side) => side.ships.flatMap((ship) => ship.mounts.map((it) => it.weapon)));
    const armed = battle.sides.some((side) => side.ships.some((ship) => ship.abilities.includes("torpedo")));
    const weapons = [...mounted, battle.pdaf, ...(armed ? [battle.torpedo] : [])];
    this.edges = distinct(weapons.flatMap((weapon) => weapon.bands)).sort((a, b) => a - b);
    this.arcBits = arcBitsUnder(battle.rules);
    this.beyond = this.edges.length;
    this.squares = Float64Array.from(
      [...this.edges, Number.POSITIVE_INFINITY],
      (edge) => (edge + TOLERANCE) * (edge + TOLERANCE),
    );
    this.stepsToSquare = (STEPS - 1) / this.squares[this.beyond - 1];
    for (let step = 1, band = 0; step <= STEPS; step++) {
      while (this.squares[band] * this.stepsToSquare < step - TOLERANCE) band++;
      this.nearest[step] = band;
    }
  }

  ofSquare(rangeSquared: number): number {
    const step = rangeSquared * this.stepsToSquare;
    let band = this.nearest[step < STEPS ? step | 0 : STEPS];
    while (rangeSquared > this.squares[band]) band++;
    return band;
  }
}
