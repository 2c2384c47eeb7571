import { describe, expect, test } from "vitest";
import { ask, runScenario } from "../../../index.js";
import { anorak, cell, csv, houseRule, meanOver, reference } from "../../../testing/helpers.js";

const TANK = { weapon: "HKP/3", inches: 30, armour: 3 };
const toHit = async (settings) => (await cell("shot", { ...TANK, ...settings })).dice.split(", then")[0];

test.each(reference("shot"))("reference: $rules $weapon at $inches inches", async (row) => {
  const { p_hit, p_destroyed, p_damaged, p_special, p_none, ...settings } = row;
  const { summary, notes } = await ask("shot", settings, { method: "both", trials: 2e5, workers: 1 });
  for (const [metric, value] of Object.entries({ p_hit, p_destroyed, p_damaged, p_special, p_none })) {
    expect(summary[0][metric]).toBeCloseTo(Number(value), 9);
  }
  expect(notes.at(-1)).toMatch(/odds agree/);
});

test.each([
  [{ inches: 18 }, "d10 against d8 to hit"],
  [{ inches: 18.5 }, "d8 against d8 to hit"],
  [{ inches: 42, fire_control: "basic" }, "d4 against d8 to hit"],
  [{ inches: 42, fire_control: "basic", fast: true }, "no shot: the firer's die falls below a d4"],
  [{ inches: 42.5 }, `no shot: the range is past the HKP/3's 42"`],
  [{ inches: 0, fire_control: "superior", size: 7 }, "d12 against d4 to hit"],
  [{ size: 6, stealth: 2, cover: "Hull Down" }, "d8 against d6 and d10 to hit"],
  [{ size: 1, stealth: 3 }, "d8 against d12 to hit"],
  [{ weapon: "HEL/7", inches: 60 }, "d10 against d8 to hit"],
  [{ weapon: "GMS/L", inches: 1 }, "d8 against d4 to hit"],
  [{ weapon: "GMS/H", inches: 48, ecm: "basic", pds: "superior" }, "d8 against d6 and d10 to hit"],
  [{ weapon: "IAVR", inches: 4 }, "a sure hit"],
])("%j rolls %s", async (settings, dice) => {
  expect(await toHit(settings)).toBe(dice);
});

test.each([
  ["GMS/L", { inches: 1, fast: true, cover: "soft" }, "d8 against d4 to hit"],
  ["IAVR", { inches: 4, cover: "turret-down" }, "a sure hit"],
])("%s takes no account of %j, which is refused unless another weapon does", async (weapon, settings, dice) => {
  await expect(toHit({ weapon, ...settings })).rejects.toThrow(/(fast|cover) would do nothing/);
  expect(await toHit({ weapon: [weapon, "HKP/3"], ...settings })).toBe(dice);
});

test.each(["dice", "dice-ranked", "chits", "bell", "own"])(
  "under %s, each hit has its own damage roll",
  async (rules) => {
    const hit = 'out outcome = if d6 + size > 4 + armour then "destroyed" else "none"';
    const first = async (kind, setup) =>
      (await runScenario({ kind, method: "exact", rulesets: { own: { extends: "dice", hit } }, setup })).summary[0];
    const { p_destroyed: kill } = await first("armour", { weapon: "HKP/3", armour: 3, rules });
    const expected = meanOver(
      [8, 6],
      (signature, cover) => 1 - (1 - (kill * (8 - Math.max(signature, cover))) / 8) ** 4,
    );
    expect((await first("shot", { ...TANK, barrels: 4, cover: "soft", rules })).p_destroyed).toBeCloseTo(expected, 12);
  },
);

test("a size that the table lacks is skipped, and a setting that the weapon ignores is named", async () => {
  const { summary, notes } = await ask("shot", { ...TANK, weapon: "HKP/2,HKP/3,GMS/L", cover: "soft", pds: "basic" });
  expect(summary).toHaveLength(2);
  expect(notes.join("\n")).toMatch(
    /Skipped 1 cell: the range table has no HKP\/2.*only against a GMS, so pds counts only in the other cells.*A GMS .*, so cover counts only in the other cells/s,
  );
});

describe("Bell's dice", () => {
  test.each([
    [{ weapon: "RFAC/1", range: "long", armour: 1, facing: "rear" }, [4, 4, 4], -1],
    [{ weapon: "HEL/3", armour: 4, armour_type: "ablative", facing: "flank" }, [4, 8, 8], 0],
    [{ weapon: "GMS/H", armour: 7, armour_type: "reactive" }, [6, 12, 12], 2],
    [{ weapon: "DFFG/2", range: "close", armour: 3 }, [12, 6, 8], 0],
    [{ weapon: "DFFG/2", range: "medium", armour: 3 }, [10, 6, 8], 0],
    [{ weapon: "DFFG/2", range: "long", armour: 3 }, [6, 6, 8], 0],
  ])("%j agree with every throw of %j", async (settings, sides, plus) => {
    const row = await cell("armour", { ...settings, rules: "bell" });
    const tied = meanOver(sides, (a, b, armour) => Math.max(a, b) === armour + plus);
    expect(row.p_destroyed).toBeCloseTo(
      meanOver(sides, (a, b, armour) => Math.max(a, b) > armour + plus),
      12,
    );
    expect(row.p_damaged).toBeCloseTo(tied * 0.5, 12);
    expect(row.p_special).toBeCloseTo(tied * 0.4, 12);
  });

  test("take house rules", async () => {
    const rules = { extends: "bell", impact_dice: { red_yellow: "d12" }, tie_roll: ["damaged"] };
    const row = await houseRule("armour", rules, { weapon: "HKP/3", armour: 3 });
    expect(row.p_damaged).toBeCloseTo(
      meanOver([12, 8, 8], (a, b, armour) => Math.max(a, b) === armour),
      12,
    );
  });
});

test("a house rule changes the roll to hit and the range table", async () => {
  const rules = {
    extends: "chits",
    fire_control_dice: { enhanced: "d10" },
    signature_dice: ["d20", "d6"],
    cover_dice: { soft: "d4" },
    range_bands: { hkp: [10, 20, 30], "HKP/7": [40] },
  };
  const dice = async (weapon) => (await houseRule("shot", rules, { ...TANK, weapon, cover: "soft" })).dice;
  expect(await dice("HKP/3")).toMatch(/^d8 against d6 and d4 to hit, then 3 chits \(red\)/);
  expect(await dice("HKP/7")).toMatch(/^d12 against d6 and d4 to hit, then 7 chits \(all/);
  await expect(houseRule("shot", { extends: "dice", range_bands: { HPK: [1] } }, TANK)).rejects.toThrow(
    /range_bands.*HKP/,
  );
});

describe("--rolled", () => {
  const score = (flags, rolled) =>
    anorak(`shot --weapon HKP/3 --inches 30 --armour 3 ${flags} --rolled "${rolled}" --format csv`);

  test.each([
    ["--rules dice", "firer 4; signature 4", "0", "none"],
    ["--cover soft", "firer 6; target 2 5; attack 6 7; defence 5 2", "1", "destroyed"],
    ["--barrels 3", "firer 6 1 8; target 2; attack 1 1 2 8; defence 5 2 3 3", "2", "damaged"],
    ["--rules chits --barrels 2", "firer 6 7; target 2; chits firer firer boom firer red0 red0", "2", "none"],
    ["--rules chits --barrels 2", "firer 6 7; target 2; chits firer red0 red0 boom red0 red0", "2", "destroyed"],
    ["--rules bell", "firer 6; target 2; impact 3; size 6; armour 5", "1", "destroyed"],
    ["--rules bell", "firer 6; target 2; attack 3 5; defence 5; tie 7", "1", "special"],
  ])("%s: %s is %s hits and %s", async (flags, rolled, hits, outcome) => {
    expect(csv((await score(flags, rolled)).stdout)[0]).toMatchObject({ hits, outcome });
  });

  test.each([
    ["", "firer 1; target 2; attack 6 7; defence 5 2", /The shot misses/],
    ["", "firer 6; target 2", /scores 1 hit/],
    ["", "firer 6; signature 2; cover 3", /no "cover" dice/],
    ["--weapon RFAC/1", "firer 6", /no shot to score/],
  ])("%s: %s is refused", async (flags, rolled, message) => {
    const line = `shot --inches 30 --armour 3 ${flags || "--weapon HKP/3"} --rolled "${rolled}"`;
    expect(await anorak(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });
});

describe("robust", () => {
  const verdictOf = async (setup, within) => {
    const { p_destroyed, weapon } = await cell("shot", { ...TANK, ...setup });
    const claims = [
      { says: "It stays", metric: "p_destroyed", of: { weapon }, equals: p_destroyed, within, robust: true },
    ];
    return (await runScenario({ kind: "shot", method: "exact", setup: { ...TANK, ...setup }, claims })).verdicts[0];
  };

  test.each([
    [{ rules: "chits" }, []],
    [{ rules: "bell", facing: "rear" }, ["tie_roll"]],
    [{ rules: "dice" }, ["dice-ranked"]],
    [{ rules: "chits", weapon: "HEL/3" }, ["HEL medium"]],
    // The claim is about the first weapon. The second is there so that fast counts somewhere.
    [{ rules: "chits", weapon: ["GMS/L", "HKP/3"], fast: true }, ["lowers guidance"]],
    [{ rules: "chits", barrels: 2 }, ["two damaged", "Firer chit"]],
  ])("%j is tried again under just %j", async (setup, readings) => {
    const { tried, flips_under } = await verdictOf(setup, 1e-6);
    expect(tried).toBe(readings.length);
    for (const reading of readings) expect(flips_under).toContain(reading);
  });
});
