import { expect, test } from "vitest";
import { ask } from "../../../../index.js";
import { anorak, cell, houseRule, meanOver, reference } from "../../../../testing/helpers.js";
import { parseSixArcs } from "../fleet-book/six-arcs.js";

const METRICS = ["mean", "mean_penetrating", "p_zero", "mean_hull"];

test.each(reference("fleet-book"))("$weapons at $range, screens $screens, armour $armour", async (row) => {
  const { rules, weapons, range, screens, armour } = row;
  const found = await cell("salvo", { rules, weapons, range, screens, armour });
  for (const metric of METRICS) expect(found[metric], metric).toBeCloseTo(Number(row[metric]), 6);
});

test("simulation agrees with the exact odds", async () => {
  const setup = { weapons: "3 beam3 + PT + kgun2 + mkp", armour: 6, screens: 1, boxes: 9 };
  const [exact, thrown] = (await ask("salvo", setup, { method: "both", trials: 100_000, workers: 1 })).summary;
  for (const metric of [...METRICS, "p_kill"])
    expect(Math.abs(exact[metric] - thrown[metric]), metric).toBeLessThan(
      thrown[`${metric}_high`] - thrown[`${metric}_low`],
    );
});

test("torpedoes need a fire control of their own, and scatterguns none", async () => {
  const needed = async (weapons) => (await cell("salvo", { rules: "fleet-book", weapons, range: 6 })).firecons;
  const loads = ["beam2 + kgun2", "2PT", "PT + scattergun", "PT + beam2"];
  expect(await Promise.all(loads.map(needed))).toEqual([1, 1, 1, 2]);
  await expect(cell("salvo", { weapons: "PT + beam2", firecons: 1 })).rejects.toThrow("a salvo of their own");
});

test("thrown dice are read in the order typed, torpedoes too", async () => {
  const { stdout } = await anorak('salvo --weapons PT+beam1 --rolled "weapons 3 1; damage 5" --format json');
  expect(JSON.parse(stdout)).toMatchObject([{ damage: 5, penetrating: 2 }]);
});

test("a house rule changes the rerolls", async () => {
  const meanWith = async (reroll_on) =>
    (await houseRule("salvo", { extends: "fleet-book", reroll_on }, { weapons: "beam1" })).mean;
  // A die does 2/3, and then starts again with the chance of a reroll.
  expect([await meanWith(7), await meanWith(5)]).toEqual([expect.closeTo(2 / 3, 7), expect.closeTo(1, 7)]);
});

test("a formula says what penetrates, which must be part of the damage", async () => {
  const under = (salvo) => houseRule("salvo", { extends: "fleet-book", salvo }, { weapons: "beam3", armour: 1 });
  const found = await under("thrown = (dice)d6\nout damage = count(thrown >= 4)\nout penetrating = count(thrown >= 6)");
  const past = (...faces) => Math.max(faces.filter((it) => it >= 4).length - 1, faces.filter((it) => it === 6).length);
  expect(found.mean_hull).toBeCloseTo(meanOver([6, 6, 6], past), 9);
  await expect(under("out damage = d2\nout penetrating = d2")).rejects.toThrow("more than its damage");
});

test.each([
  ["fs/f/fp", "FP/F/FS"],
  ["ap/as/a", "AS/A/AP"],
  ["a/as", "AS/A"],
  ["fp/ap/a", "A/AP/FP"],
  ["f/fs/as/a/ap/fp", "all"],
])("the arcs %s are written clockwise, as %s", (typed, written) => expect(parseSixArcs(typed)).toBe(written));
