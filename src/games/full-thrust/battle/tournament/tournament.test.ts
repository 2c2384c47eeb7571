// A small seeded part of `npm run bench -- pilots`.
import { describe, expect, test } from "vitest";
import { only } from "../../../../balance/sides/scores.js";
import { streamKey } from "../../../../batch/seeds.js";
import { runScenario } from "../../../../index.js";
import { battleFor } from "../../../../testing/battles.js";
import { THOROUGH } from "../../../../testing/helpers.js";
import { movementOf } from "../../rules/movement/movements.js";
import { Fight } from "../bridge/fight.js";
import { stylesFor } from "../players/styles.js";
import { sharesIn } from "./tournament.js";

const TRIALS = THOROUGH ? 2000 : 300;

const ships = {
  kiter: { mass: 12, thrust: 8, weapons: "A" },
  slug: { mass: 40, thrust: 2, weapons: "5B" },
  slow: { extends: "destroyer", thrust: 2 },
  quick: { extends: "destroyer", thrust: 8 },
};

const fought = async (setup, trials = TRIALS) =>
  (await runScenario({ kind: "battle", ships, setup }, { trials, seed: 1, workers: 1 })).summary[0];

/** Red's wins, blue's wins, mutual losses and stalemates, as shares of the trials. */
const resultsOf = (fight, shares) =>
  fight
    .count({ key: streamKey(1, "pilots"), first: 0, trials: TRIALS }, shares)
    .counts.result.weights.map((count) => count / TRIALS);

const PAIRINGS = [
  { red: "2 destroyer", blue: "light-cruiser", rules: "classic", movement: "cinematic" },
  { red: "2 light-cruiser", blue: "battlecruiser", rules: "fma", movement: "vector" },
  ...(THOROUGH
    ? [
        { red: "10 corvette", blue: "battleship", rules: "fma", movement: "vector" },
        { red: "4 fb-destroyer", blue: "fb-battleship", movement: "cinematic" },
      ]
    : []),
];

test.each(PAIRINGS)("neither side gains by another style: $red against $blue, $movement", async (setup) => {
  const battle = await battleFor(setup);
  const [fight, best, styles] = [new Fight(battle), sharesIn(battle), stylesFor(movementOf(battle).orders)];
  const usual = resultsOf(fight, best);
  // Five wins in 100, and two standard errors of a difference.
  const most = 0.05 + 2 * Math.sqrt(0.5 / TRIALS);
  const gainers = [0, 1].flatMap((side) =>
    styles
      .filter((_, style) => resultsOf(fight, best.with(side, only(style)))[side] > usual[side] + most)
      .map(({ name }) => `${["red", "blue"][side]} by ${name}`),
  );
  expect(gainers).toEqual([]);
  expect(usual[3]).toBeLessThan(0.05);
});

describe("thrust pays", () => {
  test("three destroyers beat three with a quarter of their thrust", async () => {
    const row = await fought({ red: "3 quick", blue: "3 slow" }, 1500);
    expect(row.p_red).toBeGreaterThanOrEqual(0.75);
    expect(row.flew_red).toMatch(/tail|stern/);
  });

  test.each(["cinematic", "vector"])("a fast ship with the longer gun keeps its distance, %s", async (movement) => {
    const setup = { red: "kiter", blue: "slug", rules: "classic", table: "open", range: 60, turn_limit: 200, movement };
    expect((await fought(setup, 200)).p_red).toBeGreaterThanOrEqual(0.75);
  });
});

test("a ship with a whole drive stays on the table, and an unarmed enemy is hunted down", async () => {
  const setup = { red: "2 destroyer", blue: "hulk", speed: 18, pilot: "standoff" };
  const hulk = { mass: 12, thrust: 2, weapons: "none" };
  const [row] = (
    await runScenario(
      { kind: "battle", ships: { hulk }, setup: { ...setup, blue_speed: 0 } },
      { trials: 300, seed: 1, workers: 1 },
    )
  ).summary;
  expect(row.mean_withdrawn_red).toBeLessThan(0.02);
  expect(row.p_red).toBeGreaterThan(0.95);
});

// The benchmark holds the average over 36 such fleets to 65%.
test.each(["cinematic", "vector"])("`best` clearly beats `pursue` with like fleets, %s", async (movement) => {
  const row = await fought({ red: "3 destroyer", blue: "3 destroyer", blue_pilot: "pursue", movement }, 1000);
  expect(row.p_red_low).toBeGreaterThan(0.5);
});
