import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ask, runScenario } from "../../../../index.js";
import { storiesOf } from "../../../../testing/battles.js";
import { anorak, cell, csv, errorsFrom, folderWith, houseRule, meanOver } from "../../../../testing/helpers.js";

const withoutNames = ({ rules, red, weapons, ...figures }) => figures;
const exactly = (value) => expect.closeTo(value, 12);

describe("a ruleset that overrides nothing", () => {
  test.each([
    ...["fma", "fma-unshared", "classic"].map((parent) => ["salvo", parent, { weapons: "A+PT", screens: 1 }]),
    ...["dice", "dice-ranked", "chits"].map((parent) => [
      "armour",
      parent,
      { weapon: "DFFG/3", armour: 3, facing: "rear" },
    ]),
    ["battle", "fma", { movement: "line", red: "2 frigate", blue: "destroyer" }],
  ])("%s: equals %s", async (kind, parent, setup) => {
    expect(withoutNames(await houseRule(kind, { extends: parent }, setup))).toEqual(
      withoutNames(await cell(kind, { ...setup, rules: parent })),
    );
  });
});

describe("overrides in a salvo", () => {
  const oneDie = (crew, hull, score = (a, b) => a > b, worth = [0, 1, 2]) =>
    meanOver([crew, 8, hull], (crewRoll, weapon, defence) => worth[score(crewRoll, defence) + score(weapon, defence)]);

  test.each([
    [{ crew_dice: { regular: "d12" } }, {}, oneDie(12, 8)],
    [{ crew_dice: { regular: "d12" } }, { crew: "green" }, oneDie(6, 8)],
    [{ hull_dice: { cruiser: "d20" } }, { rear: true }, oneDie(8, 12)],
    [{ ladder: ["d4", "d8", "d20"] }, { firecons: 5, rear: true }, oneDie(20, 4)],
    [{ ties: "attacker" }, {}, oneDie(8, 8, (a, b) => a >= b)],
    [{ screens: [0, 2, 4, 6] }, { screens: 2 }, oneDie(8, 8, (a, b) => a > b + 4)],
    [{ screens: { 1: 3 } }, { screens: 1 }, oneDie(8, 8, (a, b) => a > b + 3)],
    [{ hit_damage: { major: 5 } }, {}, oneDie(8, 8, undefined, [0, 1, 5])],
    [{ hit_damage: { minor: "d4-2", major: "2d6" } }, {}, oneDie(8, 8, undefined, [0, 0.75, 7])],
    [{ hit_damage: { torpedo_minor: 0 } }, { weapons: "PT", range: 18 }, oneDie(8, 8, undefined, [0, 0, 4.5])],
    [{ extends: "classic", screens: { 2: [1, 2, 2] } }, { screens: 2 }, 5 / 6],
    [{ extends: "classic", hit_damage: { major: 3 } }, {}, 5 / 6],
    [{ extends: "classic", hit_damage: { torpedo_major: 4 } }, { weapons: "PT" }, 2],
  ])("%j with %j", async (changes, setup, mean) => {
    expect((await houseRule("salvo", { extends: "fma", ...changes }, { weapons: "C", ...setup })).mean).toEqual(
      exactly(mean),
    );
  });

  test("fighter_check", async () => {
    const row = await houseRule(
      "salvo",
      { extends: "classic", fighter_check: { c: 2, lost_on: 5 } },
      { weapons: "C", hull: "fighter" },
    );
    expect(row.p_kill).toEqual(exactly((1 - (4 / 6) ** 2) / 2));
  });
});

describe("overrides in a Dirtside hit", () => {
  const kill = (sides, plus = [0, 0], tie = 0) =>
    meanOver(sides, (a, b, quality, level) => Math.min(a, b + plus[0]) + tie > Math.max(quality, level + plus[1]));
  const heavier = ["d4", "d6", "d8", "d10", "d12", "d12+1", "d12+2", "d12+3", "d20"];

  test.each([
    [{ level_dice: heavier }, { weapon: "HKP/9", armour: 8 }, kill([6, 20, 8, 12], [0, 3])],
    [{ effectiveness_dice: { red_yellow: "d10" } }, {}, kill([10, 8, 8, 8])],
    [{ quality_dice: { standard: "d4" } }, {}, kill([6, 8, 4, 8])],
    [{ rear_shift: 1 }, { facing: "rear" }, kill([6, 8, 8, 6])],
    [{ ties: "attacker" }, {}, kill([6, 8, 8, 8], [0, 0], 1)],
    [{ extends: "chits", chit_pot: { boom: 0, red: { 3: 20 } } }, { weapon: "HKP/1", armour: 2 }, 25 / 124],
    [{ extends: "chits", rear_shift: 2 }, { weapon: "HKP/1", facing: "rear" }, (22 + 15 + 5) / 119],
  ])("%j with %j", async (changes, setup, chance) => {
    const row = await houseRule("armour", { extends: "dice", ...changes }, { weapon: "HKP/3", armour: 3, ...setup });
    expect(row.p_destroyed).toEqual(exactly(chance));
  });

  test("a ruleset that stops short of a size skips it", async () => {
    const rulesets = { heavy: { extends: "dice", level_dice: heavier } };
    const { summary, notes } = await runScenario({
      kind: "armour",
      method: "exact",
      rulesets,
      setup: { weapon: "HKP/9", armour: 1, rules: "dice,heavy" },
    });
    expect([summary.length, notes[0]]).toEqual([
      1,
      expect.stringMatching(/^Skipped 1 cell: the level_dice of dice stop/),
    ]);
  });
});

describe("overrides in a battle", () => {
  test("dice and damage", async () => {
    const changes = {
      extends: "fma",
      hull_dice: { escort: "d4" },
      crew_dice: { regular: "d6" },
      ties: "attacker",
      hit_damage: { minor: 0 },
    };
    const row = await houseRule("battle", changes, {
      movement: "line",
      red: "courier",
      blue: "courier",
      range: 6,
      fire: "simultaneous",
      turn_limit: 1,
    });
    const major = meanOver([6, 8, 4], (crew, weapon, hull) => Math.min(crew, weapon) >= hull);
    expect(errorsFrom(row.mean_losses_blue, major, 1e5)).toBeLessThan(4.5);
  });

  test("thresholds", async () => {
    const rulesets = { house: { extends: "classic", thresholds: [1] } };
    const stories = await storiesOf(
      { movement: "line", red: "frigate", blue: "frigate", rules: "house", range: 20, closing: 0 },
      20,
      {
        rulesets,
      },
    );
    const checks = stories.flatMap(({ events }) => events.filter(({ event }) => event === "check"));
    expect(checks.length).toBeGreaterThan(10);
    for (const { lost } of checks) expect(lost).toEqual(["B", "C", "fire control", "PDAF", "PDAF", "half its thrust"]);
  });

  test("fighter_check", async () => {
    const setup = {
      red: "courier",
      blue: "narn-fighter",
      movement: "line",
      range: 6,
      fire: "simultaneous",
      turn_limit: 1,
    };
    const row = await houseRule("battle", { extends: "classic", fighter_check: { lost_on: 1 } }, setup);
    expect(errorsFrom(row.mean_losses_blue, 1 / 2, 1e5)).toBeLessThan(4.5);
  });
});

test("a user's weapon that ignores screens shares the salvo's dice with beams that do not", async () => {
  const weapons = { lance: { bands: [6, 18], dice: ["2d10", "d6"], minor: 1, major: "d4", screens: false } };
  const { summary } = await runScenario({ kind: "salvo", weapons, setup: { weapons: "Lance + C", screens: 2 } });
  const over = (score) =>
    meanOver([8, 8, 6, 8], (crew, hull, lance, beam) =>
      score((crew > hull) + (lance > hull), (crew > hull + 2) + (beam > hull + 2)),
    );
  expect(summary[0].mean).toEqual(exactly(over((lance, beam) => [0, 1, 2.5][lance] + beam)));
  expect(summary[0].p_zero).toEqual(exactly(over((lance, beam) => lance + beam === 0)));
});

describe("ships", () => {
  const files = {
    "typed.yaml": "ships:\n  Typed Ship: {mass: 48, thrust: 4, weapons: '2A:FP+2A:FS+B', screens: 2, pdaf: 4}\n",
    "sheet.csv": "name,mass,thrust,weapons,screens,pdaf\n__proto__,48,4,2A:FP+2A:FS+B,2,4\n",
  };

  test("one in YAML, the same in CSV and their shipped twin have the same points and fight alike", async () => {
    const folder = folderWith(files);
    const include = Object.keys(files).map((file) => join(folder, file));
    const { summary } = await ask(
      "battle",
      { movement: "line", red: "battleship, typed_ships, __proto__", blue: "4 destroyer" },
      { include, trials: 5000 },
    );
    expect(summary.map(({ red }) => red)).toEqual(["battleship", "Typed Ship", "__proto__"]);
    expect(summary[0].points_red).toBe(447);
    for (const row of summary) expect(withoutNames(row)).toEqual(withoutNames(summary[0]));
  });

  test.each([
    ["csv", "--format csv"],
    ["csv", "--format csv --csv-style european"],
    ["json", "--format json"],
  ])("a list saved as %s with %s loads again", async (ending, flags) => {
    const odd =
      "ships:\n  '=1+1': {mass: 12.5, thrust: 3, weapons: PT, ftl: no}\n  Zoë: {hull: fighter, abilities: [torpedo, heavy]}\n";
    const folder = folderWith({ "odd.yaml": odd });
    const saved = await anorak(`list ships --include odd.yaml ${flags}`, folder);
    const again = await anorak(
      `list ships --include all.${ending} ${flags}`,
      folderWith({ [`all.${ending}`]: saved.stdout }),
    );
    expect(again).toMatchObject({
      status: 0,
      stdout: saved.stdout,
      stderr: expect.stringContaining("replace the shipped ones"),
    });
  });

  test("a design over its mass gets a warning, and still has points", async () => {
    const { stdout, stderr } = await anorak(
      "list ships --include a.yaml --format csv",
      folderWith({ "a.yaml": "ships:\n  brick: {mass: 10, thrust: 2, weapons: 2A}" }),
    );
    expect(stderr).toMatch(/a\.yaml:2:3: brick is over its mass.* 1 too much/);
    expect(csv(stdout).at(-1).points).toBe(`${30 + 5 + 26}`);
  });
});

test.each([
  [
    { "a.yaml": "rulesets:\n  x: {extends: y}\n  y: {extends: x}\n" },
    /a\.yaml:3:16: extends is circular: x extends y extends x/,
  ],
  [{ "a.yaml": "rulesets:\n  x: {extends: x}\n" }, /a\.yaml:2:16: extends is circular/],
  [{ "a.yaml": "include: sub/b.yaml", "sub/b.yaml": "\ninclude: [../a.yaml]" }, /b\.yaml:2:11: include is circular/],
  [
    { "a.yaml": "races:\n  Drazi: {}\n  drazi: {}\n" },
    /a\.yaml:3:3: the race "drazi" is defined twice; the first is at a\.yaml:2:3/,
  ],
  [
    {
      "a.yaml": "include: b.csv\nships:\n  x: {mass: 2, thrust: 2}",
      "b.csv": "name,mass,thrust,weapons,screens,pdaf\nx,2,2,C,0,0",
    },
    /a\.yaml:3:3: .*twice.*b\.csv:2/,
  ],
  [
    { "a.yaml": "ships:\n  x:\n    hull: fighter\n    abilities: [agile, fast, heavy]" },
    /a\.yaml:4:16: .*two abilities at most/,
  ],
  [{ "a.yaml": "ships:\n  x: {hull: fighter, tech: low, weapons: B}" }, /a\.yaml:2:3: ship x: B needs mid tech/],
  [{ "a.yaml": "ships:\n  x: {mass: 2002, thrust: 1}" }, /a\.yaml:2:3: .*limit of 1,000 boxes/],
  [{ "a.yaml": "rulesets:\n  x: {extends: fma, hull_dice: {escrot: d8}}" }, /a\.yaml:2:33: .*Did you mean "escort"/],
  [
    Object.fromEntries(
      Array.from({ length: 12 }, (_, at) => [`${"a".repeat(at + 1)}.yaml`, `include: ${"a".repeat(at + 2)}.yaml`]),
    ),
    /limit of 10 includes/,
  ],
])("bad definitions exit 2 with the file and line: %#", async (files, cause) => {
  expect(await anorak("list ships --include a.yaml", folderWith(files))).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(cause),
  });
});

test("a user's ruleset replaces a shipped one of its name, and may extend it", async () => {
  const rulesets = { fma: { extends: "fma", hull_dice: { cruiser: "d4" } } };
  const { summary, notes } = await runScenario({ kind: "salvo", method: "exact", rulesets, setup: { weapons: "C" } });
  expect([summary[0].dice, notes]).toEqual(["d8 + d8 against d4", ["your ruleset fma replaces the shipped one."]]);
});
