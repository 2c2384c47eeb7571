import type { Kind } from "../../../../study/contract/kind.js";
import type { Metric, Sample } from "../../../../study/settings/metrics.js";
import { divided } from "../../points/estimates.js";
import type { PriceList, Valuation } from "../../points/price-order.js";
import { RULINGS } from "../../rules/rulings.js";
import { PRICE_ALTERNATIVES } from "../battle/alternatives.js";
import { battleDefaults } from "../battle/editions.js";
import { battleRulings } from "../battle/rulings.js";
import { creditsFor } from "../shared/editions.js";
import { resolvePrice, rowsOf, shipsToPrice } from "./cell.js";
import { PLAYER_SETTINGS, PRICE_SETTINGS, TABLE_SETTINGS, UPGRADES } from "./settings.js";

const valuationIn = ({ found, facts }: Sample): Valuation | undefined =>
  (found as PriceList | undefined)?.valuations[facts.item_number as number];

const share = (name: Exclude<keyof Valuation, "fair">, label: string, more: Partial<Metric>): Metric => ({
  name,
  label,
  type: "probability",
  read: (sample) => valuationIn(sample)?.[name],
  ...more,
});

const GAP = "how far the wins of two fresh fleets of equal points lie from half each, on average";
const WINS = { meaning: "the share of the wins that goes to the fleet with more of this item", even: 0.5 };

const METRICS: readonly Metric[] = [
  {
    name: "points",
    label: "today's price",
    type: "fact",
    isAmount: true,
    read: ({ facts: { points } }) => (points === null ? undefined : { value: points, trials: 0 }),
  },
  { name: "fair", label: "fair price", type: "mean", read: (sample) => valuationIn(sample)?.fair },
  {
    name: "worth",
    label: "worth for its price",
    meaning: "the fair price divided by today's. Above 1 is a bargain, and below 1 is too dear",
    type: "mean",
    even: 1,
    read(sample) {
      const fair = valuationIn(sample)?.fair;
      return fair && sample.facts.points ? divided(fair, sample.facts.points) : undefined;
    },
  },
  share("gap_before", "gap at today's prices", { meaning: GAP }),
  share("gap_after", "gap at fair prices", { meaning: GAP }),
  share("wins_before", "share of wins at today's prices", WINS),
  share("wins_after", "share of wins at fair prices", WINS),
];

export const PRICE: Kind = {
  name: "price",
  summary: "Fair points for ships, weapons, crews and races, from battles",
  examples: [
    "--rules fma,classic",
    "--ships corvette,destroyer,heavy-cruiser,battleship --race earth,minbari --out costs",
    "--weapons A,B,C,PT --anchor heavy-cruiser",
  ],
  form: {
    title: "Fair points",
    main: ["ships", "rules", "budget", "race", "crew"],
    opening: { ships: "frigate,destroyer,heavy-cruiser,battleship", trials: "20000" },
  },
  credits: creditsFor,
  cellNoun: "price",
  settings: [...Object.values(PRICE_SETTINGS), ...Object.values(UPGRADES), ...TABLE_SETTINGS, ...PLAYER_SETTINGS],
  traits: [],
  metrics: METRICS,
  headline: ["fair", "points", "worth", "gap_before", "gap_after"],
  measures: [],
  apart: PRICE_SETTINGS.type.name,
  items: [PRICE_SETTINGS.item.name, PRICE_SETTINGS.type.name],
  methods: ["simulate"],
  trials: 100_000,
  defaultsFor: (given) => battleDefaults(given.maybe(PRICE_SETTINGS.ships) ?? [], given.maybe(PRICE_SETTINGS.weapons)),
  alternatives: PRICE_ALTERNATIVES,
  cellsOf: rowsOf,
  resolve: resolvePrice,
  rulings: (cells) => [
    ...RULINGS.price,
    ...battleRulings(cells, (given) => [shipsToPrice(given), shipsToPrice(given)]),
  ],
  analysisPages: async () => (await import("./pages.js")).PRICE_PAGES,
};
