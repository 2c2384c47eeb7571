import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compiledText, MECHANICS, oddsOf, refusalOf, simulated } from "../../testing/formulas.js";
import { THOROUGH } from "../../testing/helpers.js";
import { add } from "../../testing/oracles/plain-formula/chances.js";
import { smallPrograms } from "../../testing/oracles/plain-formula/programs.js";
import { textOf } from "../../testing/oracles/plain-formula/text.js";
import { exactOdds } from "../exact/exact.js";
import { TooManyStates } from "../odds/budget.js";
import { FormulaError } from "./fault.js";

function expectRefusal(text, parts) {
  const { message } = refusalOf(text);
  for (const part of parts) expect(message).toContain(part);
}

describe("a mistake", () => {
  test("is shown under its line, with the nearest name", () => {
    const { line, column, message } = refusalOf("attack = d20\nout hit = atack > 10");
    expect([line, column]).toEqual([2, 11]);
    expect(message).toMatch(/^line 2, column 11: unknown name "atack"\. Did you mean "?attack"?\?/);
    expect(message.split("\n").slice(1)).toEqual(["  out hit = atack > 10", `  ${" ".repeat(10)}^`]);
  });

  test.each([
    ["higest(4d6, 3)", 1, 1, ["highest"]],
    ["# seven\n  2d6 >= 7", 2, 3, ["sum(2d6) >= 7", "count(2d6 >= 7)"]],
    ["max(2d6, 3)", 1, 5, ["sum(2d6)", "max(2d6)"]],
    ["param n = 3; nd6", 1, 14, ["(n)d6"]],
    ["a = d6\na = d8\nout b = a", 2, 1, ["named twice"]],
    ["1 < d6 < 4", 1, 8, ["a < b and b < c"]],
    ["if d6 > 3 then 1", 1, 17, ["else"]],
    ["d6 * 1.5", 1, 6, ["x * 3 / 2"]],
    ["table d6 {1..5: 0}", 1, 1, ["covers 6", "else"]],
    ["(d6 - 2)d6", 1, 1, ["-1", "max(0, …)"]],
    ["param size = d8; size + 1", 1, 18, ["d( )", "sides( )"]],
    ['d{1, "crit"} + 1', 1, 1, ['"crit"', "table"]],
    ["d{1, d6}", 1, 1, ["may not depend on a roll"]],
    ["draw([1, 2], 3)", 1, 14, ["only 2"]],
  ])("%j is placed at line %i, column %i, with the fix", (text, line, column, fixes) => {
    expectRefusal(text, [`line ${line}, column ${column}: `, ...fixes]);
  });

  test.each([
    ["4d6r1", ["rr1", "ro1"]],
    ["4d6d1", ["dl1", "(2d6)d1"]],
    ["4d6!>4", ["!>=4", "!>=5"]],
    ["4d6!!>4", ["!!>=4", "!!>=5"]],
    ["4d6!=6", ["!6", "space before !="]],
  ])("%s, on which dialects disagree, is refused with both readings", (text, readings) => {
    expectRefusal(text, ["line 1, column 4: ", ...readings]);
  });
});

describe("what cannot be thrown is refused as it is read", () => {
  test.each(
    [
      ["1000000d6", "limit of 2,000 dice"],
      ["repeat 100: repeat 100: d6", "limit of 2,000 dice"],
      [`d6${"ro1".repeat(3000)}`, "2,048 is past the limit of 2,000 dice"],
      ["d1000000", "limit of 1,000 sides"],
      ["d1000 * d1000", "limit of 32,767"],
      ["d1!", "never stops"],
      ["d6rr<=6", "never stops"],
      ["d6!>=2", "100 throws"],
      ["1 / 0", "division by zero"],
      ["6 % (d6 - 1)", "division by zero"],
      [`${"(".repeat(5000)}1${")".repeat(5000)}`, "levels of nesting"],
      [`${"-".repeat(5000)}1`, "levels of nesting"],
      [`${"if 1 then 1 else ".repeat(1000)}1`, "levels of nesting"],
      [`1${" / d2".repeat(1000)}`, "each on the one before"],
      ["repeat 9999 from s = 0: repeat 9999 from t = s: 1 - t", "too many steps"],
      ["1+".repeat(20_000), "characters in a formula"],
    ].map(([text, reason]) => [text.slice(0, 40), text, reason]),
  )("%s", (_name, text, reason) => {
    expectRefusal(text, [reason]);
  });

  test("but not a division by zero that no throw can reach", () => {
    expect(oddsOf("x = d2 - 1; if x > 0 then 1 / x else 0").weights).toEqual([0.5, 0.5]);
  });
});

const PIECES =
  `d6 3d6 2d d% 4dF d( d{ d0 d1 0d4 kh kl2 dl1 ro1 rr<=2 r1 ! !! !>=5 cs>=5 0 1 2 7 32767 99999 1.5 x y result
  constructor __proto__ "hit" " ' ( ) [ ] { } , ; : .. = == != < >= + - * / % # if then else table for in pairs( repeat from
  param out not and or sum( max( count( keep( highest( cancel( sets( draw( shift( sides( ceil( abs( of explode d66 é ≥ 🎲 \u0000 \ud800 \u202e`.split(
    /\s+/,
  );

const piece = fc.constantFrom(...PIECES, " ", " ", "\n", "");
const soup = fc.array(piece, { maxLength: 12 });

/** Text that is nearly right gets further than noise does. */
const nearlyRight = fc
  .tuple(
    fc.oneof(smallPrograms.map(textOf), fc.constantFrom(...MECHANICS.slice(0, 10).map(({ program }) => program))),
    fc.nat(),
    fc.nat(3),
    piece,
  )
  .map(([text, place, length, added]) => {
    const tokens = text.match(/\w+\s*|[^\w]/g);
    return tokens.toSpliced(place % tokens.length, length, added).join("");
  });

const anyText = fc.oneof(
  { arbitrary: fc.string({ unit: "binary" }), weight: 1 },
  { arbitrary: soup.map((pieces) => pieces.join("")), weight: 2 },
  { arbitrary: soup.map((pieces) => pieces.join(" ")), weight: 1 },
  { arbitrary: nearlyRight, weight: 4 },
);

test("random text gives odds, or a refusal that has a place and is a whole sentence", () => {
  let answered = 0;
  const law = fc.property(fc.noBias(anyText), (text) => {
    try {
      for (const { roll } of compiledText(text).outputs[0].values()) {
        expect(add(simulated({ roll }, 10).roll.weights)).toBe(10);
        expect(add(exactOdds(roll).weights)).toBeCloseTo(1, 9);
      }
      answered++;
    } catch (error) {
      if (error instanceof TooManyStates) return;
      if (!(error instanceof FormulaError)) throw error;
      const [sentence] = error.message.split("\n");
      expect(sentence).toMatch(/^line \d+, column \d+: .{10,}[.?]$/u);
      expect(sentence).not.toMatch(/undefined|NaN|Infinity|\[object|\p{Cc}|\p{Cs}|\u202e/u);
      expect(error.column).toBeLessThanOrEqual(text.split("\n")[error.line - 1].length + 1);
    }
  });
  fc.assert(law, { seed: 1, numRuns: THOROUGH ? 7500 : 1500 });
  expect(answered).toBeGreaterThan(30);
});
