import { RULINGS } from "../rulings.js";
import { CINEMATIC_ORDERS } from "./cinematic-orders.js";
import type { Movement } from "./movement.js";
import { USUAL_TABLE } from "./table.js";
import { VECTOR_ORDERS } from "./vector-orders.js";

/** So many battles with manoeuvre take about as long as the usual number in line. */
const SLOW = { trials: 10_000, fitTrials: 5000 };

const CINEMATIC = {
  name: "cinematic",
  orders: CINEMATIC_ORDERS,
  table: USUAL_TABLE,
  settings: ["pilot", "speed"],
  whyNotOthers: "the pilots decide how ships move under cinematic movement",
  work: (red, blue) => 8000 * (red + blue) + 500 * red * blue,
  ...SLOW,
  meaning:
    "Full Thrust's own movement, in which each ship has a course and a speed, so thrust, arcs and the stern count",
  caption:
    "Each arrow points along its ship's course, and its track is where it has been. In orders, + and - change speed, " +
    "and P and S turn so many clock points to port or starboard.",
  rulings: [...RULINGS.manoeuvre, ...RULINGS.cinematic],
} as const satisfies Movement;

const LINE = {
  name: "line",
  table: null,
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
  table: null,
  settings: ["pilot", "speed"],
  whyNotOthers: "the pilots decide how ships move under vector movement",
  work: (red, blue) => 16_000 * (red + blue) + 500 * red * blue,
  ...SLOW,
  meaning: "each ship flies its own course by Vectored Thrust, so speed, arcs and rear attacks count",
  caption:
    "Each arrow points the way that its ship faces, and its track is where it has been. In orders, MD is the main drive, " +
    "RP and RS rotate to port and starboard, PP, PS and PR push to port, starboard and rear, and F turns to a clock point.",
  rulings: [...RULINGS.manoeuvre, ...RULINGS.vector],
  credit: "Vectored Thrust is by Stuart Murray.",
} as const satisfies Movement;

const ALL = [CINEMATIC, VECTOR, LINE];

export type MovementName = (typeof ALL)[number]["name"];
export const MOVEMENTS: readonly Movement[] = ALL;
export const MOVEMENT_NAMES: readonly MovementName[] = ALL.map(({ name }) => name);

export const movementOf = ({ movement }: { readonly movement?: unknown }): Movement =>
  MOVEMENTS[MOVEMENT_NAMES.indexOf(movement as MovementName)];
