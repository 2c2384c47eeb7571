import { RULINGS } from "../rulings.js";
import type { Movement } from "./movement.js";
import { VECTOR_ORDERS } from "./vector-orders.js";

/** The inches between units that start in line abreast. */
export const SPACING = 2;

const LINE = {
  name: "line",
  settings: ["closing", "closest", "coasting"],
  whyNotOthers: "nobody manoeuvres under line movement",
  work: (red, blue) => 300 * (red + blue) + 10 * red * blue,
  meaning: "the fleets close head on at one shared range, and nobody manoeuvres",
  caption: "Under line movement only the range counts. The ships are drawn abreast so that they can be told apart.",
  rulings: RULINGS.line,
} as const satisfies Movement;

const VECTOR = {
  name: "vector",
  orders: VECTOR_ORDERS,
  settings: ["pilot", "speed"],
  whyNotOthers: "the pilots decide how ships move under vector movement",
  work: (red, blue) => 4000 * red * blue,
  fitTrials: 5000,
  meaning: "each ship flies its own course by Vectored Thrust, so speed, arcs and rear attacks count",
  caption:
    "Each arrow points the way that its ship faces, and its trail is its last move. In orders, MD is the main drive, " +
    "RP and RS rotate to port and starboard, PP, PS and PR push to port, starboard and rear, and F turns to a clock point.",
  rulings: RULINGS.vector,
  credit: "Vectored Thrust is by Stuart Murray.",
} as const satisfies Movement;

const ALL = [LINE, VECTOR];

export type MovementName = (typeof ALL)[number]["name"];
export const MOVEMENTS: readonly Movement[] = ALL;
export const MOVEMENT_NAMES: readonly MovementName[] = ALL.map(({ name }) => name);

export const movementOf = ({ movement }: { readonly movement?: unknown }): Movement =>
  MOVEMENTS[MOVEMENT_NAMES.indexOf(movement as MovementName)];
