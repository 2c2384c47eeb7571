import { describe, expect, test } from "vitest";
import { ask } from "../index.js";
import { trialsFor } from "../study/definitions/options.js";
import { checkAgreement } from "./agreement.js";
import { mean, probability, wilson, Z_95, zFor } from "./statistics.js";

test("Wilson's interval matches the formula worked by hand", () => {
  expect(wilson(0.5, 100, Z_95)).toEqual([expect.closeTo(0.403832, 6), expect.closeTo(0.596168, 6)]);
  expect(wilson(0, 10, Z_95)).toEqual([0, expect.closeTo(3.841459 / 13.841459, 6)]);
});

test("Bonferroni's z is right far into the tail", () => {
  expect([1, 5, 100_000].map(zFor)).toEqual([1.959964, 2.575829, 5.026313].map((z) => expect.closeTo(z, 5)));
});

test("a precision gives ceil((0.98 / E)²) trials", () => {
  expect([0.01, 0.001, 0.07, 0.003].map(trialsFor)).toEqual([9604, 960_400, 196, 106_712]);
});

test("trials that were all alike still leave room for a rare other value", () => {
  const [low, high] = mean({ low: 0, weights: [1000, 0, 0] }, 1000).interval(Z_95);
  expect([low, high]).toEqual([0, expect.closeTo((2 * 3.841459) / 1003.841459, 6)]);
});

test("a chance is 1 only when nothing else is possible", () => {
  expect(probability({ low: 0, weights: [1e-30, 1] }, 0, (it) => it === 1).value).toBeLessThan(1);
  expect(probability({ low: 0, weights: [0, 0.1, 0.2] }, 0, (it) => it > 0).value).toBe(1);
});

test("95% intervals cover about 95% of the time, for means, chances and deltas", async () => {
  const settings = {
    weapons: "1..24C",
    crew: "green,veteran",
    hull: "escort,cruiser,capital",
    screens: "0..2",
    beam: "d6,d8,d10",
  };
  const { summary } = await ask("salvo", settings, { method: "both", trials: 2000, against: "screens=0" });
  for (const metric of ["mean", "p_jackpot", "mean_delta", "p_zero_delta"]) {
    const covered = summary.flatMap((row, at) => {
      if (row.method === "exact" || row.screens === 0) return [];
      const truth = summary[at - 1][metric];
      return row[`${metric}_low`] <= truth && truth <= row[`${metric}_high`];
    });
    expect(covered).toHaveLength(864);
    // Four standard errors of a share of 864.
    expect(Math.abs(covered.filter(Boolean).length / 864 - 0.95), metric).toBeLessThan(0.03);
  }
});

describe("agreement", () => {
  const faults = (chances, weights) =>
    checkAgreement([{ label: "", exact: { low: 0, weights: chances }, counts: { low: 0, weights } }]).disagreements;

  test("allows ordinary luck, and one sighting of a very rare outcome", () => {
    expect(faults([0.5, 0.5], [501_500, 498_500])).toEqual([]);
    expect(faults([1 - 1e-9, 1e-9], [999_999, 1])).toEqual([]);
  });

  test("catches a bias of 4 in 1,000", () => {
    expect(faults([0.5, 0.5], [504_000, 496_000])).toHaveLength(1);
  });

  test("catches a drift too slight to show in any one value", () => {
    const counts = Array.from({ length: 100 }, (_, at) => 10_000 + (at < 50 ? 100 : -100));
    expect(faults(new Array(100).fill(0.01), counts)).toMatchObject([{ event: expect.stringMatching(/^at least/) }]);
  });

  test("an impossible outcome that is seen is a disagreement", () => {
    expect(faults([0.5, 0, 0.5], [500_000, 1, 499_999])).toMatchObject([{ event: "1", expected: 0 }]);
  });
});
