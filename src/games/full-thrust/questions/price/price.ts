import { priceMetrics } from "../../../../balance/prices/metrics.js";
import { distinct } from "../../../../core/lists.js";
import { NAME_FIELDS } from "../../../../core/plain.js";
import type { Kind } from "../../../../study/contract/kind.js";
import { withWeapons } from "../../rules/editions/build.js";
import { RULINGS } from "../../rules/rulings.js";
import { PRICE_ALTERNATIVES } from "../battle/alternatives.js";
import { battleDefaults } from "../battle/editions.js";
import { battleRulings } from "../battle/rulings.js";
import { creditsFor, editionsOf } from "../shared/editions.js";
import { resolvePrice, rowsOf, shipsToPrice, weaponsToPrice } from "./cell.js";
import { PART_LIMITS, PLAYER_SETTINGS, PRICE_SETTINGS, TABLE_SETTINGS, UPGRADES } from "./settings.js";

export const PRICE: Kind = {
  name: "price",
  summary: "Fair points for ships, weapons, crews and races, from battles",
  examples: [
    "--rules fma,classic",
    "--ships corvette,destroyer,heavy-cruiser,battleship --race earth,minbari --out costs",
    "--weapons A,B,C,PT --anchor heavy-cruiser",
    "--parts --out costs",
  ],
  form: {
    title: "Fair points",
    main: ["ships", "rules", "budget", "race", "crew"],
    opening: { ships: "frigate,destroyer,heavy-cruiser,battleship" },
    leading: ["rules"],
    openingsFor: () => [
      { ships: "frigate,destroyer,heavy-cruiser,battleship" },
      { ships: "fb-frigate,fb-destroyer,fb-heavy-cruiser,fb-battleship" },
    ],
    about: { key: "ships", label: "Find their fair points", questions: (own) => [{ ships: `${own}` }] },
  },
  credits: creditsFor,
  cellNoun: "price",
  settings: [
    ...Object.values(PRICE_SETTINGS),
    ...PART_LIMITS,
    ...Object.values(UPGRADES),
    ...TABLE_SETTINGS,
    ...PLAYER_SETTINGS,
  ],
  traits: [],
  metrics: priceMetrics("fleet"),
  headline: ["fair", "points", "worth", "gap_before", "gap_after"],
  measures: [],
  apart: PRICE_SETTINGS.type.name,
  items: [PRICE_SETTINGS.item.name, PRICE_SETTINGS.type.name],
  labelFields: NAME_FIELDS,
  methods: ["simulate"],
  trials: 100_000,
  defaultsFor: (given, isTyped) =>
    battleDefaults(isTyped, given.maybe(PRICE_SETTINGS.ships) ?? [], given.maybe(PRICE_SETTINGS.weapons)),
  alternatives: PRICE_ALTERNATIVES,
  cellsOf: rowsOf,
  resolve: resolvePrice,
  rulings: (cells) => [
    ...RULINGS.price,
    ...(cells.valuesOf("parts").includes(true)
      ? distinct(editionsOf(cells).flatMap(({ rulings }) => rulings.exploit))
      : []),
    ...battleRulings(cells, (given) => {
      const ships = shipsToPrice(given);
      return [[...ships, withWeapons(ships[0], weaponsToPrice(given))], ships];
    }),
  ],
  analysisPages: async () => (await import("./pages.js")).PRICE_PAGES,
};
