import type { Value } from "../../../core/rows.js";
import type { Estimate } from "../../../statistics/statistics.js";
import type { CellSettings } from "../../../study/settings/cell-settings.js";
import type { Multiplied } from "../rules/ships/prices.js";
import type { Ship } from "../rules/ships/ship.js";
import type { Weapon } from "../rules/ships/weapons.js";
import type { Mismatch } from "./proof.js";

export const ITEM_TYPES = ["ship", "weapon", "crew", "race", "beam", "ecm"] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

/** One line of a price list. */
export interface Item {
  readonly type: ItemType;
  readonly name: string;
  /** Today's price: points, or for an upgrade a multiplier. */
  readonly points: number | null;
}

export interface Upgrade extends Item {
  readonly type: Multiplied;
  /** The settings under which red has it, and blue has the first of its list. */
  readonly given: CellSettings;
  readonly value: Value;
}

/** What is to be priced. */
export interface PriceOrder {
  /** Each list of upgrades is at its first value. */
  readonly given: CellSettings;
  readonly budget: number;
  /** `ship` keeps its own race's crew and dice against a list of upgrades, and `asWritten` is for pricing that list. */
  readonly ships: readonly (Item & { readonly ship: Ship; readonly asWritten: Ship })[];
  /** The name of the ship whose points stay as they are. Without one, the total does. */
  readonly anchor: string | undefined;
  readonly weapons: readonly (Item & { readonly weapon: Weapon })[];
  readonly upgrades: readonly Upgrade[];
}

export const itemsOf = ({ ships, weapons, upgrades }: PriceOrder): Item[] => [...ships, ...weapons, ...upgrades];

/** What the battles say of one item. */
export interface Valuation {
  readonly fair: Estimate;
  /** At today's price and at the fair one: the mean distance from an even fight, and the item's share of the wins. */
  readonly gap_before?: Estimate;
  readonly gap_after?: Estimate;
  readonly wins_before?: Estimate;
  readonly wins_after?: Estimate;
}

export interface PriceList {
  /** In the order of `itemsOf`. Undefined for an item that has no price. */
  readonly valuations: readonly (Valuation | undefined)[];
  readonly mismatches: readonly Mismatch[];
  /** The fair prices in smaller and larger battles. Only a report has them. */
  readonly sizes: readonly { readonly budget: number; readonly fair: readonly (Estimate | undefined)[] }[];
  /** How many pairings the ships' prices were tried on. */
  readonly pairings: number;
  /** Set when the best prices still leave fleets far from even, so that no list deserves to be called fair. */
  readonly hasFailed: boolean;
  /** Clauses that cast doubt on the prices. */
  readonly doubts: readonly string[];
  readonly notes: readonly string[];
}

/** As a designer would print it. The prices are proved as they are printed. */
export const printed = (type: ItemType, price: number): number =>
  type === "ship" || type === "weapon"
    ? price >= 20
      ? Math.round(price)
      : Number(price.toPrecision(2))
    : Number(price.toFixed(3));
