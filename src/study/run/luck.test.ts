import { expect, test } from "vitest";
import { d } from "../../dice/roll/die.js";
import { roll, sum } from "../../dice/roll/roll.js";
import { anorak, csv, folderWith } from "../../testing/helpers.js";
import { meanMetric } from "../settings/metrics.js";
import { whole } from "../settings/settings.js";
import { analysisOf, rollOf } from "../sweep/trial.js";

const BONUS = whole("bonus", "Added to the die", 0, 100, 0);

/** A d100 plus a stat that a user has called "name". */
const rolled = (given) =>
  rollOf({ stats: { name: given.get(BONUS) } }, ({ stats }) => ({ total: sum(roll(d(100), "die"), stats.name) }));

async function meansOf(trialOf, more = {}) {
  const kind = {
    name: "toy",
    summary: "A toy",
    examples: [],
    credits: "",
    settings: [BONUS],
    traits: [],
    metrics: [meanMetric("mean", "mean total", "total")],
    headline: ["mean"],
    measures: [{ name: "total", label: "total" }],
    methods: ["simulate"],
    trials: 1000,
    resolve: (given) => ({ settings: given.values, dice: null, facts: {}, trial: trialOf(given) }),
    rulings: () => [],
    ...more,
  };
  const { stdout, stderr } = await anorak("toy --bonus 1,51 --format csv", folderWith(), [{ kinds: [kind] }]);
  expect(stderr).toBe("");
  return csv(stdout).map(({ mean }) => Number(mean));
}

test("a field called name counts, and each cell has its own luck", async () => {
  const [low, high] = await meansOf(rolled);
  // The gap's standard error is 1.3.
  expect(Math.abs(high - low - 50)).toBeLessThan(6);
  expect(high - low).not.toBeCloseTo(50, 6);
});

test("cells that differ only in what their kind calls labels share their trials", async () => {
  const [low, high] = await meansOf(rolled, { labelFields: ["name"] });
  expect(high).toBe(low);
});

test("cells with one stream throw the same dice, and still have results of their own", async () => {
  const [low, high] = await meansOf((given) => ({ ...rolled(given), stream: "shared" }));
  expect(high - low).toBeCloseTo(50, 9);
});

test("work that says it is an analysis is run as one, whatever pages its kind has", async () => {
  const squared = (given) => analysisOf(given.values, { size: () => 1, run: async () => given.get(BONUS) ** 2 });
  const metrics = [
    { ...meanMetric("mean", "the square", "total"), read: ({ found }) => ({ value: found, trials: 0 }) },
  ];
  expect(await meansOf(squared, { metrics })).toEqual([1, 2601]);
});
