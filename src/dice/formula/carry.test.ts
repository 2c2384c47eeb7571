import { describe, expect, test } from "vitest";
import {
  compiledText,
  meanOf,
  oddsOf,
  refusalOf,
  rollOf,
  simulated,
  simulationAgainst,
} from "../../testing/formulas.js";
import { THOROUGH } from "../../testing/helpers.js";
import { exactMeasures, exactOdds } from "../exact/exact.js";
import { TooManyStates } from "../odds/budget.js";
import { formulaOf } from "./formula.js";
import { readingOf } from "./reading.js";

const ROUND = "k = min(min(a, 3), min(b, 2)); w = sum(for x, y in pairs((min(a, 3))d8, (min(b, 2))d8): x > y)";

describe("a loop carries", () => {
  test.each([
    [
      "a pool",
      "q = repeat 2 from p = 4d6: [keep(p == 6), (4 - count(p == 6))d6]; count([q] == 6)",
      4 * (1 - (5 / 6) ** 3),
    ],
    [
      "a pool, many times",
      "count((repeat 12 from p = 5d6: [keep(p == 6), (count(p < 6))d6]) == 6)",
      5 * (1 - (5 / 6) ** 13),
    ],
    [
      "eight dice",
      "count((repeat 2 from p = 8d6: [keep(p == 6), (8 - count(p == 6))d6]) == 6)",
      8 * (1 - (5 / 6) ** 3),
    ],
    [
      "a pool whose lone dice are rerolled",
      "max(sets(repeat 3 from p = 2d6: for x in p: if count(p == x) == 1 then d6 else x))",
      2 - (5 / 6) ** 4,
    ],
    [
      "a pool that stays within its first bounds",
      "sum(repeat 2 from p = 3d6: for x in p: min(x, d6))",
      3 * (441 / 216),
    ],
    ["a pool that starts empty", "sum(repeat 3 from p = []: highest([p, d6], 2))", 2 * 3.5 + 3.5 - 441 / 216],
    ["a pool that starts as one die", "max(repeat 1 from p = d6: [p, d6])", 161 / 36],
    ["a pool of words", 'count((repeat 2 from p = []: [p, d{"hit", "miss"}]) == "hit")', 1],
    ["the total of a pool that its step adds up", "(repeat 3 from s = 40d6: s - d6) + 0", 37 * 3.5],
    [
      "two armies packed in one number",
      `s = repeat 60 from s = 3030: (a = s / 100; b = s % 100; if a == 0 or b == 0 then s else (
        ${ROUND}; (a - k + w) * 100 + b - w)); s % 100 == 0`,
      0.799264,
    ],
    [
      "two armies",
      `red, blue = repeat 60 from a = 30, b = 30: if a == 0 or b == 0 then (a, b) else (${ROUND}; a - k + w, b - w); blue == 0`,
      0.799264,
    ],
    ["values that change at once", "a, b = repeat 10 from a = 0, b = 1: (b, a + b); a", 55],
    [
      "values that start from one throw",
      "first = d6; x, y = repeat 2 from a = first, b = first: (b, a); x * y",
      91 / 6,
    ],
    [
      "a pool and a count",
      "p, n = repeat 3 from p = 3d6, n = 0: ((count(p > 3))d6, n + count(p > 3)); n",
      1.5 + 0.75 + 0.375,
    ],
  ])("%s", (_name, text, mean) => {
    const roll = rollOf(text);
    const odds = exactOdds(roll);
    expect(meanOf(odds)).toBeCloseTo(mean, 6);
    expect(simulationAgainst(odds, roll, 20_000)).toEqual([]);
  });

  test("values for several outputs", () => {
    const [outputs] = compiledText("out a, b = repeat 4 from a = 0, b = 0: (a + d2, b + a); out c = a + b + a").outputs;
    const odds = exactMeasures(Object.fromEntries([...outputs].map(([name, { roll }]) => [name, roll])));
    expect(Object.values(odds).map(meanOf)).toEqual([6, 9, 21]);
  });

  test.runIf(THOROUGH)("more than exact odds can follow, for a simulation", () => {
    const roll = rollOf("a, b, c = repeat 3 from a = 0, b = 0, c = 0: (a + d1000, b + d1000, c + d1000); a + b + c");
    expect(() => exactOdds(roll)).toThrow(TooManyStates);
    // The standard error is 866 / 200.
    expect(Math.abs(meanOf(simulated({ roll }, 40_000).roll) / 40_000 - 9 * 500.5)).toBeLessThan(20);
  });
});

test.each([
  ["a, b = repeat 2 from a = 1, b = 2: a + b; a", "as in (a, b)"],
  ["a, b, c = repeat 2 from a = 1, b = 2: (b, a); a", "gives 2 values, but a, b and c need one each"],
  ["repeat 2 from a = 1, b = 2: (b, a)", "Name each first"],
  ["a, b = repeat 2 from a = 1, b = 2: if d2 == 1 then (b, a) else a; a", "Give as many in each"],
  ["a, b = repeat 2 from a = d6, b = a: (b, a); a", "cannot start from another name"],
  ["a, b = repeat 3 from a = 2, b = 0: (a - 1, 6 / a); b", "division by zero"],
  ["repeat 2 from p = 2d6: if p > 7 then p else 2d6", "sum(p) > 7"],
])("%s is refused", (text, fix) => {
  expect(refusalOf(text).message).toContain(fix);
});

test("a mistake that only one more step would reach is none", () => {
  expect(meanOf(oddsOf("a, b = repeat 2 from a = 2, b = 0: (a - 1, 6 / a); b"))).toBe(6);
});

test("a loop of several values is told in words", () => {
  expect(readingOf(formulaOf("x, y = repeat 2 from a = 1, b = 2: (b, a + d6); y"), "result", new Map())).toBe(
    "x and y are what becomes of a and b, which start at 1 and 2, and 2 times become (b and (a plus d6)); the result is y",
  );
});
