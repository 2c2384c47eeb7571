import { mean, sampleStandardDeviation } from "simple-statistics";
import { beforeAll, describe, expect, test } from "vitest";
import { cached } from "../../../core/lists.js";
import { runScenario } from "../../../index.js";
import { reference, THOROUGH } from "../../../testing/helpers.js";
import { plainBattles } from "../../../testing/oracles/plain-battle/battle.js";
import {
  errorsOf,
  FIGHTS,
  MIXED_FIGHTS,
  OWN_FIGHTS,
  PAIRINGS,
  scoresOf,
} from "../../../testing/oracles/plain-battle/compare.js";
import { INVENTED, OWN_WEAPONS, VARIANTS } from "../../../testing/oracles/plain-battle/ships.js";

// There are hundreds of scores, so one passes this by chance for about one seed in a hundred.
const MOST_ERRORS = 4.5;
const TRIALS = 220;

/** A mistake that is made in the engine leaves the plain battles as they were, so they are fought once. */
const fought = new Map();
const plainOf = (settings, seed) => cached(fought, settings, () => plainBattles(settings, TRIALS, seed));

test.each([0, 7, 9, 18, 21])("the plain battle gives row %i of the reference battles", (at) => {
  const row = reference("battles")[at];
  const { rules, red, blue, fire, doctrine, targeting } = row;
  const settings = { rules, red, blue, fire, doctrine, targeting, range: +row.range, closing: +row.closing };
  const battles = plainBattles({ ...settings, movement: "line" }, 1000, at);
  for (const metric of ["p_red", "p_blue", "mean_turns"]) {
    const figures = battles.map((battle) => battle[metric]);
    const error = sampleStandardDeviation(figures) / Math.sqrt(figures.length);
    expect(Math.abs(mean(figures) - row[metric]) / error, metric).toBeLessThan(MOST_ERRORS);
  }
});

describe("mixed fleets, with every doctrine, targeting and order of fire on each side", () => {
  // Each cell costs the engine time to warm up, so in the quick run the fights take turns.
  const fightsFor = (at) => (THOROUGH ? FIGHTS : [FIGHTS[at % FIGHTS.length]]);
  const cases = PAIRINGS.flatMap((pairing, at) => fightsFor(at).map((fight) => ({ ...fight, ...pairing })));
  const trials = THOROUGH ? TRIALS : 100;
  let rows = [];

  beforeAll(async () => {
    const scenario = { kind: "battle", weapons: OWN_WEAPONS, ships: INVENTED, cases };
    rows = (await runScenario(scenario, { trials: 4 * trials, seed: 1, workers: 1 })).summary;
  });

  /** Where the engine differs from the plain battle, in the cells that `isChosen` and with a `mistake` in the latter. */
  function differences(isChosen = () => true, mistake = {}) {
    const cells = cases.flatMap((settings, at) => {
      if (!isChosen(settings)) return [];
      expect(rows[at]).toMatchObject(settings);
      return { settings, errors: errorsOf(rows[at], plainBattles({ ...settings, ...mistake }, trials, at)) };
    });
    return scoresOf(cells).filter(({ z }) => !(Math.abs(z) < MOST_ERRORS));
  }

  test("the engine agrees with the plain battle", () => {
    expect(differences()).toEqual([]);
  });

  test.each([
    ["red_targeting", "threat", "weakest"],
    ["red_doctrine", "best", "split"],
  ])("the comparison tells %s %s from %s", (name, right, wrong) => {
    const isChosen = (it) => it[name] === right && it.fire === "alternate";
    expect(differences(isChosen, { [name]: wrong })).not.toEqual([]);
  });
});

describe("weapons with damage by band, own faces and limited shots", () => {
  // Of the pairings, these have every doctrine under each kind of fire.
  const pairings = [0, 8, 16, 18, 26, 34].map((at) => PAIRINGS[at]);
  const fightsFor = (at) => (THOROUGH ? OWN_FIGHTS : [OWN_FIGHTS[at % 3 === 1 ? 1 : 0]]);
  const cases = pairings.flatMap((pairing, at) => fightsFor(at).map((fight) => ({ ...fight, ...pairing })));

  async function differences(weapons, chosen = cases) {
    const scenario = { kind: "battle", weapons, ships: INVENTED, cases: chosen };
    const { summary } = await runScenario(scenario, { trials: 4 * TRIALS, seed: 1, workers: 1 });
    const cells = chosen.map((settings, at) => ({
      settings,
      errors: errorsOf(summary[at], plainOf(settings, at)),
    }));
    return scoresOf(cells).filter(({ z }) => !(Math.abs(z) < MOST_ERRORS));
  }

  test("the engine agrees with the plain battle", async () => {
    expect(await differences(OWN_WEAPONS)).toEqual([]);
  });

  test("the comparison tells two shots from three", async () => {
    const weapons = { ...OWN_WEAPONS, rack: { ...OWN_WEAPONS.rack, shots: 3 } };
    expect(await differences(weapons, cases.slice(0, 1))).not.toEqual([]);
  });
});

describe("ships with crews and races of their own", () => {
  // Of the pairings, these have every doctrine and targeting under each kind of fire.
  const pairings = [0, 9, 16, 23, 24, 32].map((at) => PAIRINGS[at]);
  const fightsFor = (at) => (THOROUGH ? MIXED_FIGHTS : [MIXED_FIGHTS[at % 2]]);
  const cases = pairings.flatMap((pairing, at) => fightsFor(at).map((fight) => ({ ...fight, ...pairing })));

  async function differences(variants, chosen = cases) {
    const scenario = { kind: "battle", weapons: OWN_WEAPONS, ships: { ...INVENTED, ...variants }, cases: chosen };
    const { summary } = await runScenario(scenario, { trials: 4 * TRIALS, seed: 1, workers: 1 });
    const cells = chosen.map((settings, at) => ({
      settings,
      errors: errorsOf(summary[at], plainOf(settings, at)),
    }));
    expect(cells[0].errors).toHaveProperty("mean_points_lost_blue");
    return scoresOf(cells).filter(({ z }) => !(Math.abs(z) < MOST_ERRORS));
  }

  test("the engine agrees with the plain battle", async () => {
    expect(await differences(VARIANTS)).toEqual([]);
  });

  test("the comparison tells one ship's race from another", async () => {
    const variants = { ...VARIANTS, "centauri-cruiser": { ...VARIANTS["centauri-cruiser"], race: "minbari" } };
    expect(await differences(variants, cases.slice(0, 4))).not.toEqual([]);
  });
});
