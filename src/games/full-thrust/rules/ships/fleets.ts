import * as fleets from "../../../../balance/sides/fleets.js";
import type { Names } from "../../../../core/words.js";
import { checkShips } from "./faults.js";
import type { Ship } from "./ship.js";

export type FleetList = fleets.FleetList<Ship>;

export const WORDS: fleets.ForceWords = {
  unit: "ship",
  force: "fleet",
  example: "5 destroyer + heavy-cruiser",
  budgetExample: "1200pts destroyer",
  limit: "ships",
};

export function parseFleet(text: string, known: Names<Ship>): FleetList {
  const fleet = fleets.parseFleet(text, known, WORDS);
  checkShips(fleets.designsIn(fleet), "design");
  return fleet;
}

export const sizeOf = (squadron: fleets.Squadron<Ship>, price: number | null): number =>
  fleets.sizeOf(squadron, price, WORDS);

export function shipsIn(fleet: FleetList, priceOf: (ship: Ship) => number | null): Ship[] {
  const checked = (ship: Ship): number | null => {
    const price = priceOf(ship);
    checkShips([ship], "price");
    return price;
  };
  return fleets.unitsIn(fleet, checked, WORDS);
}
