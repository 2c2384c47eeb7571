import { describe, expect, test } from "vitest";
import { runScenario } from "../../../index.js";
import { anorak, errorsFrom } from "../../../testing/helpers.js";

const TRIALS = 20_000;

const gun = (major) => ({ bands: [48], dice: 1, to_hit: 1, major, effect: "normal" });
const hull = (mass, boxes, more) => ({ edition: "fleet-book", mass, thrust: 2, boxes, ...more });

const DEFINITIONS = {
  weapons: { pin: gun(1), hammer: gun(10), maul: gun(20), club: { ...gun(10), effect: undefined } },
  ships: {
    limper: hull(30, 8, { damage: 6, weapons: "beam1" }),
    gnat: hull(10, 1, { weapons: "beam1" }),
    pinner: hull(30, 9, { weapons: "pin", cost: 100 }),
    hammerer: hull(30, 9, { weapons: "hammer", cost: 100 }),
    mauler: hull(30, 9, { weapons: "maul", cost: 100 }),
    hulk: hull(100, 40, { cost: 200 }),
    dented: hull(100, 40, { damage: 15, cost: 200 }),
    raft: hull(10, 10, { cost: 30 }),
    barge: hull(30, 10, { cost: 30 }),
    clubber: { mass: 20, thrust: 2, weapons: "club" },
    wreck: { mass: 80, thrust: 2 },
  },
  rulesets: {
    morale: { extends: "fleet-book", strike_on: [6, 5, 4] },
    "old-morale": { extends: "classic", strike_on: [6, 5, 4] },
    steady: { extends: "morale", strike_on: "none" },
  },
};

const fought = async (setup, trials = TRIALS) =>
  (await runScenario({ kind: "battle", ...DEFINITIONS, setup: { movement: "line", ...setup } }, { trials, workers: 1 }))
    .summary[0];

const expectChance = (share, chance) => expect(errorsFrom(share, chance, TRIALS)).toBeLessThan(4);

describe("a ship that starts damaged", () => {
  test("has only the boxes that are left, and all its systems", async () => {
    const row = await fought({ red: "limper", blue: "gnat", range: 6, closing: 0, fire: "simultaneous" });
    expectChance(row.p_red, 17 / 27);
  });

  test("makes no check for the rows that it starts with", async () => {
    // Its first row is already full, and ten more boxes fill only the second.
    expectChance((await fought({ red: "hammerer", blue: "dented", rules: "morale", turn_limit: 1 })).p_red, 2 / 6);
  });
});

describe("striking the colours", () => {
  test.each([
    ["hammerer", "hulk", "morale", 1, 1 / 6],
    ["hammerer", "hulk", "morale", 2, 1 - (5 / 6) * (4 / 6)],
    // Two rows at once make the second row's roll one worse.
    ["mauler", "hulk", "morale", 1, 3 / 6],
    ["clubber", "wreck", "old-morale", 1, 1 / 6],
  ])("%s makes %s strike under %s in %i turns", async (red, blue, rules, turn_limit, chance) => {
    const row = await fought({ red, blue, rules, turn_limit });
    expectChance(row.p_red, chance);
    expect([row.mean_withdrawn_blue, row.mean_losses_blue]).toEqual([row.p_red, row.p_red]);
  });

  test("can be switched off again", async () =>
    expect((await fought({ red: "mauler", blue: "hulk", rules: "steady", turn_limit: 1 }, 200)).p_red).toBe(0));
});

describe("a fleet breaks", () => {
  // The hammer sinks a ship a turn, in the order in which they are typed.
  test.each([
    ["4 raft", "50%", 2],
    ["4 raft", "51%", 3],
    ["4 raft", "none", 4],
    ["barge + 3 raft", "50%", 1],
    ["3 raft + barge", "50%", 3],
  ])("%s at %s, by mass, in turn %i", async (blue, blue_breaks_at, turns) => {
    const row = await fought({ red: "hammerer", blue, blue_breaks_at, targeting: "in-order" }, 20);
    expect(row).toMatchObject({ p_red: 1, mean_turns: turns, mean_losses_blue: turns });
  });

  test("and if both do at once, neither wins", async () => {
    const setup = { red: "hammerer + 2 raft", blue: "hammerer + 2 raft", fire: "simultaneous", breaks_at: "50%" };
    expect(await fought(setup, 20)).toMatchObject({ p_mutual: 1, mean_turns: 1 });
  });
});

describe("a victory on points", () => {
  // The pinner takes a box a turn. With no weapon and no rows of its own to lose, a target is crippled only by two rows.
  test.each([
    // A quarter of 200 against nothing.
    [{ red: "pinner", blue: "hulk", turn_limit: 1 }, "p_red"],
    [{ red: "hulk", blue: "hulk", turn_limit: 1 }, "p_stalemate"],
    [{ red: "raft", blue: "dented", turn_limit: 1 }, "p_stalemate"],
    // A raft is sunk for all its 30, and the hulk is scratched for 50.
    [
      { red: "raft + pinner", blue: "hulk + hammerer", turn_limit: 1, targeting: "in-order", fire: "simultaneous" },
      "p_red",
    ],
    // Two rafts make 60.
    [{ red: "2 raft + pinner", blue: "hulk + hammerer", turn_limit: 2, targeting: "in-order" }, "p_blue"],
    // Two rows of the hulk make 100, against three rafts.
    [{ red: "3 raft + mauler", blue: "hulk + 3 hammerer", turn_limit: 1, targeting: "in-order" }, "p_red"],
  ])("%j gives %s", async (setup, result) =>
    expect((await fought({ ...setup, victory: "points" }, 20))[result]).toBe(1),
  );
});

describe("a convoy", () => {
  // From speed 6 at thrust 2 it covers 8, 18, 30, 44, 60 and 78 inches.
  test.each([
    [{ range: 36 }, 5],
    [{ movement: "cinematic", pilot: "drift", blue_speed: 0 }, 6],
    [{ movement: "vector", pilot: "drift", range: 30 }, 5],
  ])("that nobody stops gets through, with %j", async (setup, mostTurns) => {
    const row = await fought({ red: "hulk", red_convoy: "3 raft", blue: "hulk", ...setup }, 50);
    expect(row).toMatchObject({ p_red: 1, mean_losses_red: 0 });
    expect(row.mean_escaped).toBeGreaterThanOrEqual(2);
    expect(row.mean_turns).toBeLessThanOrEqual(mostTurns);
    expect(row.mean_turns).toBeGreaterThanOrEqual(mostTurns - 1);
  });

  test.each([
    ["3 raft", 2],
    ["4 raft", 2],
    ["5 raft", 3],
  ])("of %s draws the fire, and has lost once %i are sunk", async (red_convoy, turns) =>
    expect(await fought({ red: "hulk", red_convoy, blue: "hammerer" }, 20)).toMatchObject({
      ...{ p_blue: 1, mean_turns: turns, mean_escaped: 0 },
    }),
  );

  test("has lost when the turns run out", async () =>
    expect((await fought({ red: "hulk", blue_convoy: "raft", blue: "hulk", turn_limit: 2 }, 20)).p_red).toBe(1));
});

test.each([
  ["--breaks-at 50", "50%"],
  ["--red-convoy freighter --victory points", "points cannot decide"],
  ["--red-convoy fb-freighter", "do not mix"],
])("battle %s is refused", async (flags, cause) =>
  expect(await anorak(`battle --red frigate --blue frigate ${flags}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  }),
);
