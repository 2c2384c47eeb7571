import { expect, test } from "vitest";
import { repeated } from "../../core/lists.js";
import { contextOf, member, toyArena } from "../../testing/toy-arena.js";
import { bestDesigns } from "./search.js";

/** Every member costs 20 points. Power is 40 at height 7 and weight 13, and falls by a fifth for each step away. */
const powerOf = ([height, weight]) => 40 * 0.8 ** (Math.abs(height - 7) + Math.abs(weight - 13));

function spaceOf(size, points = 20) {
  const sizes = Array.from({ length: size }, (_, at) => at + 1);
  return {
    emptyRemedy: "Allow other builds.",
    keyOf: String,
    isLegal: (design) => design.every((it) => sizes.includes(it)),
    all: (most) => (size ** 2 > most ? undefined : sizes.flatMap((height) => sizes.map((weight) => [height, weight]))),
    seeds: () => [
      [4, 10],
      [10, 16],
      [0, 13],
    ],
    neighbours: (design) => [0, 1].flatMap((at) => [-1, 1].map((by) => design.with(at, design[at] + by))),
    unitOf: (design) => member("design", powerOf(design), points),
  };
}

const enemy = (name, power) => ({ name, units: repeated(4, member(name, power)), points: 200 });
/** For each of their points, 0.4 and 0.8 of power. */
const ENEMIES = [enemy("weak", 20), enemy("strong", 40)];

const search = (space, seed = 1) =>
  bestDesigns(contextOf({ trials: 100_000, seed }), { arena: toyArena(), space, budget: 210, enemies: ENEMIES });

test("a small space is tried in full, and a worth is that against the hardest enemy", async () => {
  const { winners, tried, isExhaustive } = await search(spaceOf(14));
  expect([tried, isExhaustive]).toEqual([14 * 14, true]);
  expect(winners[0]).toMatchObject({ design: [7, 13], points: 20, count: 10, hardestEnemy: "strong" });
  expect(
    winners
      .slice(1, 5)
      .map(({ design }) => `${design}`)
      .sort(),
  ).toEqual(["6,13", "7,12", "7,14", "8,13"]);
  expect(winners).toHaveLength(10);
  for (const { design, worth } of winners) expect(worth.value / (powerOf(design) / 20 / 0.8)).toBeCloseTo(1, 1);
});

test.each([1, 2, 3])("in a large space it climbs from its seeds to the best (seed %i)", async (seed) => {
  const { winners, tried, isExhaustive } = await search(spaceOf(100), seed);
  expect(isExhaustive).toBe(false);
  expect(tried).toBeLessThan(400);
  expect(winners[0].design).toEqual([7, 13]);
  expect(winners[0].worth.value / 2.5).toBeCloseTo(1, 1);
});

test.each([1, 500])("designs of %i points are refused by the arena's limit and the space's remedy", async (points) => {
  await expect(search(spaceOf(3, points))).rejects.toThrow("1 to 60 times by 210 points. Allow other builds.");
});
