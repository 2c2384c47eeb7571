import { describe, expect, test } from "vitest";
import { only } from "../balance/sides/scores.js";
import { streamKey } from "../batch/seeds.js";
import { ask } from "../index.js";
import { planOf } from "../skirmish/engine/plans.js";
import { COMMON_STATS } from "../skirmish/engine/rules.js";
import { ThrowStore } from "../skirmish/engine/store.js";
import { STYLES } from "../skirmish/engine/styles.js";
import { Trials } from "../skirmish/engine/trials.js";
import { gameFile, inGame, skirmish } from "../testing/games/index.js";
import { anorak, csv, errorsFrom, THOROUGH } from "../testing/helpers.js";
import { RULES_MAKERS } from "./skirmish-rules.js";

const TRIALS = THOROUGH ? 10_000 : 2000;

const figuresOf = (row) => Object.entries(row).filter(([name]) => /^(p_|mean_(turns|losses))/.test(name));

test.each([
  ...(THOROUGH ? [["sail", "2 sloop + frigate", {}]] : []),
  ["arcana", "2 imp + vampire + basilisk", { fire: "simultaneous" }],
  ["reference", "4 spear + 2 bow", { fire: "simultaneous", range: 13 }],
  [undefined, "3 light-tank + scout-car", { rules: "chits" }],
])("a mirror is even in %s", async (game, force, settings) => {
  const { p_red, p_blue } = await skirmish(game, { red: force, blue: force, ...settings }, TRIALS);
  expect(p_red + p_blue).toBeGreaterThan(0.5);
  expect(errorsFrom(p_red / (p_red + p_blue), 0.5, TRIALS * (p_red + p_blue))).toBeLessThan(4);
});

const DUEL = { stats: { reach: 6, skill: 4 }, attack: "out damage = range <= my.reach and d6 >= my.skill" };
const UNITS = { a: { hp: 2, move: 4 }, b: { move: 6, reach: 10, skill: 5 } };

test("names, typing order and workers change nothing", async () => {
  const [usual] = await inGame("skirmish", DUEL, { red: "2 a + 3 b", blue: "4 a" }, UNITS);
  const renamed = { z: UNITS.b, y: UNITS.a, twin: UNITS.a };
  const [other] = await inGame(
    "skirmish",
    { ...DUEL, stats: { skill: 4, reach: 6 } },
    { red: "z + y + 2 z + twin", blue: "4 twin" },
    renamed,
  );
  expect(figuresOf(other)).toEqual(figuresOf(usual));
  const [one, three] = await Promise.all(
    [1, 3].map((workers) => skirmish("reference", { red: "4 spear", blue: "3 bow + spear" }, 12_000, { workers })),
  );
  expect(three).toEqual(one);
});

test("changing sides changes nothing but the luck", async () => {
  const [one, other] = await Promise.all([
    skirmish("reference", { red: "4 spear", blue: "4 bow", first: "red" }, TRIALS),
    skirmish("reference", { blue: "4 spear", red: "4 bow", first: "blue" }, TRIALS),
  ]);
  expect(errorsFrom(one.p_red, other.p_blue, TRIALS / 2)).toBeLessThan(4);
  expect(one.played_red).toBe(other.played_blue);
});

/** Five in 100, and three standard errors of a difference. */
const GAIN = 0.05 + 3 * Math.sqrt(0.5 / TRIALS);

test.each([
  ...(THOROUGH ? [["sail", "3 frigate", "third-rate + 3 privateer", {}]] : []),
  ["reference", "4 spear", "2 bow + 2 spear", {}],
  [undefined, "2 medium-tank", "3 light-tank", { rules: "chits", range: 48 }],
])("in %s, no other tactics gain on best, for %s against %s", async (game, red, blue, settings) => {
  const tactics = ["best", "advance", "hold"];
  const include = game && gameFile(game);
  const { summary } = await ask(
    "skirmish",
    { red, blue, red_tactics: tactics, blue_tactics: tactics, ...settings },
    { trials: TRIALS, include },
  );
  for (const [side, other] of [
    ["red", "blue"],
    ["blue", "red"],
  ]) {
    for (const row of summary) {
      const best = summary.find(
        (it) => it[`${side}_tactics`] === "best" && it[`${other}_tactics`] === row[`${other}_tactics`],
      );
      expect(
        row[`p_${side}`] - best[`p_${side}`],
        `${side}: ${row.red_tactics} against ${row.blue_tactics}`,
      ).toBeLessThan(GAIN);
    }
  }
});

test.each([
  ["move", "0,2,4,5,8,12"],
  ["reach", "1,4,6,7,10,20"],
])("more %s never hurts", async (stat, values) => {
  const rows = await inGame(
    "skirmish",
    DUEL,
    { red: "3 c", blue: "3 a" },
    { ...UNITS, c: UNITS.a },
    { vary: { [`units.c.${stat}`]: values }, trials: TRIALS },
  );
  for (const [at, row] of rows.slice(1).entries()) expect(row.p_red).toBeGreaterThan(rows[at].p_red - GAIN + 0.05);
  expect(rows.at(-1).p_red).toBeGreaterThan(rows[0].p_red + 0.05);
});

test.runIf(THOROUGH).each([
  ["sail", "5 sloop + 2 frigate + privateer", "3 third-rate", "sloop", [9, 12]],
  ["squads", "4 rifles + 2 gun-team", "4 conscripts + 3 half-track", "rifles", [5, 9]],
])("nor does more move in %s, where the plans beat one another in circles", async (game, red, blue, unit, moves) => {
  const more = { trials: TRIALS, include: gameFile(game), vary: { [`units.${unit}.move`]: moves } };
  const [slower, faster] = (await ask("skirmish", { red, blue }, more)).summary;
  expect(faster.p_red).toBeGreaterThan(slower.p_red - GAIN + 0.05);
});

test("holding does not gain on best for units that start with no move, and gain it", async () => {
  const game = {
    stats: { reach: 1, pace: 0, save: 7 },
    attack: "hits = if range > my.reach then 0 else count(3d6 >= 3)\nout damage = count((hits)d6 < target.save)",
    upkeep: "out my.move = min(my.pace, my.move + 1)",
  };
  const units = { engine: { hp: 4, pace: 6, reach: 6 }, knight: { hp: 3, move: 10, pace: 10, save: 4 } };
  const setup = {
    red: "3 engine",
    blue: "3 knight",
    range: 22,
    red_tactics: ["best", "hold"],
    blue_tactics: "advance",
  };
  const [best, hold] = await inGame("skirmish", game, setup, units, { trials: TRIALS });
  expect(hold.p_red - best.p_red).toBeLessThan(GAIN);
});

test("units that are kept below their full move fight every trial as slower ones do, whatever the styles", () => {
  const rules = {
    maker: "own",
    name: "g",
    stats: [...Object.entries(COMMON_STATS), ["reach", 1]],
    params: [],
    attack: { text: "out damage = range <= my.reach and d6 >= 4 + moved + (range > 4)" },
  };
  const sideOf = ([first, second]) => ({
    likes: [
      { stats: [2, first, 2, 0, 1], count: 2 },
      { stats: [1, second, 1, 0, 10], count: 2 },
    ],
    targeting: "threat",
  });
  const fightAt = (moves) => {
    const setup = { rules, range: 24, depth: 12, fire: "alternate", first: "coin", group: 1, turnLimit: 30 };
    const trials = new Trials(RULES_MAKERS, { ...setup, sides: [sideOf(moves), sideOf([6, 4])] });
    return (red, blue) => {
      const shares = [red, blue].map(only);
      const { slowed_red, ...counts } = trials.count(
        { key: streamKey(1, "limit"), first: 0, trials: 8 },
        shares,
      ).counts;
      return counts;
    };
  };
  const [slow, fast] = [fightAt([3, 4]), fightAt([11, 7])];
  for (const red of STYLES.keys())
    for (const blue of STYLES.keys()) expect(fast(planOf(red, [3, 4]), blue)).toEqual(slow(red, blue));
  expect(fast(0, 0)).not.toEqual(slow(0, 0));
});

test("a side is said to have slowed its units only where they had more move than its limit", () => {
  const side = { likes: [{ stats: [1, 6, 1, 0], count: 1 }], targeting: "threat" };
  const attack = { text: "out damage = range == 1" };
  const rules = { maker: "own", name: "g", stats: Object.entries(COMMON_STATS), params: [], attack };
  const setup = { rules, range: 24, depth: 12, fire: "alternate", first: "coin", group: 1, turnLimit: 30 };
  const trials = new Trials(RULES_MAKERS, { ...setup, sides: [side, side] });
  const shares = [5, 6].map((inches) => only(planOf(0, [inches])));
  const { counts } = trials.count({ key: streamKey(1, "limit"), first: 0, trials: 4 }, shares);
  expect([counts.slowed_red.weights, counts.slowed_blue.weights]).toEqual([
    [0, 4],
    [4, 0],
  ]);
});

describe("a game that would never end", () => {
  const fight = (game, units = { a: { hp: 3 } }, setup = {}, more = {}) =>
    inGame("skirmish", game, { red: "5 a", blue: "5 a", ...setup }, units, more);

  test("is a stalemate when no formula changes anything", async () => {
    const [row] = await fight({ attack: "out damage = 0", upkeep: "out my.hp = my.hp" }, undefined, {
      turn_limit: 1000,
    });
    expect(row).toMatchObject({ p_stalemate: 1, mean_turns: 1000 });
  });

  test("is played while a growing stat stays within the limit, and refused past it", async () => {
    const game = (step) => ({ stats: { rage: 1 }, attack: "out damage = 0", upkeep: `out my.rage = my.rage ${step}` });
    expect((await fight(game("+ 1")))[0].p_stalemate).toBe(1);
    await expect(fight(game("* 2"))).rejects.toThrow(/upkeep of g, when my.rage is 16384.*past the limit.*put min/);
  });

  test("is refused when it fills its memory again and again, but not when it does so seldom", () => {
    const fillEvery = (trials) => () => {
      const store = new ThrowStore(RULES_MAKERS.dirtside({ rules: {} }), 24);
      for (let trial = 0; trial < 20_000; trial++) store.forTrial().states.bytes += 61e6 / trials;
    };
    expect(fillEvery(300)).toThrow(/too many states/);
    expect(fillEvery(2000)).not.toThrow();
  });

  test.runIf(THOROUGH)("is refused when it has millions of states", async () => {
    const game = { attack: "out damage = d(1 + my.hp / 20) + target.hp % 2" };
    await expect(fight(game, { a: { hp: 1000 } }, {}, { trials: 100_000 })).rejects.toThrow(
      /too many states.*min\(…\)/,
    );
  });
});

test("points lost follow each unit's own price, and those that flee count as lost", async () => {
  const game = { stats: { coward: 0 }, attack: "out damage = 0", upkeep: "out flees = my.coward and d2 == 1" };
  const units = { a: { cost: 7, coward: 1 }, b: { cost: 2.5, coward: 1, hp: 2 }, c: { cost: 100 } };
  const [row] = await inGame("skirmish", game, { red: "a + 2 b + c", blue: "c", turn_limit: 1 }, units, {
    trials: 10_000,
  });
  // Three coins, worth 7, 2.5 and 2.5.
  const error = Math.sqrt((49 + 2 * 6.25) / 4 / 10_000);
  expect(Math.abs(row.mean_points_lost_red - 6)).toBeLessThan(4 * error);
  expect((row.mean_points_lost_red_high - row.mean_points_lost_red) / error).toBeCloseTo(1.96, 1);
  expect(row.mean_withdrawn_red).toBe(row.mean_losses_red);
});

test("under simultaneous fire, sides that would meet stop an inch apart, and a lost unit still attacks", async () => {
  const game = { attack: "out damage = range == 1", fire: "simultaneous" };
  const [row] = await inGame(
    "skirmish",
    game,
    { red: "a", blue: "b", tactics: "advance", range: 10 },
    { a: { move: 9 }, b: { move: 4 } },
  );
  expect(row).toMatchObject({ p_mutual: 1, mean_turns: 1, fire: "simultaneous" });
});

test("a side falls back no further than depth", async () => {
  // The archer shoots every turn, and the swordsman kills it when it is caught: on turn 4 with 6" to give, and 2 with none.
  const game = { stats: { reach: 1 }, attack: "out damage = range <= my.reach", fire: "sides", first: "red" };
  const units = { archer: { move: 3, reach: 7 }, sword: { move: 3, hp: 9 } };
  const rows = await inGame("skirmish", game, { red: "archer", blue: "sword", range: 7, depth: [0, 6] }, units);
  expect(rows.map(({ p_blue }) => p_blue)).toEqual([1, 1]);
  expect(rows.map(({ mean_turns }) => mean_turns)).toEqual([2, 4]);
});

test("a replay is the trial that was counted", async () => {
  const question = `skirmish --red "3 spear" --blue "3 bow" --include "${gameFile("reference")}" --format csv`;
  const [{ p_red, mean_turns }] = csv((await anorak(`${question} --trials 4`)).stdout, { cast: true });
  const ends = [];
  for (const trial of [1, 2, 3, 4])
    ends.push(csv((await anorak(`${question} --replay ${trial}`)).stdout, { cast: true }).at(-1));
  expect(ends.filter(({ result }) => result === "red").length / 4).toBe(p_red);
  expect(ends.reduce((sum, { turn }) => sum + turn, 0) / 4).toBe(mean_turns);
});
