import { describe, expect, test } from "vitest";
import { runScenario } from "../../../../index.js";
import { anorak, folderWith, houseRule, meanOver } from "../../../../testing/helpers.js";

const weapons = {
  P: { bands: [12], dice: 3, minor: 1, major: 3 },
  ghost: { bands: [24], dice: 1, screens: false },
};
const ships = { mixed: { mass: 30, thrust: 4, weapons: "A+P" } };
const EACH = (pool) => `sum(for w in ${pool}: table w {1..3: 0, 4..5: minor, 6: major})`;
const PLAIN = EACH("(dice)d6");
const row = (salvo, setup, parent = "classic") =>
  houseRule("salvo", { extends: parent, salvo }, { weapons: "A+P", range: 6, ...setup }, { weapons });

describe("a salvo formula whose answer would come from its groups", () => {
  test.each([
    ["flat armour", `out damage = max(0, ${PLAIN} - 2)`],
    ["a flat bonus", `out damage = ${PLAIN} + 1`],
    ["a thrown bonus", `bonus = d6; out damage = ${PLAIN} + bonus`],
    ["a cap that no group reaches alone", `out damage = min(10, ${PLAIN})`],
    ["the best dice", `out damage = ${EACH("highest((dice)d6, 4)")}`],
    ["a threshold on dice", `out damage = ${EACH("(dice)d(if dice > 4 then 6 else 5)")}`],
    ["one reroll", `thrown = (dice + 1)d6; out damage = ${EACH("highest(thrown, dice)")}`],
    ["one damage roll for all hits", "out damage = count((dice)d6 > 3) * d(major) + 0 * minor"],
    ["no dice at all", "out damage = minor + major"],
    ["a cap on hits", `out damage = ${PLAIN}; out hits = min(dice, 4)`],
  ])("is refused for mixed weapons, and answers for like ones: %s", async (_, salvo) => {
    await expect(row(salvo)).rejects.toThrow(/read once for each sort of weapon.* total: out damage =/);
    expect((await row(salvo, { weapons: "2P" })).mean).toBeGreaterThan(0);
  });

  test("in simulations, real dice and battles too", async () => {
    const rulesets = { armour: { extends: "classic", salvo: `out damage = max(0, ${PLAIN} - 2)` } };
    const folder = folderWith({ "a.json": JSON.stringify({ weapons, ships, rulesets }) });
    for (const line of [
      "salvo --weapons A+P --method simulate",
      'salvo --weapons A+P --rolled "damage 1 2 3 4 5 6"',
      "battle --movement line --red mixed --blue frigate",
    ]) {
      const refusal = { status: 2, stderr: expect.stringContaining("total:") };
      expect(await anorak(`${line} --rules armour --include a.json`, folder), line).toMatchObject(refusal);
    }
  });

  test.each([
    ["band", "aim = d(shift(crew, 1 - band)); out damage = count((dice)d(beam) < aim)", "aim"],
    ["screens", "guard = (1 + screens)d(hull)kh1; out damage = count((dice)d(beam) > guard)", "guard"],
  ])("a throw for the salvo whose dice differ by %s is refused", async (_, salvo, name) => {
    const setup = { weapons: "B+ghost", range: 20, screens: 1 };
    await expect(row(salvo, setup, "fma")).rejects.toThrow(`throws ${name} once for the salvo, but with other dice`);
  });
});

describe("what does not depend on them is played", () => {
  const setup = { weapons: "B+ghost", range: 20 };

  test("a sum over dice", async () => {
    expect((await row(`out damage = ${PLAIN}`)).mean).toBeCloseTo((3 * 4 + 3 * 5) / 6, 12);
  });

  test("a named throw for each band", async () => {
    const salvo = `near = d(crew); far = d(shift(crew, -1))
      out damage = count((dice)d(beam) < (if band == 1 then near else far))`;
    const expected = meanOver([8, 6, 8, 8], (near, far, b, ghost) => (b < far) + (ghost < near));
    expect((await row(salvo, setup, "fma")).mean).toBeCloseTo(expected, 12);
  });

  test("screens that remove a die from the only group that they stop", async () => {
    const salvo = "score = d(hull); out damage = count(lowest((dice)d(beam), dice - screens) > score)";
    const expected = meanOver([8, 8, 8, 8], (score, a, b, ghost) => (Math.min(a, b) > score) + (ghost > score));
    expect((await row(salvo, { ...setup, range: 6, screens: 1 }, "fma")).mean).toBeCloseTo(expected, 12);
  });
});

test.each([
  ["out damage = count((dice)d10 >= 7)", "3d10, by formula"],
  ["out damage = count((2 * dice)d(beam) >= 5)", "6d6, by formula"],
  ["guard = d12; out damage = count((dice)d10! > guard)", "3d10, by formula"],
  ["out damage = sum(repeat dice: d20 > 9)", "3d20, by formula"],
  ["out damage = sum(for w in (dice)d8: if w > 4 then d6 else 0)", "3d8, by formula"],
  ["out damage = sum((dice)d{0, 0, 1})", "by formula"],
  ["out damage = sum((dice + d3)d6)", "by formula"],
  ["out damage = 2d6", "by formula"],
])("%s is shown as %s", async (salvo, dice) => {
  expect((await row(salvo, { weapons: "A" })).dice).toBe(dice);
});

describe("a part of a formula that cannot count", () => {
  const rulesets = {
    idle: { extends: "classic", salvo: "out damage = dice; out penetrating = dice" },
    unread: { extends: "classic", salvo: "param armour = 2; out damage = dice" },
    slip: { extends: "classic", salvo: "out damage = count((dice)d6 + 1 >= 5)" },
    whole: { extends: "classic", total: "out damage = damage; out hits = 1" },
    tank: { extends: "dice", hit: 'margin = d6 - armour; out outcome = "none"' },
  };

  test.each([
    ["salvo", { weapons: "A", rules: "idle" }, "it can give only damage and hits, and not penetrating"],
    ["salvo", { weapons: "A", rules: "unread" }, "nothing in it uses armour"],
    ["salvo", { weapons: "A", rules: "slip" }, "so count would test one number"],
    ["battle", { red: "scout", blue: "scout", rules: "whole" }, "it can give only damage, and not hits"],
    ["armour", { weapon: "MDC/3", armour: 3, rules: "tank" }, "nothing in it uses margin"],
  ])("is refused when it is asked for: %s %j", (kind, setup, message) =>
    expect(runScenario({ kind, rulesets, setup })).rejects.toThrow(message),
  );

  test("does not stop its file from loading", async () => {
    const { summary } = await runScenario({ kind: "salvo", method: "exact", rulesets, setup: { weapons: "A" } });
    expect(summary).toHaveLength(1);
  });
});
