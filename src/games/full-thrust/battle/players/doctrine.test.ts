import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cached } from "../../../../core/lists.js";
import { battleFor, movingBy, storiesOf } from "../../../../testing/battles.js";
import { THOROUGH, throwsOf } from "../../../../testing/helpers.js";
import { unitsOf } from "../odds/ranks.js";
import { OtherSystems } from "../odds/systems.js";
import { edgesOf } from "../setup/bands.js";
import { FirePlanner } from "./fire-planner.js";

/** The first red ship's salvos at the first blue ones. Each may be given its own range, boxes and screens. */
function planned(battle, changes = []) {
  const units = unitsOf(battle);
  const planner = new FirePlanner(battle, units);
  const { intact, arcBits } = units[0].shipClass;
  const wanted = battle.sides[0].doctrine === "concentrate" ? 1 : intact.firecons;
  const targets = units.filter(({ side }) => side === 1).sort((a, b) => a.index - b.index);
  for (const [place, unit] of targets.slice(0, wanted).entries()) {
    const { range, boxes, screens } = { range: battle.range, ...unit.ship, ...changes[place] };
    const broadside = intact.broadside(edgesOf(battle).findIndex((edge) => range <= edge) << arcBits);
    planner.see(units.indexOf(unit), broadside, OtherSystems.intact({ ...unit.ship, screens }, 0, 3).defence, boxes);
  }
  return planner.plan(0, intact).map(({ shot, target }) => ({
    target: target.place,
    dice: shot.batteries.flatMap((battery) => battery.dice).length,
    firecons: shot.firecons,
  }));
}

describe("best equals a brute-force choice", () => {
  const plus = (a, b) =>
    Array.from({ length: a.length + b.length - 1 }, (_, n) => a.reduce((sum, p, i) => sum + p * (b[n - i] ?? 0), 0));

  const known = new Map();
  const damage = (dice, firecons, { hull, screens }) =>
    cached(known, [dice, firecons, hull, screens].join(), () => workOut(dice, firecons, hull, screens));

  /** An FMA salvo's damage, from the rules alone. */
  function workOut(dice, firecons, hull, screens) {
    const crew = Math.min(12, 6 + 2 * firecons);
    const odds = new Array(2 * dice + 1).fill(0);
    for (const [defence, crewRoll] of throwsOf([hull, crew])) {
      const beat = Math.max(0, 8 - defence - screens) / 8;
      const one = crewRoll > defence + screens ? [0, 1 - beat, beat] : [1 - beat, beat];
      for (const [n, p] of new Array(dice).fill(one).reduce(plus, [1]).entries()) odds[n] += p / (hull * crew);
    }
    return odds;
  }

  function worth(salvos, targets) {
    return targets.reduce((sum, target, place) => {
      const odds = salvos.filter((it) => it.target === place).map((it) => damage(it.dice, it.firecons, target));
      return sum + odds.reduce(plus, [1]).reduce((mean, p, n) => mean + p * Math.min(n, target.boxes), 0);
    }, 0);
  }

  /** Every way to give `count` salvos to the first targets, dealing each battery to the emptiest salvo it can serve. */
  function* plans(firecons, batteries, targets) {
    for (let count = 1; count <= firecons; count++) {
      for (const steps of throwsOf(new Array(count - 1).fill(2))) {
        const salvos = Array.from({ length: count }, (_, salvo) => ({
          target: steps.slice(0, salvo).filter((step) => step === 2).length,
          dice: 0,
          firecons: 1,
        }));
        if (salvos.at(-1).target >= targets.length) continue;
        const diceAt = (battery, { target }) => Math.max(0, battery - targets[target].band);
        for (const battery of batteries) {
          const [emptiest] = salvos.filter((it) => diceAt(battery, it)).sort((a, b) => a.dice - b.dice);
          if (emptiest) emptiest.dice += diceAt(battery, emptiest);
        }
        const fired = salvos.filter(({ dice }) => dice);
        fired[0].firecons += firecons - fired.length;
        yield fired;
      }
    }
  }

  const CLASSES = { destroyer: 10, "heavy-cruiser": 8, battleship: 6 };
  const target = fc.record({
    name: fc.constantFrom(...Object.keys(CLASSES)),
    boxes: fc.integer({ min: 1, max: 14 }),
    screens: fc.integer({ min: 0, max: 3 }),
    band: fc.integer({ min: 0, max: 2 }),
  });

  test.each(["line", "vector"])("under %s movement", async (movement) => {
    const law = fc.asyncProperty(
      fc.integer({ min: 2, max: 5 }),
      fc.array(target, { minLength: 1, maxLength: 4 }),
      async (firecons, drawn) => {
        const targets = drawn.map((it) => ({ ...it, hull: CLASSES[it.name], band: movement === "line" ? 0 : it.band }));
        const ships = { flagship: { mass: 100, thrust: 2, weapons: "3A+B+C", firecons } };
        const setup = {
          red: "flagship",
          blue: targets.map(({ name }) => name).join("+"),
          ...movingBy(movement),
          range: 6,
          targeting: "in-order",
        };
        const changes = targets.map(({ boxes, screens, band }) => ({ boxes, screens, range: 6 + 12 * band }));
        const salvos = planned(await battleFor(setup, { ships }), changes);
        const best = Math.max(...[...plans(firecons, [3, 3, 3, 2, 1], targets)].map((plan) => worth(plan, targets)));
        expect(worth(salvos, targets)).toBeCloseTo(best, 8);
      },
    );
    await fc.assert(law, { seed: 4, numRuns: THOROUGH ? 150 : 40 });
  });

  test("it does not split its fire at one target to dodge an ability's -1", async () => {
    const ships = { hunter: { hull: "fighter", weapons: "2C", firecons: 2, abilities: ["interceptor"] } };
    const battle = await battleFor({ red: "hunter", blue: "courier", movement: "line", range: 6 }, { ships });
    expect(planned(battle)).toEqual([{ target: 0, dice: 2, firecons: 2 }]);
  });

  test("ties go to fewer salvos", async () => {
    const battle = await battleFor({
      red: "battleship",
      blue: "superdreadnought",
      movement: "line",
      rules: "classic",
      range: 6,
      unplayed: "ignore",
    });
    expect(planned(battle)).toEqual([{ target: 0, dice: 14, firecons: 3 }]);
  });
});

test.each([
  ["concentrate", "4 frigate", [[0, 9, 3]]],
  [
    "split",
    "2 frigate",
    [
      [0, 5, 2],
      [1, 4, 1],
    ],
  ],
  [
    "split",
    "4 frigate",
    [
      [0, 4, 1],
      [1, 3, 1],
      [2, 2, 1],
    ],
  ],
])("%s against %s", async (doctrine, blue, salvos) => {
  expect(
    planned(await battleFor({ movement: "line", red: "battleship", blue, doctrine, range: 14 })).map(Object.values),
  ).toEqual(salvos);
});

describe("targeting", () => {
  const blue = "light-cruiser + corvette + destroyer + scout";

  // Dice for each box at 6": 6/11, 2/3, 5/7 and 1/2. At 20": 3/11, 0, 2/7 and 0.
  test.each([
    ["in-order", 6, [0, 1, 2]],
    ["weakest", 6, [3, 1, 2]],
    ["threat", 6, [2, 1, 0]],
    ["threat", 20, [2, 0, 1]],
  ])("%s at %i inches", async (targeting, range, order) => {
    const setup = { movement: "line", red: "battleship", blue, targeting, range, fire: "simultaneous", turn_limit: 1 };
    const targetsUnder = async (doctrine) => {
      const [{ events, units }] = await storiesOf({ ...setup, doctrine }, 1);
      return events.filter((it) => it.event === "fire" && it.unit === 0).map(({ target }) => units[target].ship);
    };
    const names = order.map((typed) => blue.split(" + ")[typed]);
    expect(await targetsUnder("split")).toEqual(names);
    expect(await targetsUnder("concentrate")).toEqual(names.slice(0, 1));
  });
});
