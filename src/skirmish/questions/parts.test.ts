import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { ask, runScenario } from "../../index.js";
import { anorak, csv, folderWith } from "../../testing/helpers.js";

const GAME = {
  games: {
    brawl: {
      stats: { skill: 4, screens: 0, blade: "club" },
      attack: 'out damage = d6 + (my.blade == "axe") >= my.skill + target.screens',
      cost: "4 * my.hp * my.hp",
    },
  },
  units: { runt: { hp: 1, skill: 5 }, thug: { hp: 2, skill: 4 }, brute: { hp: 3, skill: 3, attacks: 2 } },
};

async function pointsUnder(parts, topic = "units") {
  const units = { ...GAME.units, chief: { hp: 2, screens: 1, blade: "axe" }, hero: { cost: 99 } };
  const folder = folderWith({ "game.yaml": JSON.stringify({ ...GAME, units, prices: { parts } }) });
  const { stdout } = await anorak(`list ${topic} --include game.yaml --format csv`, folder);
  return Object.fromEntries(csv(stdout).map(({ name, cost, points }) => [name, Number(points ?? cost)]));
}

test("a game's parts are its stats, and leave other games' points alone", async () => {
  const parts = { unit: 2, hp: 3, "skill under 6": 1.5, screens: 4, "blade axe": 10 };
  const [before, after] = [await pointsUnder({}), await pointsUnder(parts)];
  expect(after).toMatchObject({
    runt: 7,
    thug: 11,
    brute: 16,
    chief: 25,
    hero: 99,
    "heavy-tank": before["heavy-tank"],
  });
  expect((await pointsUnder(parts, "ships")).battleship).toBe(447);
  expect(await pointsUnder({ ship: 5, screens: 1, armour: 1 })).toEqual(before);
});

test("a fit finds that less skill is better, and a fresh search cannot break it", async () => {
  const out = folderWith({ "game.yaml": JSON.stringify(GAME) });
  const [setup, include] = [
    { game: "brawl", stats: "hp=1..3; skill=3..5; attacks=1..2", range: 1, depth: 0 },
    [join(out, "game.yaml")],
  ];
  const { summary } = await ask("price", { ...setup, parts: true }, { include, out, trials: 4000 });
  expect(summary.map(({ item, type }) => `${type} ${item}`)).toEqual([
    "part unit",
    "part hp",
    "part attacks",
    "part skill",
  ]);
  const prices = join(out, "price/prices.yaml");
  expect(Object.keys(parse(readFileSync(prices, "utf8")).prices.parts)).toContain("skill under 5");
  const worthUnder = async (files) =>
    (await ask("exploit", setup, { include: files, trials: 4000, seed: 2 })).summary[0].worth;
  expect(await worthUnder(include)).toBeGreaterThan(1.25);
  expect(await worthUnder([...include, prices])).toBeLessThan(1.25);
});

test("a unit's stats can be tuned, by exact odds and by skirmishes", async () => {
  const exact = await runScenario({
    ...GAME,
    kind: "attack",
    setup: { attacker: "runt", target: "thug" },
    tune: { "units.runt.skill": "2..6", "units.thug.screens": "0..1" },
    claims: [{ says: "It hits two times in three", metric: "mean", equals: 2 / 3, within: 0.001 }],
  });
  expect(exact.answer).toMatch(/^Make runt's skill 3:/);
  const fought = await runScenario({
    ...GAME,
    kind: "skirmish",
    trials: 2000,
    setup: { red: "4 runt", blue: "4 thug" },
    tune: { "units.runt.skill": "2..6", "units.runt.hp": "1..2" },
    claims: [{ says: "Even", metric: "p_red", equals: "50%", within: "5%" }],
  });
  expect(fought.summary[0]).toMatchObject({ "units.runt.skill": 4, "units.runt.hp": 2, holds: 1 });
});
