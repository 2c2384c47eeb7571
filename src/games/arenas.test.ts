import { describe, expect, test } from "vitest";
import { playMatchups } from "../balance/matchups.js";
import { fightingKey } from "../balance/prices/model.js";
import { repeated } from "../core/lists.js";
import { requestOf as unitRequestOf } from "../skirmish/questions/price.js";
import { planFor } from "../testing/plans.js";
import { contextOf, member, toyArena } from "../testing/toy-arena.js";
import { CONTESTS } from "./contests.js";
import { requestOf } from "./full-thrust/questions/price/cell.js";
import { RULES_MAKERS } from "./skirmish-rules.js";

const HULK = { mass: 20, thrust: 2, weapons: "none" };

async function fullThrust(ships, part, setup, hulk = HULK) {
  const { cells } = await planFor("price", { ships: `${ships},hulk`, ...setup }, { ships: { hulk } });
  const { arena, units } = requestOf(cells.settingsOf(cells.all[0]));
  const [weak, strong, unfit] = units.map(({ unit }) => unit);
  return { arena, weak, strong, unfit, part };
}

async function ofUnits(units, part, more) {
  const { cells } = await planFor("price", { units }, more);
  const request = unitRequestOf(cells.settingsOf(cells.all[0]), { makers: RULES_MAKERS });
  const [weak, strong, unfit] = request.units.map(({ unit }) => unit);
  return { arena: request.arena, weak, strong, unfit, part };
}

/** A new game adds a line here: its arena, a weak unit, a much stronger one, one that cannot fight, and a useful part. */
const ARENAS = {
  "a tug of war": () => ({
    arena: toyArena({ stalemates: 0.1 }),
    weak: member("child", 10, 30),
    strong: member("giant", 70, 120),
    unfit: member("baby", 0),
    part: "boots",
  }),
  "Full Thrust in line": () => fullThrust("frigate,heavy-cruiser", "A", { movement: "line" }),
  "Full Thrust by vectors": () => fullThrust("frigate,heavy-cruiser", "A", { movement: "vector" }),
  "a designer's own game": () =>
    ofUnits("weak,strong,unarmed", "attacks", {
      games: { g: { attack: "range <= 6 and d6 >= 5", cost: "my.hp + my.attacks" } },
      units: { weak: { hp: 2, move: 4 }, strong: { hp: 6, attacks: 3, move: 4 }, unarmed: { attacks: 0 } },
    }),
  "the Fleet Book": () =>
    fullThrust(
      "fb-destroyer,fb-heavy-cruiser",
      "beam3",
      { movement: "line", rules: "fleet-book" },
      { ...HULK, edition: "fleet-book", boxes: 6 },
    ),
};

const TRIALS = 400;
/** Four standard errors of an even score. */
const LUCK = 2 / Math.sqrt(TRIALS);

describe.each(Object.keys(ARENAS))("%s", async (name) => {
  const { arena, weak, strong, unfit, part } = await ARENAS[name]();
  const play = async (red, blue, trials = TRIALS, first = 0) =>
    (await playMatchups(contextOf({ contests: CONTESTS }), arena, [{ red, blue, label: "law" }], trials, first))[0];
  const scoreOf = async (...args) => (await play(...args)).score;
  const keyFor = (red, blue) => fightingKey(arena, red, blue);

  test("a mirror is even, and changing sides changes nothing", async () => {
    expect(Math.abs((await scoreOf([weak, weak], [weak, weak])) - 0.5)).toBeLessThan(LUCK);
    const pack = repeated(4, weak);
    expect(Math.abs((await scoreOf(pack, [strong])) + (await scoreOf([strong], pack)) - 1)).toBeLessThan(
      Math.SQRT2 * LUCK,
    );
  });

  test("more units, a stronger unit and one more part each win more", async () => {
    for (const red of [[weak, weak], [strong], [arena.withPart(weak, part)]])
      expect(await scoreOf(red, [weak])).toBeGreaterThan(0.5 + LUCK);
  });

  test("two runs of trials add up to the one long run", async () => {
    const parts = [await scoreOf([weak], [weak], 30), await scoreOf([weak], [weak], 70, 30)];
    expect(30 * parts[0] + 70 * parts[1]).toBeCloseTo(100 * (await scoreOf([weak], [weak], 100)), 9);
  });

  test("a trial is told apart by what fights in it, and not by names", () => {
    const key = keyFor([weak], [strong]);
    expect(keyFor([{ ...weak, name: "other" }], [strong])).toBe(key);
    const others = [
      keyFor([strong], [weak]),
      keyFor([weak, weak], [strong]),
      keyFor([arena.withPart(weak, part)], [strong]),
    ];
    expect(new Set([key, ...others]).size).toBe(4);
    // Adding the part left the unit as it was.
    expect(keyFor([weak], [strong])).toBe(key);
  });

  test("costs and rough strengths are above 0, and in order", () => {
    for (const measure of [arena.cost, arena.roughStrength]) {
      expect(measure(weak)).toBeGreaterThan(0);
      expect(measure(strong)).toBeGreaterThan(measure(weak));
    }
  });

  test("only a unit that cannot win is unfit", async () => {
    expect([weak, strong, unfit].map(arena.whyUnfit)).toEqual([undefined, undefined, expect.stringMatching(/^it /)]);
    const { score, stalemates } = await play([unfit], [weak], 50);
    expect(score).toBeCloseTo(stalemates / 2, 9);
  });

  test("a side may have the most units", async () => {
    expect(await scoreOf(repeated(arena.mostUnits, weak), [weak], 10)).toBeGreaterThan(0.8);
  });
});
