import { describe, expect, test } from "vitest";
import { runScenario } from "../../../index.js";
import { storiesOf } from "../../../testing/battles.js";
import { anorak, cell } from "../../../testing/helpers.js";
import { plainBattles } from "../../../testing/oracles/plain-battle/battle.js";
import { errorsOf, PAIRINGS, scoresOf } from "../../../testing/oracles/plain-battle/compare.js";
import {
  FLEET_BOOK_SHIPS,
  newFleetBookShip,
  takeAttack,
  throwAttack,
} from "../../../testing/oracles/plain-battle/fleet-book.js";
import { narration } from "../questions/battle/narration.js";
import { Bridge } from "./bridge/bridge.js";
import { BLIND } from "./terms.js";

const ships = Object.fromEntries(
  Object.entries(FLEET_BOOK_SHIPS).map(([name, it]) => [name, { ...it, edition: "fleet-book" }]),
);

describe("against the plain battle", () => {
  const FLEETS = {
    movement: "line",
    rules: "fleet-book",
    red: "picket + shell + lancer + picket",
    blue: "lancer + warden",
    range: 30,
    closing: 8,
  };
  const DUEL = {
    movement: "line",
    rules: "fleet-book",
    red: "warden",
    blue: "shell + lancer",
    doctrine: "concentrate",
    range: 12,
  };
  const cases = [
    ...[0, 9, 16, 18, 26, 34].map((at) => ({ ...FLEETS, ...PAIRINGS[at] })),
    { ...FLEETS, red: "2 corsair", blue: "onion + corsair", range: 24, closing: 6, fire: "alternate" },
    ...["alternate", "simultaneous"].map((fire) => ({ ...DUEL, fire })),
  ];
  const plain = cases.map((it, at) => plainBattles(it, it.doctrine ? 2500 : 200, at));

  async function differences(house, from = 0) {
    const rulesets = { house: { extends: "fleet-book", ...house } };
    const scenario = {
      kind: "battle",
      ships,
      rulesets,
      cases: cases.slice(from).map((it) => ({ ...it, rules: "house" })),
    };
    const { summary } = await runScenario(scenario, { trials: 3000, seed: 1, workers: 1 });
    const cells = summary.map((row, at) => ({ settings: cases[from + at], errors: errorsOf(row, plain[from + at]) }));
    return scoresOf(cells).filter(({ z }) => !(Math.abs(z) < 4.5));
  }

  test("the engine agrees", async () => expect(await differences({})).toEqual([]));

  test.each([{ repair_parties: 0 }, { thresholds: [6, 6, 6] }, { reroll_on: 7 }])(
    "the comparison notices %o",
    async (house) => expect(await differences(house, 7)).not.toEqual([]),
  );
});

describe("each reroll goes a layer of armour deeper", () => {
  test("in the plain battle, as in Continuum's worked example", () => {
    const [ship, target] = [newFleetBookShip("warden"), { ...newFleetBookShip("onion"), screens: 1 }];
    const faces = [4, 5, 6, 6, 6, 4];
    const weapons = [ship.mounted.find(({ name }) => name === "beam3")];
    takeAttack(
      target,
      throwAttack([{ ship, weapons }], target, 12, () => faces.shift()),
    );
    expect([40 - target.layers[0], 40 - target.layers[1], 4 - target.hullLeft]).toEqual([3, 2, 3]);
  });

  async function shotsAt(armour, rules) {
    const hull = { edition: "fleet-book", mass: 400, thrust: 0 };
    const ships = { gun: { ...hull, weapons: "40 beam1" }, wall: { ...hull, screens: 1, armour } };
    const setup = { movement: "line", red: "gun", blue: "wall", range: 6, turn_limit: 1, rules: "house" };
    const stories = await storiesOf(setup, 600, { ships, rulesets: { house: { extends: "fleet-book", ...rules } } });
    return stories.flatMap(({ events }) => events.filter(({ event }) => event === "fire"));
  }

  // Under reroll_on 4 half of all throws roll again, so a reroll with all that follow it does 2/3 × 2.
  test.each([1, 2, 3])("so in the engine, %i deep layers stop all the rerolls before that one", async (layers) => {
    const shots = await shotsAt(Array(layers).fill(200), { reroll_on: 4 });
    const meanOf = (read) => shots.reduce((sum, shot) => sum + read(shot), 0) / shots.length / 40;
    expect(Math.abs(meanOf(({ damage }) => damage) - (1 / 2 + 2 / 3))).toBeLessThan(0.04);
    expect(Math.abs(meanOf(({ damage, armour }) => damage - armour.stopped) - 4 / 3 / 2 ** layers)).toBeLessThan(0.03);
  });
});

test.each([
  ["beam2 + PT", 1, 6, ["PT"]],
  ["beam3 + PT", 1, 24, ["beam3"]],
  ["beam2 + PT", 2, 6, ["PT", "beam2"]],
  ["beam2 + PT + scattergun", 1, 6, ["PT", "scattergun"]],
])("%s with %i fire controls at %i inches fires %j", async (weapons, firecons, range, fired) => {
  // A PT does 35/12 at 6" and 7/6 at 24", and a beam die 4/5.
  const hull = { edition: "fleet-book", mass: 200, thrust: 0 };
  const ships = { gun: { ...hull, weapons, firecons }, hulk: hull };
  const [{ events }] = await storiesOf(
    { movement: "line", red: "gun", blue: "hulk", range, closing: 0, turn_limit: 1 },
    1,
    { ships },
  );
  const shots = events.filter(({ event }) => event === "fire");
  expect(shots.flatMap(({ weapons }) => weapons.split("+")).sort()).toEqual(fired);
});

test("a piercing hit leaves one box on each layer that has any", async () => {
  const ships = {
    lance: { mass: 60, thrust: 0, weapons: "kgun3" },
    wall: { edition: "fleet-book", mass: 400, thrust: 0, armour: [3, 2] },
  };
  const [{ events }] = await storiesOf({ movement: "line", red: "lance", blue: "wall", range: 6, turn_limit: 12 }, 1, {
    ships,
  });
  const hits = events.filter(({ event, damage }) => event === "fire" && damage > 0);
  expect(hits.slice(0, 4).map(({ armour }) => armour?.stopped)).toEqual([2, 2, 1, undefined]);
});

test("the six arcs lie clockwise from the bow, and an edge belongs to the nearer the bow", () => {
  const { kernel } = new Bridge();
  const arcAt = (degrees) =>
    kernel.arcOf(0, Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180), true);
  expect([0, 30, 31, 90, 91, 150, 151, 209, 210, 269, 270, 329, 330].map(arcAt)).toEqual([
    0,
    0,
    1,
    1,
    2,
    2,
    BLIND,
    BLIND,
    4,
    4,
    5,
    5,
    0,
  ]);
});

test("a ship fires aft only in a turn when it used no thrust", async () => {
  const stern = { mass: 40, thrust: 4, weapons: "2 beam3:A" };
  const stories = await storiesOf({ pilot: "pursue", red: "stern", blue: "fb-frigate", movement: "vector" }, 20, {
    ships: { stern },
  });
  const orders = stories.flatMap(({ events }) =>
    events
      .filter((it) => it.event === "fire" && it.unit === 0)
      .map(({ turn }) => events.find((it) => it.event === "move" && it.unit === 0 && it.turn === turn).orders),
  );
  expect(orders.length).toBeGreaterThan(0);
  expect(orders.filter((it) => !/^(F\d+)?$/.test(it))).toEqual([]);
});

test("pricing says which points a budget spends", async () => {
  const bought = (pricing) =>
    cell("battle", { red: "600pts fb-frigate", blue: "fb-frigate", pricing }, { trials: 1, workers: 1 });
  expect([await bought("npv"), await bought("cpv")]).toMatchObject([
    { points_blue: 67, ships_red: 8 },
    { points_blue: 51, ships_red: 11 },
  ]);
});

test.each([
  ["battle --red fb-frigate --blue frigate", "do not mix"],
  ["battle --red fb-frigate --blue fb-frigate --rules fma", "cannot fight under fma"],
  ["price --rules fleet-book --ships frigate,destroyer", "2nd-edition ship"],
  ["salvo --weapons 3B --rules fleet-book", "B is a 2nd-edition weapon"],
])("%s is bad input", async (line, cause) => {
  expect(await anorak(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test("exploit finds legal designs, whose mass is all used", async () => {
  const setup = { movement: "line", mass: "20", weapons: "beam2", blue: "3 fb-frigate", budget: 200 };
  const { summary } = await runScenario({ kind: "exploit", setup }, { trials: 500, workers: 1 });
  expect(summary).not.toEqual([]);
  for (const { weapons, boxes, armour, screens, firecons } of summary) {
    // Drive and FTL take 6 of the 20.
    expect(2 * (Number.parseInt(weapons, 10) || 1) + boxes + armour + 3 * screens + firecons).toBe(14);
  }
});

test("a 6 from an MKP is two hits", async () => {
  const { stdout } = await anorak(
    `salvo --weapons kgun3+mkp --armour 2 --rolled "weapons 6 6; damage 2" --format json`,
  );
  expect(JSON.parse(stdout)).toMatchObject([{ damage: 6 + 8, hits: 3, penetrating: 14 - 3 }]);
});

describe("what is too big for a battle is refused by name", () => {
  const fought = (weapons, rules) =>
    runScenario({
      kind: "battle",
      trials: 5,
      weapons: { nuke: { bands: [48], dice: 1, to_hit: 1, major: 16_384, effect: "normal" } },
      rulesets: { wide: { extends: "fleet-book", salvo: "b = d300; out damage = d300 + b; out penetrating = b" } },
      ships: {
        gun: { edition: "fleet-book", mass: 60, thrust: 4, weapons },
        wall: { edition: "fleet-book", mass: 200, thrust: 4, armour: 900 },
      },
      setup: { movement: "line", red: "gun", blue: "wall", rules },
    });

  test("weapons whose damage only adds up to too much", async () => {
    expect((await fought("nuke", "fleet-book")).summary[0].p_red).toBe(1);
    await expect(fought("2 nuke", "fleet-book")).rejects.toThrow(/gun cannot fire 2 nuke .*32,768 is past the limit/);
  });

  // 599 amounts of damage by 300 that penetrate.
  test("a formula with too many outcomes", () =>
    expect(fought("beam3", "wide")).rejects.toThrow(/gun cannot fire beam3 .* 179,700 combinations/));
});

test("a replay tells of like weapons' shots together, and why it stops early", async () => {
  const weapons = { pod: { bands: [36], dice: 1, shots: 2, effect: "normal" } };
  const hull = { edition: "fleet-book", mass: 200, thrust: 0 };
  const ships = { boat: { ...hull, weapons: "3 pod" }, hulk: hull };
  const [story] = await storiesOf({ movement: "line", red: "boat", blue: "hulk", range: 6 }, 1, { weapons, ships });
  expect(story.events.filter(({ event }) => event === "spent")).toMatchObject([
    { turn: 1, weapons: "3 pod", shotsLeft: 1 },
    { turn: 2, weapons: "3 pod", shotsLeft: 0 },
  ]);
  expect(JSON.stringify(narration(story))).toContain("It stops after turn 3");
});
