import { describe, expect, test } from "vitest";
import { runScenario } from "../../../../index.js";
import { entryOf } from "../../../../input/entry.js";
import { sentence } from "../../../../input/shape.js";
import { parseYaml } from "../../../../input/yaml.js";
import { anorak, folderWith, meanOver } from "../../../../testing/helpers.js";
import { planFor } from "../../../../testing/plans.js";
import { RULINGS } from "../../rules/rulings.js";
import { bracketAwareList } from "./bracketed.js";
import { WEAPON } from "./weapons.js";

const near = (numbers) => numbers.map((number) => expect.closeTo(number, 10));
const read = (keys) => WEAPON.read(entryOf({ bands: [6, 12], dice: 1, ...keys }), "gun");

async function salvos(gun, setup) {
  const weapons = { gun: { bands: [12], dice: 1, ...gun } };
  const scenario = { kind: "salvo", method: "exact", weapons, setup: { rules: "classic", weapons: "gun", ...setup } };
  return (await runScenario(scenario)).summary;
}
const meansOf = async (gun, setup) => (await salvos(gun, setup)).map(({ mean }) => mean);

const SPARK = [0, 0, 1, 1, 2, 2];
const ODD = [3, 0, 0, 1, 5, 2];

describe("damage by band", () => {
  test("each band has its own, and an edge is in the nearer band", async () => {
    const torch = { bands: [6, 12, 18], to_hit: [1, 1, 1], major: ["d6", "d6-1", "d6-2"] };
    expect(await meansOf(torch, { range: [3, 6, 9, 15] })).toEqual(near([7 / 2, 7 / 2, 5 / 2, 5 / 3]));
  });

  test("under FMA too", async () => {
    const fma = (minor) => meanOver([8, 8, 8], (hull, crew, beam) => [0, minor, 4][(crew > hull) + (beam > hull)]);
    const means = await meansOf({ bands: [6, 12], minor: "3, 1", major: 4 }, { rules: "fma", range: [6, 7] });
    expect(means).toEqual(near([fma(3), fma(1)]));
  });

  test("the same damage in every band is the same weapon as one value", () => {
    expect(read({ minor: [1, 1], major: "d4, d4" })).toEqual(read({ minor: 1, major: "d4" }));
  });

  test.each([
    ["d{2, 2, 4}", ["d{2, 2, 4}"]],
    ["d{2, 2, 4}, max(d6, [1, 2]), 3", ["d{2, 2, 4}", "max(d6, [1, 2])", "3"]],
    ['["d{2, 4}", "1, 2"]', ["d{2, 4}", "1", "2"]],
    ["[max(d6, 2), 1]", ["max(d6,2)", "1"]],
  ])("commas in brackets do not split %s", (yaml, items) => {
    expect(bracketAwareList(sentence).read(parseYaml(yaml, "a.yaml"), "major")).toEqual(items);
  });
});

describe("own faces", () => {
  test("they add to an ordinary beam", async () => {
    expect(await meansOf({ faces: { 0: SPARK } }, { weapons: "gun + C" })).toEqual(near([5 / 3]));
  });

  test("a map, a list of lists and one list say the same", () => {
    expect(read({ faces: [SPARK, ODD] })).toEqual(read({ faces: { 0: SPARK, 1: ODD } }));
    for (const faces of [SPARK, [SPARK], SPARK.join()]) expect(read({ faces })).toEqual(read({ faces: { 0: SPARK } }));
  });

  test("each level has its own, a missing one is skipped, and the jackpot goes by level 0", async () => {
    const rows = await salvos({ dice: 4, faces: { 0: SPARK, 2: ODD } }, { screens: "0..3" });
    expect(rows.map(({ mean }) => mean)).toEqual(near([4, 44 / 6]));
    expect(rows.map(({ jackpot_at }) => jackpot_at)).toEqual([6, 6]);
  });

  test("a face may be dice, which are thrown only when it comes up", async () => {
    const gun = { bands: [12], dice: 3, faces: [0, 0, 0, 1, "d3", "2d6"] };
    expect(await meansOf(gun)).toEqual(near([(3 * (1 + 2 + 7)) / 6]));
    const line =
      'salvo --weapons gun+C --rules classic --include w.json --format json --rolled "weapons 6 2 4 6; damage 5 3"';
    const { stdout, stderr } = await anorak(line, folderWith({ "w.json": JSON.stringify({ weapons: { gun } }) }));
    expect(JSON.parse(stdout || "[]")[0], stderr).toMatchObject({ damage: 8 + 0 + 1 + 2, hits: 3 });
  });

  test.each([
    ["interceptor", 1, Math.max],
    ["attack", -1, Math.min],
  ])("%s moves the die that matters most, against a fighter's checks", async (ability, modifier, best) => {
    const damage = (...faces) => {
      const moved = (at) => faces.with(at, Math.min(6, Math.max(1, faces[at] + modifier)));
      return best(...faces.map((_, at) => moved(at).reduce((sum, face) => sum + ODD[face - 1], 0)));
    };
    // One battery of two dice forces one check of two dice.
    const killed = (a, b, ...check) => damage(a, b) >= 5 || (damage(a, b) > 0 && check.includes(6));
    const [row] = await salvos({ dice: 2, faces: ODD }, { hull: "fighter", ability });
    expect([row.mean, row.p_kill]).toEqual(near([meanOver([6, 6], damage), meanOver([6, 6, 6, 6], killed)]));
  });

  test("an ability cannot move a die whose faces are dice", async () => {
    await expect(salvos({ faces: [0, 0, 0, 0, 0, "d6"] }, { ability: "attack" })).rejects.toThrow(/a fixed number/);
  });

  test("FMA scores the weapon by its minor and major hits", async () => {
    const fma = meanOver([8, 8, 8], (hull, crew, beam) => [0, 1, 3][(crew > hull) + (beam > hull)]);
    expect(await meansOf({ faces: SPARK, major: 3 }, { rules: ["fma", "classic"] })).toEqual(near([fma, 1]));
  });
});

test.each([
  [{ major: [1, 2, 3] }, "major has 3 values. Give one, or one for each of its 2 bands."],
  [{ minor: [] }, "minor is an empty list"],
  [{ minor: [1, "x"] }, 'minor: line 1, column 1: unknown name "x"'],
  [{ faces: [0, 1, 2] }, "faces has 3 values. Give the damage of each of the 6 faces"],
  [{ faces: [SPARK, [1]] }, "faces for screens 1 has 1 value."],
  [{ faces: [0, 0, 0, 0, 0, -1] }, 'faces: "-1" is not accepted'],
  [{ faces: { 1: SPARK } }, "faces needs level 0"],
  [{ faces: { 0: SPARK, 4: SPARK } }, 'unknown key "4" in faces'],
  [{ faces: [SPARK, SPARK, SPARK, SPARK, SPARK] }, "faces has 5 levels"],
  [{ faces: SPARK, to_hit: 4 }, "faces and to_hit both say which faces hit"],
  [{ faces: [SPARK, ODD], screens: false }, "but screens is no"],
  [{ shots: 0 }, "from 1 to 1,000"],
  [{ shots: 1.5 }, "a whole number"],
])("%j is refused", (keys, message) => {
  expect(() => read(keys)).toThrow(message);
});

describe("notes and rulings", () => {
  const gun = (keys) => ({ bands: [6, 12], dice: 1, points: 1, ...keys });
  const weapons = {
    spark: gun({ faces: SPARK }),
    bare: gun({ faces: SPARK, screens: false }),
    dual: gun({ faces: SPARK, major: [3, 2] }),
    pack: gun({ shots: 1 }),
  };
  const ships = Object.fromEntries(Object.keys(weapons).map((it) => [it, { mass: 8, thrust: 2, weapons: it }]));
  const MISSING = "Skipped 3 cells: spark has no faces for screens 1, 2 or 3";

  test.each([
    ["salvo", { weapons: "spark" }, [], ["faces"]],
    ["salvo", { weapons: "spark", screens: "0..3" }, [MISSING], ["faces"]],
    ["salvo", { weapons: "bare", screens: 2 }, [], ["faces"]],
    ["salvo", { weapons: "dual" }, [], ["faces"]],
    ["salvo", { weapons: "dual", rules: "fma" }, [], ["byBand"]],
    ["salvo", { weapons: "pack" }, [], []],
    ["battle", { red: "spark", blue: "scout" }, [], ["faces"]],
    ["battle", { red: "scout", blue: "pack" }, [], ["shots"]],
    ["battle", { red: "scout", blue: "scout" }, [], []],
  ])("show only where they bear: %s %j", async (kind, setup, notes, rulings) => {
    const plan = await planFor(kind, { rules: "classic", ...setup }, { weapons, ships });
    expect(plan.notes).toEqual(notes.map((note) => expect.stringContaining(note)));
    const shown = plan.cells.kind.rulings(plan.cells);
    expect(["byBand", "faces", "shots"].filter((topic) => shown.includes(RULINGS[topic][0]))).toEqual(rulings);
  });
});

test("list weapons shows the keys as a definition would have them", async () => {
  const written = {
    one: { minor: [1, "2d6+1"], faces: SPARK, shots: 2 },
    two: { major: ["d6", 0], faces: { 0: SPARK, 2: [0, 0, 0, 0, 0, "d3"] } },
  };
  const weapons = Object.fromEntries(
    Object.entries(written).map(([it, keys]) => [it, { bands: [6, 12], dice: 1, ...keys }]),
  );
  const folder = folderWith({ "w.json": JSON.stringify({ weapons }) });
  const rows = JSON.parse((await anorak("list weapons --include w.json --format json", folder)).stdout);
  for (const [name, keys] of Object.entries(written)) {
    const row = rows.find((it) => it.name === name);
    const yaml = ["bands: [6, 12]", "dice: 1", ...Object.keys(keys).map((key) => `${key}: ${row[key]}`)].join("\n");
    expect(WEAPON.read(parseYaml(yaml, "a.yaml"), "gun")).toEqual(read(keys));
  }
});
