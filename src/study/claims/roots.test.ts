import { describe, expect, test } from "vitest";
import { mean, probability } from "../../statistics/statistics.js";
import { THOROUGH } from "../../testing/helpers.js";
import { countsOf, randomFrom, seen } from "../../testing/luck.js";
import { planFor } from "../../testing/plans.js";
import { rootsOf } from "./roots.js";
import { solve } from "./solve.js";

const SEEDS = THOROUGH ? 600 : 300;
/** Three standard errors of a share of 95% in so many seeds. */
const LEEWAY = 3 * Math.sqrt((0.95 * 0.05) / SEEDS);

const line = (estimates) => estimates.map((estimate, position) => ({ position, estimate }));
const exactly = (...values) => line(values.map((value) => ({ value, trials: 0 })));

function coverage(truth, rootsFor) {
  let covered = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    covered += rootsFor(randomFrom(seed)).some(({ interval: [low, high] }) => low <= truth && truth <= high);
  }
  return covered / SEEDS;
}

describe("a break-even's interval covers the truth for 95% of seeds", () => {
  // No damage is done when none of seven d8 beats d8 + screens.
  const P_ZERO = [0, 1, 2, 3].map((screens) =>
    [1, 2, 3, 4, 5, 6, 7, 8].reduce((sum, face) => sum + Math.min(1, (face + screens) / 8) ** 7 / 8, 0),
  );
  const beside = 1 + (0.3235 - P_ZERO[1]) / (P_ZERO[2] - P_ZERO[1]);

  test.each([
    ["beside a swept value", beside, 0.3235],
    ["at a swept value", 2, P_ZERO[2]],
    ["midway between two", 0.5, (P_ZERO[0] + P_ZERO[1]) / 2],
    ["at the end of the sweep", 3, P_ZERO[3]],
  ])("%s", async (_, truth, target) => {
    const { goal, cells } = await planFor("salvo", { weapons: "6C", screens: "0..3" }, { solve: `p_zero=${target}` });
    const share = coverage(truth, (random) => {
      const samples = P_ZERO.map((chance) => ({
        odds: { damage: countsOf([chance], 2000, random) },
        trials: 2000,
        facts: {},
      }));
      return solve(goal, cells, { method: "simulate", sampleOf: (cell) => samples[cell.settings.screens] })[0]
        .crossings;
    });
    expect(Math.abs(share - 0.95)).toBeLessThan(LEEWAY);
  });

  const chances = (list, trials) => (random) =>
    line(list.map((chance, at) => probability(countsOf([chance], trials(at), random), trials(at), (it) => it === 0)));
  const atMost = (random) => {
    const counts = countsOf([0.3, 0.15, 0.1, 0.15], 300, random);
    return line([0, 1, 2, 3].map((most) => probability(counts, 300, (it) => it <= most)));
  };
  const means = (random) => line([0.4, 0.3, 0.2].map((it) => mean(countsOf([it, 0.3], 200, random), 200)));

  test.each([
    ["at a sharp bend", 1, 0.5, chances([0.1, 0.5, 0.55, 0.9], () => 300)],
    ["with unequal trials", 0.75, 0.5, chances([0.2, 0.6, 0.8], (at) => [1000, 100, 30][at])],
    ["among cells that share their trials", 1.5, 0.5, atMost],
    ["for a mean", 1.25, 1.15, means],
  ])("%s", (_, truth, target, draw) => {
    expect(Math.abs(coverage(truth, (random) => rootsOf(draw(random), target)) - 0.95)).toBeLessThan(LEEWAY);
  });

  test("or more, on a slope so gentle that luck makes several crossings", () => {
    const draw = chances(
      Array.from({ length: 11 }, (_, at) => 0.4 + 0.02 * at),
      () => 200,
    );
    let [wavering, split] = [0, 0];
    const share = coverage(5, (random) => {
      const roots = rootsOf(draw(random), 0.5);
      wavering += roots.some(({ times }) => times > 1);
      split += roots.filter(({ at }) => at !== null).length > 1;
      return roots;
    });
    expect(share).toBeGreaterThan(0.95);
    expect(wavering).toBeGreaterThan(SEEDS / 4);
    expect(split).toBeLessThan(SEEDS / 100);
  });
});

test("cells with the same trials and figure are one flat stretch, with no less luck between them", () => {
  // Wilson's interval for 59 in 100 starts at 49.2%.
  const flat = seen(59, 100);
  const [root, ...more] = rootsOf(line([seen(5, 100), flat, flat, flat]), 0.5);
  expect([root.at, root.interval[1], root.runsOff, more]).toEqual([expect.closeTo(45 / 54, 9), 3, ["above"], []]);
});

test("crossings with a clear cell between them stay apart", () => {
  const roots = rootsOf(line([100, 900, 100].map((count) => seen(count, 1000))), 0.5);
  expect(roots.map(({ at }) => at)).toEqual([0.5, 1.5].map((it) => expect.closeTo(it, 9)));
});

test("a target within luck of the last cell has an interval but no break-even", () => {
  const points = line([seen(10, 100), seen(48, 100)]);
  expect(rootsOf(points, 0.5)).toMatchObject([{ at: null, times: 0, runsOff: ["above"] }]);
  expect(rootsOf(points, 0.5, [0, 1])).toMatchObject([{ runsOff: [] }]);
  expect(rootsOf(points, 0.7)).toEqual([]);
});

test.each([
  [[0, 4], 0.25, [0.25, 0.25]],
  [[1, 2, 3], 0, [0, 0]],
  [[0, 1, 0], 1, [1, 1]],
  [[0, 1, 1, 1, 2], 2, [1, 3]],
  [[3, 1, 1, 1], 1, [1, 3]],
])("the exact figures %j reach 1 once", (values, at, interval) => {
  expect(rootsOf(exactly(...values), 1)).toMatchObject([{ at, interval }]);
});

test("a simulated figure with no interval gives a break-even with none", () => {
  const points = line([0, 2].map((value) => ({ value, trials: 100 })));
  expect(rootsOf(points, 1)).toMatchObject([{ at: 0.5, interval: undefined }]);
});
