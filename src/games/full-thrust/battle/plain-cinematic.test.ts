import { beforeAll, describe, expect, test } from "vitest";
import { canTell, differences, makeMistake, rowsOf } from "../../../testing/comparing.js";
import { THOROUGH } from "../../../testing/helpers.js";
import { INITIATIVE } from "../../../testing/oracles/plain-battle/battle.js";
import { CINEMATIC } from "../../../testing/oracles/plain-battle/cinematic.js";
import { PAIRINGS } from "../../../testing/oracles/plain-battle/compare.js";
import { PILOTS } from "../../../testing/oracles/plain-battle/pilots.js";
import { TABLE } from "../../../testing/oracles/plain-battle/table.js";

const flown = (rules, red_pilot, red, blue_pilot, blue, more) => ({
  ...{ movement: "cinematic", rules, red_pilot, red, blue_pilot, blue, turn_limit: 10 },
  ...more,
});

const FLEETS = [
  flown("fma", "joust", "crab + light-cruiser + frigate", "pursue", "destroyer + broadsider"),
  flown("fleet-book", "pursue", "nimble-lancer + picket", "joust", "slow-sidewinder + picket + tender"),
  flown("classic", "joust", "torpedo-destroyer + battlecruiser", "evade", "crab + broadsider", { table: "48x36" }),
  flown("fleet-book", "joust", "sidewinder + lancer", "drift", "picket + warden", { table: "open", blue_speed: 2 }),
  flown("classic", "joust", "starfury + bomber + hunter", "joust", "vt-frigate + strafer", { range: 30 }),
];

/** Small fights, which are quick, and in each of which a few rules decide a great deal. */
const SKIRMISHES = {
  // Both reach the far edge on about the same turn.
  crossing: flown("fma", "drift", "crab", "drift", "broadsider", { table: "30x20", red_speed: 6, blue_speed: 5 }),
  ranks: flown("classic", "drift", "5 corvette", "drift", "3 corvette", { table: "20x12", speed: 2, turn_limit: 3 }),
  crowd: flown("classic", "drift", "9 corvette", "drift", "frigate", { table: "20x12", speed: 9, turn_limit: 2 }),
  joust: flown("fma", "joust", "crab", "joust", "destroyer", { range: 24 }),
  flight: flown("classic", "evade", "crab", "joust", "corvette", { table: "36x24", speed: 10 }),
  escape: flown("fma", "evade", "crab", "joust", "torpedo-boat", { table: "open", range: 50, turn_limit: 25 }),
  stalking: flown("fma", "pursue", "frigate", "drift", "crab", { range: 12, speed: 2, turn_limit: 6 }),
  sluggard: flown("fleet-book", "joust", "slow-sidewinder", "drift", "tender", { range: 4, speed: 2, turn_limit: 4 }),
  oddThrust: flown("fleet-book", "joust", "sidewinder", "drift", "tender", { range: 4, speed: 4, turn_limit: 3 }),
  nimble: flown("fleet-book", "joust", "nimble-lancer", "drift", "tender", { range: 4, speed: 4, turn_limit: 3 }),
  outnumbered: flown("fleet-book", "drift", "picket", "drift", "2 picket", { range: 4, speed: 0, turn_limit: 1 }),
  vectorEdge: flown("fleet-book", "drift", "sidewinder", "drift", "2 picket", { movement: "vector", table: "30x20" }),
};

const { fly, mostTurn } = CINEMATIC;
const { isReds } = INITIATIVE;
const turningAs = (wrong) => ({ mostTurn: (ship) => mostTurn({ ...ship, ...wrong }) });

/**
 * Each is made in the plain battle: what is wrong, the fight that should show it, and the part that is replaced.
 * Those that hardly change a result are left to the referee.
 */
const MISTAKES = [
  ["a table without edges", "crossing", TABLE, { isOff: () => false }],
  ["a start on the very edge", "crossing", TABLE, { usualRange: ({ length }) => length - 3 }],
  ["one rank, however wide", "crowd", TABLE, { ranksFor: () => 1 }],
  ["pilots who ignore the edges", "flight", PILOTS, { keepsToTable: () => false }],
  ["Fleet Book turns rounded up", "oddThrust", CINEMATIC, turningAs({ design: undefined })],
  ["thrust 1 that never turns", "sluggard", CINEMATIC, turningAs({ hasJustTurned: true })],
  ["an advanced drive like any other", "nimble", CINEMATIC, turningAs({ hasAdvancedDrive: false })],
  [
    "no coasting",
    "stalking",
    CINEMATIC,
    {
      fly(ship, orders) {
        fly(ship, orders);
        ship.coasting = false;
      },
    },
  ],
  [
    "the larger fleet first under the Fleet Book",
    "outnumbered",
    INITIATIVE,
    { isReds: (red, blue, _, roll) => isReds(red, blue, undefined, roll) },
  ],
];

test("the engine agrees with the plain battle on fleets", async () => {
  // Of the pairings, these have every doctrine and targeting under each kind of fire.
  const pairings = [0, 9, 16, 23, 24, 32].map((at) => PAIRINGS[at]);
  const cases = FLEETS.flatMap((fight, at) =>
    (THOROUGH ? pairings : [pairings[at]]).map((it) => ({ ...fight, ...it })),
  );
  const trials = THOROUGH ? 300 : 40;
  expect(differences(cases, await rowsOf(cases, 10 * trials), trials)).toEqual([]);
});

describe("skirmishes", () => {
  const [names, cases] = [Object.keys(SKIRMISHES), Object.values(SKIRMISHES)];
  let rows = [];

  beforeAll(async () => {
    rows = await rowsOf(cases, THOROUGH ? 20_000 : 3000);
  });

  test("the engine agrees with the plain battle", () =>
    expect(differences(cases, rows, THOROUGH ? 3000 : 100)).toEqual([]));

  test.each(MISTAKES)("the comparison catches %s", (_, name, part, wrong) => {
    makeMistake(part, wrong);
    expect(canTell(SKIRMISHES[name], rows[names.indexOf(name)])).toBe(true);
  });
});
