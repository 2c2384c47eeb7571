import { expect, test } from "vitest";
import { ask } from "../../index.js";
import { SHORT_BATTLE } from "../../testing/battles.js";
import { anorak, folderWith } from "../../testing/helpers.js";
import { planFor } from "../../testing/plans.js";

const DUEL = { red: "scout", blue: "scout", movement: "line" };
const SHOT = { inches: 10, armour: 3 };
const OURS = {
  ships: { ace: { extends: "scout", crew: "veteran" }, boat: { mass: 12, thrust: 4, weapons: "PT" } },
  rulesets: {
    flat: { extends: "fma", salvo: "out damage = count((dice)d6 >= 5)" },
    blunt: { extends: "dice", hit: 'out outcome = if d6 + size > armour + 3 then "destroyed" else "none"' },
  },
};

test.each([
  ["salvo", { weapons: "PT", armour: 5 }, "armour"],
  ["salvo", { weapons: "C", rules: "classic", rear: true }, "rear"],
  ["salvo", { weapons: "C", rules: "classic", rear: [false, true] }, "rear"],
  ["salvo", { weapons: "C", rules: "classic", beam: "d10" }, "beam"],
  ["salvo", { weapons: "C", rules: "classic", crew: ["regular", "green"] }, "crew"],
  ["salvo", { weapons: "C", rules: "classic", ecm: "d8" }, "ecm"],
  ["salvo", { weapons: "beam2", coasting: true }, "coasting"],
  ["salvo", { weapons: "C", hull: "fighter", attacker: "minbari" }, "attacker"],
  ["salvo", { weapons: "PT", beam: ["d4", "d12"] }, "beam"],
  ["battle", { ...DUEL, red: "boat", red_beam: "d12" }, "red_beam"],
  ["salvo", { weapons: "C", rules: "flat", screens: 2 }, "screens"],
  ["salvo", { weapons: "C", rules: "flat", defender: "minbari" }, "defender"],
  ["battle", { ...DUEL, red_pilot: "evade" }, "red_pilot"],
  ["battle", { ...DUEL, speed: 12 }, "speed"],
  ["battle", { ...DUEL, movement: "vector", closing: 6 }, "closing"],
  ["battle", { ...DUEL, movement: "vector", blue_coasting: true }, "blue_coasting"],
  ["battle", { ...DUEL, rules: "classic", coasting: true }, "coasting"],
  ["battle", { red: "starfury", blue: "starfury", blue_race: "minbari" }, "blue_race"],
  ["battle", { ...DUEL, pricing: "cpv" }, "pricing"],
  ["battle", { ...DUEL, crew: "veteran", red_crew: "green", blue_crew: "green" }, "crew"],
  ["battle", { ...DUEL, red: "2 ace", red_crew: "green" }, "red_crew"],
  ["price", { ships: ["scout", "frigate"], rules: "classic", race: ["earth", "minbari"] }, "race"],
  ["price", { ships: ["scout", "frigate"], movement: "line", pilot: "joust" }, "pilot"],
  ["exploit", { rules: "classic", blue_ecm: "d8" }, "blue_ecm"],
  ["shot", { ...SHOT, weapon: "HKP/3", ecm: "basic" }, "ecm"],
  ["shot", { ...SHOT, weapon: "GMS/H", cover: "hull-down" }, "cover"],
  ["armour", { weapon: "HKP/3", armour: 3, rules: "blunt", facing: "rear" }, "facing"],
  ["armour", { weapon: "HKP/3", armour: 3, rules: "blunt", range: "long" }, "range"],
])("a setting that counts in no cell is refused: %s %j", async (kind, setup, name) => {
  await expect(planFor(kind, setup, OURS)).rejects.toThrow(
    new RegExp(`^${name} would do nothing, since .*Leave it out`),
  );
});

test.each([
  ["salvo", { weapons: "C", rules: "classic", beam: "d8", crew: "regular", ecm: "none", rear: false, hull: "capital" }],
  ["salvo", { weapons: "PT", screens: 3 }],
  ["salvo", { weapons: "C", rules: "fma", beam: "d10", crew: "green", ecm: "d8", attacker: "narn" }],
  ["battle", { ...DUEL, red: "ace + scout", red_crew: "green" }],
  ["battle", { ...DUEL, red: "ace", crew: "green" }],
  ["shot", { ...SHOT, weapon: ["HKP/3", "GMS/H"], ecm: "basic", cover: "soft" }],
])("one that asks for nothing, or counts somewhere, is not: %s %j", async (kind, setup) => {
  expect((await planFor(kind, setup, OURS)).cells.all.length).toBeGreaterThan(0);
});

test("a sweep says where a setting does not count", async () => {
  const { notes } = await planFor("salvo", { weapons: "C", rules: ["classic", "fma"], crew: "green" });
  expect(notes).toEqual(["Classic rules take no account of crew quality, so crew counts only in the other cells."]);
});

test("a setting must count in a case that has it, and the refusal gives its place", async () => {
  const study = "kind: salvo\nsetup: { weapons: C }\ncases:\n  - { rules: fma }\n  - { rules: classic, rear: yes }\n";
  const { status, stderr } = await anorak("run study.yaml --format csv", folderWith({ "study.yaml": study }));
  expect([status, stderr]).toEqual([2, expect.stringContaining("study.yaml:5:23: rear would do nothing")]);
});

test("a race that only moves a price counts, and the answer says that it does no more", async () => {
  const folder = folderWith({ "prices.yaml": "prices: { race: { minbari: 2 } }" });
  const line =
    "battle --movement line --red scout --blue scout --rules classic --red-race minbari --trials 100 --include prices.yaml";
  expect((await anorak(line, folder)).stdout.split("\n")[0]).toContain(
    "red has 56 points against blue's 28 and classic rules take no account of race.",
  );
});

test("screens that the Fleet Book does not have are refused, and not taken for a lower level", async () => {
  await expect(ask("salvo", { weapons: "beam2", screens: 3 })).rejects.toThrow("screens stop at level 2");
});

test("a chance above 1 is refused", async () => {
  const claims = [{ says: "Misses are rare", metric: "p_zero", below: 50 }];
  await expect(planFor("salvo", { weapons: "C" }, { claims })).rejects.toThrow("runs from 0 to 1. Write 50%.");
  await expect(ask("salvo", { weapons: "1..3C" }, { solve: "p_zero=50" })).rejects.toThrow("Write 50%.");
});

test("an escort beside a fighter gets what it gets alone", async () => {
  const { summary } = await ask("salvo", { weapons: "3B", hull: ["escort", "fighter"] });
  // Each of six d8 beats a d10 28 times in 80, as does the crew's d8, and each that does is a box.
  expect(summary.map(({ rules, mean }) => [rules, mean])).toEqual([
    ["fma", expect.closeTo(6 * 2 * (28 / 80), 9)],
    ["classic", expect.closeTo(6 * (4 / 6), 9)],
  ]);
});

test.each([
  ["salvo", { weapons: "PT", range: 6 }, { weapons: ["PT", "beam2"] }, {}],
  ["battle", SHORT_BATTLE, { red: [SHORT_BATTLE.red, "starfury"] }, { trials: 100, workers: 1 }],
  [
    "price",
    { ships: "scout, corvette", budget: 90, movement: "line", item: "scout" },
    { movement: ["line", "cinematic"] },
    { trials: 100, workers: 1 },
  ],
])("a cell's row does not depend on what else is swept: %s", async (kind, alone, more, options) => {
  const [row] = (await ask(kind, alone, options)).summary;
  expect((await ask(kind, { ...alone, ...more }, options)).summary[0]).toEqual(row);
});
