import { describe, expect, test } from "vitest";
import { streamKey } from "../../../../batch/seeds.js";
import { runScenario } from "../../../../index.js";
import { movingBy } from "../../../../testing/battles.js";
import { anorak, csv, folderWith, houseRule, meanOver, THOROUGH } from "../../../../testing/helpers.js";
import { planFor } from "../../../../testing/plans.js";
import { BATTLE_CONTEST } from "../../battle/tournament/tournament.js";

const FMA = `
  score = max(d(shift(hull, coasting - rear)) + screens, d(ecm))
  aim = d(shift(crew, firecons - 1))
  out damage = sum(for w in (dice)d(beam): table (w > score) + (aim > score) {0: 0, 1: minor, 2: major})`;

const CLASSIC = `
  out damage = sum(for w in (dice)d(beam):
    if torpedo then (if w >= band + 2 then major else 0)
    else table screens {
      0: table w {4..5: minor, 6: major, else: 0},
      1: table w {5: minor, 6: major, else: 0},
      2: table w {5..6: minor, else: 0},
      3: table w {6: minor, else: 0}})`;

const definitions = {
  rulesets: { "own-fma": { extends: "fma", salvo: FMA }, "own-classic": { extends: "classic", salvo: CLASSIC } },
  weapons: { lance: { bands: [18, 30], dice: 2, minor: "d{1, 1, 3}", major: "2d4", screens: false } },
};

/** The widest gap between any chance of any amount of damage under a rule and under its formula. */
async function widestGap(rules, setup) {
  const { distribution } = await runScenario({
    kind: "salvo",
    method: "exact",
    ...definitions,
    setup: { ...setup, rules: [rules, `own-${rules}`] },
  });
  const keyOf = (row) => JSON.stringify([...Object.keys(setup).map((name) => row[name]), row.value]);
  const [built, own] = [rules, `own-${rules}`].map(
    (name) =>
      new Map(distribution.filter((it) => it.rules === name && it.measure === "damage").map((it) => [keyOf(it), it])),
  );
  const gaps = [...new Set([...built.keys(), ...own.keys()])].map((key) =>
    Math.abs((built.get(key)?.probability ?? 0) - (own.get(key)?.probability ?? 0)),
  );
  expect(gaps.length).toBeGreaterThan(500);
  return gaps.reduce((a, b) => Math.max(a, b));
}

describe("a built-in rule written as a formula", () => {
  const weapons = ["C", "A+3B", "2PT", "A+B+PT", "lance+2C"];

  test("FMA has the same odds in every cell", async () => {
    const setup = { weapons, range: [5, 20], crew: ["green", "veteran"], hull: ["escort", "supership"] };
    const more = THOROUGH
      ? { screens: [0, 2], ecm: ["none", "d8"], firecons: [2, 4], rear: [false, true] }
      : { screens: 2, ecm: "d8", firecons: 4, rear: true };
    const screens = THOROUGH ? "0..3" : 1;
    expect(await widestGap("fma", { ...setup, ...more, beam: "d10" })).toBeLessThan(1e-12);
    expect(
      await widestGap("fma", { ...setup, weapons: "2A+3B", salvos: [1, 2], coasting: [false, true], screens }),
    ).toBeLessThan(1e-12);
  });

  test("so has classic fire", async () => {
    expect(await widestGap("classic", { weapons, range: [3, 9, 15, 24], screens: "0..3" })).toBeLessThan(1e-12);
  });

  // With the same random numbers, equal odds must give the very same battles.
  test.each(
    ["fma", "classic"].flatMap((rules) => ["line", "vector", "cinematic"].map((movement) => [rules, movement])),
  )("%s fights the same battles under %s movement, with every doctrine", async (rules, movement) => {
    const setup = { red: "2 destroyer + light-cruiser", blue: "battleship", ...movingBy(movement) };
    const doctrine = ["best", "concentrate", "split"];
    const { cells } = await planFor("battle", { ...setup, doctrine, rules: [rules, `own-${rules}`] }, definitions);
    const fought = cells.all.map(({ work }) =>
      BATTLE_CONTEST.counter(work.subject().setup)({
        key: streamKey(1, "same"),
        first: 0,
        trials: THOROUGH ? 300 : 40,
      }),
    );
    const of = (name) => fought.filter((_, at) => cells.all[at].settings.rules === name).map((it) => it.counts);
    expect(of(rules)).toHaveLength(3);
    expect(of(`own-${rules}`)).toEqual(of(rules));
  });
});

describe("a rule of the designer's own", () => {
  const mean = async (salvo, setup, more = {}) =>
    (await houseRule("salvo", { extends: "fma", salvo, ...more }, { weapons: "2C", ...setup })).mean;

  test("screens that remove the best die", async () => {
    const salvo = "score = d(hull); out damage = count(lowest((dice)d(beam), dice - screens) > score)";
    const expected = meanOver([8, 8, 8], (score, a, b) => Math.min(a, b) > score);
    expect(await mean(salvo, { screens: 1 })).toBeCloseTo(expected, 12);
  });

  test("a throw that no group's dice enter is made once for the salvo", async () => {
    const rule = { extends: "fma", salvo: "gate = d2 - 1; out damage = gate * sum((dice)d(beam))" };
    expect(
      (await houseRule("salvo", rule, { weapons: "C+big" }, { weapons: { big: { bands: [12], dice: "d10" } } })).p_zero,
    ).toBeCloseTo(0.5, 12);
  });

  test("params take the ruleset's values", async () => {
    const salvo = "param bonus = 0; out damage = dice * (d4 + bonus)";
    expect([await mean(salvo), await mean(salvo, {}, { params: { bonus: 2 } })]).toEqual([5, 9]);
  });

  test.each([
    ["out hits = dice", "salvo needs a line that starts out damage"],
    ["out damage = dise", 'unknown name "dise". Did you mean "dice"'],
    ["out damage = d6 - 3", /damage.*(negative|below 0)/],
    ['out damage = grade == "grean"', "green"],
  ])("%s is refused", async (salvo, message) => {
    await expect(mean(salvo)).rejects.toThrow(message);
  });

  test("a shot that is out of reach is refused by name before any battle", async () => {
    const salvo = "p = (dice * 12)d20; out damage = sum(cancel(p <= 40d20)) % 7 + max(sets(p))";
    const battle = houseRule(
      "battle",
      { extends: "fma", salvo },
      { movement: "line", red: "battleship", blue: "frigate" },
    );
    await expect(battle).rejects.toThrow(/battleship/);
  });
});

test("a weapon's damage can be a formula", async () => {
  const slug = { bands: [6], dice: 1, to_hit: [2], major: "d{2, 2, 4, 4, 4, 4}", screens: false };
  const row = await houseRule("salvo", { extends: "classic" }, { weapons: "slug", range: 3 }, { weapons: { slug } });
  expect(row.mean).toBeCloseTo(25 / 9, 12);
});

test("init house-rule writes FMA, ready to edit", async () => {
  const folder = folderWith();
  await anorak("init house-rule", folder);
  const { stdout, status } = await anorak("check house-rule.yaml --method exact", folder);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/the same as that under fma/)]);
  const rolled = 'salvo --include house-rule.yaml --rules mine --weapons B --rolled "defence 3; crew 5; weapons 1 6"';
  // The crew die beats 3, so the 1 is a minor hit and the 6 a major.
  expect(csv((await anorak(`${rolled} --format csv`, folder)).stdout)).toMatchObject([{ damage: "3" }]);
});
