import { cached } from "../../core/lists.js";
import type { Roll } from "./roll.js";

/** A roll holds only whole numbers, so a richer outcome stands in a list, and the roll's value is its place there. */
export interface OutcomeRoll<Outcome> {
  readonly roll: Roll;
  readonly outcomes: readonly Outcome[];
}

/** `make` builds the roll, and calls `place` for the number that stands for an outcome. */
export function outcomeRoll<Outcome>(make: (place: (outcome: Outcome) => number) => Roll): OutcomeRoll<Outcome> {
  const outcomes: Outcome[] = [];
  const known = new Map<string, number>();
  const place = (outcome: Outcome): number => cached(known, JSON.stringify(outcome), () => outcomes.push(outcome) - 1);
  return { roll: make(place), outcomes };
}
