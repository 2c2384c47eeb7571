import { mean, sampleStandardDeviation } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { runScenario } from "../../../../index.js";
import { storiesOf } from "../../../../testing/battles.js";

const run = (setup, more = {}) =>
  runScenario(
    { kind: "battle", trials: 1, setup: { blue: "scout", movement: "line", ...setup }, ...more },
    { workers: 1 },
  );

describe("a budget", () => {
  test.each([
    ["1200pts destroyer", 13, 13 * 92],
    ["1200 Points of Destroyers", 13, 13 * 92],
    ["92 pts destroyer", 1, 92],
    ["600pts destroyer + 600 pts frigate + 2 scout", 6 + 9 + 2, 6 * 92 + 9 * 65 + 2 * 28],
    ["150pts destroyer + 150pts destroyer + destroyer", 3, 3 * 92],
  ])("of %s buys %i ships", async (red, ships, points) => {
    const [row] = (await run({ red })).summary;
    expect(row).toMatchObject({ ships_red: ships, points_red: points });
  });

  test("is swept, and fights the battle of the ships that it buys", async () => {
    const { summary } = await run(
      { movement: "line", red: "275..276pts destroyer, 3 destroyer", blue: "battleship" },
      { trials: 200 },
    );
    expect(summary.map((row) => row.ships_red)).toEqual([2, 3, 3]);
    expect(summary[1].mean_turns).toBe(summary[2].mean_turns);
  });

  test("is spent at the side's own prices, to the last point", async () => {
    const prices = { ships: { frigate: 100 }, crew: { veteran: 1.1 } };
    const setup = { red: "1100pts frigate", blue: "1100pts frigate", red_crew: "veteran" };
    const [row] = (await run(setup, { prices })).summary;
    expect(row).toMatchObject({ ships_red: 10, ships_blue: 11, points_red: 1100, points_blue: 1100 });
  });

  test.each([
    ["91pts destroyer", "buys no ship: one costs 92 points"],
    ["500pts starfury", "starfury has no points"],
    ["500pts destroyr", 'Did you mean "destroyer"?'],
    ["99.5pts scout", "Write a budget in whole points"],
    ["500pts", "Write a budget in whole points"],
    ["900000000000pts scout", "past the limit of 100 ships"],
  ])("of %s is refused", async (red, message) => {
    await expect(run({ red })).rejects.toThrow(message);
  });
});

describe("the mean of the points lost", () => {
  const PRICES = { destroyer: 92, frigate: 65, "heavy-cruiser": 238, battleship: 447, dear: 500 };
  const ships = { dear: { extends: "frigate", cost: 500 } };
  const TRIALS = 60;

  test.each([
    { movement: "line", red: "4 destroyer" },
    { movement: "line", red: "frigate + heavy-cruiser + 2 destroyer + frigate" },
    { pilot: "pursue", red: "frigate + heavy-cruiser + 2 destroyer", movement: "vector", firing_order: "listed" },
    { pilot: "standoff", red: "frigate + heavy-cruiser + 2 destroyer", movement: "cinematic" },
    { movement: "line", red: "dear + 2 destroyer + 2 frigate", targeting: "in-order" },
  ])("is that of the replayed trials of %j", async (fight) => {
    const setup = { ...fight, blue: "battleship" };
    const [row] = (await run(setup, { ships, trials: TRIALS })).summary;
    const lost = (await storiesOf(setup, TRIALS, { ships })).map(({ events, units }) =>
      events
        .filter(({ event, unit }) => event === "lost" && units[unit].side === "red")
        .reduce((sum, { unit }) => sum + PRICES[units[unit].ship], 0),
    );
    expect(row.mean_points_lost_red).toBeCloseTo(mean(lost), 6);
    // 2.001 is Student's t for 59 degrees of freedom.
    const half = (2.001 * sampleStandardDeviation(lost)) / Math.sqrt(TRIALS);
    expect((row.mean_points_lost_red_high - row.mean_points_lost_red) / half).toBeCloseTo(1, 3);
  });

  test("takes ships that fight alike at their mean price, however they are typed", async () => {
    const setup = { movement: "line", red: "dear + frigate, frigate + dear", blue: "destroyer" };
    for (const row of (await run(setup, { ships, trials: TRIALS })).summary)
      expect(row.mean_points_lost_red).toBeCloseTo((row.mean_losses_red * (500 + 65)) / 2, 6);
  });

  test("is blank for a fleet without points", async () => {
    expect((await run({ red: "vt-scout + scout" })).summary[0].mean_points_lost_red).toBeNull();
  });
});
