import { expect, test } from "vitest";
import { runScenario } from "../../../index.js";
import { storiesOf } from "../../../testing/battles.js";
import { errorsFrom } from "../../../testing/helpers.js";
import { planFor } from "../../../testing/plans.js";
import { narration } from "../questions/battle/narration.js";

const gun = (keys) => ({ bands: [99], dice: 1, screens: false, points: 3, ...keys });
const sure = (major, keys) => gun({ to_hit: 1, major, ...keys });
const boat = (weapons, keys) => ({ mass: 2, thrust: 2, weapons, ...keys });
const of = (story, event) => story.events.filter((it) => it.event === event);
const firedBy = (story, unit) => of(story, "fire").filter((it) => it.unit === unit);
const logOf = (story) => firedBy(story, 0).map(({ turn, weapons }) => `${turn} ${weapons}`);

async function storyOf(weapons, raider, setup) {
  const ships = { raider, hulk: boat("", { boxes: 100 }), skiff: boat("") };
  const all = { rules: "classic", red: "raider", blue: "hulk", movement: "line", ...setup };
  return (await storiesOf(all, 1, { weapons, ships }))[0];
}

test.each([
  ["pack", 1, 1 / 2],
  ["pack", 3, 7 / 8],
  ["2 pack", 1, 3 / 4],
])("%s with %i shots has just so many even chances at one box", async (weapons, shots, chance) => {
  const trials = 4000;
  const ours = { weapons: { pack: gun({ shots }) }, ships: { raider: boat(weapons), hulk: boat("") } };
  const setup = {
    rules: "classic",
    movement: "line",
    red: "raider",
    blue: "hulk",
    fire: ["alternate", "simultaneous"],
  };
  for (const row of (await runScenario({ kind: "battle", trials, ...ours, setup }, { workers: 1 })).summary) {
    expect(errorsFrom(row.p_red, chance, trials)).toBeLessThan(4.5);
    expect(row.p_red + row.p_stalemate).toBeCloseTo(1, 10);
  }
});

test("a weapon out of range or without a fire control keeps its shots", async () => {
  const weapons = {
    far: sure(3, { shots: 2 }),
    dart: sure(2, { torpedo: true, shots: 1 }),
    near: sure(1, { bands: [6], shots: 1 }),
  };
  const story = await storyOf(weapons, boat("far + dart + near"), { range: 30, closing: 6 });
  expect(logOf(story)).toEqual(["1 far", "2 far", "3 dart", "5 near"]);
  expect(story).toMatchObject({ result: "stalemate", turns: 50 });
  expect(JSON.stringify(narration(story))).toMatch(
    /has 1 more shot with far\..*Red raider has no more shots with far\./,
  );
});

test("a shot is spent on a target that an earlier salvo has destroyed", async () => {
  const weapons = { beam: sure(1), dart: sure(1, { torpedo: true, shots: 1 }) };
  const setup = { blue: "2 skiff", doctrine: "concentrate" };
  expect(logOf(await storyOf(weapons, boat("beam + dart", { firecons: 2 }), setup))).toEqual([
    "1 beam",
    "1 dart",
    "2 beam",
  ]);
});

test.each(["alternate", "simultaneous"])(
  "under %s fire a fighter withdraws with its last shot, harmless or not",
  async (fire) => {
    const fighter = { hull: "fighter", weapons: "pack" };
    const idle = await storyOf({ pack: sure(0, { shots: 3 }) }, fighter, { fire, closing: 0 });
    expect(idle).toMatchObject({ result: "blue", turns: 3 });
    expect(of(idle, "lost")).toMatchObject([{ unit: 0, fate: "withdrawn" }]);
    expect((await storyOf({ pack: sure(1, { shots: 1 }) }, fighter, { fire, blue: "skiff" })).result).toBe("mutual");
  },
);

test("the torpedo ability is not spent by another torpedo's shot", async () => {
  const bomber = { hull: "fighter", weapons: "dart", abilities: "torpedo" };
  const story = await storyOf({ dart: sure(1, { torpedo: true, shots: 1 }) }, bomber, { range: 36 });
  expect(logOf(story)).toEqual(["1 dart", "2 PT"]);
});

test("a spent ship is no threat", async () => {
  const weapons = { pack: sure(2, { shots: 1 }), pop: sure(1) };
  const big = (arms) => boat(arms, { boxes: 100 });
  const ships = { judge: big("pop"), raider: big("pack"), picket: big("pop") };
  const setup = {
    rules: "classic",
    movement: "line",
    red: "judge",
    blue: "raider + picket",
    fire: "simultaneous",
    turn_limit: 2,
  };
  const [story] = await storiesOf(setup, 1, { weapons, ships });
  expect(firedBy(story, 0).map(({ target }) => story.units[target].ship)).toEqual(["raider", "picket"]);
});

test.each([
  ["best", "alternate"],
  ["split", "simultaneous"],
  ["concentrate", "alternate"],
])(
  "under vector movement, %s and %s fire, each arc's weapons fire their own shots and no more",
  async (doctrine, fire) => {
    const weapons = { pack: sure(1, { bands: [12], shots: 2 }) };
    const raider = boat("2 pack:F + pack:P + pack:S", { mass: 12, thrust: 6, firecons: 3 });
    const ships = { raider, hulk: boat("", { boxes: 100 }) };
    const setup = {
      rules: "classic",
      pilot: "pursue",
      red: "raider",
      blue: "4 hulk",
      movement: "vector",
      doctrine,
      fire,
    };
    for (const story of await storiesOf({ ...setup, range: 6, blue_pilot: "drift", blue_speed: 0 }, 4, {
      weapons,
      ships,
    })) {
      // Each shot does 1, and the pilot brings every arc to bear in the end.
      expect(firedBy(story, 0).reduce((sum, { damage }) => sum + damage, 0)).toBe(4 * 2);
      const emptied = of(story, "spent").filter(({ shotsLeft }) => shotsLeft === 0);
      expect(emptied.map((it) => it.weapons).sort()).toEqual(["2 pack:F", "pack:P", "pack:S"]);
    }
  },
);

test("a PDAF and the torpedo ability keep their own number of shots, and say so", async () => {
  const ours = {
    weapons: { C: sure(0, { shots: 1 }), PT: sure(0, { torpedo: true, shots: 3 }), pop: sure(1) },
    ships: {
      picket: boat("", { pdaf: 1, boxes: 100 }),
      bomber: { hull: "fighter", weapons: "pop", abilities: "torpedo", firecons: 2 },
    },
  };
  const setup = { red: "picket", blue: "bomber", movement: "line", turn_limit: 3 };
  const [story] = await storiesOf(setup, 1, ours);
  expect(logOf(story)).toEqual(["1 PDAF", "2 PDAF", "3 PDAF"]);
  expect(firedBy(story, 1).filter(({ weapons }) => weapons === "PT")).toHaveLength(1);
  expect((await planFor("battle", setup, ours)).notes.join()).toMatch(
    /never runs out of shots.*ability gives one shot/,
  );
});
