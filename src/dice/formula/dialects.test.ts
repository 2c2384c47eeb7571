import { describe, expect, test } from "vitest";
import { meanOf, oddsOf, refusalOf } from "../../testing/formulas.js";
import { meanOver } from "../../testing/helpers.js";

const saidOf = (text) => refusalOf(text).message.split("\n")[0];
const meanOfText = (text) => meanOf(oddsOf(text));

describe("what has two readings is refused, and each rewriting gives its own", () => {
  const BOTH = /Write (.+?) for (?:the digits|that throw|its total).*, or (.+?) for (?:the one die|one throw|how many)/;
  test.each([
    ["5d(d10 >= 8)", "sum(@) >= 2", 1 - 0.7 ** 5 - 5 * 0.3 * 0.7 ** 4, 0.3],
    ["d(d6)", "@", 3.5, 2.25],
    ["(d2)d(2d2)", "size = 1; sum(@) * size", 4.5, 3],
    ["d66", "@ >= 41", 0.5, 26 / 66],
    ["D66", "@", 38.5, 33.5],
    ["2d66", "@ + 1", 78, 68],
    ["d666", "@", 388.5, 333.5],
    ["d88", "@", 49.5, 44.5],
    ["3d66cs>=41", "@", 1.5, 78 / 66],
    ["d666cs>=411", "@", 0.5, 256 / 666],
    ["6d6>5", "@", 1, 2],
    ["2d6<3", "@", 1 / 36, 1],
  ])("%s in %s", (part, whole, ...means) => {
    const rewritings = BOTH.exec(saidOf(whole.replace("@", part))).slice(1);
    expect(rewritings.map((it) => meanOfText(whole.replace("@", it)))).toEqual(
      means.map((it) => expect.closeTo(it, 9)),
    );
  });

  test.each([
    ["size = d6; 2d(size)", 4.5],
    ["d(shift(d4, d2))", 4],
    ["d(sides(d8))", 4.5],
    ["d(66)", 33.5],
  ])("but %s has only one", (text, mean) => {
    expect(meanOfText(text)).toBeCloseTo(mean, 12);
  });

  test.each([
    ["param size = d66; d(size)", "param size = 66"],
    ["highest(3, 4d6)", "Write highest(4d6, 3)"],
    ["count(5d6 + 1 >= 5)", "count(5d6 >= 5 - 1)"],
    ['d{"hit", "miss"} == "hitt"', 'Did you mean "hit"'],
  ])("%s is a slip, and is refused", (text, fix) => {
    expect(saidOf(text)).toContain(fix);
  });
});

describe("AnyDice's own forms are translated", () => {
  const ranked = (dice, sides, ...places) =>
    meanOver(new Array(dice).fill(sides), (...faces) =>
      places.reduce((sum, place) => sum + faces.toSorted((a, b) => b - a)[place], 0),
    );
  test.each([
    ["[highest 2 of 3d8]", ranked(3, 8, 0, 1)],
    ["[lowest 2 of 3d8]", ranked(3, 8, 1, 2)],
    ["[middle 1 of 3d8]", 4.5],
    ["[middle 3 of 5d4]", ranked(5, 4, 1, 2, 3)],
    ["[highest of 2d4 and d6]", meanOver([4, 4, 6], (a, b, c) => Math.max(a + b, c))],
    ["[lowest of 3 and d6]", 2.5],
    ["[absolute d6 - d6]", 70 / 36],
    ["[count {5, 6} in 6d6]", 2],
    ["[count {4..6, 6} in 3d6]", 2],
    ["[absolute -3]", 3],
    ["[count 6 in 6d6]", 1],
    ["[2d6 contains 6]", 11 / 36],
    ["[explode d6]", 4.2],
    ["[explode 2d2]", 3 * (1 + 1 / 4 + 1 / 16)],
    ["3d[explode d6]", 12.6],
    ["[count 1 in 3d[explode d6]]", 0.5],
    ["[maximum of 3d6]", 18],
    ["[highest of [lowest 1 of 2d6] and 6]", 6],
    ["d{0:3, 1:16}", 16 / 19],
    ["d{1..2:2, 9}", 3],
  ])("%s", (text, mean) => {
    const [, ours] = /Write (.+?)\.(?: |$)/.exec(saidOf(text));
    expect(meanOfText(ours)).toBeCloseTo(mean, 6);
  });

  test.each(["[sort 3d6]", "[reverse {1, 2}]"])("%s is not needed", (text) => {
    expect(saidOf(text)).toContain("A pool has no order");
  });
});
