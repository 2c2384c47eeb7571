import type { Die } from "./die.js";
import { beats, highest, type Roll, roll, sum } from "./roll.js";

/** Who wins when an attack die equals the defence. */
export type Ties = "defender" | "attacker";

/** The number that an attack die must exceed. */
export const toBeat = (defence: Roll, ties: Ties): Roll => (ties === "attacker" ? sum(defence, -1) : defence);

/** How many attack dice beat the highest defence die. */
export function opposedHits(attack: readonly Die[], defence: readonly Die[]): Roll {
  const score = highest(...defence.map((die) => roll(die, "defence")));
  return sum(...attack.map((die) => beats(roll(die, "attack"), score)));
}
