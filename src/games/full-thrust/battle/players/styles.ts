// The ways in which a side can fly.
import type { Orders } from "../../rules/movement/movement.js";
import { BEST_RANGE, CLOSE_RANGE, DRIFT, EVADE, JOUST, LONGEST_RANGE, PURSUE, WEIGH } from "../terms.js";
import { CINEMATIC_WEIGHTS, VECTOR_WEIGHTS, type Weights, type WeightTable } from "./weights.js";

export interface Style extends Weights {
  readonly name: string;
  /** How a side flew, to follow its name. */
  readonly says: string;
  readonly pilot: number;
  /** The range that it makes for. */
  readonly range: number;
  /** Whether it uses free rotation while it is moving. */
  readonly spins: boolean;
  /** Whether a tournament tries it. The others only do without something, and make long battles. */
  readonly competes: boolean;
}

/** The style that a tournament starts from. Price lists and design searches fly it, as they fight too many pairings for one. */
export const USUAL = "usual";

/** The style that a slower side is expected to fly. */
export const WAITING = "wait";

/** The style of a side that is running out of turns. */
export const CLOSING = "close";

const WEIGHING = [
  { name: USUAL, range: BEST_RANGE, says: "aimed for its best range" },
  { name: "standoff", range: LONGEST_RANGE, says: "tried to hold the longest range at which it could hurt" },
  { name: CLOSING, range: CLOSE_RANGE, says: "tried to close to short range at any risk" },
  { name: WAITING, range: BEST_RANGE, says: "slowed or halted to keep its guns on the enemy" },
  { name: "wary", range: BEST_RANGE, says: "aimed warily for its best range" },
  { name: "stern", range: BEST_RANGE, says: "aimed for its best range and the enemy's stern" },
  { name: "tail", range: BEST_RANGE, says: "tried to sit on the enemy's tail" },
  { name: "hang-back", range: LONGEST_RANGE, says: "tried to hang back and find the enemy's stern" },
  { name: "dash", range: BEST_RANGE, says: "tried to rush past the enemy and come at its stern" },
];

const SIMPLE = [
  { name: "pursue", pilot: PURSUE, says: "took the best exchange of fire turn by turn" },
  {
    name: "chase",
    pilot: PURSUE,
    spins: false,
    competes: false,
    says: "took the best exchange of fire without spinning",
  },
  { name: "joust", pilot: JOUST, says: "charged straight at the enemy" },
  { name: "evade", pilot: EVADE, competes: false, says: "ran away" },
  { name: "drift", pilot: DRIFT, competes: false, says: "gave no orders" },
];

function stylesFrom(table: WeightTable): Style[] {
  const weightsAt = (column: number): Weights =>
    Object.fromEntries(Object.entries(table).map(([name, row]) => [name, row[column]])) as Record<
      keyof Weights,
      number
    >;
  const weighing = WEIGHING.map((style, column) => ({
    ...weightsAt(column),
    pilot: WEIGH,
    spins: true,
    competes: true,
    ...style,
  }));
  return [...weighing, ...SIMPLE.map((style) => ({ ...weighing[0], ...style }))];
}

const STYLES = { cinematic: stylesFrom(CINEMATIC_WEIGHTS), vector: stylesFrom(VECTOR_WEIGHTS) };

/** The usual style comes first. Each movement has the same names, in the same order. */
export const stylesFor = (orders: Orders | undefined): readonly Style[] =>
  orders?.facesCourse ? STYLES.cinematic : STYLES.vector;
