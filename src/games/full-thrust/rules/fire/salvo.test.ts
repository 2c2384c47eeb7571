import { describe, expect, test } from "vitest";
import { ask } from "../../../../index.js";
import { anorak, cell, csv, meanOver, reference, throwsOf } from "../../../../testing/helpers.js";
import { catalogWith } from "../../../../testing/plans.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { buildShip } from "../second-edition/ship.js";

const AGREE = /^Simulation and exact odds agree/;

test.each(reference("salvo"))(
  "reference: $rules $weapons at $range against $hull",
  async ({ mean, sd, p_zero, ...settings }) => {
    const { summary, notes } = await ask("salvo", settings, { method: "both", trials: 2e5, workers: 1 });
    for (const [metric, value] of Object.entries({ mean, sd, p_zero }))
      expect(summary[0][metric]).toBeCloseTo(Number(value), 9);
    expect(notes.at(-1)).toMatch(AGREE);
  },
);

test.each(reference("fighters"))(
  "reference: $weapons at a fighter with screens $screens",
  async ({ p_kill, ...settings }) => {
    const { summary, notes } = await ask("salvo", settings, { method: "both", trials: 2e5, workers: 1 });
    expect(summary[0].p_kill).toBeCloseTo(Number(p_kill), 9);
    expect(notes.at(-1)).toMatch(AGREE);
  },
);

describe("dice from a table", () => {
  const cruiser = "--weapons A+3B --range 14 --crew veteran --firecons 2 --hull capital";
  const battleship = "--range 14 --screens 1";
  test.each([
    [`${cruiser} --screens 2 --rolled "defence 4; crew 7; weapons 4 4 5 6 8"`, 4, 1, 6],
    [`${cruiser} --screens 0 --rolled "defence 4; crew 7; weapons 4 4 5 6 8"`, 2, 3, 8],
    [`${battleship} --weapons 2A+B --firecons 2 --rolled "defence 6; crew 8; weapons 1 3 4 8 8"`, 3, 2, 7],
    [`${battleship} --weapons 2A --rolled "defence 7; crew 4; weapons 2 3 4 5"`, 0, 0, 0],
    [
      `${battleship} --weapons 4A+B --firecons 3 --salvos 2 --rolled "defence 6 7; crew 8 4; weapons 1 3 4 8 8 2 3 4 5"`,
      3,
      2,
      7,
    ],
    ['--weapons 2PT --ecm d8 --rolled "Defense 2; ECM 5; crew 3; weapons 9 2; damage 4"', 1, 0, 4],
  ])("%s", async (flags, minor, major, damage) => {
    const { stdout } = await anorak(`salvo ${flags} --format csv`);
    expect(csv(stdout, { cast: true })[0]).toMatchObject({ minor, major, damage });
  });
});

describe("salvos", () => {
  test("the battleship's batteries are dealt 5 and 4, with the spare fire control first", async () => {
    const { dice } = await cell("salvo", { weapons: "4A+B", range: 14, salvos: 2, firecons: 3, screens: 1 });
    expect(dice).toBe("d10 + 5d8 against d8+1; d8 + 4d8 against d8+1");
  });

  test("torpedoes take one fire control beside beams, and all of them alone", async () => {
    const both = await cell("salvo", { weapons: "B+PT", firecons: 3, screens: 2 });
    expect(both.dice).toBe("d10 + 2d8 against d8+2; d8 + d10 against d8");
    expect((await cell("salvo", { weapons: "PT", firecons: 3 })).dice).toBe("d12 + d10 against d8");
    expect((await cell("salvo", { weapons: "B+PT" })).firecons).toBe(2);
  });

  test("every metric of a small salvo equals brute force", async () => {
    const row = await cell("salvo", { weapons: "B", crew: "green", hull: "capital", screens: 1, ecm: "d4", boxes: 2 });
    const over = (score) =>
      meanOver([6, 6, 4, 8, 8], (crew, hull, ecm, ...weapons) => {
        const hits = weapons.map((die) => (die > Math.max(hull + 1, ecm)) + (crew > Math.max(hull + 1, ecm)));
        return score(hits[0] + hits[1], hits);
      });
    expect(row.mean).toBeCloseTo(
      over((damage) => damage),
      12,
    );
    expect(row.minor).toBeCloseTo(
      over((_, hits) => hits.filter((it) => it === 1).length),
      12,
    );
    expect(row.major).toBeCloseTo(
      over((_, hits) => hits.filter((it) => it === 2).length),
      12,
    );
    expect(row.p_jackpot).toBeCloseTo(
      over((damage) => damage >= 3),
      12,
    );
    expect(row.p_kill).toBeCloseTo(
      over((damage) => damage >= 2),
      12,
    );
    expect(row.median).toBe([0, 1, 2, 3, 4].find((most) => over((damage) => damage <= most) >= 0.5));
  });

  test("figures with no meaning are null, and an exact half does not tip the median", async () => {
    expect(await cell("salvo", { weapons: "C", range: 13 })).toMatchObject({
      mean: 0,
      cv: null,
      p_zero: 1,
      p_jackpot: 0,
    });
    expect(await cell("salvo", { weapons: "C", rules: "classic" })).toMatchObject({
      major: null,
      trials: null,
      p_kill: null,
      median: 0,
    });
  });

  test("a race gives beam die, crew and ECM, and an explicit setting overrides it", async () => {
    const races = { weapons: "C", attacker: "vorlon", defender: "minbari" };
    expect(await cell("salvo", races)).toMatchObject({ beam: "d12", crew: "veteran", ecm: "d8" });
    const dice = { beam: "d4", crew: "green", ecm: "none" };
    expect(await cell("salvo", { ...races, ...dice })).toMatchObject({ ...dice, dice: "d6 + d4 against d8" });
  });

  test.each([
    [{ weapons: "200C", ability: "attack" }, (200 * 2) / 3 + 1],
    [{ weapons: "20C", hull: "fighter" }, (20 * 2) / 3],
    [{ weapons: "8A", salvos: 4, ecm: "d8" }, 48 * meanOver([8, 8, 8], (die, hull, ecm) => die > Math.max(hull, ecm))],
  ])("a large roll is solved and simulated: %j", async (settings, mean) => {
    const { summary, notes } = await ask("salvo", settings, { method: "both", trials: 1e5 });
    expect(summary[0].mean).toBeCloseTo(mean, 9);
    expect(notes.at(-1)).toMatch(AGREE);
  });
});

describe("interceptor and attack", () => {
  const DAMAGE = [
    [0, 0, 0, 0, 1, 1, 2],
    [0, 0, 0, 0, 0, 1, 2],
  ];

  // A B battery (two dice, a 2d6 check) and two C batteries, trying the ±1 on each die in turn.
  function volley(faces, screens, modifier) {
    const tries = faces.map((_, moved) => {
      const [b1, b2, c1, c2] = faces.map(
        (face, at) => DAMAGE[screens][at === moved ? Math.min(6, Math.max(1, face + modifier)) : face],
      );
      return { damage: b1 + b2 + c1 + c2, checks: 2 * (b1 + b2 > 0) + (c1 > 0) + (c2 > 0) };
    });
    return tries.sort((a, b) => modifier * (b.damage - a.damage || b.checks - a.checks))[0];
  }

  test.each([
    ["interceptor", 0, 1],
    ["interceptor", 1, 1],
    ["attack", 0, -1],
    ["attack", 1, -1],
  ])("%s against screens %i equals brute force", async (ability, screens, modifier) => {
    const over = (sign, score) => meanOver([6, 6, 6, 6], (...faces) => score(volley(faces, screens, sign)));
    const settings = { weapons: "B+2C", ability, screens };
    const { summary, notes } = await ask("salvo", { ...settings, hull: "fighter" }, { method: "both" });
    expect(summary[0].mean).toBeCloseTo(
      over(modifier, (it) => it.damage),
      12,
    );
    expect(summary[0].p_kill).toBeCloseTo(
      over(modifier, (it) => (it.damage >= 5 ? 1 : 1 - (5 / 6) ** it.checks)),
      12,
    );
    expect(notes.at(-1)).toMatch(AGREE);
    expect((await cell("salvo", settings)).mean).toBeCloseTo(
      over(-modifier, (it) => it.damage),
      12,
    );
  });

  test("a torpedo hit on a fighter counts as an A", async () => {
    const { p_kill } = await cell("salvo", { weapons: "PT", range: 6, hull: "fighter" });
    expect(p_kill).toBeCloseTo((4 / 6) * (2 / 6 + (4 / 6) * (1 - (5 / 6) ** 3)), 12);
  });
});

test("an opposed roll equals brute force", async () => {
  const row = await cell("opposed", { attack: "d4 + 2d6", defence: "d6-1 d4+1" });
  const hits = [...throwsOf([4, 6, 6, 6, 4])].map(
    (it) => it.slice(0, 3).filter((die) => die > Math.max(it[3] - 1, it[4] + 1)).length,
  );
  const share = (event) => hits.filter(event).length / hits.length;
  expect(row.p_none).toBeCloseTo(
    share((it) => it === 0),
    12,
  );
  expect(row.p_minor).toBeCloseTo(
    share((it) => it === 1),
    12,
  );
  expect(row.p_major).toBeCloseTo(
    share((it) => it > 1),
    12,
  );
});

describe("ships", () => {
  const { ships, weapons } = catalogWith().from(SHIPYARD);

  test("the formula gives the points of the twelve ships and the freighter, and fighters and vt- ships have none", () => {
    const points = [15, 28, 43, 65, 92, 190, 195, 238, 381, 447, 431, 580, 136];
    expect(ships.values().flatMap((ship) => (ship.fleetBook ? [] : [ship.points]))).toEqual([
      ...points,
      ...new Array(8).fill(null),
    ]);
  });

  test.each([
    [2, [0, 1], 1],
    [14, [3, 4], 1],
    [21, [3, 4, 4], 2],
    [100, [12, 12, 13, 13], 3],
    [149, [15, 15, 15, 15, 15], 3],
    [150, [15, 15, 15, 15, 15], 4],
    [151, [12, 12, 13, 13, 13, 13], 4],
  ])("mass %i has rows %j and %i fire controls", (mass, rows, firecons) => {
    expect(buildShip({ name: "x", mass, thrust: 2 }, weapons)).toMatchObject({ rows, firecons });
  });

  test("points round up, and a ship without FTL has more room", () => {
    const design = { name: "x", mass: 9, thrust: 3, weapons: "A:F+PT", firecons: 2 };
    expect(buildShip(design, weapons)).toMatchObject({
      points: Math.ceil(27 + 6.75 + 7 + 15 + 10),
      overMass: 11 - 5,
    });
    expect(buildShip({ ...design, ftl: false }, weapons)).toMatchObject({ points: 57, overMass: 11 - 7 });
  });

  test("what a hull holds rounds up, so mass 14 without FTL holds 11", () => {
    const overMass = (pdaf) => buildShip({ name: "x", mass: 14, thrust: 2, ftl: false, pdaf }, weapons).overMass;
    expect([overMass(11), overMass(12)]).toEqual([0, 1]);
  });
});
