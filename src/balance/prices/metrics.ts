import type { Metric, Sample } from "../../study/settings/metrics.js";
import { divided } from "../estimates.js";
import type { FairPrice, PriceList } from "./price-list.js";

const fairPriceIn = ({ found, facts }: Sample): FairPrice | undefined =>
  (found as PriceList | undefined)?.fairPrices[facts.item_number as number];

const share = (name: Exclude<keyof FairPrice, "fair">, label: string, more: Partial<Metric>): Metric => ({
  name,
  label,
  type: "probability",
  read: (sample) => fairPriceIn(sample)?.[name],
  ...more,
});

const gapIn = (force: string): Partial<Metric> => ({
  meaning: `how far the wins of two fresh ${force}s of equal points lie from half each, on average`,
});
const winsOf = (force: string): Partial<Metric> => ({
  meaning: `the share of the wins that goes to the ${force} with more of this item`,
  even: 0.5,
});

export const priceMetrics = (force: string): Metric[] => [
  {
    name: "points",
    label: "today's price",
    type: "fact",
    isAmount: true,
    read: ({ facts: { points } }) => (points === null ? undefined : { value: points, trials: 0 }),
  },
  { name: "fair", label: "fair price", type: "mean", read: (sample) => fairPriceIn(sample)?.fair },
  {
    name: "worth",
    label: "worth for its price",
    meaning: "the fair price divided by today's. Above 1 is a bargain, and below 1 is too dear",
    type: "mean",
    even: 1,
    read(sample) {
      const fair = fairPriceIn(sample)?.fair;
      return fair && sample.facts.points ? divided(fair, sample.facts.points) : undefined;
    },
  },
  share("gap_before", "gap at today's prices", gapIn(force)),
  share("gap_after", "gap at fair prices", gapIn(force)),
  share("wins_before", "share of wins at today's prices", winsOf(force)),
  share("wins_after", "share of wins at fair prices", winsOf(force)),
  {
    name: "best_worth",
    label: "worth of the best design",
    meaning:
      "the enemy points that one of its points equals, for the best design that a search finds under the formula",
    type: "mean",
    even: 1,
    hint: "Only a fit of parts searches for designs.",
    read: ({ found }) => (found as PriceList | undefined)?.formula?.best.worth,
  },
];
