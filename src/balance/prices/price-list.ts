import type { Estimate } from "../../statistics/statistics.js";
import type { Arena, Named } from "../arena.js";
import type { Winner } from "../designs/design-space.js";
import type { Mismatch } from "./proof.js";

/** A unit or a part costs points, and an upgrade multiplies a unit's. */
export type Role = "unit" | "part" | "upgrade";

export interface ItemType {
  readonly noun: string;
  readonly role: Role;
}

/** One line of a price list. */
export interface Item {
  /** The game's word for its sort, such as "weapon". */
  readonly type: string;
  readonly name: string;
  /** Today's price: points, or for an upgrade a multiplier. */
  readonly points: number | null;
}

export interface Upgrade<Unit extends Named> extends Item {
  /** Here red has it, and blue has the first upgrade of its type. */
  readonly arena: Arena<Unit>;
  /** The request's units, as they take it. Undefined for one that has its own. */
  readonly takers: readonly (Unit | undefined)[];
}

/** What is to be priced. */
export interface PriceRequest<Unit extends Named> {
  /** Here both sides have the first upgrade of each type. */
  readonly arena: Arena<Unit>;
  readonly budget: number;
  readonly units: readonly (Item & { readonly unit: Unit })[];
  /** The name of the unit whose points stay as they are. Without one, the total does. */
  readonly anchor: string | undefined;
  readonly parts: readonly Item[];
  readonly upgrades: readonly Upgrade<Unit>[];
}

export const itemsOf = <Unit extends Named>({ units, parts, upgrades }: PriceRequest<Unit>): Item[] => [
  ...units,
  ...parts,
  ...upgrades,
];

/** What the battles say of one item. */
export interface FairPrice {
  readonly fair: Estimate;
  /** At today's price and at the fair one: the mean distance from an even fight, and the item's share of the wins. */
  readonly gap_before?: Estimate;
  readonly gap_after?: Estimate;
  readonly wins_before?: Estimate;
  readonly wins_after?: Estimate;
}

/** What a fit of parts adds to its list. */
export interface FittedFormula {
  /** For each item: its name in a file, what it is for, and its price as it is printed and was attacked. */
  readonly terms: readonly { readonly key: string; readonly per: string; readonly price: number }[];
  readonly free: readonly string[];
  /** The best design that the last attack found. */
  readonly best: Winner & { readonly description: string };
  /** The best design's worth in each attack. */
  readonly worths: readonly number[];
  readonly units: readonly { readonly name: string; readonly before: number | null; readonly after: number }[];
}

/** A formula is fitted again until no design is worth more than the goal. Past the limit, it is broken. */
export const UNBROKEN = { goal: 1.1, limit: 1.25 };

/** When no unit has points, an average one is given this share of the budget. */
export const USUAL_SHARE = 1 / 8;

export interface PriceList {
  readonly formula?: FittedFormula;
  /** In the order of `itemsOf`. Undefined for an item that has no price. */
  readonly fairPrices: readonly (FairPrice | undefined)[];
  readonly mismatches: readonly Mismatch[];
  /** The fair prices in smaller and larger battles. Only a report has them. */
  readonly sizes: readonly { readonly budget: number; readonly fair: readonly (Estimate | undefined)[] }[];
  /** How many pairings the units' prices were tried on. */
  readonly pairings: number;
  /** Set when the best prices still leave fleets far from even, so that no list deserves to be called fair. */
  readonly hasFailed: boolean;
  /** Clauses that cast doubt on the prices. */
  readonly doubts: readonly string[];
  readonly notes: readonly string[];
}

/** As a designer would print it. The prices are proved as they are printed. */
export function roundedPrice(role: Role, price: number): number {
  if (role === "upgrade") return Number(price.toFixed(3));
  return price >= 20 ? Math.round(price) : Number(price.toPrecision(2));
}
