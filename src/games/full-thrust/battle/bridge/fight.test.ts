import { describe, expect, test } from "vitest";
import { limitOf } from "../../../../core/limits.js";
import { ask, runScenario } from "../../../../index.js";
import { movingBy, SHORT_BATTLE, storiesOf } from "../../../../testing/battles.js";
import { cell, errorsFrom, reference, THOROUGH } from "../../../../testing/helpers.js";
import { MOST_SHIPS } from "../terms.js";

const trials = THOROUGH ? 100_000 : 25_000;
const battle = async (setup, more = {}) => (await runScenario({ kind: "battle", trials, setup, ...more })).summary[0];

test.each(reference("battles"))("reference: $rules $red, $fire, $doctrine", async (row) => {
  const { trials: _, p_red, p_blue, mean_turns, ...settings } = row;
  const got = await cell("battle", { movement: "line", ...settings }, { trials });
  expect(errorsFrom(got.p_red, Number(p_red), trials)).toBeLessThan(4.5);
  expect(errorsFrom(got.p_blue, Number(p_blue), trials)).toBeLessThan(4.5);
  expect(Math.abs(got.mean_turns - Number(mean_turns))).toBeLessThan(
    2.3 * (got.mean_turns_high - got.mean_turns) + 0.001,
  );
  expect(got.p_red + got.p_blue + got.p_mutual + got.p_stalemate).toBeCloseTo(1, 12);
});

describe("duels worked out exactly", () => {
  const close = { rules: "classic", range: 6 };

  // A courier has one box and one die, which hits half the time and overkills by one on a 6.
  test("couriers firing in turn", async () => {
    const got = await battle({ ...close, movement: "line", red: "courier", blue: "courier" });
    expect(errorsFrom(got.p_red, 1 / 2, trials)).toBeLessThan(4.5);
    expect(got.p_mutual).toBe(0);
    expect(got.mean_turns).toBeCloseTo(4 / 3, 1.8);
    expect(errorsFrom(got.mean_overkill_red, 1 / 6, trials)).toBeLessThan(4.5);
  });

  test("couriers firing together", async () => {
    const got = await battle({ ...close, movement: "line", red: "courier", blue: "courier", fire: "simultaneous" });
    for (const share of [got.p_red, got.p_blue, got.p_mutual])
      expect(errorsFrom(share, 1 / 3, trials)).toBeLessThan(4.5);
  });

  test("a scout against a courier, with its threshold check", async () => {
    // A hurt scout keeps both its battery and its fire control 25 times in 36. Then the duel is even.
    // With whole = the scout's chance from a fresh turn, each half of the coin toss gives one term.
    const armed = 25 / 36;
    const scoutFirst = (whole) => 1 / 2 + (1 / 2) * (whole / 2 + (armed / 3) * (1 / 2));
    const courierFirst = (whole) => (1 / 2) * (1 / 2 + whole / 2) + (armed / 3) * (1 / 2 + 1 / 4);
    let whole = 0;
    for (let turn = 0; turn < 60; turn++) whole = (scoutFirst(whole) + courierFirst(whole)) / 2;
    const got = await battle({ ...close, movement: "line", red: "scout", blue: "courier" });
    expect(errorsFrom(got.p_red, whole, trials)).toBeLessThan(4.5);
  });

  test("one volley at a fighter, which is lost with its pilot, its only gun or its fire control", async () => {
    const ships = { gunboat: { mass: 200, thrust: 0, weapons: "B" }, gnat: { hull: "fighter", weapons: "C" } };
    const got = await battle({ red: "gunboat", blue: "gnat", movement: "line", range: 12, turn_limit: 1 }, { ships });
    expect(errorsFrom(got.p_red, (3 / 4) * (1 - (5 / 6) ** 6), trials)).toBeLessThan(4.5);
  });
});

describe("fairness", () => {
  test.each([
    { movement: "line", red: "2 destroyer + light-cruiser", rules: "fma" },
    { movement: "line", red: "3 frigate", rules: "classic", fire: "simultaneous", targeting: "weakest" },
    { red: "frigate", range: 24, turn_limit: 6 },
    { pilot: "pursue", red: "starfury" },
    { red: "2 narn-fighter", pilot: "joust" },
    { pilot: "pursue", red: "heavy-cruiser", movement: "vector" },
  ])("a mirror match is even: %j", async (setup) => {
    const { p_red, p_blue } = await cell("battle", { ...setup, blue: setup.red }, { trials: trials / 5 });
    expect(errorsFrom(p_red / (p_red + p_blue), 0.5, (trials / 5) * (p_red + p_blue))).toBeLessThan(4.5);
  });

  test.each(["line", "vector", "cinematic"])(
    "swapping red and blue swaps the result, under %s movement",
    async (movement) => {
      const sides = (a, b) => ({
        [a]: "2 destroyer",
        [`${a}_crew`]: "veteran",
        [b]: "light-cruiser",
        [`${b}_ecm`]: "d8",
        ...movingBy(movement),
      });
      const [one, other] = await Promise.all(
        [sides("red", "blue"), sides("blue", "red")].map((it) => cell("battle", it, { trials: trials / 10 })),
      );
      expect(errorsFrom(one.p_red, other.p_blue, trials / 20)).toBeLessThan(4.5);
    },
  );
});

describe("the turn", () => {
  test("fleets that cannot hurt each other are a stalemate, found on the first turn", async () => {
    const setup = { movement: "line", red: "corvette", blue: "3 corvette", range: 20, closing: 0, turn_limit: 1000 };
    const { summary, distribution } = await ask("battle", setup);
    expect(summary[0]).toMatchObject({ p_stalemate: 1, mean_turns: 1000 });
    expect(distribution.filter(({ measure }) => measure === "first_kill")).toMatchObject([
      { value: "none", probability: 1 },
    ]);
    expect((await storiesOf(setup, 1))[0].events).toHaveLength(1);
  });

  test("so are fleets in range whose dice can never beat the defence", async () => {
    const [{ result, events }] = await storiesOf(
      { movement: "line", red: "scout", blue: "scout", range: 6, ecm: "d4+20" },
      1,
    );
    expect([result, events.at(-1).turn]).toEqual(["stalemate", 1]);
  });

  test.each([
    [{ range: 40, closing: 15, closest: 5 }, [40, 25, 10, 5, 5]],
    [{ range: 3, closest: 6 }, [3, 3, 3, 3, 3]],
  ])("line movement %j", async (approach, ranges) => {
    const ships = { hulk: { mass: 400, thrust: 0, weapons: "C" } };
    const [{ events }] = await storiesOf(
      { movement: "line", red: "hulk", blue: "hulk", turn_limit: 5, ...approach },
      1,
      { ships },
    );
    expect(events.filter(({ event }) => event === "range").map(({ range }) => range)).toEqual(ranges);
  });

  test("a side's own setting wins over the bare one, and coasting shifts its defence", async () => {
    const setup = {
      movement: "line",
      red: "courier",
      blue: "courier",
      range: 6,
      crew: "green",
      red_crew: "veteran",
      blue_coasting: true,
    };
    const [{ events }] = await storiesOf({ ...setup, fire: "simultaneous" }, 1);
    expect(
      events
        .filter(({ event }) => event === "fire")
        .slice(0, 2)
        .map(({ dice }) => dice),
    ).toEqual(["d10 + d8 against d12", "d6 + d8 against d10"]);
  });

  test("each filled row gives one check, in order", async () => {
    const weapons = { hammer: { bands: 12, dice: 1, to_hit: 1, major: 18 } };
    const ships = { smith: { mass: 200, thrust: 0, weapons: "hammer" } };
    const [{ events }] = await storiesOf(
      { movement: "line", red: "smith", blue: "battleship", rules: "classic", range: 6, turn_limit: 1 },
      1,
      { weapons, ships },
    );
    const checks = events.filter(({ event, unit }) => event === "check" && unit === 1);
    expect(checks.map(({ check }) => check.split(" ").at(-1))).toEqual(["6", "5+", "4+"]);
  });

  test("every kind of system is lost at the threshold's rate", async () => {
    const weapons = { hammer: { bands: 12, dice: 1, minor: 13, major: 13 } };
    const ships = {
      smith: { mass: 400, thrust: 0, weapons: "hammer" },
      target: { mass: 100, thrust: 2, weapons: "9C+PT", screens: 2, pdaf: 10 },
    };
    const setup = {
      movement: "line",
      red: "smith",
      blue: "target",
      range: 6,
      turn_limit: 1,
      red_beam: "d4+20",
      blue_ecm: "d4",
    };
    const count = THOROUGH ? 2000 : 600;
    const stories = await storiesOf(setup, count, { weapons, ships });
    const lost = stories.flatMap(({ events }) =>
      events.flatMap((it) => (it.event === "check" && it.unit === 1 ? it.lost : [])),
    );
    for (const [system, fitted] of Object.entries({
      C: 9,
      PT: 1,
      "fire control": 3,
      screen: 2,
      PDAF: 10,
      ECM: 1,
      "half its thrust": 1,
    })) {
      expect(
        errorsFrom(lost.filter((it) => it === system).length / (count * fitted), 1 / 6, count * fitted),
        system,
      ).toBeLessThan(4.5);
    }
  });
});

test.each([
  { movement: "line", red: "3 destroyer", blue: "battleship" },
  { pilot: "pursue", red: "starfury", blue: "narn-fighter" },
  SHORT_BATTLE,
])("replays are the trials that the batch counted: %j", async (setup) => {
  const [row, stories] = [await cell("battle", setup, { trials: 200 }), await storiesOf(setup, 200)];
  const wins = (side) => stories.filter(({ result }) => result === side);
  expect(wins("red").length / 200).toBe(row.p_red);
  expect(stories.reduce((sum, { turns }) => sum + turns, 0) / 200).toBeCloseTo(row.mean_turns, 12);
  const [favourite, outsider] = row.p_red > row.p_blue ? ["red", "blue"] : ["blue", "red"];
  expect([row.typical_trial, row.upset_trial].map((trial) => stories[trial - 1].result)).toEqual([favourite, outsider]);
});

test("the kernel has room for the biggest battle", async () => {
  expect(limitOf("ships")).toBe(MOST_SHIPS);
  const setup = { red: "100 courier", blue: "100 courier", targeting: "in-order", range: 6, rules: "classic" };
  const few = trials / 1000;
  for (const movement of ["line", "vector", "cinematic"]) {
    const { p_red, p_blue } = await cell("battle", { ...setup, ...movingBy(movement) }, { trials: few });
    expect(errorsFrom(p_red / (p_red + p_blue), 0.5, few * (p_red + p_blue)), movement).toBeLessThan(4.5);
  }
});
