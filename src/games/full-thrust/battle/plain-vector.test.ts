import { beforeAll, describe, expect, test } from "vitest";
import { canTell, differences, makeMistake, rowsOf } from "../../../testing/comparing.js";
import { THOROUGH } from "../../../testing/helpers.js";
import { ARCS } from "../../../testing/oracles/plain-battle/arcs.js";
import { PAIRINGS } from "../../../testing/oracles/plain-battle/compare.js";
import { FIGHTERS } from "../../../testing/oracles/plain-battle/fighters.js";
import { TABLE } from "../../../testing/oracles/plain-battle/table.js";
import { VECTOR } from "../../../testing/oracles/plain-battle/vector.js";

const TRIALS = THOROUGH ? 300 : 50;

const flown = (red_pilot, blue_pilot, more) => ({
  movement: "vector",
  red_pilot,
  blue_pilot,
  turn_limit: 10,
  range: 24,
  ...more,
});
const inLine = (more) => ({ movement: "line", rules: "classic", range: 10, ...more });

/** Fleets that meet with each kind of player. */
const FLEETS = {
  "the 2nd edition": [
    flown("joust", "drift", {
      rules: "fma",
      red: "crab + light-cruiser + frigate",
      blue: "destroyer + broadsider + destroyer",
      blue_speed: 2,
    }),
    flown("joust", "joust", {
      rules: "classic",
      red: "torpedo-destroyer + battlecruiser",
      blue: "crab + torpedo-cruiser + broadsider",
    }),
  ],
  "the Fleet Book": [
    flown("joust", "drift", {
      rules: "fleet-book",
      red: "picket + shell + picket",
      blue: "lancer + sidewinder",
      blue_speed: 2,
    }),
    flown("joust", "joust", { rules: "fleet-book", red: "sidewinder + lancer", blue: "picket + warden" }),
  ],
  fighters: [
    flown("joust", "joust", {
      rules: "classic",
      red: "starfury + hunter + bomber + starfury",
      blue: "narn-fighter + vorlon-fighter + strafer + minbari-flyer",
    }),
    flown("joust", "drift", {
      rules: "classic",
      red: "strafer + flying-bomb + hunter + bomber",
      blue: "vt-corvette + vt-frigate + narn-fighter",
      blue_speed: 2,
    }),
    inLine({
      red: "2 starfury + bomber + vt-corvette",
      blue: "hunter + vt-frigate + flying-bomb + vorlon-fighter",
      range: 20,
      closing: 5,
    }),
  ],
};

/** Small fights, which are quick, and in each of which a few rules decide a great deal. */
const fma = (...flying) => ({ rules: "fma", ...flown(...flying) });
const classic = (...flying) => ({ rules: "classic", ...flown(...flying) });
const fleetBook = (...flying) => ({ rules: "fleet-book", ...flown(...flying) });
const SKIRMISHES = {
  pass: fma("drift", "drift", { red: "crab", blue: "broadsider", range: 8, speed: 1, turn_limit: 8 }),
  chase: fma("joust", "drift", { red: "frigate", blue: "crab", range: 4, speed: 8 }),
  // A battle and its mirror image give the same figures, so only a lopsided line can tell port from starboard.
  abreast: classic("drift", "drift", {
    red: "broadsider + corvette",
    blue: "heavy-cruiser",
    range: 3,
    speed: 1,
    turn_limit: 2,
  }),
  joust: classic("joust", "joust", { red: "crab", blue: "destroyer" }),
  sixArcs: fleetBook("drift", "drift", { red: "sidewinder", blue: "shell", range: 6, speed: 2, turn_limit: 6 }),
  sixAbreast: fleetBook("drift", "drift", {
    red: "sidewinder + tender",
    blue: "lancer",
    range: 3,
    speed: 1,
    turn_limit: 3,
  }),
  overshoot: fleetBook("joust", "drift", { red: "sidewinder", blue: "picket", range: 3, speed: 0, turn_limit: 2 }),
  dogfight: classic("joust", "joust", { red: "starfury", blue: "minbari-flyer" }),
  strafing: classic("joust", "drift", { red: "2 strafer", blue: "vt-frigate", blue_speed: 0 }),
  interception: inLine({ red: "hunter", blue: "strafer" }),
  bombing: inLine({ red: "bomber + flying-bomb", blue: "vt-frigate", fire: "simultaneous" }),
};

const { affords, fly } = VECTOR;
const { lineOf, sight, thrustOf } = TABLE;
const { bonusOf, newFighter, pdafShot } = FIGHTERS;
const { ofFour, ofSix } = ARCS;
const seeing = (wrong) => (ship, target) => ({ ...sight(ship, target), ...wrong });

/** Each is made in the plain battle: what is wrong, the fight that should show it, and the part that is replaced. */
const MISTAKES = [
  ["port for starboard", "abreast", ARCS, { ofFour: (bearing) => ofFour(-bearing) }],
  [
    "a fore arc of 60°",
    "pass",
    ARCS,
    { ofFour: (bearing) => ofFour(Math.abs(bearing) < 45 ? 1.5 * bearing : bearing) },
  ],
  ["batteries that fire in any arc", "sixArcs", TABLE, { sight: seeing({ arc: "F" }) }],
  ["no shift from the rear", "chase", TABLE, { sight: seeing({ fromRear: false }) }],
  ["no shift for coasting", "chase", TABLE, { sight: seeing({ coasting: false }) }],
  [
    "a line in the reverse order",
    "abreast",
    TABLE,
    { lineOf: (ships) => lineOf(ships).map((at) => ships.length - 1 - at) },
  ],
  [
    "a velocity that thrust does not change",
    "joust",
    VECTOR,
    {
      fly(ship, orders) {
        const { vx, vy } = ship;
        fly(ship, orders);
        Object.assign(ship, { vx, vy });
      },
    },
  ],
  ["no free rotation", "joust", VECTOR, { turnsFreely: () => false }],
  [
    "full thrust for a ship's thrusters",
    "joust",
    VECTOR,
    { affords: ({ thrust }, _, thrusters) => thrusters <= thrust },
  ],
  ["six arcs that run anticlockwise", "sixAbreast", ARCS, { ofSix: (bearing) => ofSix(-bearing) }],
  [
    "six arcs turned by 30°",
    "overshoot",
    ARCS,
    { ofSix: (bearing) => ofSix(bearing > 150 ? bearing - 330 : bearing + 30) },
  ],
  ["no fire aft", "sixArcs", TABLE, { firesAft: () => false }],
  ["fire aft under thrust", "overshoot", TABLE, { firesAft: () => true }],
  [
    "fighters that fly as ships",
    "dogfight",
    VECTOR,
    { affords: (unit, ...spent) => affords({ ...unit, isFighter: false }, ...spent) },
  ],
  [
    "agile fighters that are not",
    "dogfight",
    VECTOR,
    { affords: (unit, ...spent) => affords({ ...unit, isAgile: false }, ...spent) },
  ],
  ["fast fighters that are not", "dogfight", FIGHTERS, { newFighter: (name) => ({ ...newFighter(name), thrust: 6 }) }],
  [
    "heavy fighters with no screen",
    "dogfight",
    FIGHTERS,
    { newFighter: (name) => ({ ...newFighter(name), screens: 0 }) },
  ],
  ["one die for every check", "dogfight", FIGHTERS, { checkDiceOf: () => 1 }],
  [
    "one check for a whole salvo",
    "interception",
    FIGHTERS,
    { checksFor: (hits) => (hits.some(({ damage }) => damage > 0) ? [1] : []) },
  ],
  ["pilots who are never lost", "interception", FIGHTERS, { losePilot() {} }],
  ["fighters that never withdraw", "interception", FIGHTERS, { withdraws: () => false }],
  [
    "no +1 for interceptor and attack",
    "interception",
    FIGHTERS,
    { bonusOf: (...pair) => Math.min(0, bonusOf(...pair)) },
  ],
  [
    "no -1 for interceptor and attack",
    "interception",
    FIGHTERS,
    { bonusOf: (...pair) => Math.max(0, bonusOf(...pair)) },
  ],
  [
    "a torpedo with two shots",
    "bombing",
    FIGHTERS,
    {
      newFighter(name) {
        const fighter = newFighter(name);
        fighter.weapons.at(-1).shots = 2;
        return fighter;
      },
    },
  ],
  ["PDAF that never fires", "bombing", FIGHTERS, { pdafShot: () => [] }],
  [
    "PDAF that needs a fire control and its fore arc",
    "strafing",
    FIGHTERS,
    {
      pdafShot: (ship, enemies, table, roll) =>
        pdafShot(
          ship,
          enemies.filter((it) => ship.firecons > 0 && table.view(ship, it).arc === "F"),
          table,
          roll,
        ),
    },
  ],
];

/** These take thousands of battles to show. */
const SLIGHT_MISTAKES = [
  ["drives that take no damage", "joust", TABLE, { thrustOf: (ship) => thrustOf({ ...ship, driveHits: 0 }) }],
];

test.each(Object.keys(FLEETS))("the engine agrees with the plain battle on fleets of %s", async (name) => {
  // Of the pairings, these have every doctrine and targeting under each kind of fire.
  const pairings = [0, 9, 16, 23, 24, 32].map((at) => PAIRINGS[at]);
  const fightsFor = (at) => (THOROUGH ? FLEETS[name] : [FLEETS[name][at % FLEETS[name].length]]);
  const cases = pairings.flatMap((pairing, at) => fightsFor(at).map((fight) => ({ ...fight, ...pairing })));
  expect(differences(cases, await rowsOf(cases, 8 * TRIALS), TRIALS)).toEqual([]);
});

describe("skirmishes", () => {
  const [names, cases] = [Object.keys(SKIRMISHES), Object.values(SKIRMISHES)];
  let rows = [];

  beforeAll(async () => {
    rows = await rowsOf(cases, 6000);
  });

  test("the engine agrees with the plain battle", () => expect(differences(cases, rows, 3 * TRIALS)).toEqual([]));

  test.each([...MISTAKES, ...(THOROUGH ? SLIGHT_MISTAKES : [])])(
    "the comparison catches %s",
    (_, name, part, wrong) => {
      makeMistake(part, wrong);
      expect(canTell(SKIRMISHES[name], rows[names.indexOf(name)])).toBe(true);
    },
  );
});
