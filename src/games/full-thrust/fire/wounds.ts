import { type OutcomeRoll, outcomeRoll } from "../../../dice/outcomes.js";
import { lookUp } from "../../../dice/roll.js";
import type { Hits } from "./rule.js";

/** What some fire does to its target. */
export interface Wound {
  readonly damage: number;
  /** The part of the damage that skips armour. */
  readonly penetrating: number;
  /** For a fighter: the dice of each check that its systems must make, and whether its pilot has failed his. */
  readonly checks: readonly number[];
  readonly pilotLost: boolean;
}

export const NO_CHECKS: readonly number[] = [];

/** The two parts of the damage come from the same dice, so a wound is drawn with both. */
export function woundsOf({ damage, penetrating }: Hits): OutcomeRoll<Wound> {
  const wound = (all: number, part: number): Wound => ({
    damage: all,
    penetrating: part,
    checks: NO_CHECKS,
    pilotLost: false,
  });
  if (penetrating) return outcomeRoll((place) => lookUp([damage, penetrating], (all, part) => place(wound(all, part))));
  return { roll: damage, outcomes: Array.from({ length: damage.high + 1 }, (_, all) => wound(all, 0)) };
}
