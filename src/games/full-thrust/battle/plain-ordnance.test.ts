import { beforeAll, describe, expect, test } from "vitest";
import { canTell, differences, makeMistake, rowsOf } from "../../../testing/comparing.js";
import { THOROUGH } from "../../../testing/helpers.js";
import { ORDNANCE } from "../../../testing/oracles/plain-battle/ordnance.js";
import { ORDNANCE_DICE } from "../../../testing/oracles/plain-battle/ordnance-dice.js";
import { COVER } from "../../../testing/oracles/plain-battle/point-defence.js";

const LINE = { movement: "line", range: 44, closing: 9, turn_limit: 12 };
const TABLE = { movement: "cinematic", pilot: "joust", turn_limit: 9 };
const VECTOR = { movement: "vector", pilot: "joust", range: 50, turn_limit: 7 };

const FLEETS = [
  { rules: "fleet-book", red: "archer + hive + umbrella", blue: "sniper + aviary + hedgehog + picket" },
  { rules: "fleet-book", red: "2 jelly + nest", blue: "archer + hedgehog + umbrella + sniper" },
  { rules: "fma", red: "flattop + picketeer + frigate", blue: "superdreadnought" },
  { rules: "classic", red: "flattop + destroyer", blue: "heavy-cruiser + picketeer + corvette" },
];

test("the engine agrees with the plain battle on whole fleets, under each movement", async () => {
  const cases = FLEETS.flatMap((fleets, row) =>
    [LINE, TABLE, VECTOR].map((moving, at) => ({
      ...{ ...fleets, ...moving, doctrine: "concentrate" },
      fire: (row + at) % 3 === 2 ? "simultaneous" : "alternate",
    })),
  );
  const trials = THOROUGH ? 600 : 30;
  expect(differences(cases, await rowsOf(cases, 10 * trials), trials)).toEqual([]);
});

const book = (red, blue, more) => ({
  ...LINE,
  rules: "fleet-book",
  red,
  blue,
  range: 20,
  closing: 0,
  turn_limit: 2,
  ...more,
});
const adrift = (red, blue, more) => ({ ...TABLE, rules: "fleet-book", red, blue, pilot: "drift", speed: 0, ...more });

/** Small fights, in each of which a few rules decide a great deal. */
const SKIRMISHES = {
  salvos: book("archer", "hulk", { turn_limit: 1 }),
  covered: book("archer", "hulk + umbrella"),
  bolts: book("jelly", "hulk", { range: 28, turn_limit: 4 }),
  screens: book("jelly", "warden", { range: 28, turn_limit: 1 }),
  strafing: book("nest", "hulk", { range: 10, turn_limit: 12 }),
  types: book("hive", "aviary", { turn_limit: 1 }),
  heavies: book("hive", "umbrella", { turn_limit: 1 }),
  silenced: book("nest", "jelly", { turn_limit: 1 }),
  scatterguns: book("hive", "hedgehog + hulk"),
  approach: adrift("nest", "hulk", { range: 41, turn_limit: 1 }),
  dodging: adrift("archer", "picket", { movement: "vector", range: 20, blue_pilot: "joust", turn_limit: 1 }),
  flak: { ...book("flattop", "picketeer + corvette", { range: 16 }), rules: "classic" },
};

const { defence, dogfight, hit } = ORDNANCE_DICE;

/** Each is made in the plain battle: what is wrong, the fight that should show it, and the part that is replaced. */
const MISTAKES = [
  ["all six missiles on target", "salvos", ORDNANCE_DICE, { onTarget: ({ strength }) => strength }],
  ["missiles that always find a ship in line", "salvos", ORDNANCE, { findsInLine: () => true }],
  ["launches without fire controls", "salvos", ORDNANCE, { needsFireControl: false }],
  ["an ADFC that covers nobody", "covered", COVER, { friendsOf: () => 0 }],
  ["a bolt every turn", "bolts", ORDNANCE, { boltTurns: 1 }],
  ["bolts that ignore screens", "screens", ORDNANCE_DICE, { hit: (it, _, ...rest) => hit(it, 0, ...rest) }],
  ["groups that never tire", "strafing", ORDNANCE, { enduranceOf: () => 99 }],
  ["one dogfight die for every type", "types", ORDNANCE_DICE, { dogfight: (_, ...rest) => dogfight({}, ...rest) }],
  [
    "point defence without rerolls",
    "heavies",
    ORDNANCE_DICE,
    { defence: (system, attacker, _, roll) => defence(system, attacker, false, roll) },
  ],
  ["pulsers that defend and then fire", "silenced", COVER, { isSilenced: false }],
  ["no second move", "approach", ORDNANCE, { secondMove: 0 }],
  ["the same radius under vector movement", "dodging", ORDNANCE, { radiusUnder: () => 6 }],
  ["2nd-edition groups as fast as the Fleet Book's", "farFlak", ORDNANCE, { moveOf: () => 24 }],
];

describe("skirmishes", () => {
  const all = { ...SKIRMISHES, farFlak: { ...SKIRMISHES.flak, range: 26 } };
  const [names, cases] = [Object.keys(all), Object.values(all)];
  let rows = [];

  beforeAll(async () => {
    rows = await rowsOf(cases, THOROUGH ? 30_000 : 10_000);
  });

  test("the engine agrees with the plain battle", () =>
    expect(differences(cases, rows, THOROUGH ? 3000 : 150)).toEqual([]));

  test.each(MISTAKES)("the comparison catches %s", (_, name, part, wrong) => {
    makeMistake(part, wrong);
    expect(canTell(all[name], rows[names.indexOf(name)])).toBe(true);
  });
});
