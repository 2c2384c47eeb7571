import { expect, test } from "vitest";
import { meanOf, oddsOf, refusalOf } from "../../testing/formulas.js";
import { formulaOf } from "./formula.js";
import { readingOf } from "./reading.js";

test.each([
  ["ceil(d8 / 3)", 1.875],
  ["floor(d8 / 3)", 9 / 8],
  ["round(d8 / 3)", 12 / 8],
  ["ceil(1 / 2 + 1 / 3)", 1],
  ["floor(1 / 2 + 2 / 3)", 1],
  ["ceil(3 / 2 * 3)", 5],
  ["ceil(1 / 10 * 3 * 10)", 3],
  ["ceil(3 / (1 / 2))", 6],
  ["ceil(7 / 2 % 2)", 2],
  ["ceil(-7 / 2)", -3],
  ["floor(7 / -2)", -4],
  ["round(5 / 2)", 3],
  ["round(-5 / 2)", -3],
  ["ceil(2d2 / d2)", (3 + 1.75) / 2],
  ["ceil(floor(7 / 2) / 2)", 2],
  ["half = floor(7 / 2); ceil(half / 2)", 2],
  ["repeat 3 from s = 9: ceil(s / 2)", 2],
  ["abs(d6 - d6)", 70 / 36],
  ["round = 2; round * 3", 6],
])("%s has the mean %d", (text, mean) => {
  expect(meanOf(oddsOf(text))).toBeCloseTo(mean, 12);
});

test.each([
  ["half = d8 / 2; ceil(half)", "half comes from a division"],
  ["half = d8 / 2; more = half + 1; round(more / 3)", "more comes from a division"],
  ["ceil(max(1, d8 / 2))", "rounded down before ceil"],
  ["ceil(if d2 == 1 then d8 / 2 else 1)", "rounded down before ceil"],
  ["for x in [d8 / 2]: ceil(x / 2)", "x comes from a division"],
  ["repeat 2 from s = 9: ceil(s / 3) + s / 2", "s comes from a division"],
  ["ceil(d8) / 3", "no division here"],
  ["ceil(6 / (d2 - 1))", "division by zero"],
])("%s is refused", (text, cause) => {
  expect(refusalOf(text).message).toContain(cause);
});

test("the reading says where the rounding is", () => {
  expect(readingOf(formulaOf("ceil(d8 / 3) / 2"), "result", new Map())).toBe(
    "(d8 divided by 3, rounded up), divided by 2 (rounded down)",
  );
});
