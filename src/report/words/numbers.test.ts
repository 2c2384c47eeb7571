import { expect, test } from "vitest";
import { probability } from "../../statistics/statistics.js";
import { showAmount, showChance } from "./numbers.js";

const exact = (value) => ({ value, trials: 0 });
const seen = (count, trials) => probability({ low: 0, weights: [trials - count, count] }, trials, (it) => it === 1);

test.each([
  [exact(0), "impossible"],
  [exact(1), "certain"],
  [exact(0.18942), "18.9%"],
  [exact(0.000016), "0.0016%"],
  [exact(0.99996), "99.9960%"],
  [exact(1e-12), "<0.0001%"],
  [exact(1 - 1e-12), ">99.9999%"],
  [seen(0, 10_000), "not seen in 10,000 trials"],
  [seen(50, 100), "50% ±10"],
  [seen(499, 500), "99.80% (98.88% to 99.96%)"],
  [seen(999, 1000), "99.90% (99.44% to 99.98%)"],
  [seen(512_345, 1e6), "51.23% ±0.10"],
])("%j reads %s", (estimate, text) => {
  expect(showChance(estimate, "prose")).toBe(text);
});

test("equal figures that differ in their last bits read alike, and a small one is not 0", () => {
  expect(showAmount(exact(7.275000000000001))).toBe(showAmount(exact(7.274999999999999)));
  expect(showAmount(exact(3e-9))).toBe("3e-9");
});
