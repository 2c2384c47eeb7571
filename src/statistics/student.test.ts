import { expect, test } from "vitest";
import { mean, Z_95, zFor } from "./statistics.js";
import { studentFor } from "./student.js";

// The usual printed table, at one-sided tails of 0.025, 0.005 and 0.0005.
test.each([
  [1, 12.706, 63.657, 636.619],
  [2, 4.303, 9.925, 31.599],
  [3, 3.182, 5.841, 12.924],
  [4, 2.776, 4.604, 8.61],
  [5, 2.571, 4.032, 6.869],
  [10, 2.228, 3.169, 4.587],
  [30, 2.042, 2.75, 3.646],
  [120, 1.98, 2.617, 3.373],
  [1000, 1.962, 2.581, 3.3],
])("Student's t at %i degrees of freedom matches the table", (freedom, ...printed) => {
  expect([1, 5, 50].map((count) => studentFor(zFor(count), freedom))).toEqual(printed.map((t) => expect.closeTo(t, 3)));
});

test.each([1, 200, 100_000, 2e7])("it matches the closed forms for %i intervals at once", (count) => {
  const tail = 0.025 / count;
  const root = Math.sqrt(4 * tail * (1 - tail));
  const forms = [
    [1, 1 / Math.tan(Math.PI * tail)],
    [2, (1 - 2 * tail) / Math.sqrt(2 * tail * (1 - tail))],
    [4, 2 * Math.sqrt(Math.cos(Math.acos(root) / 3) / root - 1)],
  ];
  for (const [freedom, t] of forms) expect(studentFor(zFor(count), freedom) / t).toBeCloseTo(1, 5);
});

test.each([1, 2, 6])("it has no step where the series takes over, at z = %i", (z) => {
  const [a, b, c] = [998, 999, 1000].map((freedom) => studentFor(z, freedom));
  // The excess over z goes nearly as 1 / freedom.
  expect((b - c) / (a - b)).toBeCloseTo(998 / 1000, 3);
});

test("the mean of two trials has Student's interval", () => {
  // 49 and 51: the standard error is 1.
  const weights = Array.from({ length: 101 }, (_, value) => Number(value === 49 || value === 51));
  expect(mean({ low: 0, weights }, 2).interval(Z_95)).toEqual([37.294, 62.706].map((it) => expect.closeTo(it, 3)));
});
