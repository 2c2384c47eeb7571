import { InputError } from "./errors.js";
import { grouped } from "./words.js";

const LIMITS = {
  fileBytes: [5 * 1024 * 1024, "bytes (5 MB) in a file"],
  cells: [100_000, "cells in a sweep"],
  claims: [200, "claims in a scenario"],
  tuned: [12, "paths in a tuning"],
  candidates: [100_000, "candidates in a tuning"],
  trials: [1e12, "trials a cell"],
  dice: [200, "dice in a roll"],
  sides: [100, "sides on a die"],
  value: [32_767, "either side of zero for any value in a roll"],
  ships: [100, "ships a side"],
  units: [200, "units a side"],
  stats: [30, "stats in a game"],
  attacks: [100, "attacks in a go"],
  field: [1000, "inches in a skirmish"],
  unitDepth: [100, "units that extend one another"],
  pricedUnits: [100, "units in a price list"],
  groups: [200, "fighter groups a side"],
  priced: [100, "ships in a price list"],
  boxes: [1000, "boxes on a ship"],
  turns: [1000, "turns"],
  includes: [10, "includes deep"],
  extends: [100, "rulesets that extend one another"],
  chits: [1000, "chits in the pot"],
  nesting: [32, "levels of nesting in a file"],
  entries: [600_000, "values in a file, with its aliases expanded"],
  text: [2000, "characters in a value"],
  formula: [20_000, "characters in a formula"],
  formulaNesting: [100, "levels of nesting in a formula"],
  formulaDice: [2000, "dice that a formula may throw in the worst case"],
  formulaSides: [1000, "sides on a formula's die"],
  members: [10_000, "members in a pool"],
  throws: [100, "throws of one exploding die"],
  workers: [256, "workers"],
} as const;

export type Limit = keyof typeof LIMITS;

export const limitOf = (limit: Limit): number => LIMITS[limit][0];

export const pastLimit = (limit: Limit): string => `past the limit of ${grouped(LIMITS[limit][0])} ${LIMITS[limit][1]}`;

export function withinLimit(limit: Limit, amount: number): number {
  if (!(Math.abs(amount) <= limitOf(limit))) throw new InputError(`${grouped(amount)} is ${pastLimit(limit)}`);
  return amount;
}
