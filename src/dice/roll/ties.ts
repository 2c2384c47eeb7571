import { type Roll, sum } from "./roll.js";

/** Who wins when an attack die equals the defence. */
export type Ties = "defender" | "attacker";

/** The number that an attack die must exceed. */
export const toBeat = (defence: Roll, ties: Ties): Roll => (ties === "attacker" ? sum(defence, -1) : defence);

export const TIES_RULING = "A die beats another only when it is strictly higher: ties go to the defender.";
