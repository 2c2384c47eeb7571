import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkAgreement } from "../../statistics/agreement.js";
import { smallRolls } from "../../testing/graphs.js";
import { errorsFrom, ROOT, THOROUGH, throwsOf } from "../../testing/helpers.js";
import { exactOdds } from "../exact/exact.js";
import { d } from "../roll/die.js";
import { draw } from "../roll/fold.js";
import { nodesOf } from "../roll/nodes.js";
import { beats, highest, roll, sum } from "../roll/roll.js";
import { replayMeasures } from "./replay.js";
import { BLOCK_TRIALS, Simulator } from "./simulate.js";

const simulator = new Simulator(new WebAssembly.Module(readFileSync(join(ROOT, "dist/dice/simulate/kernel.wasm"))));
const key = Int32Array.of(1, 2, 3, 4, 5, 6, 7, 8);
const count = (value, trials, first = 0) => simulator.count({ value }, { key, first, trials }).value;
const add = (numbers) => numbers.reduce((a, b) => a + b, 0);
const disagreements = (exact, counts) => checkAgreement([{ label: "", exact, counts }]).disagreements;

function bruteForce({ sides, rolls, score }, at) {
  const { low, high } = rolls.at(at);
  const weights = new Array(high - low + 1).fill(0);
  const throws = [...throwsOf(sides)];
  for (const faces of throws) weights[score(faces).at(at) - low] += 1 / throws.length;
  return { low, weights };
}

const scoreOfHand = { start: 0, step: (total, kind) => total + kind * kind, key: (it) => it, finish: (it) => it };

describe("exact", () => {
  test("equals brute force on random small rolls, and keeps impossible values at exactly 0", () => {
    const law = fc.property(smallRolls, (sample) => {
      const { weights } = exactOdds(sample.rolls.at(-1));
      for (const [at, chance] of bruteForce(sample, -1).weights.entries()) {
        expect(weights[at]).toBeCloseTo(chance, 11);
        expect(weights[at] === 0).toBe(chance === 0);
      }
    });
    fc.assert(law, { seed: 1, numRuns: THOROUGH ? 1500 : 500 });
  });

  test("a draw equals every order of picking chits from a small pot", () => {
    const chits = [0, 0, 0, 1, 2, 2];
    const hands = [...throwsOf([6, 6, 6])].filter((picks) => new Set(picks).size === 3);
    const odds = exactOdds(draw([3, 1, 2], 3, "chits", scoreOfHand));
    for (const [at, chance] of odds.weights.entries()) {
      const ways = hands.filter((picks) => add(picks.map((it) => chits[it - 1] ** 2)) === odds.low + at);
      expect(chance).toBeCloseTo(ways.length / hands.length, 12);
    }
  });

  test("thirty independent salvos in one flat sum are solved apart", () => {
    const terms = Array.from({ length: 30 }, () => roll(d(6), "defence")).flatMap((defence) =>
      [1, 2].map(() => beats(roll(d(6), "attack"), defence)),
    );
    // Two d6 both fail to beat a third with chance (1 + 4 + … + 36) / 216.
    expect(exactOdds(sum(...terms)).weights[0] / (91 / 216) ** 30).toBeCloseTo(1, 10);
  });

  test("a roll with too many states is refused, with the way out", () => {
    const dice = Array.from({ length: 12 }, () => roll(d(100), "die"));
    expect(() => exactOdds(beats(sum(...dice), highest(...dice)))).toThrow(/too many states/);
  });
});

describe("simulate", () => {
  test("agrees with brute force on random small rolls, with several measures at once", () => {
    const law = fc.property(smallRolls, (sample) => {
      const [last, before] = [sample.rolls.at(-1), sample.rolls.at(-2)];
      const counts = simulator.count({ last, before }, { key, first: 0, trials: 30_001 });
      expect(add(counts.last.weights)).toBe(30_001);
      expect(disagreements(bruteForce(sample, -1), counts.last)).toEqual([]);
      expect(disagreements(bruteForce(sample, -2), counts.before)).toEqual([]);
    });
    fc.assert(law, { seed: 2, numRuns: THOROUGH ? 600 : 200 });
  });

  test.each([0, 200])("every die from d1 to d100 is fair, with %i added", (plus) => {
    for (let sides = 1; sides <= 100; sides++) {
      const fair = { low: 1 + plus, weights: new Array(sides).fill(1 / sides) };
      expect(disagreements(fair, count(roll(d(sides, plus), "die"), 1e6))).toEqual([]);
    }
  });

  test.each([[[3, 1, 2]], [[90, 20, 9]], [[500, 300, 1]]])("draws from a pot of %j without replacement", (pot) => {
    const hand = draw(pot, 4, "chits", scoreOfHand);
    expect(disagreements(exactOdds(hand), count(hand, 2e6))).toEqual([]);
  });

  test.each([1, 2047, 2048, 2049, BLOCK_TRIALS + 1])("runs exactly %i trials", (trials) => {
    expect(add(count(roll(d(6), "die"), trials).weights)).toBe(trials);
  });

  test("blocks give the same counts together as apart", () => {
    const die = roll(d(10), "die");
    const apart = [0, 1, 2].map((block) => count(die, BLOCK_TRIALS, block * BLOCK_TRIALS).weights);
    expect(apart[0]).not.toEqual(apart[1]);
    expect(count(die, 3 * BLOCK_TRIALS).weights).toEqual(apart[0].map((_, at) => add(apart.map((it) => it[at]))));
  });

  test.runIf(THOROUGH)("one count is right past 2^32", () => {
    const trials = 2 ** 32 + 2 ** 29 + 5;
    const { weights } = count(beats(roll(d(16), "die"), 1), trials);
    expect(add(weights)).toBe(trials);
    expect(weights[1]).toBeGreaterThan(2 ** 32);
    expect(errorsFrom(weights[1] / trials, 15 / 16, trials)).toBeLessThan(5);
  });
});

test("replay gives what plain arithmetic gives", () => {
  const law = fc.property(smallRolls, fc.nat(), ({ sides, rolls, score }, seed) => {
    const faces = sides.map((count, at) => 1 + ((seed >> (3 * at)) % count));
    const dice = nodesOf(rolls).filter(({ op }) => op === "die");
    const given = new Map(dice.map(({ label }, at) => [label, [faces[at]]]));
    expect(replayMeasures({ ...rolls }, given)[rolls.length - 1] + 0).toBe(score(faces).at(-1) + 0);
  });
  fc.assert(law, { seed: 3, numRuns: 300 });
});
