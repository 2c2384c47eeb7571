// A ship's points as a bill, so that a designer's own prices can stand in for the book's.
import { total } from "../../../../core/lists.js";
import type { Hull } from "../ruleset.js";
import type { Weapon } from "./weapons.js";

/** What each part's price is for. Where the editions differ, the Fleet Book's is second. */
export const PARTS = {
  ship: ["ship"],
  mass: ["point of mass"],
  boxes: ["hull box"],
  armour: ["box of armour, times its layer"],
  drive: ["point of mass, times thrust", "point of the drive's mass"],
  ftl: ["point of mass, with FTL", "point of the FTL drive's mass"],
  screens: ["level of screens", "point of the screens' mass"],
  screened_mass: ["point of mass, times its screens"],
  firecons: ["extra fire control", "fire control"],
  pdaf: ["PDAF", "PDS"],
  adaf: ["ADAF", "ADFC"],
} as const;

export type PartName = keyof typeof PARTS;

/** Points by part, such as `mass`, or by part for one class of hull, such as `escort_mass`. */
export type PartPrices = ReadonlyMap<string, number>;

export const NO_PART_PRICES: PartPrices = new Map();

/** One line of a bill: so much of something, at the book's rate or at its weapon's price. */
export interface Charge {
  readonly amount: number;
  readonly rate: number;
  /** Neither is set for what no price can change. */
  readonly part?: PartName;
  readonly weapon?: Weapon;
  /** For a weapon with a price for each number of arcs. */
  readonly arcs?: number;
}

export const charge = (part: PartName, amount: number, rate: number): Charge => ({ part, amount, rate });

export const rateOf = ({ part, rate }: Charge, hull: Hull, prices: PartPrices): number =>
  part ? (prices.get(`${hull}_${part}`) ?? prices.get(part) ?? rate) : rate;

export const totalOf = (bill: readonly Charge[], hull: Hull, prices: PartPrices): number =>
  total(bill.map((it) => it.amount * rateOf(it, hull, prices)));
