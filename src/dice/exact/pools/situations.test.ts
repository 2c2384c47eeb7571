import { expect, test } from "vitest";
import { oddsOf } from "../../../testing/formulas.js";

// Odds by brute force: a Map from each outcome, as JSON, to its chance.
const sure = (value) => new Map([[JSON.stringify(value), 1]]);
const die = (sides) => new Map(Array.from({ length: sides }, (_, at) => [`${at + 1}`, 1 / sides]));

function andThen(odds, next) {
  const all = new Map();
  for (const [first, chance] of odds)
    for (const [second, share] of next(JSON.parse(first))) all.set(second, (all.get(second) ?? 0) + chance * share);
  return all;
}

const highestFirst = (hand) => hand.toSorted((a, b) => b - a);
const handOf = (members) =>
  members.reduce(
    (hands, member) => andThen(hands, (hand) => andThen(member, (face) => sure(highestFirst([...hand, face])))),
    sure([]),
  );
const pool = (count, member) => handOf(new Array(count).fill(member));
const matches = (hand, face) => hand.filter((it) => it === face).length;
const total = (hand) => hand.reduce((a, b) => a + b, 0);

function expectOdds(text, expected) {
  const { low, weights } = oddsOf(text);
  expect(total([...expected.keys()].map((value) => weights[value - low]))).toBeCloseTo(1, 12);
  for (const [value, chance] of expected) expect(weights[value - low]).toBeCloseTo(chance, 12);
}

const REROLL = "for x in p: if count(p == x) == 1 then d4 else x";
const rerolled = (hand) => handOf(hand.map((face) => (matches(hand, face) === 1 ? die(4) : sure(face))));
const largestSet = (hand) => Math.max(...hand.map((face) => matches(hand, face)));

test.each([
  [`p = 5d4; max(sets(${REROLL}))`, 1, largestSet],
  [`p = 5d4; sum(${REROLL})`, 1, total],
  [`max(sets(repeat 2 from p = 5d4: ${REROLL}))`, 2, largestSet],
  [`sum(highest((repeat 3 from p = 5d4: ${REROLL}), 2))`, 3, (hand) => hand[0] + hand[1]],
])("%s", (text, times, score) => {
  let hands = pool(5, die(4));
  for (let left = times; left > 0; left--) hands = andThen(hands, rerolled);
  expectOdds(
    text,
    andThen(hands, (hand) => sure(score(hand))),
  );
});

test("hands that throw the same dice stay apart when something else reads them", () => {
  const next = (hand) => andThen(rerolled(hand), (after) => sure(after.filter((face, at) => face > hand[at]).length));
  expectOdds(`p = 4d4; sum(for a, b in pairs((${REROLL}), p): a > b)`, andThen(pool(4, die(4)), next));
  const withLowest = (hand) => andThen(rerolled(hand), (after) => sure([after, hand[3]]));
  const start = andThen(pool(4, die(4)), withLowest);
  expectOdds(
    `q, n = repeat 1 from p = 4d4, n = 0: ((${REROLL}), min(p)); sum(q) * n`,
    andThen(start, ([hand, lowest]) => sure(total(hand) * lowest)),
  );
});

const score = andThen(pool(3, die(3)), ([a, b]) => sure(a + b));
const wins = (count) =>
  andThen(pool(count, score), (mine) =>
    andThen(pool(count, score), (theirs) => sure(mine.filter((it, at) => it > theirs[at]).length)),
  );

test("sorted pairs of two pools of scores", () => {
  expectOdds("sum(for a, b in pairs((repeat 4: 3d3kh2), (repeat 4: 3d3kh2)): a > b)", wins(4));
  expectOdds("n = d3; sum(for a, b in pairs((repeat n: 3d3kh2), (repeat n: 3d3kh2)): a > b)", andThen(die(3), wins));
});

test("of six scores against six, a side wins as many pairs as it loses", () => {
  const { weights } = oddsOf("sum(for a, b in pairs((repeat 6: 4d6kh3), (repeat 6: 4d6kh3)): (a > b) - (a < b))");
  expect(total(weights)).toBeCloseTo(1, 12);
  for (const [at, chance] of weights.entries()) expect(chance).toBeCloseTo(weights.at(-1 - at), 12);
});

test.each([
  ["5d4", pool(5, die(4))],
  ["[d3, 2d4, 2d6]", handOf([die(3), die(4), die(4), die(6), die(6)])],
  ["(d4)d4", andThen(die(4), (count) => pool(count, die(4)))],
  ["5d4kl3", andThen(pool(5, die(4)), (hand) => sure(hand.slice(2)))],
  ["keep(4d4 > 1)", andThen(pool(4, die(4)), (hand) => sure(hand.filter((face) => face > 1)))],
  [
    "(for y in 4d4: y / 2)",
    pool(
      4,
      andThen(die(4), (face) => sure(face >> 1)),
    ),
  ],
])("a loop over %s that counts the dice like each", (dice, hands) => {
  const check = (text, oddsFor) => expectOdds(`p = ${dice}; ${text}`, andThen(hands, oddsFor));
  const summed = (text, value) => check(`sum(for x in p: ${text})`, (p) => sure(total(p.map((x) => value(p, x)))));
  summed("x * count(p == x)", (p, x) => x * matches(p, x));
  // These only look the same.
  summed("count(p == x + 1)", (p, x) => matches(p, x + 1));
  summed("count(p >= x)", (p, x) => p.filter((y) => y >= x).length);
  summed("count(keep(p >= 2) == x)", (p, x) => (x >= 2 ? matches(p, x) : 0));
  summed("count(p == x) * count(p > x)", (p, x) => matches(p, x) * p.filter((y) => y > x).length);
  summed("count(p == x) * max(p)", (p, x) => matches(p, x) * p[0]);
  const scored = (score) => (p) => andThen(rerolled(p), (after) => sure(score(after, p)));
  check(
    `sum(${REROLL}) - sum(p)`,
    scored((after, p) => total(after) - total(p)),
  );
  check(
    `max(sets(${REROLL}))`,
    scored((after) => Math.max(0, largestSet(after))),
  );
});

test("the highest pair in 20d10 is a 10 unless there are under two of those", () => {
  const { low, weights } = oddsOf("p = 20d10; max(for x in p: if count(p == x) >= 2 then x else 0)");
  expect(weights[10 - low]).toBeCloseTo(1 - 0.9 ** 20 - 2 * 0.9 ** 19, 12);
});
