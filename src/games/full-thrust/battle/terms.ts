// The numbers that the battle kernel and its host agree on. TypeScript and AssemblyScript both compile this file.

/** Arcs. The first three are in the order of the letters F, P and S. */
export const FORE = 0;
export const PORT = 1;
export const STARBOARD = 2;
export const AFT = 3;
/** The Fleet Book's arcs are numbered as SIX_ARCS has them, with the same FORE and AFT. One more is the aft arc when nothing may fire there. */
export const BLIND = 6;

/** An exposure is the sum of these: all that the movement adds to a target's defence. */
export const COASTING = 1;
export const FROM_REAR = 2;
export const EXPOSURES = 4;

/** Systems other than guns, in the order in which they roll in a check. */
export const DRIVE = 0;
export const ECM = 1;
export const SCREENS = 2;
export const PDAF = 3;
export const ADAF = 4;
export const SHROUD = 5;
/** No system, but 1 while the shroud is up. */
export const RAISED = 6;

/** What point defence fires at, in the order of ATTACKERS in the rules. */
export const BOLT = 2;
export const FIGHTERS = 3;
export const ATTACKERS = 5;

/** How it fires, in the order of DEFENCES. */
export const AS_PDS = 0;
export const AS_SCATTERGUN = 3;

/** The share of markers that find a ship: the rule in line, and what players count on elsewhere. */
export const FINDS_TARGET = 0.5;

/** What does damage, in the order of SOURCES. */
export const BY_GUNS = 0;
export const BY_MISSILES = 1;
export const BY_BOLTS = 2;
export const BY_FIGHTERS = 3;

/** The random numbers give this many d6 at a throw, as one bit each. */
export const HANDFUL = 8;

/** A pilot weighs this many choices at a time. */
export const LANES = 4;

/** How many ways of stopping a pilot tries, to see whether it can stay on the table. */
export const STOPS = 3;

/** A class of ship keeps so many of its menus at hand. */
export const MENU_SLOTS = 256;

/** An outcome of a salvo has its damage in this many low bits, and above them the number of its wound. */
export const DAMAGE_BITS = 15;

/** Pilots. */
export const PURSUE = 0;
export const JOUST = 1;
export const EVADE = 2;
export const DRIFT = 3;
export const WEIGH = 4;

/** The range that a pilot who weighs its moves makes for. */
export const BEST_RANGE = 0;
export const CLOSE_RANGE = 1;
export const LONGEST_RANGE = 2;

/** Fates. Those that take a unit out of the fight are in the order of FATES. */
export const IN_PLAY = -1;
export const DESTROYED = 0;
export const PILOT_LOST = 1;
export const WITHDRAWN = 2;
export const LEFT_TABLE = 3;
export const STRUCK = 4;
export const ESCAPED = 5;

/** Results, in the order of RESULTS. */
export const RED_WINS = 0;
export const BLUE_WINS = 1;
export const MUTUAL = 2;
export const STALEMATE = 3;

/** What a scorecard counts. Each but the last two is followed by the same for blue. */
export const LOSSES = 0;
export const OVERKILL = 2;
export const PRICE_GROUPS = 4;
export const WITHDRAWALS = 6;
export const STYLES_FLOWN = 8;
export const SALVOS = 10;
export const FIGHTERS_LOST = 12;
/** The damage that a side has taken from the first source. Those of the others follow. */
export const DAMAGE_TAKEN = 14;
export const ESCAPES = 22;
export const FIRST_KILL = 23;

/** The sums that SALVOS holds, with manoeuvre. */
export const FIRED = 0;
export const INCHES = 1;
export const FROM_ASTERN = 2;

/** Sums of the same fractions in another order can differ in their last bits, so scores this close are a tie. */
export const TIE = 1e-9;

export const MOST_SHIPS = 100;

/** Where a scorecard keeps the sum of the products of two price groups' steps. The sums of the steps themselves come first. */
export function pairPlace(priceGroups: number, a: number, b: number): number {
  return priceGroups + (a * (a + 1)) / 2 + b;
}
