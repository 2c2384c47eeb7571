import { describe, expect, test } from "vitest";
import { runScenario } from "../../../../index.js";
import { anorak, errorsFrom, folderWith, houseRule, meanOver, THOROUGH } from "../../../../testing/helpers.js";
import { plainBattles } from "../../../../testing/oracles/plain-battle/battle.js";
import { errorsOf, FIGHTS, PAIRINGS, scoresOf } from "../../../../testing/oracles/plain-battle/compare.js";
import { TOTAL } from "../../../../testing/oracles/plain-battle/fire.js";
import { INVENTED, OWN_WEAPONS } from "../../../../testing/oracles/plain-battle/ships.js";
import { planFor } from "../../../../testing/plans.js";

const weapons = { P: { bands: [12], dice: 3, minor: 1, major: 3 } };
const ARMOUR = "out damage = max(0, damage - 2)";
const TABLE = "out damage = sum(for w in (dice)d6: table w {1..3: 0, 4..5: minor, 6: major})";
const beam = (face, major = 2) => [0, 0, 0, 1, 1, major][face - 1];
const less2 = (damage) => Math.max(0, damage - 2);
const near = (value) => expect.closeTo(value, 10);
const row = (ruleset, setup, more) => houseRule("salvo", ruleset, { range: 6, ...setup }, { weapons, ...more });
const meanOf = async (...asked) => (await row(...asked)).mean;

test.each(["out damage = damage + crew", "out damage = damage + * 2"])("a mistake in %s is quoted as typed", (total) =>
  expect(row({ extends: "fma", total }, { weapons: "C" })).rejects.toThrow(`\n  ${total}\n`),
);

describe("a total formula sees the whole salvo", () => {
  test.each([{}, { salvo: TABLE }])("flat armour comes off mixed weapons once: %j", async (own) => {
    const expected = meanOver([6, 6, 6, 6, 6, 6], (...faces) =>
      less2(faces.reduce((sum, face, at) => sum + beam(face, at < 3 ? 2 : 3), 0)),
    );
    expect(expected).toBeCloseTo(2.59, 2);
    expect(await meanOf({ extends: "classic", ...own, total: ARMOUR }, { weapons: "A+P" })).toEqual(near(expected));
  });

  test("under FMA, shared or not", async () => {
    const die = (hull, crew, face) => (crew > hull) + (face > hull);
    const shared = meanOver([8, 8, 8, 8], (hull, crew, a, b) => less2(die(hull, crew, a) + die(hull, crew, b)));
    const apart = meanOver([8, 8, 8, 8, 8, 8], (a, b, c, ...more) => less2(die(a, b, c) + die(...more)));
    expect(await meanOf({ extends: "fma", total: ARMOUR }, { weapons: "B" })).toEqual(near(shared));
    expect(await meanOf({ extends: "fma-unshared", total: ARMOUR }, { weapons: "B" })).toEqual(near(apart));
  });

  test("each salvo has its own, with its own dice", async () => {
    const setup = { weapons: "2B", salvos: 2 };
    const one = meanOver([6, 6], (a, b) => less2(beam(a) + beam(b)));
    expect(await meanOf({ extends: "classic", total: ARMOUR }, setup)).toEqual(near(2 * one));
    expect((await row({ extends: "classic", total: "d2 - 1 + 0 * damage" }, setup)).p_zero).toEqual(near(1 / 4));
  });

  test("it is given the crew and the target, even under classic fire", async () => {
    const total = `damage + dice + 10 * screens + 100 * firecons + sides(hull) + sides(ecm) + rear + 2 * coasting
      + (if grade == "green" and class == "capital" then 1000 else 0)`.replace("\n", "");
    const target = { screens: 3, hull: "capital", ecm: "d4", rear: true, coasting: true };
    const mean = await meanOf({ extends: "classic", total }, { weapons: "A", crew: "green", firecons: 2, ...target });
    expect(mean).toEqual(near(3 / 6 + 3 + 30 + 200 + 6 + 4 + 1 + 2 + 1000));
  });

  test("screens are 0 for a salvo that ignores them", async () => {
    const ruleset = { extends: "classic", total: "max(0, damage - screens)" };
    expect(await meanOf(ruleset, { weapons: "PT", screens: 2 })).toEqual(near((4 / 6) * 3.5));
  });

  test("damage that spans more than a formula's biggest die", async () => {
    const own = { weapons: { nuke: { bands: [12], dice: 2, minor: 700, major: 1100 } } };
    const worth = (face) => [0, 700, 1100][beam(face)];
    const expected = meanOver([6, 6], (a, b) => Math.floor((worth(a) + worth(b)) / 300));
    expect(await meanOf({ extends: "classic", total: "damage / 300" }, { weapons: "nuke" }, own)).toEqual(
      near(expected),
    );
  });

  test("the usual jackpot follows the most that is left", async () => {
    const { jackpot_at } = await row({ extends: "classic", total: "min(damage, 8)" }, { weapons: "4A" });
    expect(jackpot_at).toBe(6);
  });
});

test("it is inherited, may be a named formula, and shares params with salvo", async () => {
  const rulesets = {
    plated: { extends: "classic", total: "plates" },
    own: { extends: "plated", salvo: "param each = 1; out damage = each * dice", params: { armour: 4, each: 3 } },
    thin: { extends: "own", params: { armour: 1 } },
  };
  const formulas = { plates: "param armour = 2\nout damage = max(0, damage - armour)" };
  const setup = { weapons: "A", rules: ["own", "thin"] };
  const { summary, notes } = await runScenario({ kind: "salvo", method: "exact", rulesets, formulas, setup });
  expect([summary.map(({ mean }) => mean), notes]).toEqual([[5, 8], []]);
});

test("saves are simulated, and scored from real dice", async () => {
  const rulesets = { saves: { extends: "classic", total: "out damage = count((damage)d6 < 5)" } };
  const setup = { weapons: "B", rules: "saves" };
  const scenario = { kind: "salvo", method: "simulate", trials: 100_000, rulesets, setup };
  const [{ p_zero }] = (await runScenario(scenario, { seed: 1, workers: 1 })).summary;
  const unhurt = meanOver([6, 6], (a, b) => (1 / 3) ** (beam(a) + beam(b)));
  expect(errorsFrom(p_zero, unhurt, 100_000)).toBeLessThan(4);
  const line = 'salvo --weapons B --rules saves --include r.json --rolled "weapons 6 4; total 1 5 4" --format json';
  const { stdout, stderr } = await anorak(line, folderWith({ "r.json": JSON.stringify({ rulesets }) }));
  expect(JSON.parse(stdout || "[]"), stderr).toMatchObject([{ damage: 2, hits: 2 }]);
});

describe("under the Fleet Book", () => {
  test("the penetrating part is held to the total, and armour meets the rest", async () => {
    const hit = (face, damage) => (face >= 2 ? damage : 0);
    const over = (read) =>
      meanOver([6, 6, 6, 6], (a, x, b, y) => {
        const damage = Math.min(4, hit(a, x) + hit(b, y));
        return read(damage, Math.min(damage, (hit(a, x) >> 1) + (hit(b, y) >> 1)));
      });
    expect(await row({ extends: "fleet-book", total: "min(4, damage)" }, { weapons: "2PT", armour: 3 })).toMatchObject({
      mean: near(over((damage) => damage)),
      mean_penetrating: near(over((_, part) => part)),
      mean_hull: near(over((damage, part) => Math.max(damage - 3, part))),
    });
  });

  test("a total that changes nothing leaves the exact odds of many rerolled dice", async () => {
    const setup = { weapons: "6 beam3 + PT + kgun3", armour: 5, rules: ["fleet-book", "same"] };
    const rulesets = { same: { extends: "fleet-book", total: "damage" } };
    const [book, same] = (await runScenario({ kind: "salvo", method: "exact", rulesets, setup })).summary;
    for (const metric of ["mean", "sd", "mean_hull", "mean_penetrating"])
      expect(same[metric], metric).toBeCloseTo(book[metric], 8);
  });

  test("real dice with rerolls", async () => {
    const rulesets = { plated: { extends: "fleet-book", total: ARMOUR } };
    const line = 'salvo --weapons beam2 --rules plated --include r.json --rolled "weapons 6 1; rerolls 6 4"';
    const folder = folderWith({ "r.json": JSON.stringify({ rulesets }) });
    const { stdout, stderr } = await anorak(`${line} --format json`, folder);
    expect(JSON.parse(stdout || "[]"), stderr).toMatchObject([{ damage: 3, penetrating: 3 }]);
  });
});

describe("in battles", () => {
  test("the engine agrees with the plain battle, under every doctrine", async () => {
    const cases = [0, 8, 16, 18, 26, 34].map((at) => ({ ...FIGHTS[1], rules: "capped", ...PAIRINGS[at] }));
    const scenario = { kind: "battle", weapons: OWN_WEAPONS, ships: INVENTED, rulesets: { capped: TOTAL }, cases };
    const { summary } = await runScenario(scenario, { trials: 800, seed: 1, workers: 1 });
    const differences = (mistake) =>
      scoresOf(
        cases.map((settings, at) => ({
          settings,
          errors: errorsOf(summary[at], plainBattles({ ...settings, ...mistake }, THOROUGH ? 200 : 80, at)),
        })),
      ).filter(({ z }) => !(Math.abs(z) < 4.5));
    expect(differences({})).toEqual([]);
    expect(differences({ rules: "classic" })).not.toEqual([]);
  });

  test.each([
    ["fma", "destroyer"],
    ["fleet-book", "fb-destroyer"],
  ])("under %s, nothing gets past a total of 0, and each total has trials of its own", async (parent, ship) => {
    const rulesets = { wall: { extends: parent, total: "param most = 0; min(damage, most)" } };
    const setup = { movement: "line", red: ship, blue: ship, rules: "wall" };
    const vary = { "rulesets.wall.params.most": [0, 99] };
    const { summary } = await runScenario({ kind: "battle", rulesets, setup, vary }, { trials: 100, workers: 1 });
    expect(summary[0].p_stalemate).toBe(1);
    expect(summary[1].p_stalemate).toBeLessThan(0.5);
  });

  test("a crew that only the total reads tells battles apart", async () => {
    const rulesets = { keen: { extends: "classic", total: 'damage + (grade == "veteran")' } };
    const setup = { red: "frigate", blue: "frigate", rules: "keen", red_crew: ["green", "veteran"] };
    const { cells } = await planFor("battle", setup, { rulesets });
    expect(new Set(cells.all.map(({ work }) => work.key)).size).toBe(2);
  });
});

test.each([
  ["salvo", "classic", { weapons: "A", hull: "fighter" }, ARMOUR, "a fighter's checks and abilities"],
  ["battle", "classic", { red: "starfury", blue: "scout" }, ARMOUR, "a fighter's checks and abilities"],
  ["battle", "fleet-book", { red: "gun", blue: "onion" }, ARMOUR, "must pierce the layers of onion"],
  ["battle", "fleet-book", { red: "fb-frigate", blue: "onion" }, ARMOUR, "each reroll of beam2 must pierce the layers"],
  ["salvo", "fma", { weapons: "A" }, "damage - 2", /total formula of house.* must never be negative/],
  ["salvo", "fma", { weapons: "A" }, "damage + major", 'unknown name "major"'],
  ["salvo", "fma", { weapons: "A" }, "out harm = damage", "total needs a line that starts out damage"],
])("a %s under %s is refused: %j with %s", (kind, parent, setup, total, message) => {
  const hull = { edition: "fleet-book", mass: 60, thrust: 4 };
  const ships = { gun: { ...hull, weapons: "kgun3" }, onion: { ...hull, armour: [2, 2] } };
  return expect(houseRule(kind, { extends: parent, total }, setup, { ships })).rejects.toThrow(message);
});
