import type { Arena, Named } from "../arena.js";
import type { DesignSpace } from "../designs/design-space.js";
import type { Item } from "./price-list.js";

/** A unit's cost is what is `known`, and so much of each item's price. */
export interface Bill {
  readonly known: number;
  /** In the order of the request's items. */
  readonly amounts: readonly number[];
}

/** How a game adds up a unit's cost from the prices of its parts. */
export interface Formula<Unit> {
  /** For each item: its name in a file, what its price is for, and a first guess at it, above 0. */
  readonly terms: readonly { readonly key: string; readonly per: string; readonly guess: number }[];
  /** What it charges nothing for, since no battle could value it. */
  readonly free?: readonly string[];
  billOf(unit: Unit): Bill;
  /** As a player would round it. */
  costOf(unit: Unit, prices: readonly number[]): number;
}

/** What a fit of a construction formula needs of a game. */
export interface PartsRequest<Design, Unit extends Named> {
  /** Its `cost` is today's. */
  readonly arena: Arena<Unit>;
  readonly space: DesignSpace<Design, Unit>;
  readonly budget: number;
  /** The prices to find. */
  readonly items: readonly Item[];
  /** The game's own units. The formula must suit them too, and it keeps their total, or else the anchor's points. */
  readonly units: readonly Unit[];
  readonly anchor: Unit | undefined;
  /** A design is measured against the budget's worth of each of these. */
  readonly yardsticks: readonly Unit[];
  /** `isBetter` fights two units, for a game that cannot tell whether more of a thing is good. */
  formula(isBetter: (unit: Unit, other: Unit) => Promise<boolean>): Promise<Formula<Unit>> | Formula<Unit>;
  /** A design in a few words. */
  describe(design: Design): string;
}
