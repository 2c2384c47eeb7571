import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ask, runScenario } from "../../index.js";
import { gameFile, inGame } from "../../testing/games/index.js";
import { anorak, csv, folderWith, meanOver } from "../../testing/helpers.js";

const attack = async (game, units, setup = {}) =>
  inGame("attack", game, { attacker: "a", target: "b", ...setup }, units);

describe("an attack", () => {
  test("carries shields and ammunition from one attack to the next", async () => {
    const game = {
      stats: { shield: 0, ammo: 0 },
      attack: `hits = if my.ammo > 0 then count(2d4 >= 3) else 0
        out target.shield = max(0, target.shield - hits)
        out damage = max(0, hits - target.shield)
        out my.ammo = my.ammo - 1`,
    };
    const [row] = await attack(game, { a: { attacks: 3, ammo: 2 }, b: { hp: 2, shield: 1 } });
    const hits = (...faces) => faces.filter((face) => face >= 3).length;
    const over = (score) => meanOver([4, 4, 4, 4], (...faces) => score(hits(...faces)));
    expect(row.mean).toBeCloseTo(
      over((it) => Math.max(0, it - 1)),
      12,
    );
    expect(row.p_zero).toBeCloseTo(
      over((it) => it <= 1),
      12,
    );
    expect(row.p_kill).toBeCloseTo(
      over((it) => it >= 3),
      12,
    );
    expect(row.p_effect).toBeCloseTo(
      over((it) => it >= 1),
      12,
    );
    expect(row.mean_hp_lost).toBeCloseTo(
      over((it) => Math.min(2, Math.max(0, it - 1))),
      12,
    );
  });

  test("changes stats that are words and die sizes", async () => {
    const game = {
      stats: { armour: "d8", mood: "calm" },
      attack: `out damage = target.mood == "Angry" and d(target.armour) == 1
        out target.armour = shift(target.armour, -1)
        out target.mood = "angry"`,
    };
    const [{ mean }] = await attack(game, { a: { attacks: 3 }, b: { hp: 5 } });
    expect(mean).toBeCloseTo(1 / 6 + 1 / 4, 12);
  });

  test.each([
    ["range <= my.reach", (range) => range <= 7],
    ["my.reach + 2 > range", (range) => range < 9],
    ["range == 5", (range) => range === 5],
    ["range / 4", (range) => Math.floor(range / 4)],
    ["ceil(range / 4)", (range) => Math.ceil(range / 4)],
    ["round(range / 4)", (range) => Math.round(range / 4)],
    ["range % 3", (range) => range % 3],
    ["table range {1..3: 2, my.reach: 5, else: 1}", (range) => (range <= 3 ? 2 : range === 7 ? 5 : 1)],
    ["d6 + 3 >= range", (range) => meanOver([6], (face) => face + 3 >= range)],
    ["half = my.reach / 2; far = range > half; far + (range > my.reach)", (range) => (range > 3) + (range > 7)],
  ])("of %s is right at every range", async (formula, expected) => {
    const rows = await attack({ stats: { reach: 7 }, attack: formula }, { a: {}, b: {} }, { range: "1..13" });
    for (const { range, mean } of rows) expect(mean, `${range}`).toBeCloseTo(Number(expected(range)), 12);
  });

  test("is of every unit at every other, and simulation agrees", async () => {
    const { summary, notes } = await ask(
      "attack",
      { range: 9 },
      { include: gameFile("squads"), method: "both", trials: 2000 },
    );
    expect(summary).toHaveLength(2 * 25);
    expect(notes.join()).toMatch(/Simulation and exact odds agree/);
  });
});

const GAME = `games:
  g:
    stats: {guns: 1, most_shield: 0, sort: foot}
    params: {need: 4}
    attack: out damage = count((my.guns)d6 >= need + (target.sort == "horse")) - 0 * my.most_shield
    cost: 3 * my.hp + 5 * my.guns
`;

async function listed(files, more = "") {
  const { stdout, stderr } = await anorak(
    `list units --format csv --include g.yaml ${more}`,
    folderWith({ "g.yaml": GAME, ...files }),
  );
  return { stderr, units: csv(stdout, { cast: true }).filter(({ game }) => game === "g") };
}

describe("units", () => {
  test("come from a spreadsheet as people type it", async () => {
    const sheet =
      'My army\n\nUnit;Game;Points;HP;Move (in);Most Shield;Guns;Notes\nPike;g;12;2;"6""";-;3;slow\nPike 2;G;;;;1;;\n';
    const { units, stderr } = await listed({ "u.csv": sheet }, "--include u.csv");
    expect(stderr).toBe("");
    expect(units).toMatchObject([
      { name: "Pike", cost: 12, hp: 2, move: 6, most_shield: 0, guns: 3 },
      { name: "Pike 2", cost: 8, hp: 1, most_shield: 1, guns: 1 },
    ]);
  });

  test.each(["csv", "json"])("load again from their own list, as %s", async (format) => {
    const folder = folderWith({ "g.yaml": GAME, "u.yaml": "units: {a: {game: g, guns: 3, sort: horse, cost: 2.5}}" });
    const list = async (file) =>
      (await anorak(`list units --format ${format} --include g.yaml --include ${file}`, folder)).stdout;
    const first = await list("u.yaml");
    const again = await anorak(
      `list units --format ${format} --include g.yaml --include u.${format}`,
      folderWith({ "g.yaml": GAME, [`u.${format}`]: first }),
    );
    expect(again.stdout).toBe(first);
  });

  test("have a set price that moves with their stats as the formula's does", async () => {
    const units =
      "units: {a: {game: g, cost: 20}, b: {extends: a, guns: 3}, c: {game: g}, d: {extends: c, hp: 2}}\nprices: {units: {c: 50}}";
    expect((await listed({ "u.yaml": units }, "--include u.yaml")).units.map(({ cost }) => cost)).toEqual([
      20, 30, 50, 53,
    ]);
    const folder = folderWith({ "g.yaml": GAME, "u.yaml": units });
    const options = {
      include: ["g.yaml", "u.yaml"].map((it) => join(folder, it)),
      trials: 1,
      vary: { "units.a.guns": "1,2" },
    };
    const { summary } = await ask("skirmish", { red: "60pts a", blue: "c" }, options);
    expect(summary.map((row) => [row.units_red, row.points_red])).toEqual([
      [3, 60],
      [2, 50],
    ]);
  });

  test("are warned of a word that is nearly one of a formula's", async () => {
    expect((await listed({ "u.yaml": "units: {a: {sort: hors}}" }, "--include u.yaml")).stderr).toMatch(
      /u.yaml:1:\d+: .*Did you mean "horse"/,
    );
  });

  test("leave a ships' spreadsheet with a game column as it was", async () => {
    const folder = folderWith({
      "s.csv": "name,game,mass,thrust,weapons,screens,pdaf\nraider,Our campaign,20,4,A,0,0\n",
    });
    expect((await anorak("list ships --include s.csv", folder)).stdout).toMatch(/raider/);
  });
});

test("a unit or a game whose rules were not included says so", async () => {
  const folder = folderWith({ "u.csv": "name,game,hp\nknight,border-war,2" });
  for (const more of ["", " --include u.csv"])
    expect((await anorak(`skirmish --red knight --blue knight${more}`, folder)).stderr).toMatch(
      /unknown (unit|game) .*include the file that has its rules/,
    );
});

test.each([
  ["u.yaml", "units: {a: {game: g, gnus: 2}}", /u.yaml:1:22: unit a: g has no stat "gnus". Did you mean "guns"/],
  ["u.csv", "name,game,speed\na,g,2", /u.csv:2:3: .*no stat "speed".*add it to the game's stats.*put "note"/],
  ["u.csv", "name,guns\na,2", /or for units a game column/],
  ["u.yaml", "units: {a: {game: h}}", /u.yaml:1:19: unit a: unknown game "h"/],
  ["u.yaml", "units: {a: {hp: 0}}", /u.yaml:1:17: unit a: hp: "0" is not accepted/],
  ["u.yaml", "units: {a: {guns: 1.5}}", /guns: "1.5" is not accepted. Use a whole number/],
  [
    "u.yaml",
    "games: {h: {stats: {save: 7}, attack: d6 < target.save}}\nunits: {a: {save: no}}",
    /save: "no" is not accepted.*for 7/,
  ],
  ["u.yaml", "units: {a: {extends: b}, b: {extends: a}}", /circular: a extends b extends a/],
  ["u.yaml", "units: {a: {game: g, extends: light-tank}}", /cannot extend light-tank/],
  ["u.yaml", "games: {h: {attack: d6}}\nunits: {a: {guns: 1}}", /h has no stat "guns"/],
  ["u.yaml", "games: {dirtside: {attack: d6}}", /dirtside is a shipped game/],
  ["u.yaml", "games: {h: {stats: {cost: 1}, attack: d6}}", /a stat cannot be called cost/],
  [
    "u.yaml",
    "games:\n  h:\n    attack: |\n      out damage = d6\n      out target.hq = 0",
    /u.yaml:5:11: .*Did you mean "target.hp"/,
  ],
  ["u.yaml", "games:\n  h:\n    attack: d6 > hp", /u.yaml:3:18: .*write my.hp or target.hp/],
  ["u.yaml", "games:\n  h:\n    attack: |\n      my.hp = 2\n      out damage = 1", /write out my.hp = /],
  [
    "u.yaml",
    "games:\n  h:\n    attack: |\n      damage = 2\n      out my.hp = 1",
    /nothing uses damage. Write out damage/,
  ],
  ["u.yaml", "games: {h: {attack: d6, upkeep: out my.hp = target.hp}}", /unknown name "target.hp"/],
  ["u.yaml", "games: {h: {attack: d6, params: {need: 3}}}", /no formula uses "need"/],
  ["u.yaml", "games: {h: {attack: d6, cost: d6}}\nunits: {a: {}}", /a cost cannot throw dice/],
  ["u.yaml", "games: {h: {attack: d6, fire: simultanous}}", /u.yaml:1:31: fire: .*Did you mean "simultaneous"/],
  [
    "u.yaml",
    `games: {h: {attack: d6, stats: {${Array.from({ length: 31 }, (_, at) => `s${at}: 0`)}}}}`,
    /limit of 30 stats/,
  ],
])("%s is refused: %s", async (file, text, message) => {
  const { status, stderr } = await anorak(
    `list units --include g.yaml --include ${file}`,
    folderWith({ "g.yaml": GAME, [file]: text }),
  );
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
});

test("a game's defaults give way to what is typed, and follow vary", async () => {
  const game = { attack: "range < 5", range: 30, red_tactics: "hold", group: 2 };
  const ask = async (setup, more) =>
    inGame("skirmish", game, { red: "a", blue: "a", ...setup }, undefined, { trials: 1, ...more });
  expect(await ask({})).toMatchObject([
    { range: 30, red_tactics: "hold", blue_tactics: "best", group: 2, rules: null },
  ]);
  expect(await ask({ range: 24, tactics: "advance" })).toMatchObject([{ range: 24, red_tactics: "advance" }]);
  expect(await ask({}, { vary: { "games.g.range": "4,5" } })).toMatchObject([{ p_stalemate: 0 }, { p_stalemate: 1 }]);
  await expect(ask({ cover: "soft" })).rejects.toThrow(/cover would do nothing, since g has no such setting/);
  await expect(ask({ red: "201 a" })).rejects.toThrow(/limit of 200 units a side/);
});

describe("prices", () => {
  // One attack is the same whoever makes it, so by Lanchester's square law a unit is worth the root of hp × attacks.
  const game = { attack: "d6 == 6", fire: "simultaneous", cost: "10 * my.hp + 10 * my.attacks" };
  const units = {
    a: { cost: 10 },
    twin: { cost: 20 },
    big: { hp: 2, attacks: 2, cost: 10 },
    dummy: { attacks: 0, cost: 5 },
  };

  test("are alike for twins, and come back as a file that loads", async () => {
    const out = folderWith();
    const scenario = {
      kind: "price",
      games: { g: game },
      units,
      setup: { game: "g", anchor: "a", budget: 150 },
      trials: 4000,
    };
    const { summary, notes } = await runScenario(scenario, { out });
    expect(summary.map(({ fair }) => fair).slice(0, 2)).toEqual([10, 10]);
    expect(Math.abs(summary[2].fair / 20 - 1)).toBeLessThan(0.15);
    expect(notes.join()).toMatch(/dummy gets no price/);
    const include = join(out, "price/prices.yaml");
    const [row] = await inGame("skirmish", game, { red: "twin", blue: "big" }, units, { include, trials: 1 });
    expect([row.points_red, row.points_blue]).toEqual([10, Number(summary[2].fair.toPrecision(2))]);
    expect(readFileSync(join(out, "price/README.md"), "utf8")).not.toMatch(/\b(ships?|fleets?|jackpot)\b/i);
  });

  test("are searched in fights long enough to end, and designs whose fights do not end are owned up to", async () => {
    // A hit comes once in 40 turns, so most fights outlast a skirmish's 50, and none with 60 hp ever ends.
    const slow = { attack: "d40 == 1", cost: "10" };
    const setup = { stats: { hp: [1, 2, 60] }, blue: "2 a", budget: 20 };
    const scenario = { kind: "exploit", games: { g: slow }, units: { a: { hp: 2 } }, setup, trials: 1000 };
    const out = folderWith();
    expect((await runScenario(scenario, { out })).summary.map(({ hp }) => hp)).toEqual([2, 1]);
    expect(readFileSync(join(out, "exploit/README.md"), "utf8")).toContain("1 of them could not be ranked");
  });

  test("are broken by the design that the formula sells cheapest", async () => {
    const cheapAttacks = { ...game, cost: "10 * my.hp + my.attacks" };
    const setup = { stats: { hp: "1..2", attacks: [1, 4] }, blue: "10 a" };
    const rows = await inGame("exploit", cheapAttacks, setup, { a: {} }, { trials: 4000 });
    expect(rows).toHaveLength(4);
    expect(rows[0]).toMatchObject({ hp: 1, attacks: 4, cost: 14, stats: "hp=1,2; attacks=1,4" });
    expect(rows[0].worth_low).toBeGreaterThan(1.2);
  });

  test("of designs take the commonest value of a stat that is left out, where no unit has its default", async () => {
    const melee = { stats: { luck: 0 }, attack: "range == 1 and d2 == 1", cost: "10 * my.hp", tactics: "advance" };
    const units = { a: { move: 3 }, b: { move: 6, luck: 1 }, c: { move: 6, luck: 1 } };
    const rows = await inGame("exploit", melee, { stats: { hp: [1, 2] }, blue: "2 a" }, units, { trials: 500 });
    expect(rows.map(({ stats }) => stats)).toEqual(["hp=1,2; move=6", "hp=1,2; move=6"]);
  });
});

test("robust tries other players and orders of fire, but not the game's own", async () => {
  const scenario = (game) => ({
    kind: "skirmish",
    games: { g: { attack: "1", first: "red", ...game } },
    units: { a: {} },
    setup: { red: "a", blue: "a" },
    trials: 100,
    claims: [{ says: "Red wins", metric: "p_red", above: 0.5, robust: true }],
  });
  expect((await runScenario(scenario({}))).verdicts).toMatchObject([
    { verdict: "holds", tried: 6, flips_under: "fire simultaneous: fails" },
  ]);
  expect((await runScenario(scenario({ fire: "sides" }))).verdicts).toMatchObject([{ tried: 4, survives: 4 }]);
});

test("the starter runs, in its own words", async () => {
  const folder = folderWith();
  expect((await anorak("init own-game", folder)).stdout).toMatch(/anorak run own-game/);
  expect(readdirSync(join(folder, "own-game")).sort()).toEqual(["own-game.yaml", "scenario.schema.json", "units.csv"]);
  const { status, stdout } = await anorak("run own-game --trials 2000", folder);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Holds/)]);
  const page = readFileSync(join(folder, "reports/own-game/README.md"), "utf8");
  expect(page).toMatch(/anorak skirmish .*--replay \d+/);
  expect(page).not.toMatch(/\b(ships?|fleets?|jackpot|boxes)\b/i);
});

test("a report says which of a game's formulas is which", async () => {
  const folder = folderWith();
  const question = `attack --attacker sloop --target frigate --include "${gameFile("sail")}" --out out`;
  expect((await anorak(question, folder)).status).toBe(0);
  const page = readFileSync(join(folder, "out/attack/README.md"), "utf8");
  expect(page).toMatch(/Game sail, attack:\s+need = .*Game sail, upkeep:\s+out my.loaded/s);
});
