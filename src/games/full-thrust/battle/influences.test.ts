import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runScenario } from "../../../index.js";
import { battleFor, movingBy, storiesOf } from "../../../testing/battles.js";
import { errorsFrom } from "../../../testing/helpers.js";
import { Fight } from "./bridge/fight.js";
import { sharesIn } from "./tournament/tournament.js";

const rowsOf = async (scenario) => (await runScenario({ kind: "battle", ...scenario }, { workers: 1 })).summary;
const gun = (to_hit) => ({ bands: [99], dice: 1, to_hit, major: 1, points: 1 });
const boat = (weapons) => ({ mass: 2, thrust: 2, weapons });

test("the order in which a fleet is typed matters only under listed", async () => {
  const trials = 40_000;
  const rows = await rowsOf({
    trials,
    weapons: { gun: gun(2), popgun: gun(6) },
    ships: { big: boat("gun"), small: boat("popgun") },
    setup: {
      rules: "classic",
      movement: "line",
      red: ["big + small", "small + big"],
      blue: "small + big",
      firing_order: ["strongest", "listed"],
    },
  });
  for (const [at, chance] of [0.5, 0.7773, 0.5, 0.5].entries()) {
    expect(errorsFrom(rows[at].p_red, chance, trials)).toBeLessThan(4.5);
  }
});

test.each([
  [20, 4, 10],
  [20, 6, 20 / 6],
  // Ten targets get two shots and ten get one.
  [30, 4, 10 * 0.75 + 10 * 0.5],
])("under simultaneous fire, %i boats that hit on %i+ share out twenty targets", async (boats, toHit, kills) => {
  const setup = {
    rules: "classic",
    movement: "line",
    red: `${boats} boat`,
    blue: "20 boat",
    fire: "simultaneous",
    turn_limit: 1,
  };
  const more = { trials: 1000, weapons: { gun: gun(toHit) }, ships: { boat: boat("gun") } };
  for (const row of await rowsOf({ ...more, setup: { ...setup, targeting: ["threat", "weakest", "in-order"] } })) {
    expect(Math.abs(row.mean_losses_blue - kills)).toBeLessThan((4.5 * Math.sqrt(5)) / Math.sqrt(1000));
  }
  const [piled] = await rowsOf({ ...more, setup: { ...setup, doctrine: "concentrate" } });
  expect(piled.mean_losses_blue).toBeLessThanOrEqual(1);
});

describe.each(["line", "vector"])("under %s movement", (movement) => {
  // Few sizes and weapons, so that ties in strength, boxes and threat are common.
  const design = fc.record({
    mass: fc.constantFrom(8, 20),
    thrust: fc.constantFrom(2, 6),
    weapons: fc.subarray(["B", "B:F", "2C", "lance", "PT"], { minLength: 1, maxLength: 3 }),
    firecons: fc.constantFrom(1, 2),
    screens: fc.nat(1),
  });
  const fleet = fc.array(fc.nat(2), { minLength: 2, maxLength: 4 });
  const battles = fc.record({
    designs: fc.tuple(design, design, design),
    red: fleet,
    blue: fleet,
    rules: fc.constantFrom("fma", "classic"),
    fire: fc.constantFrom("alternate", "simultaneous"),
    targeting: fc.constantFrom("threat", "weakest"),
    doctrine: fc.constantFrom("best", "split"),
  });

  async function fight({ designs, red, blue, ...setup }, trials, names = ["a", "b", "c"], order = (list) => list) {
    const ships = designs.map((it, at) => [names[at], { ...it, weapons: order(it.weapons) }]);
    const typed = (list) => order(list.map((at) => names[at])).join(" + ");
    const [row] = await rowsOf({
      trials,
      weapons: { lance: { bands: [12, 24], dice: [2, 1], major: 3 } },
      ships: Object.fromEntries(ships),
      setup: { ...setup, ...movingBy(movement), turn_limit: 12, red: typed(red), blue: typed(blue) },
    });
    return row;
  }

  test("retyping fleets and weapons, and renaming ships, changes no figure", async () => {
    const figures = ({ red, blue, ...rest }) => rest;
    const law = fc.asyncProperty(battles, async (battle) => {
      const retyped = await fight(battle, 30, ["z", "y", "x"], (list) => list.toReversed());
      expect(figures(retyped)).toEqual(figures(await fight(battle, 30)));
    });
    await fc.assert(law, { seed: 7, numRuns: 12 });
  });

  test("swapping the colours swaps the result", async () => {
    const trials = movement === "line" ? 4000 : 500;
    const scores = [];
    for (const battle of fc.sample(battles, { seed: 8, numRuns: 8 })) {
      const [one, other] = [
        await fight(battle, trials),
        await fight({ ...battle, red: battle.blue, blue: battle.red }, trials),
      ];
      // Red's wins less blue's, over both battles. Each trial adds 1, 0 or -1.
      const spread = ({ p_red, p_blue }) => p_red + p_blue - (p_red - p_blue) ** 2;
      const lean = one.p_red - one.p_blue + other.p_red - other.p_blue;
      scores.push(lean / Math.sqrt((spread(one) + spread(other) + 1 / trials) / trials));
    }
    expect(Math.max(...scores.map(Math.abs))).toBeLessThan(4);
    expect(Math.abs(scores.reduce((sum, score) => sum + score)) / Math.sqrt(scores.length)).toBeLessThan(4);
  });
});

test("the order in which weapons are typed does not change how they are dealt", async () => {
  const weapons = { lance: { bands: [12, 24], dice: [2, 1], major: 3 } };
  const setup = { weapons: ["lance + 2B", "2B + lance"], salvos: 2, firecons: 4 };
  const { summary } = await runScenario({ kind: "salvo", method: "exact", weapons, setup });
  expect(summary[0].mean).toBe(summary[1].mean);
});

test("the strongest ship stands in the middle of the line", async () => {
  const [{ units, events }] = await storiesOf(
    { pilot: "pursue", red: "2 scout + battleship + 2 frigate", blue: "scout", movement: "vector" },
    1,
  );
  const fromLeft = events
    .filter(({ turn, unit }) => turn === 0 && units[unit].side === "red")
    .sort((a, b) => a.x - b.x);
  expect(fromLeft.map(({ unit }) => units[unit].ship)).toEqual(["scout", "frigate", "battleship", "frigate", "scout"]);
});

describe("fleets that can never meet", () => {
  /** The trials' results and damage, and how many turns were really flown. */
  function flown(battle, trials, isPatient = false) {
    let turns = 0;
    let damage = 0;
    const heeded = {
      isPatient,
      ordnance: new Proxy({}, { get: () => () => {} }),
      turned: (turn) => (turns += Math.sign(turn)),
      landed: (boxes) => (damage += boxes),
    };
    const observer = new Proxy(heeded, { get: (it, key) => it[key] ?? (() => {}) });
    const tally = new Fight(battle, { observer }).count({ key: new Int32Array(8), first: 0, trials }, sharesIn(battle));
    return { endings: [tally, damage], turns };
  }

  test.each([
    { red: "3 destroyer", blue: "3 destroyer", pilot: "evade" },
    { pilot: "pursue", red: "battleship", blue: "2 corvette", blue_pilot: "evade", range: 80 },
    { pilot: "pursue", red: "destroyer", blue: "destroyer", blue_pilot: "evade", range: 100, speed: 0 },
    { red: "scout", blue: "scout", pilot: "drift", speed: 40 },
  ])("stop early: %j", async (setup) => {
    const { turns } = flown(await battleFor({ ...setup, movement: "vector", turn_limit: 1000 }), 20);
    expect(turns / 20).toBeLessThan(100);
  });

  test("and stopping changes no result", async () => {
    const fleet = fc.constantFrom(
      "scout",
      "2 destroyer",
      "battleship",
      "corvette + superdreadnought",
      "starfury + frigate",
    );
    const pilot = fc.constantFrom("evade", "evade", "drift", "pursue", "joust");
    const battles = fc.record({
      red: fleet,
      blue: fleet,
      red_pilot: pilot,
      blue_pilot: pilot,
      range: fc.nat(120),
      speed: fc.nat(30),
    });
    let saved = 0;
    const law = fc.asyncProperty(battles, async (battle) => {
      const setup = { ...battle, movement: "vector", turn_limit: 60, unplayed: "ignore" };
      const fought = await battleFor(setup);
      const [quick, slow] = [flown(fought, 4), flown(fought, 4, true)];
      expect(quick.endings).toEqual(slow.endings);
      saved += slow.turns - quick.turns;
    });
    await fc.assert(law, { seed: 9, numRuns: 60 });
    expect(saved).toBeGreaterThan(1000);
  });
});
