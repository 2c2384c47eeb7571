import { describe, expect, test } from "vitest";
import { runScenario } from "../../../index.js";
import { THOROUGH } from "../../../testing/helpers.js";

const TRIALS = THOROUGH ? 3000 : 600;

const ships = {
  guarded: { extends: "fb-missile-cruiser", pdaf: 7 },
  "big-carrier": { extends: "fb-carrier", mass: 149, boxes: 42, fighter_groups: 5 },
  flak: { extends: "battleship", pdaf: 9 },
  "big-dreadnought": { extends: "battledreadnought", fighter_groups: 4 },
};

const MOVING = [
  { movement: "line" },
  { movement: "cinematic", pilot: THOROUGH ? "best" : "standoff" },
  { movement: "vector", pilot: "pursue" },
];

const rowsOf = async (cases, options) =>
  (await runScenario({ kind: "battle", ships, cases }, { trials: TRIALS, workers: 1, ...options })).summary;

/** Red's wins less blue's, and the most that the standard error of that can be. */
const lead = ({ p_red, p_blue }) => p_red - p_blue;
const ERROR = 1 / Math.sqrt(TRIALS);

const ordnanceLead = (row) =>
  row.mean_damage_by_fighters_red - row.mean_damage_by_fighters_blue - row.mean_damage_by_missiles_blue;

describe.each(MOVING)("under $movement movement", (moving) => {
  test.each([
    ["more PDS", "2 fb-missile-cruiser", "2 guarded", "fb-carrier"],
    ["more PDS", "2 fb-missile-cruiser", "2 guarded", "2 fb-missile-cruiser"],
    ["more PDAF", "battleship", "flak", "battledreadnought"],
    ["another group", "fb-carrier", "big-carrier", "2 fb-missile-cruiser"],
    ["another group", "fb-carrier", "big-carrier", "fb-carrier"],
    ["more 2nd-edition groups", "battledreadnought", "big-dreadnought", "battleship"],
  ])("%s never hurts: %s, or %s, against %s", async (_, less, more, blue) => {
    const [before, after] = await rowsOf([less, more].map((red) => ({ ...moving, red, blue })));
    expect(lead(after) - lead(before)).toBeGreaterThan(-3 * Math.SQRT2 * ERROR);
    // It must also have been put to use.
    expect(ordnanceLead(after)).toBeGreaterThan(ordnanceLead(before));
  });

  test("a mirror is even", async () => {
    const fleet = "fb-carrier + fb-missile-cruiser + fb-escort-cruiser";
    const [row] = await rowsOf([{ ...moving, red: fleet, blue: fleet }]);
    expect(Math.abs(lead(row))).toBeLessThan(4 * ERROR);
  });
});

test("a pilot who weighs its moves aims better than a simple one, and dodges better", async () => {
  const own = {
    boat: { mass: 200, thrust: 4, weapons: "missile-launcher", magazine: 3 },
    hare: { extends: "boat", weapons: "beam2" },
  };
  const pilots = [
    ["pursue", "pursue"],
    ["standoff", "pursue"],
    ["standoff", "standoff"],
  ];
  const cases = pilots.map(([red_pilot, blue_pilot]) => ({
    red: "boat",
    blue: "hare",
    movement: "vector",
    red_pilot,
    blue_pilot,
  }));
  const { summary } = await runScenario({ kind: "battle", ships: own, cases }, { trials: 300, workers: 1 });
  const [simple, aimed, dodged] = summary;
  expect(aimed.mean_damage_by_missiles_red_low).toBeGreaterThan(simple.mean_damage_by_missiles_red_high);
  expect(aimed.mean_damage_by_missiles_red_low).toBeGreaterThan(dodged.mean_damage_by_missiles_red_high);
});

test.each(["drift", "standoff"])(
  "a marker at the end of its reach catches a ship beyond it, under %s",
  async (red_pilot) => {
    const own = {
      boat: { mass: 200, thrust: 0, weapons: "heavy-missile" },
      duck: { extends: "boat", weapons: "none" },
    };
    // The set-up moves the range by up to 3", so it is past the missile's 24" and never past 30" by much.
    const setup = { red: "boat", blue: "duck", range: 27, speed: 0, turn_limit: 1, red_pilot, blue_pilot: "drift" };
    const { summary } = await runScenario({ kind: "battle", ships: own, setup }, { trials: 400, workers: 1 });
    expect(Math.abs(summary[0].mean_damage_by_missiles_red - 10.5)).toBeLessThan(0.7);
  },
);

test("typing order and the number of workers change nothing", async () => {
  const fleets = ["fb-carrier + fb-missile-cruiser", "fb-missile-cruiser + fb-carrier"];
  const figures = async (red, workers) => {
    const setup = { red, blue: "fb-escort-cruiser + 2 fb-missile-cruiser", pilot: "standoff" };
    const [row] = await rowsOf([setup], { workers, trials: 400 });
    return Object.entries(row).filter(([name]) => /^(p|mean)_/.test(name));
  };
  expect(await figures(fleets[1], 2)).toEqual(await figures(fleets[0], 1));
});
