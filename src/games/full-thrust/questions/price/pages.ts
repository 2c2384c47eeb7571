import { pricePages } from "../../../../balance/prices/pages.js";
import { sayFleet } from "../../../../balance/sides/fleets.js";
import { priceFiles } from "./prices-file.js";
import { ITEM_TYPES } from "./settings.js";

// Upgrades lead the charts where there are any, since a list of them was asked for.
const { race, crew, beam, ecm, ship, weapon, part } = ITEM_TYPES;

export const PRICE_PAGES = pricePages({
  noun: ship.noun,
  force: "fleet",
  types: { race, crew, beam, ecm, ship, weapon, part },
  sayFleet,
  files: priceFiles,
});
