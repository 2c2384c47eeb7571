import { readFileSync } from "node:fs";
import { join } from "node:path";
import { mean } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { ask, runScenario } from "../../../../index.js";
import { anorak, contentsOf, csv, folderWith } from "../../../../testing/helpers.js";

const ships = {
  twin: { extends: "destroyer", cost: 150 },
  better: { extends: "destroyer", mass: 18, weapons: "2B+C+A", cost: 92 },
  hulk: { mass: 20, thrust: 2, weapons: "none" },
};

// Small ships make many fleets of equal points, which are then quick to draw.
const SMALL = { ships: "corvette,frigate,destroyer", budget: 300 };

async function priced(setup, more = {}) {
  const run = await runScenario({
    kind: "price",
    trials: 2000,
    ships,
    setup: { movement: "line", budget: 500, ...setup },
    ...more,
  });
  return { ...run, of: Object.fromEntries(run.summary.map((row) => [row.item, row])) };
}

describe("known answers", () => {
  test("a better ship costs more, and the total stays", async () => {
    const { of, summary } = await priced({ ships: "destroyer,twin,better,heavy-cruiser" });
    expect(of.better.fair_low).toBeGreaterThan(of.destroyer.fair_high);
    expect(summary.reduce((sum, { fair }) => sum + fair, 0)).toBeCloseTo(92 + 150 + 92 + 238, 6);
    expect(of.twin.gap_after).toBeLessThan(of.twin.gap_before / 2);
  });

  test("on a table, a twin costs the same, and a better ship more", async () => {
    const setup = { ships: "destroyer,twin,better", anchor: "destroyer", budget: 300 };
    const { summary } = await runScenario({ kind: "price", trials: 500, ships, setup });
    expect(summary).toMatchObject([{ movement: "cinematic", table: "72x48", fair: 92 }, { fair: 92 }, {}]);
    expect(summary[2].fair_low).toBeGreaterThan(92);
  });

  test("an anchor keeps its points, and its twin gets them, and so does a near twin that is measured", async () => {
    // Ships with equal data share one price unmeasured. This one's guns reach an inch further, which never tells.
    const weapons = { long: { bands: [12, 25], dice: [2, 1], mass: 2, points: 5 } };
    const near = { extends: "destroyer", weapons: "2long+C", cost: 60 };
    const { of } = await priced(
      { ships: "destroyer,twin,near,corvette", anchor: "destroyer" },
      { trials: 8000, weapons, ships: { ...ships, near } },
    );
    expect(of.destroyer).toMatchObject({ fair: 92, fair_low: 92, fair_high: 92 });
    expect(of.twin).toMatchObject({ points: 150, fair: 92, fair_low: 92, fair_high: 92 });
    const { fair, fair_low, fair_high } = of.near;
    expect(fair).not.toBe(92);
    expect(Math.abs(fair - 92)).toBeLessThan(fair_high - fair_low);
    expect(fair_high - fair_low).toBeLessThan(4);
  });

  test("an upgrade that changes no die costs exactly 1", async () => {
    const setup = { ...SMALL, rules: "classic", crew: "regular,veteran" };
    await expect(priced(setup)).rejects.toThrow("crew would do nothing");
    const { summary } = await priced({ ...setup, rules: ["classic", "fma"] }, { trials: 500 });
    const veteran = summary.find(({ rules, item }) => rules === "classic" && item === "veteran");
    expect(veteran).toMatchObject({ type: "crew", fair: 1, fair_low: 1, fair_high: 1 });
  });

  test("an upgrade that changes a die to no effect is measured at 1", async () => {
    const rulesets = { flat: { extends: "fma", salvo: "out damage = count((dice)d6 >= 4) + 0 * d(crew)" } };
    const setup = { ...SMALL, rules: "flat", crew: "regular,veteran" };
    const { fair, fair_low, fair_high } = (await priced(setup, { rulesets })).of.veteran;
    expect(Math.abs(fair - 1)).toBeLessThan(fair_high - fair_low);
    expect(fair_high - fair_low).toBeLessThan(0.06);
  });

  test("better crews, dice and weapons cost more", async () => {
    const lists = { crew: "regular,green", beam: "d8,d12", ecm: "none,d10", weapons: "A,C" };
    const { of } = await priced({ ...SMALL, ...lists }, { trials: 1000 });
    expect(of.green.fair_high).toBeLessThan(1);
    expect(Math.min(of.d12.fair_low, of.d10.fair_low)).toBeGreaterThan(1);
    expect(of.A.fair_low).toBeGreaterThan(of.C.fair_high);
  });
});

test("prices.yaml loads again, and battles at its prices are even", async () => {
  const folder = folderWith({ "ours.yaml": "ships: {narn-ship: {extends: destroyer, race: narn}}" });
  const line =
    "price --movement line --ships frigate,narn-ship,light-cruiser --race earth,narn,minbari --budget 900 --trials 5000";
  const { stdout } = await anorak(`${line} --include ours.yaml --out costs --format csv`, folder);
  const fair = Object.fromEntries(csv(stdout).map((row) => [row.item, Number(row.fair)]));
  const include = ["ours.yaml", "costs/price/prices.yaml"].map((file) => join(folder, file));
  const battle = async (settings) =>
    (await ask("battle", { movement: "line", ...settings }, { include, trials: 1 })).summary[0];

  // Less its race, this price has decimals, and three of them could be read as thousands.
  expect(readFileSync(include[1], "utf8")).toMatch(/narn-ship: \d+\.(\d{1,2}|\d{4,})\n/);
  // A ship's own race is in its fair price, and must not be paid for twice.
  const own = await battle({ red: "narn-ship", blue: "frigate", race: "earth" });
  expect(own.points_red).toBeCloseTo(Math.round(fair["narn-ship"]), 2);
  const fleets = { red: "3000pts frigate", blue: "3000pts frigate" };
  const bought = await battle({ ...fleets, red_race: "minbari", blue_race: "earth" });
  expect(bought.ships_blue / bought.ships_red).toBeCloseTo(fair.minbari, 1);

  // Ships come whole, so the even fight is found between two counts of them, in battles of about the priced size.
  const ratios = [];
  for (const red of ["9 frigate", "4 light-cruiser", "4 frigate + 2 light-cruiser"]) {
    const setup = { movement: "line", red, blue: "10..17 frigate", red_race: "minbari", blue_race: "earth" };
    const { summary } = await ask("battle", setup, { include, trials: 300 });
    const lost = summary.findIndex(({ p_red, p_blue }) => p_red < p_blue);
    const [before, after] = [lost - 1, lost].map((at) => ({
      ...summary[at],
      lead: summary[at].p_red - summary[at].p_blue,
    }));
    const even =
      before.points_blue + (before.lead / (before.lead - after.lead)) * (after.points_blue - before.points_blue);
    ratios.push(even / before.points_red);
  }
  expect(Math.abs(mean(ratios) - 1)).toBeLessThan(0.05);

  const page = readFileSync(join(folder, "costs/price/README.md"), "utf8");
  for (const part of ["What no price list can even out", "at 450 points", "at 1,800 points", "give nothing for thrust"])
    expect(page).toContain(part);
});

test("a report has the same bytes on any number of workers, and the figures of a run without one", async () => {
  const folder = folderWith();
  const line = "price --movement line --ships corvette,frigate,destroyer --budget 200 --trials 200 --format csv";
  const printed = [];
  for (const more of ["--workers 1 --out a", "--workers 2 --out b", ""])
    printed.push((await anorak(`${line} ${more}`, folder)).stdout);
  expect(new Set(printed).size).toBe(1);
  expect(contentsOf(join(folder, "a"))).toEqual(contentsOf(join(folder, "b")));
  expect((await anorak("diff a b", folder)).status).toBe(0);
});

test("claims compare prices, and can be judged again", async () => {
  const claim = { says: "dearer", metric: "fair", of: { item: "better" }, above: { item: "destroyer" }, robust: true };
  const fixed = { doctrine: "best", targeting: "threat", range: 36 };
  const { verdicts } = await priced(
    { ships: "destroyer,better,corvette", budget: 400, ...fixed },
    { claims: [claim], trials: 500 },
  );
  expect(verdicts).toMatchObject([{ verdict: "holds", tried: 2, survives: 2 }]);
});

describe("no price", () => {
  test("for a ship that cannot fight", async () => {
    const { of, notes } = await priced({ ships: "frigate,destroyer,hulk" }, { trials: 500 });
    expect([of.hulk.fair, of.frigate.fair + of.destroyer.fair]).toEqual([null, expect.closeTo(65 + 92, 6)]);
    expect(notes).toContain("hulk gets no price: it has no weapons.");
  });

  test.each([
    [{ closing: 0, range: 48 }, /never come nearer than 48"/],
    [{ movement: "vector", pilot: "evade", budget: 200 }, /never come to a decision/],
    [{ ships: "frigate" }, /two ships at least/],
    [{ anchor: "battleship" }, /battleship is not among the ships/],
    [{ item: "frigat" }, /Did you mean "frigate"/],
  ])("for %j", async (setup, message) => {
    await expect(priced({ ships: "frigate,destroyer", ...setup })).rejects.toThrow(message);
  });

  test("for one part of a sweep, while the rest has them", async () => {
    const { summary, notes } = await priced({ ships: "frigate,destroyer", closing: [0, 12] }, { trials: 500 });
    expect(summary.map(({ closing, fair }) => [closing, fair !== null])).toEqual(
      [0, 0, 12, 12].map((it) => [it, it > 0]),
    );
    expect(notes.join()).toMatch(/Closing 0" a turn: frigate gets no price: the fleets never come nearer than 36"/);
  });

  test("past 100 ships", async () => {
    const many = Object.fromEntries(Array.from({ length: 101 }, (_, at) => [`s${at}`, { extends: "frigate" }]));
    await expect(priced({ ships: Object.keys(many) }, { ships: many })).rejects.toThrow(
      /limit of 100 ships in a price list/,
    );
  });
});

describe("a list that is loaded again misleads nobody", () => {
  const battle = (prices, setup) =>
    runScenario({
      kind: "battle",
      trials: 1,
      prices,
      setup: { movement: "line", red: "destroyer", blue: "destroyer", ...setup },
    });

  test("a ship of no race is not taken for the race that the others were priced against", async () => {
    const { notes } = await battle({ race: { earth: 1, minbari: 1.5 } }, { red_race: "earth" });
    expect(notes).toContain("The prices have no multiplier for race none, so it counts as 1.");
  });

  test("+10% is a tenth dearer, and a multiplier that looks like points gets a warning", async () => {
    expect((await battle({ crew: { veteran: "+10%" } }, { red_crew: "veteran" })).summary[0].points_red).toBe(101.2);
    expect((await battle({ crew: { veteran: 15 } }, {})).notes.join()).toContain("multiplies a ship's points by 15");
  });

  test("a list of crews leaves a ship its own race's veterans", async () => {
    const own = {
      narn: { extends: "destroyer", race: "narn" },
      twin: { extends: "narn", crew: "veteran" },
      plain: { extends: "narn", crew: "regular" },
    };
    const setup = { ships: "narn,twin,plain", crew: "regular,veteran" };
    const { of } = await priced(setup, { ships: own, trials: 500 });
    expect(of.narn.fair).toBe(of.twin.fair);
    expect(of.narn.fair_low).toBeGreaterThan(of.plain.fair_high);
  });
});

test("one wild price is named, and an anchor must be able to fight", async () => {
  const wild = { ...ships, dear: { extends: "frigate", cost: 5000 } };
  const { notes } = await priced({ ships: "dear,corvette,destroyer" }, { ships: wild, trials: 500 });
  expect(notes.join()).toMatch(/dear is so far from its fair price.*anchor/);
  await expect(priced({ ships: "hulk,corvette,destroyer", anchor: "hulk" })).rejects.toThrow(/hulk, cannot fight/);
});
