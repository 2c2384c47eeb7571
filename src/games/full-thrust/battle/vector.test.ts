import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { storiesOf } from "../../../testing/battles.js";
import { cell, THOROUGH } from "../../../testing/helpers.js";
import { parseOrders, VECTOR_ORDERS } from "../rules/movement/vector-orders.js";
import { Bridge } from "./bridge/bridge.js";
import { PILOTS } from "./setup/battle.js";
import { AFT, FORE, PORT, STARBOARD } from "./terms.js";

const of = (story, kind) => story.events.filter(({ event }) => event === kind);

test.each([
  [0, 0, 0, FORE],
  [0, 5, 5, FORE],
  [0, 5.001, 5, STARBOARD],
  [0, -5, -5, PORT],
  [0, 5, -5.001, AFT],
  [3, 0, 4, PORT],
  [1, Math.sin((75 * Math.PI) / 180), Math.cos((75 * Math.PI) / 180), FORE],
])("facing %i, the offset %f, %f is in arc %i", (facing, x, y, arc) => {
  expect(new Bridge().kernel.arcOf(facing, x, y, false)).toBe(arc);
});

describe("pilots", () => {
  const design = fc.oneof(
    fc.record({
      hull: fc.constant("fighter"),
      thrust: fc.nat(9),
      weapons: fc.constantFrom("2C", "B"),
      abilities: fc.subarray(["agile", "heavy"]),
    }),
    fc.record({
      mass: fc.constantFrom(10, 30),
      thrust: fc.nat(9),
      weapons: fc.constantFrom("B:FP+C", "A"),
      pdaf: fc.nat(1),
    }),
  );
  // `best` picks among the others' ways of flying, by a tournament that is too slow for so many battles.
  const pilot = fc.constantFrom(...PILOTS.filter((it) => it !== "best"));

  /** The budgets and the movement, written out again from the rules with sines and cosines. */
  function checkMove(move, last, velocity, thrust, { hull, abilities = [] }, rotation) {
    const orders = parseOrders(move.orders);
    const spent = (codes) => orders.reduce((sum, { code, amount }) => sum + (codes.test(code) ? amount : 0), 0);
    const [drive, thrusters] = [spent(/MD/), spent(/^[RP]/)];
    expect(drive).toBeLessThanOrEqual(thrust);
    if (!hull) expect(thrusters).toBeLessThanOrEqual(thrust / 2);
    else if (thrusters)
      expect(drive + thrusters).toBeLessThanOrEqual(abilities.includes("agile") ? thrust : thrust / 2);
    if (spent(/F/)) expect([drive + thrusters, rotation === "coasting" || last.speed < 1e-9]).toEqual([0, true]);

    let [x, y, facing] = [last.x + velocity[0], last.y + velocity[1], last.facing];
    for (const { code, amount } of orders) {
      const angle = ((facing + { MD: 0, PS: 3, PR: 6, PP: 9 }[code]) * Math.PI) / 6;
      if (Number.isNaN(angle)) facing = { F: amount, RS: facing + amount, RP: facing - amount }[code];
      else [x, y] = [x + amount * Math.sin(angle), y + amount * Math.cos(angle)];
    }
    expect([move.x, move.y, move.facing % 12]).toEqual([
      expect.closeTo(x, 6),
      expect.closeTo(y, 6),
      (facing + 24) % 12,
    ]);
  }

  test("never give an illegal order, and units move as their orders say", async () => {
    const battles = fc.record({
      a: design,
      b: design,
      red_pilot: pilot,
      blue_pilot: pilot,
      speed: fc.nat(8),
      seed: fc.nat(),
      rotation: fc.constantFrom("coasting", "at-rest"),
    });
    const law = fc.asyncProperty(battles, async ({ a, b, seed, rotation, ...flying }) => {
      const setup = { red: "2 a", blue: "b", rules: "house", movement: "vector", range: 20, turn_limit: 12, ...flying };
      const [story] = await storiesOf(setup, 1, {
        ships: { a, b },
        seed,
        rulesets: { house: { extends: "classic", free_rotation: rotation } },
      });
      const units = [a, a, b].map((ship, id) => ({
        ship,
        thrust: ship.thrust,
        velocity: [0, id < 2 ? flying.speed : -flying.speed],
      }));
      for (const event of story.events) {
        const unit = units[event.unit];
        if (event.lost?.includes("half its thrust")) unit.thrust = Math.floor(unit.thrust / 2);
        if (event.lost?.includes("the drive")) unit.thrust = 0;
        if (event.event !== "move") continue;
        if (unit.last) {
          checkMove(event, unit.last, unit.velocity, unit.thrust, unit.ship, rotation);
          unit.velocity = [event.x - unit.last.x, event.y - unit.last.y];
        }
        unit.last = event;
      }
    });
    await fc.assert(law, { seed: 5, numRuns: THOROUGH ? 250 : 80 });
  });

  test("pursue takes the move with the most damage dealt less taken, and then the nearest that is nose on", async () => {
    // Hulls this big fill no row, and every classic beam die is worth the same, so the gain can be counted in dice.
    const ships = {
      hunter: { mass: 2000, thrust: 5, weapons: "A:F + C:P" },
      prey: { mass: 2000, thrust: 4, weapons: "B:FS" },
    };
    const setup = {
      pilot: "pursue",
      red: "hunter",
      blue: "2 prey",
      rules: "classic",
      movement: "vector",
      range: 30,
      turn_limit: 8,
    };
    const GUNS = { hunter: { F: [3], P: [1] }, prey: { F: [2], S: [2] } };
    const sight = (from, to) => {
      const degrees = (Math.atan2(to.x - from.x, to.y - from.y) * 180) / Math.PI - 30 * from.facing;
      const arc = "FSAP"[Math.floor(((degrees + 765) % 360) / 90)];
      return { arc, range: Math.hypot(to.x - from.x, to.y - from.y) };
    };
    const dice = (ship, { arc, range }) => Math.max(0, (GUNS[ship][arc]?.[0] ?? 0) - Math.floor(range / 12));
    const moves = VECTOR_ORDERS.moves({ abilities: [] }, { thrust: 5, speed: 1 }, { freeRotation: "coasting" });
    let checked = 0;
    for (const story of await storiesOf(setup, 12, { ships })) {
      const at = (unit, turn) => of(story, "move").find((it) => it.unit === unit && it.turn === turn);
      const drifted = (unit, turn) => {
        const [now, before] = [at(unit, turn - 1), at(unit, turn - 2)];
        return { x: 2 * now.x - before.x, y: 2 * now.y - before.y, facing: now.facing };
      };
      for (let turn = 2; at(0, turn); turn++, checked++) {
        const [from, ...enemies] = [0, 1, 2].map((unit) => drifted(unit, turn));
        const [nearest] = enemies.toSorted((a, b) => sight(from, a).range - sight(from, b).range);
        const scoreOf = (end) => {
          const dealt = Math.max(...enemies.map((enemy) => dice("hunter", sight(end, enemy))));
          const taken = enemies.reduce((sum, enemy) => sum + dice("prey", sight(enemy, end)), 0);
          const { arc, range } = sight(end, nearest);
          return 1e4 * (dealt - taken) + 1e3 * (arc === "F") - range;
        };
        const ends = moves.map(({ abeam, ahead, turn }) => {
          const [sin, cos] = [Math.sin, Math.cos].map((ratio) => ratio((from.facing * Math.PI) / 6));
          const [x, y] = [from.x + ahead * sin + abeam * cos, from.y + ahead * cos - abeam * sin];
          return { x, y, facing: (from.facing + turn) % 12 };
        });
        expect(scoreOf(at(0, turn))).toBeCloseTo(Math.max(...ends.map(scoreOf)), 3);
      }
    }
    expect(checked).toBeGreaterThan(60);
  });

  test("a pursuing Starfury beats a drifting one at least 70% of the time", async () => {
    const row = await cell(
      "battle",
      { pilot: "pursue", red: "starfury", blue: "starfury", blue_pilot: "drift" },
      { trials: 5000 },
    );
    expect(row.p_red_low).toBeGreaterThan(0.7);
  });

  test("pursue rotates for free, chase never does on the move, and drift gives no orders", async () => {
    const orders = async (pilot) =>
      (await storiesOf({ red: "narn-fighter", blue: "narn-fighter", pilot }, 40)).flatMap((story) =>
        of(story, "move")
          .filter(({ speed }) => speed > 1e-9)
          .map((it) => it.orders),
      );
    expect((await orders("pursue")).some((it) => /^F/.test(it))).toBe(true);
    expect((await orders("chase")).some((it) => /^F/.test(it))).toBe(false);
    expect(new Set(await orders("drift"))).toEqual(new Set([""]));
  });

  test("an evading fighter escapes a slower pursuer", async () => {
    const row = await cell(
      "battle",
      { pilot: "pursue", red: "starfury", blue: "narn-fighter", blue_pilot: "evade", range: 60, speed: 0 },
      { trials: 500 },
    );
    expect(row.p_stalemate).toBe(1);
  });
});

describe("fire from positions", () => {
  test("a ship that is passed is shot from behind, and one that drifts has the coasting shift", async () => {
    const ships = { tender: { mass: 100, thrust: 4 } };
    const setup = { pilot: "pursue", red: "destroyer", blue: "tender", movement: "vector", blue_pilot: "drift" };
    const shots = (await storiesOf(setup, 30, { ships })).flatMap((story) =>
      of(story, "fire").map((shot) => {
        const [from, to] = [0, 1].map((unit) =>
          of(story, "move").find((it) => it.unit === unit && it.turn === shot.turn),
        );
        return `${from.y - to.y > Math.abs(from.x - to.x) + 1e-9} ${shot.dice.split(" ").at(-1)}`;
      }),
    );
    expect(new Set(shots)).toEqual(new Set(["false d8", "true d6"]));
  });

  test("PDAF fires at the nearest fighter in any arc, without a fire control, and never at a ship", async () => {
    const ships = { picket: { mass: 200, thrust: 0, pdaf: 1, firecons: 0 } };
    const setup = {
      pilot: "pursue",
      red: "picket",
      blue: "vt-scout + 2 narn-fighter",
      red_pilot: "drift",
      fire: "simultaneous",
      turn_limit: 6,
    };
    const stories = await storiesOf(setup, 60, { ships });
    const behind = stories.flatMap((story) =>
      of(story, "fire")
        .filter(({ unit }) => unit === 0)
        .map((shot) => {
          const [picket, ...others] = of(story, "move").filter(({ turn }) => turn === shot.turn);
          const isFighter = (unit) => story.units[unit].ship === "narn-fighter";
          const nearest = Math.min(
            ...others.filter(({ unit }) => isFighter(unit)).map(({ x, y }) => Math.hypot(x - picket.x, y - picket.y)),
          );
          expect([shot.weapons, isFighter(shot.target), shot.range <= 12 + 1e-9, shot.range]).toEqual([
            "PDAF",
            true,
            true,
            expect.closeTo(nearest, 8),
          ]);
          const target = others.find(({ unit }) => unit === shot.target);
          return picket.y - target.y > Math.abs(target.x - picket.x);
        }),
    );
    expect(new Set(behind)).toEqual(new Set([true, false]));
  });

  test("PDAF picks at random among equally near fighters", async () => {
    const ships = { picket: { mass: 200, thrust: 0, pdaf: 1 } };
    const setup = {
      red: "picket",
      blue: "3 starfury",
      movement: "line",
      range: 6,
      fire: "simultaneous",
      turn_limit: 1,
    };
    const targets = (await storiesOf(setup, 900, { ships })).map((story) => of(story, "fire")[0].target);
    for (const fighter of [1, 2, 3])
      expect(Math.abs(targets.filter((it) => it === fighter).length - 300)).toBeLessThan(64);
  });

  test("a fighter's torpedo is one shot, and a heavy fighter never loses its screen", async () => {
    const ships = { bomber: { hull: "fighter", weapons: "C", abilities: ["torpedo", "heavy"] } };
    const stories = await storiesOf({ red: "bomber", blue: "vt-corvette", movement: "line", range: 6 }, 200, { ships });
    expect(
      Math.max(...stories.map((story) => of(story, "fire").filter(({ weapons }) => weapons === "PT").length)),
    ).toBe(1);
    const losses = stories.flatMap((story) => of(story, "check").flatMap(({ unit, lost }) => (unit === 0 ? lost : [])));
    expect(losses).toContain("C");
    expect(losses).not.toContain("screen");
  });
});
