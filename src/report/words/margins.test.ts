import fc from "fast-check";
import { expect, test } from "vitest";
import { difference, mean, zFor } from "../../statistics/statistics.js";
import { seen } from "../../testing/luck.js";
import { showAmount, showChance, showGap } from "./numbers.js";

const CHANCE = { metric: { type: "probability" }, form: "plain" };
const MEAN = { metric: { type: "mean" }, form: "plain" };

const meanOf = (weights) =>
  mean(
    { low: 0, weights },
    weights.reduce((a, b) => a + b),
  );

test("a ± that would pass what is possible gives way to a range", () => {
  // 0.02 ± 1.984 × 0.02, by Student; and Wilson's 3.84 / 103.84 of the way to 2.
  expect(showAmount(meanOf([99, 0, 1]))).toBe("0.02 (0 to 0.06)");
  expect(showAmount(meanOf([100, 0, 0]))).toBe("0 (0 to 0.07)");
  // Each chance may be 3.7% from its end, and the two join to 5.2%.
  expect(showGap(CHANCE, difference(seen(100, 100), seen(0, 100)))).toBe("+100% (+95% to +100%)");
  expect(showAmount(meanOf([50, 0, 50]))).toBe("1.0 ±0.2");
});

function expectWithin(text, least, most) {
  const [value, ...rest] = (text.match(/-?[\d.]+/g) ?? []).map(Number);
  if (rest.length === 0) return;
  const [low, high] = text.includes("±") ? [value - rest[0], value + rest[0]] : rest;
  const order = [least - 1e-9, low, value, high, most + 1e-9];
  expect(order, text).toEqual(order.toSorted((a, b) => a - b));
}

test("no interval, shown or stored, passes what is possible", () => {
  const count = fc.oneof(fc.nat(3), fc.nat(5000));
  const counts = fc.tuple(count, count, count).filter(([a, b]) => a + b > 0);
  const law = fc.property(counts, counts, (...both) => {
    const chances = both.map(([a, b]) => seen(a, a + b));
    const means = both.map(meanOf);
    expectWithin(showChance(chances[0]), 0, 100);
    expectWithin(showAmount(means[0]), 0, 2);
    expectWithin(showGap(CHANCE, difference(...chances)), -100, 100);
    expectWithin(showGap(MEAN, difference(...means)), -2, 2);
    for (const [pair, most] of [
      [chances, 1],
      [means, 2],
    ]) {
      for (const end of difference(...pair).interval(zFor(1000))) expect(Math.abs(end)).toBeLessThanOrEqual(most);
    }
  });
  fc.assert(law, { seed: 1, numRuns: 400 });
});
