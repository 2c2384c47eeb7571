import { describe, expect, test } from "vitest";
import { runScenario } from "../../index.js";
import { anorak, cell, csv, folderWith, houseRule, meanOver } from "../../testing/helpers.js";

const judged = async (kind, setup, claim, more = {}) =>
  (await runScenario({ kind, setup, claims: [{ says: "So", robust: true, ...claim }], ...more })).verdicts[0];

test("ten corvettes beat a battleship under line movement, and lose under vector movement", async () => {
  const folder = folderWith({
    "s.yaml": `kind: battle
trials: 4000
setup: {red: 10 corvette, blue: battleship}
claims: [{says: Corvettes win, metric: p_red, above: 50%}]`,
  });
  const { status, stdout } = await anorak("check s.yaml --robust --format csv", folder);
  const [row] = csv(stdout, { cast: true });
  // Two doctrines and two targetings a side, the firing order, fire, movement and two ranges.
  expect([status, row]).toMatchObject([
    0,
    { verdict: "holds", tried: 13, survives: 12, flips_under: "movement vector: fails", unsettled_under: "" },
  ]);
  expect(row.effect + 0.5).toBeCloseTo(0.88, 1.5);
  expect(Number(/vector movement \(not true; (\d+)/.exec(row.evidence)[1]) / 100).toBeCloseTo(0.37, 1.2);
  // A corvette has one fire control and one enemy, and the fleets have one class each.
  expect(row.evidence).toContain(
    "7 of 8 other assumptions about players and rulings. 5 more assumptions cannot matter",
  );
  expect(csv((await anorak("check s.yaml --format csv", folder)).stdout)[0]).not.toHaveProperty("tried");
});

describe("which alternatives are tried", () => {
  const sure = { metric: "p_red", above: 0.5 };
  const ships = { sharlin: { extends: "battleship", race: "minbari" } };
  const tried = async (setup) =>
    (await judged("battle", { red: "battleship", blue: "scout", ...setup }, sure, { trials: 50, ships })).tried;

  test.each([
    [{}, 13],
    [{ range: 36, blue_doctrine: "best" }, 9],
    [{ doctrine: "split", targeting: "weakest", firing_order: "listed", fire: "alternate", movement: "line" }, 2],
    // The other movement is gone, and the joust pilot and free rotation at rest have come.
    [{ movement: "vector" }, 14],
    [{ movement: "vector", red_pilot: "pursue", blue_pilot: "drift" }, 13],
    [{ red_firing_order: "strongest", blue_firing_order: "strongest" }, 12],
    // Screens with ECM, and two other sizes of Minbari ECM.
    [{ red_race: "minbari" }, 16],
    [{ blue_race: "minbari" }, 15],
    [{ red: "sharlin" }, 16],
    [{ red: "sharlin", rules: "classic" }, 13],
  ])("%j has %i", async (setup, count) => {
    expect(await tried(setup)).toBe(count);
  });

  test("one that switches off what the claim compares is not one", async () => {
    const setup = { red: "frigate", blue: "frigate", blue_coasting: [false, true] };
    const claim = { metric: "p_red", of: { blue_coasting: true }, above: { blue_coasting: false } };
    const { tried, flips_under } = await judged("battle", setup, claim, { trials: 50 });
    expect([tried, `${flips_under}`.includes("vector")]).toEqual([12, false]);
  });

  test("a house rule's own green die is not reread", async () => {
    const sharp = (more) => ({ method: "exact", rulesets: { own: { extends: "dice-ranked", ...more } } });
    const [setup, claim] = [
      { weapon: "RFAC/3", armour: 3, range: "long", rules: "own" },
      { metric: "p_none", above: 0 },
    ];
    expect((await judged("armour", setup, claim, sharp({}))).tried).toBe(1);
    expect((await judged("armour", setup, claim, sharp({ effectiveness_dice: { green: "d6" } }))).tried).toBe(0);
  });

  test("a reading that the claim compares is not one", async () => {
    const setup = { weapon: "HKP/3", armour: 3, rules: ["dice", "dice-ranked"] };
    const claim = { metric: "p_destroyed", of: { rules: "dice-ranked" }, above: { rules: "dice" } };
    expect(await judged("armour", setup, claim, { method: "exact" })).toMatchObject({ verdict: "holds", tried: 0 });
  });
});

test("an alternative that the trials cannot settle is not a flip", async () => {
  // Blue fires its weak ship first. Once red does too, the battle is exactly even, and no trials could settle it.
  const gun = (to_hit) => ({ bands: [99], dice: 1, to_hit, major: 1, points: 1 });
  const more = {
    trials: 1000,
    weapons: { gun: gun(2), popgun: gun(6) },
    ships: { big: { mass: 2, thrust: 2, weapons: "gun" }, small: { mass: 2, thrust: 2, weapons: "popgun" } },
  };
  const setup = {
    rules: "classic",
    red: "small + big",
    blue: "small + big",
    blue_firing_order: "listed",
    movement: "line",
  };
  const verdict = await judged("battle", setup, { metric: "p_red", above: 0.5 }, more);
  expect(verdict).toMatchObject({ verdict: "holds", unsettled_under: "firing_order listed" });
  expect(verdict.flips_under).not.toContain("firing_order");
});

describe("screens with ECM", () => {
  const setup = { weapons: "C", screens: 2, ecm: "d8" };
  const meanAgainst = (score) =>
    meanOver([8, 8, 8, 8], (crew, beam, hull, ecm) => (crew > score(hull, ecm)) + (beam > score(hull, ecm)));
  const onHull = meanAgainst((hull, ecm) => Math.max(hull + 2, ecm));
  const onBest = meanAgainst((hull, ecm) => Math.max(hull, ecm) + 2);

  test("add to the hull die, or by a house rule to the better die, and never against torpedoes", async () => {
    const best = { extends: "fma", screens_add_to: "best" };
    expect((await cell("salvo", setup)).mean).toBeCloseTo(onHull, 12);
    expect(await houseRule("salvo", best, setup)).toMatchObject({
      mean: expect.closeTo(onBest, 12),
      dice: "d8 + d8 against d8+2 and ECM d8+2",
    });
    const torpedo = { ...setup, weapons: "PT" };
    expect((await houseRule("salvo", best, torpedo)).mean).toBe((await cell("salvo", torpedo)).mean);
  });

  test.each(["exact", "simulate"])("are an alternative that can flip a claim, by %s odds", async (method) => {
    const claim = { metric: "mean_delta", of: { screens: 2 }, above: (onHull + onBest) / 2 - meanAgainst(Math.max) };
    const more = { method, against: "screens=0", trials: 1e5 };
    expect(await judged("salvo", { ...setup, screens: "0,2" }, claim, more)).toMatchObject({
      verdict: "holds",
      tried: 1,
      survives: 0,
      flips_under: "screens_add_to best: fails",
    });
  });
});

test("claims have a limit, and robust says when there are none", async () => {
  const scenario = { kind: "opposed", method: "exact", setup: { attack: "d6", defence: "d6" } };
  const claims = new Array(201).fill({ says: "So", metric: "p_none", above: 0 });
  await expect(runScenario({ ...scenario, claims })).rejects.toThrow(/201 is past the limit of 200 claims/);
  expect((await runScenario({ ...scenario, claims: claims.slice(1) })).verdicts).toHaveLength(200);
  expect((await runScenario(scenario, { robust: true })).notes).toEqual([expect.stringMatching(/no claims/)]);
});
