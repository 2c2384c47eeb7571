import { expect, test } from "vitest";
import { THOROUGH } from "../../testing/helpers.js";
import { contextOf, toyArena } from "../../testing/toy-arena.js";
import { fitParts } from "./fit-parts.js";

const SEEDS = THOROUGH ? [1, 2, 3] : [1];
const SIZES = [1, 2, 3, 4, 5, 6, 7, 8];

/** Members of a tug of war with so many arms and legs, for which today's list charges 10 each. */
function requestFor(powerOf) {
  const unitOf = ([arms, legs]) => ({
    name: `${arms} ${legs}`,
    arms,
    legs,
    power: powerOf(arms, legs),
    points: 10 * (arms + legs),
  });
  const all = SIZES.flatMap((arms) => SIZES.map((legs) => [arms, legs]));
  const units = [
    [2, 2],
    [4, 4],
    [6, 5],
  ].map(unitOf);
  const amountsOf = ({ arms, legs }) => [1, arms, legs];
  const items = ["member", "arms", "legs"].map((name) => ({ type: "part", name, points: null }));
  return {
    arena: toyArena(),
    space: {
      keyOf: String,
      isLegal: (design) => design.every((it) => SIZES.includes(it)),
      all: () => all,
      seeds: () => all,
      neighbours: ([arms, legs]) => [
        [arms + 1, legs],
        [arms, legs + 1],
      ],
      unitOf,
    },
    budget: 1000,
    items,
    units,
    yardsticks: units,
    formula: () => ({
      terms: items.map(({ name }) => ({ key: name, per: name, guess: 10 })),
      billOf: (unit) => ({ known: 0, amounts: amountsOf(unit) }),
      costOf: (unit, prices) => amountsOf(unit).reduce((sum, amount, at) => sum + amount * prices[at], 0),
    }),
    describe: String,
  };
}

test.each(SEEDS)(
  "where power is a sum, the fit finds its terms and keeps the units' total, with seed %i",
  async (seed) => {
    const { formula, fairPrices } = await fitParts(
      contextOf({ seed }),
      requestFor((arms, legs) => 10 + 6 * arms + 2 * legs),
    );
    // The three units cost 230 today, and have a power of 124.
    for (const [at, power] of [10, 6, 2].entries())
      expect(formula.terms[at].price / ((power * 230) / 124)).toBeCloseTo(1, 0.7);
    expect(formula.worths).toHaveLength(1);
    expect(fairPrices[0].gap_after.value).toBeLessThan(fairPrices[0].gap_before.value / 2);
  },
);

test.each(SEEDS)(
  "a formula that the search breaks is fitted again, and its last worth is true, with seed %i",
  async (seed) => {
    // Arms are worth more the more there are, so the best fit on average sells the most of them too cheaply.
    const request = requestFor((arms, legs) => 10 + arms ** 2 + 2 * legs);
    const { formula } = await fitParts(contextOf({ seed, trials: 5000 }), request);
    const designs = request.space.all().map(request.space.unitOf);
    const bestUnder = (prices) => {
      const yieldOf = ({ power, arms, legs }) => power / (prices[0] + prices[1] * arms + prices[2] * legs);
      return Math.max(...designs.map(yieldOf)) / Math.max(...request.units.map(yieldOf));
    };
    const steps = Array.from({ length: 60 }, (_, at) => at / 20);
    const least = Math.min(...steps.flatMap((member) => steps.map((legs) => bestUnder([member, 1, legs / 3]))));
    const truth = bestUnder(formula.terms.map(({ price }) => price));
    expect(formula.worths.length).toBeGreaterThan(1);
    // Each worth that the fit goes by has a standard error of about 0.025.
    expect(truth).toBeLessThan(least + 0.1);
    expect(formula.worths[0]).toBeGreaterThan(least + 0.1);
    const [low, high] = formula.best.worth.interval(3.5);
    expect([low < truth, truth < high]).toEqual([true, true]);
  },
);

/** The request, with only some of its designs allowed. */
function allowing(request, isAllowed) {
  const { space } = request;
  return {
    ...request,
    space: { ...space, isLegal: (it) => space.isLegal(it) && isAllowed(it), all: () => space.all().filter(isAllowed) },
  };
}

test("a part in which no designs differ is said to be untested", async () => {
  const request = allowing(
    requestFor((arms, legs) => 10 + 6 * arms + 2 * legs),
    ([, legs]) => legs === 3,
  );
  const { notes } = await fitParts(contextOf({ trials: 1000 }), request);
  expect(notes).toEqual([expect.stringMatching(/^The designs did not differ in legs\. /)]);
});

test("where no design can win, the refusal names the enemies, and no setting that a fit lacks", async () => {
  const request = allowing(
    requestFor((arms, legs) => (legs === 1 ? 1e-9 : arms + legs)),
    ([, legs]) => legs === 1,
  );
  await expect(fitParts(contextOf({ trials: 1000 }), request)).rejects.toThrow(
    /^the formula cannot be tested, since no design can beat each of its enemies \(2 2, 4 4 and 6 5\)/,
  );
});
