import { describe, expect, test } from "vitest";
import { runScenario } from "../../../../index.js";
import { anorak, folderWith, meanOver } from "../../../../testing/helpers.js";
import { planFor } from "../../../../testing/plans.js";

const gun = (keys) => ({ bands: [36], dice: 1, mass: 1, points: 3, ...keys });
const SIX = [0, 0, 0, 0, 0, 1];
const weapons = {
  graser: gun({ dice: "2d12" }),
  lance: gun({ to_hit: 6, major: 6 }),
  spark: gun({ faces: SIX }),
  heavy: gun({ major: 6 }),
  tenner: gun({ dice: "d10", to_hit: 6, major: 1 }),
  dual: gun({ faces: SIX, major: 3 }),
  sixer: gun({ dice: "2d6", to_hit: 6 }),
  keen: gun({ dice: "d6+1" }),
  split: gun({ to_hit: 4, minor: 3 }),
  fading: gun({ bands: [6, 12, 18], dice: ["d10", "d8", "2d6"] }),
  "fb-tenner": gun({ dice: "d10", to_hit: 6, effect: "normal" }),
  "fb-dual": gun({ faces: SIX, major: 3, effect: "normal" }),
};
const FLAT = "out damage = count((dice)d6 >= 4)";
const FULL = "out damage = sum(for w in (dice)d(beam): if w > 5 then major else 0)";
const OURS = {
  weapons,
  ships: Object.fromEntries(
    Object.keys(weapons)
      .slice(0, 4)
      .map((it) => [it, { mass: 20, thrust: 4, weapons: it }]),
  ),
  rulesets: {
    "flat-fma": { extends: "fma", salvo: FLAT },
    "full-fma": { extends: "fma", salvo: FULL },
    "full-classic": { extends: "classic", salvo: FULL },
    "flat-book": { extends: "fleet-book", salvo: FLAT },
    capped: { extends: "fma", total: "min(damage, 9)" },
  },
};
const salvos = (setup) => runScenario({ kind: "salvo", method: "exact", ...OURS, setup });

describe("a weapon is played as written", () => {
  const fma = (beam, major) =>
    meanOver([8, 8, beam], (hull, crew, face) => [0, 1, major][(crew > hull) + (face > hull)]);

  test.each([
    ["lance", "classic", 1],
    ["lance", "fleet-book", 1],
    ["spark", "classic", 1 / 6],
    ["graser", "fma", 2 * fma(12, 2)],
    ["graser", "full-fma", (2 * 2 * 7) / 12],
    ["heavy", "fma", fma(8, 6)],
    ["heavy", "classic", 8 / 6],
    ["heavy", "full-classic", 1],
    ["tenner", "fma", fma(10, 1)],
    ["tenner", "classic", 1 / 6],
    ["dual", "fma", fma(8, 3)],
    ["dual", "classic", 1 / 6],
    ["sixer", "classic", 4 / 6],
    ["PT", "full-classic", 3.5 / 6],
  ])("%s under %s", async (weapons, rules, mean) => {
    const { summary, notes } = await salvos({ weapons, rules });
    expect([summary[0].mean, notes]).toEqual([expect.closeTo(mean, 10), []]);
  });
});

describe("or it is refused with the fix", () => {
  test.each([
    ["lance", "fma", "fma rules do not read the to_hit of lance. Use classic rules"],
    ["lance", "capped", "do not read the to_hit of lance"],
    ["sixer", "fma-unshared", "do not read the to_hit of sixer"],
    ["spark", "fma", "do not read the faces of spark"],
    ["graser", "classic", "throw only plain d6, and not the d12 of graser. Use fma"],
    ["graser", "fleet-book", "not the d12 of graser"],
    ["keen", "classic", "not the d6+1 of keen"],
    ["split", "classic", "its minor cannot count"],
    ["fb-tenner", "fleet-book", "not the d10 of fb-tenner"],
    ["fb-dual", "fleet-book", "its major cannot count"],
    ["graser", "flat-fma", "never reads beam"],
    ["graser", "full-classic", "Let the ruleset extend fma"],
    ["heavy", "flat-fma", "never reads major"],
    ["lance", "full-fma", "do not read the to_hit of lance"],
    ["lance", "full-classic", "is not given the to_hit of lance"],
    ["spark", "full-classic", "is not given the faces of spark"],
    ["kgun3", "flat-book", "is not given the piercing effect of kgun3"],
    ["PT", "flat-book", "never reads torpedo"],
  ])("%s under %s", (weapons, rules, message) => expect(salvos({ weapons, rules })).rejects.toThrow(message));

  test.each([
    ["battle", { red: "lance", blue: "scout" }, "to_hit of lance"],
    ["battle", { red: "scout", blue: "2 graser", rules: "classic" }, "d12 of graser"],
    ["battle", { red: "spark", blue: "battleship", rules: "classic" }, "no faces for screens 1, 2 or 3"],
    ["price", { ships: "frigate, lance" }, "to_hit of lance"],
    ["price", { ships: "frigate, destroyer", weapons: "spark" }, "faces of spark"],
    ["exploit", { weapons: "graser", rules: "classic" }, "d12 of graser"],
  ])("in a %s of %j", (kind, setup, message) => expect(planFor(kind, setup, OURS)).rejects.toThrow(message));

  test("with dice from a real table too", async () => {
    const folder = folderWith({ "w.json": JSON.stringify({ weapons }) });
    const line = 'salvo --weapons graser --rules classic --include w.json --rolled "weapons 6 6"';
    expect(await anorak(line, folder)).toMatchObject({ status: 2, stderr: expect.stringContaining("d12 of graser") });
  });

  test("a sweep skips such a cell, and only in the bands that have such dice", async () => {
    const { summary, notes } = await salvos({ weapons: "fading", range: [6, 12, 18], rules: ["fma", "classic"] });
    expect(summary.filter(({ rules }) => rules === "classic").map(({ range }) => range)).toEqual([18]);
    expect(notes).toEqual([expect.stringMatching(/^Skipped 2 cells: .* not the d10 or d8 of fading/)]);
  });

  test("a battle also fires the weapons that stand for PDAF and for a fighter's torpedo", async () => {
    const ships = {
      picket: { mass: 10, thrust: 4, weapons: "B", pdaf: 1 },
      bomber: { hull: "fighter", abilities: "torpedo" },
    };
    const planned = (blue, own) =>
      planFor("battle", { red: "picket", blue, rules: "classic" }, { ships, weapons: own });
    expect((await planned("picket", { C: weapons.keen, PT: weapons.graser })).cells.all).toHaveLength(1);
    await expect(planned("bomber", { C: weapons.keen })).rejects.toThrow("d6+1 of C");
    await expect(planned("bomber", { PT: weapons.graser })).rejects.toThrow("d12 of PT");
  });
});
