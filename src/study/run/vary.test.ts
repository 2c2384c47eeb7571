import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SHIPYARD } from "../../games/full-thrust/files/definitions/shipyard.js";
import { GAMES } from "../../games/index.js";
import { ask, runScenario } from "../../index.js";
import { entryOf } from "../../input/entry.js";
import { mapOf, record, scalar, sentence } from "../../input/shape.js";
import { chartsFor } from "../../report/charts/choose.js";
import { termsFor } from "../../report/words/terms.js";
import { anorak, csv, folderWith } from "../../testing/helpers.js";
import { catalogWith, planFor } from "../../testing/plans.js";
import { catalogOf, definablesOf } from "../contract/game.js";
import { definitionsShape } from "../definitions/definitions.js";
import { parsePath } from "../definitions/paths.js";
import { Variants } from "../load/variants.js";

const GRASER = { bands: [18, 36], dice: "2d10, d10", minor: 1, mass: 4, points: [14, 18, 22] };
const RAIDER = { mass: 24, thrust: 6, weapons: "graser:F+2B", screens: 1, pdaf: 1 };
const OURS = { weapons: { graser: GRASER }, ships: { raider: RAIDER }, rulesets: { mine: { extends: "fma" } } };
const FIGHT = { movement: "line", red: "raider", blue: "light-cruiser", blue_race: "minbari", rules: "mine" };

const fight = async (more) => planFor("battle", FIGHT, { ...OURS, ...more });
const valuesOf = async (path, values) => (await fight({ vary: { [path]: values } })).cells.valuesOf(path);

const ship = (changes) => ({ ships: { raider: { ...RAIDER, ...changes } } });
const rules = (changes) => ({ rulesets: { mine: { extends: "fma", ...changes } } });
const B = { bands: [12, 24], dice: [2, 1], mass: 2, points: [5, 7, 9] };
const CRUISER = { mass: 22, thrust: 6, weapons: "3B", screens: 1, pdaf: 2 };

test.each([
  [{ "ships.raider.screens": 2 }, ship({ screens: 2 })],
  [{ "Ship.Raider.fire controls": 3 }, ship({ firecons: 3 })],
  [
    { "ships.light-cruiser.weapons": "A+B" },
    { ships: { raider: RAIDER, "light-cruiser": { ...CRUISER, weapons: "A+B" } } },
  ],
  [{ "weapons.graser.dice.2": "d6" }, { weapons: { graser: { ...GRASER, dice: ["2d10", "d6"] } } }],
  [{ "weapons.B.points.3": 20 }, { weapons: { graser: GRASER, B: { ...B, points: [5, 7, 20] } } }],
  [
    { "weapons.B.bands.1": 5, "weapons.B.bands": "[9, 18, 27]", "weapons.B.dice": [[2, 1, 1]] },
    { weapons: { graser: GRASER, B: { ...B, bands: [5, 18, 27], dice: [2, 1, 1] } } },
  ],
  [{ "races.minbari.ecm": "d4" }, { races: { minbari: { beam: "d10", ecm: "d4" } } }],
  [{ "rulesets.mine.hull_dice.cruiser": "d4" }, rules({ hull_dice: { cruiser: "d4" } })],
  [{ "rulesets.fma.ties": "attacker" }, rules({ ties: "attacker" })],
  [{ "rulesets.mine.screens.1": 3 }, rules({ screens: [0, 3, 2, 3] })],
  [{ "rulesets.mine.thresholds.2": 2, "rulesets.fma.thresholds.1": 3 }, rules({ thresholds: [3, 2, 4] })],
])("%j is the battle that was written out by hand", async (vary, byHand) => {
  const [varied, written, plain] = await Promise.all([fight({ vary }), fight(byHand), fight({})]);
  const essence = ({ cells }) => cells.all.map(({ work, facts }) => [work.key, facts]);
  expect(essence(varied)).toEqual(essence(written));
  expect(essence(varied)).not.toEqual(essence(plain));
  expect([...varied.scenario.warnings, ...varied.notes].join()).not.toMatch(/replaces|changes nothing/);
});

test("every shipped thing reads back as itself from its written form", () => {
  const file = definablesOf(GAMES).map((definable) => {
    const all = definitionsShape(definable).read(entryOf(definable.shipped?.() ?? []), definable.key);
    return [definable.key, all.map((it) => ({ ...it, isShipped: true }))];
  });
  const warnings = [];
  const contents = (catalog) => {
    const { ships, weapons, races } = catalog.from(SHIPYARD);
    return [ships, weapons, catalog.allRulesets]
      .map((it) => it.values())
      .concat(races.values().map(({ source, ...it }) => it));
  };
  const { catalog } = catalogOf(GAMES, [Object.fromEntries(file)], (it) => warnings.push(it));
  expect(contents(catalog)).toEqual(contents(catalogWith()));
  expect(warnings).toEqual([]);
});

test("a Dirtside ruleset's inherited list can be changed in one place", async () => {
  const setup = { weapon: "MDC/3", armour: 2 };
  const { summary } = await ask("armour", setup, { vary: { "rulesets.dice.level_dice.3": "d12" } });
  const rulesets = { mine: { extends: "dice", level_dice: ["d4", "d6", "d12"] } };
  const written = await runScenario({ kind: "armour", method: "exact", rulesets, setup: { ...setup, rules: "mine" } });
  expect(summary[0].p_destroyed).toBe(written.summary[0].p_destroyed);
});

test("values sweep as a setting's do, but not inside brackets", async () => {
  expect(await valuesOf("weapons.graser.major", "4, 1..2")).toEqual([1, 2, 4]);
  expect(await valuesOf("races.minbari.ecm", ["d6..d8", "none", "D6"])).toEqual(["none", "d6", "d8"]);
  expect(await valuesOf("ships.raider.screens", "0 1")).toEqual([0, 1]);
  expect(await valuesOf("ships.raider.weapons", "2 graser + B, 1..2A")).toEqual(["2 graser + B", "1A", "2A"]);
  expect(await valuesOf("weapons.B.bands", "[9, 18],[12,24],[12, 24]")).toEqual(["[9, 18]", "[12,24]"]);
  expect((await fight({ vary: ["weapons.B.major=d4 d6"] })).notes.join()).toContain('write "weapons.B.major=d4,d6"');
});

test("a later sort of definition needs nothing of its own", async () => {
  const text = { key: "chants", noun: "chant", description: "", shape: scalar((it) => it) };
  const map = { key: "spells", noun: "spell", description: "", shape: record({ params: mapOf(sentence) }) };
  const section = { definables: [text, map], build: (all) => [text, map].map((it) => all.of(it)[0].value) };
  const games = [{ kinds: [], section }];
  const read = (sort, things) => definitionsShape(sort).read(entryOf(things), sort.key);
  const file = { chants: read(text, { "v1.2": "old" }), spells: read(map, { bolt: { params: { Bonus: 1 } } }) };
  const { definitions } = catalogOf(games, [file], () => {});
  const paths = ["chants.v1.2", "spells.bolt.params.bonus"].map((it) => parsePath(it, definitions));
  const values = { "chants.v1.2": "[d{1..3, 4}]", "spells.bolt.params.bonus": 2 };
  expect(new Variants(games, definitions, paths).catalogFor(values).from(section)).toEqual([
    "[d{1..3, 4}]",
    { params: [{ key: "Bonus", value: "2" }] },
  ]);
});

test.each([
  ["ships.raidr.screens=1", 'unknown ship "raidr". Did you mean "raider"?'],
  ["ships.raider.screns=1", 'Did you mean "screens"?'],
  ["shps.raider.screens=1", 'Did you mean "ships"?'],
  ["screens=1", "is not a path"],
  ["ships.raider.screens", "Write it as path=values"],
  ["rulesets.fma.hull_dice=d6", "Add one after a dot. Use escort"],
  ["ships.raider.screens.1=1", "screens is one value"],
  ["weapons.A.bands.4=50", "the list has 3 values, counted from 1"],
  ["ships.raider.screens=3..4", 'vary ships.raider.screens=4: screens: "4" is not accepted'],
  ["weapons.B.major=2,x{2, 1..4}", "vary weapons.B.major=x{2, 1..4}: major: "],
  ["ships.raider.mass=1..60000", "120,000 cells, past the limit"],
])("%s is refused", async (flag, message) => {
  await expect(fight({ vary: [flag, "rulesets.fma.ties=attacker,defender"] })).rejects.toThrow(message);
});

test("a warning comes once, with the value that brings it on", async () => {
  // The raider's 12 of room are full, and a screen takes 3.
  const { notes } = await fight({ vary: { "ships.raider.screens": "0..2", "ships.raider.thrust": "4..5" } });
  expect(notes).toEqual(["With ships.raider.screens=2: raider is over its mass: its systems take 3 too much."]);
});

test.each([
  ["weapons.A.minor", "2..3"],
  ["weapons.C.minor", 2],
  ["weapons.PT.major", 2],
  ["rulesets.fma.hull_dice.capital", "d4"],
])("%s at %s changes nothing, and is refused", async (path, values) => {
  await expect(fight({ vary: { [path]: values } })).rejects.toThrow(`varying ${path} changes nothing here`);
});

test.each([
  ["ships.raider.screens", 1],
  ["races.narn.beam", "d6"],
  ["rulesets.fma.ties", "defender"],
])("%s at %s, which it is already, gets a note", async (path, value) => {
  expect((await fight({ vary: { [path]: value } })).notes.join()).toContain("it has that value already");
});

test("a path serves in claims, twins, labels and solving", async () => {
  // One classic die does minor on a 4 or 5 and major on a 6, so the mean is (2 minor + major) / 6.
  const { summary, verdicts } = await runScenario(
    {
      kind: "salvo",
      method: "exact",
      setup: { weapons: "C", rules: "classic" },
      vary: { "weapons.C.minor": "1..2", "weapons.C.major": 9 },
      labels: { "weapons.C.minor": "a graze" },
      claims: [{ says: "More", metric: "mean", of: { "weapons.c.minor": 2 }, above: { "weapons.C.minor": 1 } }],
    },
    { vary: "weapons.C.major=2..4", against: "weapons.C.major=2", solve: "mean=1", per: "weapons.C.minor" },
  );
  expect(summary).toHaveLength(6);
  for (const { "weapons.C.minor": minor, "weapons.C.major": major, mean, mean_delta, rank } of summary) {
    expect(mean).toBeCloseTo((2 * minor + major) / 6, 12);
    expect(mean_delta).toBeCloseTo((major - 2) / 6, 12);
    expect(rank === 1).toBe(2 * minor + major === 6);
  }
  expect(verdicts[0]).toMatchObject({ verdict: "holds", evidence: expect.stringContaining("a graze at 2") });
});

test("a break-even is found along a path, and real dice are scored under it", async () => {
  const solved = await anorak("salvo --weapons C --rules classic --vary weapons.C.major=2,6 --solve mean=1");
  expect(solved.stdout).toMatch(/C's major at break-even[^$]* 4\.00\n/);
  const rolled = await anorak(
    'salvo --weapons C --rules classic --vary weapons.C.major=2,6 --rolled "weapons 6" --format csv',
  );
  expect(csv(rolled.stdout).map((row) => [row["weapons.C.major"], row.damage])).toEqual([
    ["2", "2"],
    ["6", "6"],
  ]);
});

test("a page explains a varied race for each value, and keeps a user's name out of its file names", async () => {
  const plan = await fight({ vary: { "races.minbari.ecm": "d4,d6", "rulesets.fma.ties": "attacker" } });
  expect(termsFor(plan, "blue_race")).toEqual(
    ["d4", "d6"].map((die) => expect.stringContaining(`ecm at ${die}: d10 beams, ${die} ECM`)),
  );
  const ships = { raider: { extends: "Mk.2/B" }, "Mk.2/B": RAIDER };
  const odd = await fight({ ships, vary: { "ships.Mk.2/B.screens": "0..1" } });
  expect(chartsFor(odd)[0].name).toBe("p-red-by-ships-mk-2-b-screens-bar");
});

test("robust tries other Minbari ECM only when that is not what is varied", async () => {
  const tried = async (vary) => {
    const claims = [{ says: "Hits", metric: "mean", above: 0 }];
    const scenario = { kind: "salvo", method: "exact", setup: { weapons: "C", defender: "minbari" }, vary, claims };
    return (await runScenario(scenario, { robust: true })).verdicts[0].tried;
  };
  expect([await tried({ "races.minbari.beam": "d10" }), await tried({ "races.minbari.ecm": "d8" })]).toEqual([2, 0]);
});

test("a report's replay command fights the same trial, and diff reads its column", async () => {
  const scenario = { kind: "battle", trials: 50, charts: [], setup: FIGHT, ...OURS };
  const folder = folderWith({
    "s.json": JSON.stringify({
      ...scenario,
      vary: {
        "weapons.B.bands": [
          [15, 30],
          [9, 18],
        ],
      },
    }),
  });
  await anorak("run s.json --out old", folder);
  const page = readFileSync(join(folder, "old/s/README.md"), "utf8");
  const [, command] = /anorak (battle .*--vary .*)/.exec(page);
  const ending = /Result of trial .*/;
  expect(ending.exec((await anorak(command, folder)).stdout)[0]).toBe(ending.exec(page)[0]);
  await anorak('run s.json --out new --vary "weapons.B.bands=[15, 30]"', folder);
  expect((await anorak("diff old new", folder)).stdout).toContain("1 cell removed");
});
