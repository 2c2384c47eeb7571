import { expect, test } from "vitest";
import { mean } from "../../statistics/statistics.js";
import { hasMoved, zAmong } from "./luck.js";

/** The chance of each count of events, as far as it matters. */
function binomial(trials, chance) {
  const odds = [(1 - chance) ** trials];
  for (let k = 0; k < Math.min(trials, 3 * trials * chance + 25); k++)
    odds.push((odds[k] * (trials - k) * chance) / ((k + 1) * (1 - chance)));
  return odds;
}

/** An event that is worth `size` came up so many times. */
function reading(type, size, count, trials) {
  if (type === "probability") return { value: count / trials, trials };
  const weights = [trials - count, ...Array(size - 1).fill(0), count];
  const { value, interval } = mean({ low: 0, weights }, trials);
  return { value, trials, bounds: interval(1.959964) };
}

const FIGURES = 100;

test.each([
  ["probability", 1],
  ["mean", 1],
  ["mean", 20],
])("summed over every outcome, a %s of events worth %i keeps to its share of false alarms", (type, size) => {
  const moved = (a, b) => hasMoved({ type }, a, b, zAmong(FIGURES), false);
  for (const trials of [5, 40, 500]) {
    for (const chance of [1e-5, 1e-3, 0.02, 0.1, 0.5]) {
      const [mine, theirs] = [trials, 100].map((n) =>
        binomial(n, chance).map((odds, count) => ({ odds, ...reading(type, size, count, n) })),
      );
      for (const others of [[{ odds: 1, value: chance * size, trials: 0 }], theirs]) {
        let alarms = 0;
        for (const a of mine)
          for (const b of others) if (a.odds * b.odds > 1e-12 && moved(a, b)) alarms += a.odds * b.odds;
        expect(alarms, `${trials} trials of ${chance}`).toBeLessThan(1 / 1000 / FIGURES);
      }
    }
  }
});

test.each(["probability", "mean"])("a %s that moves by six standard errors is caught", (type) => {
  // Two runs of 20,000 at evens differ with a standard error of √(2 × 0.25 / 20,000) = 0.005, or 100 events.
  const moved = (count) =>
    hasMoved({ type }, reading(type, 1, 10_000, 20_000), reading(type, 1, count, 20_000), zAmong(FIGURES), false);
  expect([moved(10_300), moved(10_600)]).toEqual([false, true]);
});
