import { expect, test } from "vitest";
import { ask, runScenario } from "../../index.js";
import { difference, probability, wilson, Z_95 } from "../../statistics/statistics.js";
import { countsOf, randomFrom } from "../../testing/luck.js";

const TWINS = {
  kind: "battle",
  trials: 500,
  setup: { movement: "line", red: ["a", "b"], blue: "a" },
  ships: { a: { mass: 32, thrust: 4, weapons: "A+3B" }, b: { mass: 32, thrust: 4, weapons: "A+3B", adaf: 1 } },
  against: "red=a",
};

test("ships that differ only in points have a gap of exactly 0", async () => {
  const claims = ["p_red", "mean_turns", "p_red_delta"].map((metric) => ({
    says: "ADAF changes nothing",
    metric,
    of: { red: "b" },
    equals: { red: "a" },
    within: 0.001,
  }));
  const { summary, verdicts } = await runScenario({ ...TWINS, claims });
  expect(verdicts.map(({ verdict }) => verdict)).toEqual(["holds", "holds", "holds"]);
  expect(summary[1].points_red_delta).toBeGreaterThan(0);
  expect(summary[1]).toMatchObject({ p_red_delta: 0, p_red_delta_low: 0, p_red_delta_high: 0 });
});

test.each([
  ["boxes", "p_kill"],
  ["jackpot", "p_jackpot"],
])("a gap across %s is the chance of the damage between", async (setting, metric) => {
  const options = { trials: 1000, against: `${setting}=6` };
  const { summary, distribution } = await ask("salvo", { weapons: "6C", [setting]: "5,6" }, options);
  const five = distribution.find(({ measure, value }) => measure === "damage" && value === 5);
  for (const end of ["", "_low", "_high"]) {
    expect(summary[0][`${metric}_delta${end}`]).toBeCloseTo(five[`probability${end}`], 9);
    expect(summary[0][`mean_delta${end}`]).toBe(0);
  }
});

test("different events that happened equally often may still differ, but only one way", () => {
  const counts = { low: 0, weights: [60, 0, 40] };
  const [one, two] = [1, 2].map((least) => probability(counts, 100, (it) => it >= least));
  expect(difference(one, two).interval(Z_95)).toEqual([0, expect.closeTo(3.841459 / 103.841459, 6)]);
});

test("a twin that two deltas share drops out of the gap between them", () => {
  const counts = { low: 0, weights: [60, 10, 30] };
  const [one, two] = [1, 2].map((least) => probability(counts, 100, (it) => it >= least));
  const twin = probability({ low: 0, weights: [5, 5] }, 10, (it) => it === 1);
  const gap = difference(difference(one, twin), difference(two, twin));
  expect(gap.interval(Z_95)).toEqual(wilson(0.1, 100, Z_95).map((it) => expect.closeTo(it, 9)));
});

test("the paired interval covers 95% for events that exclude each other", () => {
  const random = randomFrom(1);
  let covered = 0;
  for (let run = 0; run < 2000; run++) {
    const counts = countsOf([0.35, 0.25], 200, random);
    const [first, second] = [0, 1].map((value) => probability(counts, 200, (it) => it === value));
    const [low, high] = difference(first, second).interval(Z_95);
    covered += low <= 0.1 && 0.1 <= high;
  }
  expect(Math.abs(covered / 2000 - 0.95)).toBeLessThan(0.015);
});

test("solving tells apart cells that share trials, however near, and ties those with the same figure", async () => {
  // Exactly 5 damage comes up 3.5% of the time, which 500 separate trials each could not show.
  const { summary } = await ask(
    "salvo",
    { weapons: "6C", boxes: "5,6", range: "6,12" },
    { trials: 500, solve: "p_kill=0.9" },
  );
  expect(summary.map(({ boxes, tied }) => `${boxes} ${tied}`)).toEqual(["5 true", "5 true", "6 false", "6 false"]);
});
