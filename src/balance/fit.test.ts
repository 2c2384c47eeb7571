import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { expect, test } from "vitest";
import { costOf, fitPrices } from "./fit.js";

const TRUE = { prices: [20, 35], steepness: 8 };

/** Battles whose true chances follow the model, between a known 100 points and two unknown prices. */
function resultsFor(seed, trials) {
  const random = mersenne(seed);
  return Array.from({ length: 80 }, () => {
    const red = { known: 0, amounts: [0, 1].map((price) => [price, uniformInt(random, 1, 3)]) };
    const blue = { known: 100, amounts: [] };
    const chance = 1 / (1 + (100 / costOf(red, TRUE.prices)) ** TRUE.steepness);
    let wins = 0;
    for (let trial = 0; trial < trials; trial++) wins += Number(uniformFloat64(random) < chance);
    return { red, blue, trials, score: wins / trials };
  });
}

test("it finds known prices from a poor start", () => {
  const { prices, steepness } = fitPrices(resultsFor(1, 4000), [50, 10], true);
  expect(prices[0]).toBeCloseTo(20, 0);
  expect(prices[1]).toBeCloseTo(35, 0);
  expect(steepness).toBeCloseTo(8, 0);
});

test.each([true, false])("its errors cover the truth 95 times in 100 (fleets drawn: %s)", (drawn) => {
  const covered = Array.from({ length: 300 }, (_, seed) =>
    fitPrices(resultsFor(seed + 1, 30), TRUE.prices, drawn),
  ).flatMap(({ prices, errors }) =>
    prices.map((it, at) => Math.abs(it - TRUE.prices[at]) <= 1.96 * Math.hypot(...errors[at])),
  );
  const share = covered.filter(Boolean).length / covered.length;
  expect(share).toBeGreaterThan(0.92);
  expect(share).toBeLessThan(0.98);
});
