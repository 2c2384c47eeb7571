import { describe, expect, test } from "vitest";
import { runScenario } from "../../../../index.js";
import { anorak, csv, folderWith } from "../../../../testing/helpers.js";

const run = (setup, more = {}) =>
  runScenario(
    { kind: "battle", trials: 1, setup: { blue: "scout", movement: "line", ...setup }, ...more },
    { workers: 1 },
  );
const pointsOf = async (setup, more) => (await run(setup, more)).summary.map((row) => row.points_red);

test("a listed price wins over a cost, and that over the formula; either prices a ship without points", async () => {
  const ships = {
    a: { extends: "scout", cost: 40 },
    b: { extends: "scout", cost: 40 },
    c: { extends: "starfury", cost: 9 },
  };
  const prices = { ships: { b: 50, "vt-scout": 7 }, weapons: { C: 15 } };
  expect(await pointsOf({ red: "scout, a, b, c, vt-scout" }, { ships, prices })).toEqual([28 + 10, 40, 50, 9, 7]);
});

test.each([
  [{ A: 26 }, "A:F+A:FP+A", 14 + 20 + 26],
  [{ A: [1, 10, 100] }, "A:F+2A:FP+3A", 321],
  [{ PT: 20 }, "PT+PT:FP", 40],
  [{ dart: 6 }, "dart+dart:FPS", 6 + 18],
  [{ ray: 6 }, "ray:F+ray", 12],
])("at %j, %s costs %i", async (priced, weapons, points) => {
  const more = {
    weapons: { ray: { bands: 9, dice: 1 }, dart: { bands: 9, dice: 1, torpedo: true, points: [1, 2, 3] } },
    ships: { a: { mass: 100, thrust: 0, weapons } },
    prices: { weapons: priced },
  };
  expect(await pointsOf({ red: "a" }, more)).toEqual([300 + points]);
});

describe("multipliers", () => {
  const prices = {
    ships: { frigate: 100 },
    crew: { green: 0.88, veteran: 1.1 },
    race: { narn: 1.2, minbari: 2 },
    beam: { d6: 0.8, D10: 1.25 },
    ecm: { d4: 1.125, d8: "160%" },
  };

  test.each([
    [{}, 1],
    [{ crew: "veteran", beam: "d10", ecm: "d4" }, 1.1 * 1.25 * 1.125],
    [{ race: "narn" }, 1.2],
    [{ race: "narn", crew: "veteran" }, 1.2],
    [{ race: "narn", crew: "green" }, (1.2 * 0.88) / 1.1],
    [{ race: "minbari", ecm: "none" }, 2 / 1.6],
    [{ race: "centauri" }, 1.125],
    [{ blue_crew: "veteran" }, 1],
  ])("for %j come to %f", async (setup, multiplier) => {
    const { summary, notes } = await run({ red: "2 frigate", ...setup }, { prices });
    expect(summary[0].points_red).toBeCloseTo(200 * multiplier, 8);
    expect(notes.join()).not.toContain("multiplier");
  });

  test("go by each ship's own crew and race", async () => {
    const ships = { a: { extends: "frigate", crew: "veteran" }, b: { extends: "frigate", race: "minbari" } };
    expect(await pointsOf({ red: "frigate + a + b", crew: "green" }, { ships, prices })).toEqual([88 + 110 + 176]);
  });

  test("that are missing get a note", async () => {
    const { summary, notes } = await run({ red: "frigate", red_race: "vorlon" }, { prices });
    expect(summary[0].points_red).toBe(110);
    expect(notes).toContain("The prices have no multiplier for race vorlon, beam d12 or ecm d10, so each counts as 1.");
  });
});

test.each([
  [{ shps: { scout: 1 } }, 'Did you mean "ships"?'],
  [{ ships: { scot: 1 } }, 'Did you mean "scout"?'],
  [{ weapons: { PTT: 1 } }, 'Did you mean "PT"?'],
  [{ crew: { vetran: 1 } }, 'Did you mean "veteran"?'],
  [{ race: { narm: 1 } }, 'Did you mean "narn"?'],
  [{ beam: { big: 1 } }, "prices of beam"],
  [{ crew: { green: 0 } }, "Use a multiplier from 0.01 to 100"],
  [{ ships: { scout: [1, 2] } }, "needs one value"],
  [{ weapons: { A: [1, 2] } }, "a list of three"],
])("%j is refused", async (prices, message) => {
  await expect(run({ red: "scout" }, { prices })).rejects.toThrow(message);
});

test.each(["8%", "15", "+8"])(
  "a multiplier of %s has two readings, and is refused where it counts",
  async (veteran) => {
    const prices = { crew: { veteran } };
    expect(await pointsOf({ red: "scout" }, { prices })).toEqual([28]);
    await expect(run({ red: "scout", red_crew: "veteran" }, { prices })).rejects.toThrow(/Write x[\d.]+ if.*% dearer/);
  },
);

test("an x says that a large multiplier is meant", async () => {
  expect(await pointsOf({ red: "scout", crew: "veteran" }, { prices: { crew: { veteran: "x15" } } })).toEqual([420]);
});

test("the prices of several files merge, the later winning, and vary keeps them all", async () => {
  const folder = folderWith({
    "a.yaml": "prices: {ships: {scout: 1, frigate: 5}, crew: {green: 0.5}}",
    "b.yaml": "prices: {Ship: {frigate: 10, corvette: 100}}",
  });
  const line = `battle --red scout+frigate+corvette+destroyer --blue scout --movement line --crew green --trials 1 --format csv --include a.yaml --include b.yaml`;
  const { stdout, stderr } = await anorak(`${line} --vary prices.ships.destroyer=1000,3000`, folder);
  expect(csv(stdout, { cast: true }).map((row) => row.points_red)).toEqual([1111 / 2, 3111 / 2]);
  expect(stderr).toMatch(/b\.yaml:1:\d+: this price for ships frigate replaces the one at a\.yaml:1/);
});

test.each([
  ["prices.crew.veteran", [1.125, 2], [112.5, 200]],
  ["prices.ships.a", [30, 40], [30, 40]],
  ["ships.b.cost", [30, 40], [30, 40]],
  ["ships.a.extends", ["scout", "frigate"], [28, 65]],
])("%s can be varied", async (path, values, points) => {
  const ships = { a: { extends: "b", crew: "veteran" }, b: { extends: "scout", cost: 100 } };
  expect(await pointsOf({ red: "a" }, { ships, vary: { [path]: values } })).toEqual(points);
});

test("a price that a report wrote to three places loads as a decimal", async () => {
  const setup = { red: "destroyer", blue: "scout", movement: "line" };
  const { summary } = await runScenario({
    kind: "battle",
    trials: 1,
    setup,
    prices: { ships: { destroyer: "107.566" } },
  });
  expect(summary[0].points_red).toBe(107.566);
});
