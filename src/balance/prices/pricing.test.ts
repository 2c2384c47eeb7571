import { expect, test } from "vitest";
import { contextOf, member, toyArena } from "../../testing/toy-arena.js";
import { priceList } from "./pricing.js";

const TEAM = [member("child", 10, 30), member("adult", 23, 40), member("athlete", 37, 90), member("giant", 70, 120)];

const requestFor = (team, more = {}) => ({
  arena: toyArena(),
  budget: 600,
  units: team.map((unit) => ({ type: "member", name: unit.name, points: unit.points, unit })),
  parts: [],
  upgrades: [],
  ...more,
});

/** Each price is within four standard errors of the truth, and those are under a fortieth of it. */
function expectPrices(fairPrices, truth) {
  expect(fairPrices).toHaveLength(truth.length);
  for (const [at, { fair }] of fairPrices.entries()) {
    const [low, high] = fair.interval(4);
    expect(low - 1e-6).toBeLessThan(truth[at]);
    expect(high + 1e-6).toBeGreaterThan(truth[at]);
    expect(high - low).toBeLessThan(truth[at] / 5);
  }
}

test.each([1, 2, 3])("prices follow power, keep their total, and even the fleets (seed %i)", async (seed) => {
  const { fairPrices, hasFailed } = await priceList(contextOf({ seed }), requestFor(TEAM));
  // 280 points for 140 power.
  expectPrices(fairPrices, [20, 46, 74, 140]);
  expect(hasFailed).toBe(false);
  // Luck alone leaves a gap of 0.02 after 400 battles.
  expect(fairPrices[0].gap_after.value).toBeLessThan(0.035);
  expect(fairPrices[0].gap_before.value).toBeGreaterThan(0.1);
});

test("a gap on the limit is neither passed nor failed, and one well past it fails", async () => {
  const verdictOf = async (coaching, seed) => {
    const request = requestFor(TEAM, { arena: toyArena({ coaching }) });
    const { hasFailed, doubts } = await priceList(contextOf({ seed, trials: 10_000 }), request);
    return hasFailed ? "failed" : /more trials to tell/.test(doubts.join()) ? "undecided" : "fair";
  };
  // Red then wins 62.8% at any prices, and the limit is 10 in 100 and the 2.8 that luck leaves in 200 battles.
  const onTheLimit = (0.628 / 0.372) ** (1 / 8);
  const verdicts = await Promise.all([1, 2, 3, 4, 5, 6].map((seed) => verdictOf(onTheLimit, seed)));
  // One 95% interval in twenty misses.
  expect(verdicts.filter((it) => it === "undecided").length).toBeGreaterThanOrEqual(5);
  expect([await verdictOf(1, 1), await verdictOf(1.15, 1)]).toEqual(["fair", "failed"]);
});

test("a part costs the power that it adds, and an upgrade what it multiplies power by", async () => {
  const coach = (name, coaching) => ({ type: "coach", name, points: 1, arena: toyArena({ coaching }), takers: TEAM });
  const more = {
    anchor: "child",
    parts: [{ type: "kit", name: "boots", points: 4 }],
    upgrades: [coach("none", 1), coach("good", 1.3)],
  };
  const { fairPrices } = await priceList(contextOf({ trials: 60_000 }), requestFor(TEAM, more));
  // The anchor makes it 3 points for each of power.
  expectPrices(fairPrices, [30, 69, 111, 210, 15, 1, 1.3]);
});

test("where nothing has points, the average price is an eighth of the budget, in the game's own words", async () => {
  const team = [member("a", 10), member("b", 17), member("c", 33), member("baby", 0)];
  const { fairPrices, notes } = await priceList(contextOf(), requestFor(team, { budget: 800 }));
  expect(fairPrices.pop()).toBeUndefined();
  expectPrices(fairPrices, [50, 85, 165]);
  expect(notes).toContain("baby gets no price: it cannot pull.");
  expect(notes).toContain("No member has points to keep, so the average price is set at 100.");
});

test("mostly stalemates give no prices, and the game's own remedy", async () => {
  const request = requestFor(TEAM, { arena: toyArena({ stalemates: 0.8 }) });
  await expect(priceList(contextOf(), request)).rejects.toThrow(/never come to a decision.*Shorten the rope/);
});
