import { describe, expect, test } from "vitest";
import { runScenario } from "../../index.js";
import { movingBy } from "../../testing/battles.js";
import { anorak, cell, csv, folderWith, houseRule, meanOver } from "../../testing/helpers.js";

const judged = async (kind, setup, claim, more = {}) =>
  (await runScenario({ kind, setup, claims: [{ says: "So", robust: true, ...claim }], ...more })).verdicts[0];

async function checked(scenario, flags = "--robust") {
  const { status, stdout } = await anorak(
    `check s.yaml ${flags} --workers 1 --format csv`,
    folderWith({ "s.yaml": scenario }),
  );
  expect(status).toBe(0);
  return csv(stdout, { cast: true })[0];
}

test("ten corvettes beat a battleship under line movement, whoever plays them, but not under vector", async () => {
  const scenario = `kind: battle
trials: 4000
setup: {red: 10 corvette, blue: battleship, movement: line}
claims: [{says: Corvettes win, metric: p_red, above: 50%}]`;
  const row = await checked(scenario);
  // Two doctrines and two targetings a side, the firing order, fire and two ranges.
  expect(row).toMatchObject({ verdict: "holds", tried: 12, survives: 12, flips_under: "", unsettled_under: "" });
  expect(row.effect + 0.5).toBeCloseTo(0.88, 1.5);
  // A corvette has one fire control and one enemy, and the fleets have one class each.
  expect(row.evidence).toMatch(/ 7 other assumptions about players and rulings. 5 more assumptions cannot matter/);
  expect(await checked(scenario, "")).not.toHaveProperty("tried");
  const flown = { red: "10 corvette", blue: "battleship", ...movingBy("vector") };
  expect((await cell("battle", flown, { trials: 2000 })).p_red).toBeCloseTo(0.37, 1.1);
});

test("a ship with only side guns wins on a table, and never in line, where every target is ahead", async () => {
  const row = await checked(`kind: battle
trials: 100
ships: {broadside: {mass: 12, thrust: 6, weapons: "3B:PS"}, hulk: {mass: 2, thrust: 0, weapons: none}}
setup: {red: broadside, blue: hulk, blue_speed: 0}
claims: [{says: It wins, metric: p_red, above: 50%}]`);
  expect(row).toMatchObject({
    verdict: "holds",
    flips_under: expect.stringContaining("movement line: fails"),
    evidence: expect.stringMatching(/line movement \(not true; not seen/),
  });
});

describe("which alternatives are tried", () => {
  const sure = { metric: "p_red", above: 0.5 };
  const ships = { sharlin: { extends: "battleship", race: "minbari" } };
  const tried = async (setup) =>
    (await judged("battle", { red: "battleship", blue: "scout", ...setup }, sure, { trials: 50, ships })).tried;

  test.each([
    // The twelve of a line battle, two other movements, an open table and three other pilots.
    [{}, 18],
    [{ table: "72x48" }, 17],
    [{ range: 36, blue_doctrine: "best" }, 14],
    // It is a line battle, though its movement is not named.
    [{ closing: 12 }, 14],
    [{ doctrine: "split", targeting: "weakest", firing_order: "listed", fire: "alternate", movement: "line" }, 2],
    // The other movements and the open table are gone, and free rotation at rest has come.
    [{ movement: "vector" }, 16],
    [{ movement: "vector", red_pilot: "pursue", blue_pilot: "drift" }, 13],
    [{ movement: "line", red_firing_order: "strongest", blue_firing_order: "strongest" }, 11],
    // Screens with ECM, and two other sizes of Minbari ECM.
    [{ movement: "line", red_race: "minbari" }, 15],
    [{ movement: "line", blue_race: "minbari" }, 14],
    [{ movement: "line", red: "sharlin" }, 15],
    [{ movement: "line", red: "sharlin", rules: "classic" }, 12],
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
