import { describe, expect, test } from "vitest";
import {
  chanceIn,
  compiledText,
  MECHANICS,
  meanOf,
  oddsOf,
  rollOf,
  simulationAgainst,
} from "../../testing/formulas.js";
import { THOROUGH } from "../../testing/helpers.js";
import { add } from "../../testing/oracles/plain-formula/chances.js";
import { exactOdds } from "../exact/exact.js";

const TRIALS = THOROUGH ? 500_000 : 50_000;

describe("the reference mechanics", () => {
  test.each(MECHANICS)("$name", ({ program, output, mean, probabilities }) => {
    const roll = rollOf(program, output);
    const odds = exactOdds(roll);
    expect(Math.abs(meanOf(odds) - mean)).toBeLessThan(1e-7);
    for (const [value, chance] of Object.entries(probabilities))
      expect(Math.abs(chanceIn(odds, Number(value)) - chance), value).toBeLessThan(1e-7);
    expect(add(odds.weights)).toBeCloseTo(1, 12);
    expect(simulationAgainst(odds, roll, TRIALS)).toEqual([]);
  });

  test("ranked 3d10 against 4d10", () => {
    expect(meanOf(oddsOf("sum(for a, b in pairs(3d10, 4d10): a > b)"))).toBeCloseTo(0.876615, 6);
  });
});

/** Every sorted hand of like dice, highest first, with its multinomial chance. */
function handsOf(dice, sides) {
  const hands = [];
  const extend = (hand, run, chance) => {
    if (hand.length === dice) hands.push([hand, chance]);
    else
      for (let face = hand.at(-1) ?? sides; face > 0; face--) {
        const alike = face === hand.at(-1) ? run + 1 : 1;
        extend([...hand, face], alike, (chance * (hand.length + 1)) / alike / sides);
      }
  };
  extend([], 0, 1);
  return hands;
}

const count = (hand, passes) => hand.filter(passes).length;
const showing = (hand, face) => count(hand, (it) => it === face);
const best = (values) => Math.max(0, ...values);

/** A name, a formula, its pools as [dice, sides], and its rule for one sorted hand of each. */
const GAMES = [
  [
    "successes less ones",
    "p = 7d10; count(p >= 6) - count(p == 1)",
    [[7, 10]],
    (p) => count(p, (x) => x >= 6) - showing(p, 1),
  ],
  [
    "pairs of tens, and hunger dice",
    "own = 4d10; hunger = 2d10; all = [own, hunger]; count(all >= 6) + count(all == 10) / 2 * 2 - 10 * (min(hunger) == 1)",
    [
      [4, 10],
      [2, 10],
    ],
    (own, hunger, all = [...own, ...hunger]) =>
      count(all, (x) => x >= 6) + 2 * Math.floor(showing(all, 10) / 2) - 10 * hunger.includes(1),
  ],
  [
    "the best two that are not ones",
    "sum(highest(keep(5d8 > 1), 2))",
    [[5, 8]],
    (p) => add(p.filter((x) => x > 1).slice(0, 2)),
  ],
  [
    "the highest matching set",
    "p = 7d10; max(for x in p: if count(p == x) >= 2 then x else 0)",
    [[7, 10]],
    (p) => best(p.filter((x) => showing(p, x) >= 2)),
  ],
  [
    "the height of the widest set",
    "p = 6d10; width = max(sets(p)); max(for x in [1..10]: if count(p == x) == width then x else 0)",
    [[6, 10]],
    (p, width = best(p.map((x) => showing(p, x)))) => p.find((x) => showing(p, x) === width),
  ],
  [
    "a run of four",
    "p = 5d6; max(for s in [1..3]: min(for k in [0..3]: count(p == s + k) > 0))",
    [[5, 6]],
    (p) => Number([1, 2, 3].some((s) => [0, 1, 2, 3].every((k) => p.includes(s + k)))),
  ],
  [
    "a full house",
    "s = sets(5d6); max(s) == 3 and min(s) == 2",
    [[5, 6]],
    (p) => Number(p.every((x) => [2, 3].includes(showing(p, x)))),
  ],
  ["the middle die", "p = 3d20; sum(p) - max(p) - min(p)", [[3, 20]], (p) => p[1]],
  ["dice that tie for highest", "p = 8d6; count(p == max(p))", [[8, 6]], (p) => showing(p, p[0])],
  [
    "margins in sorted pairs",
    "sum(for a, b in pairs(4d8, 2d10): max(0, a - b))",
    [
      [4, 8],
      [2, 10],
    ],
    (p, q) => add(q.map((b, at) => Math.max(0, p[at] - b))),
  ],
  [
    "a loop that pairs, cancels and groups a pool from outside it",
    `p = 4d4;
     sum(for x in d6: sum(for a, b in pairs(p, [x, 2]): a * b) + 20 * max(sets([p, x])) + sum(cancel(p <= [x]))
       + sum(if x > 3 then lowest(p, x - 3) else keep(p > x)) + sum(repeat x: 1))`,
    [
      [4, 4],
      [1, 6],
    ],
    (p, [x]) =>
      p[0] * Math.max(x, 2) +
      p[1] * Math.min(x, 2) +
      20 * best(p.map((face) => showing([...p, x], face))) +
      add(p) -
      (p.find((face) => face <= x) ?? 0) +
      add(x > 3 ? p.slice(3 - x) : p.filter((face) => face > x)) +
      x,
  ],
  [
    "blocks that match",
    "blocks = 4d8; sum(for a in 3d8: count(blocks == a) == 0)",
    [
      [4, 8],
      [3, 8],
    ],
    (blocks, p) => count(p, (a) => !blocks.includes(a)),
  ],
  [
    "what both sides have left after cancelling",
    "a = 4d6; b = 4d6; count(cancel(a == b) >= 4) - max(cancel(b == a))",
    [
      [4, 6],
      [4, 6],
    ],
    (a, b) =>
      add([4, 5, 6].map((x) => Math.max(0, showing(a, x) - showing(b, x)))) -
      best(b.filter((x) => showing(b, x) > showing(a, x))),
  ],
  [
    "dice that beat all of the other side's",
    "a = 4d6; b = 3d6; sum(for x in a: count(b >= x) == 0) - sum(for x in b: count(a >= x) == 0)",
    [
      [4, 6],
      [3, 6],
    ],
    (a, b) => count(a, (x) => x > b[0]) - count(b, (x) => x > a[0]),
  ],
];

describe("other games' mechanics equal a list of every hand", () => {
  test.each(GAMES)("%s", (_name, text, pools, rule) => {
    const [first, second = [[undefined, 1]]] = pools.map((pool) => handsOf(...pool));
    const truth = new Map();
    for (const [p, chance] of first) {
      for (const [q, share] of second) {
        const value = rule(p, q);
        truth.set(value, (truth.get(value) ?? 0) + chance * share);
      }
    }
    const roll = rollOf(text);
    const odds = exactOdds(roll);
    for (const [value, chance] of truth) expect(chanceIn(odds, value) / chance, `${value}`).toBeCloseTo(1, 9);
    expect(count(odds.weights, Boolean)).toBe(truth.size);
    expect(simulationAgainst(odds, roll, TRIALS)).toEqual([]);
  });
});

test.runIf(THOROUGH)("the highest matching set of 10d10, from ten counts of one pool", () => {
  // No pair at all takes one of each face. The tens are no pair when they show once or never.
  const odds = oddsOf("p = 10d10; max(for x in [1..10]: if count(p == x) >= 2 then x else 0)");
  expect(chanceIn(odds, 0)).toBeCloseTo(3_628_800 / 1e10, 12);
  expect(chanceIn(odds, 10)).toBeCloseTo(1 - 0.9 ** 10 - 0.9 ** 9, 12);
});

describe("explosions", () => {
  test.each([
    [4, 15],
    [6, 12],
    [10, 9],
  ])("a d%i stops at %i throws, and its last face counts", (sides, throws) => {
    for (const text of [`d${sides}!`, `d${sides}!!`]) {
      const odds = oddsOf(text);
      expect(odds.low + odds.weights.length - 1).toBe(sides * throws);
      expect(chanceIn(odds, sides * throws) * sides ** throws).toBeCloseTo(1, 9);
      expect(chanceIn(odds, sides)).toBe(0);
      expect(add(odds.weights)).toBeCloseTo(1, 13);
      expect(compiledText(text).cut * sides ** throws).toBeCloseTo(1, 9);
    }
  });

  test.each([
    ["5d6!", 5],
    ["3d6!!kh1 + d6!", 4],
    ["(d4)d6!", 4],
    ["repeat 3: 2d6!", 6],
    ["for x in 3d8: d6!!", 3],
    ["repeat 7 from s = 0: max(s, d6!!)", 7],
    ["if d2 == 1 then 2d6! else 3d6!", 3],
    ["a = d6!!; a + a", 1],
    ["4d6rr1", 0],
  ])("the cut of %s adds up over %i dice", (text, dice) => {
    expect(compiledText(text).cut * 6 ** 12).toBeCloseTo(dice, 9);
  });
});

describe("large pools", () => {
  test.each(
    [
      ["2000d6", 7000],
      ["1000d6kh3", 18],
      ["max(40d6!)", add([0, 1, 2, 3, 4, 5].map((face) => 1 - (face / 6) ** 40))],
      ["repeat 500 from s = 0: (s + d6) % 2", 0.5],
      ["repeat 6: repeat 6: repeat 6: d6", 756],
      [new Array(1000).fill("d6").join("+"), 3500],
    ].map(([text, mean]) => [text.slice(0, 40), text, mean]),
  )("%s", (_name, text, mean) => {
    const roll = rollOf(text);
    const odds = exactOdds(roll);
    expect(meanOf(odds)).toBeCloseTo(mean, 7);
    expect(simulationAgainst(odds, roll, 2000)).toEqual([]);
  });
});
