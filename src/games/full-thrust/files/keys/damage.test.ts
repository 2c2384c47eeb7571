import { expect, test } from "vitest";
import { runScenario } from "../../../../index.js";
import { anorak, cell, folderWith, houseRule, meanOver } from "../../../../testing/helpers.js";

const sure = (major) => ({ bands: [12], dice: 1, to_hit: [1], major });

async function meansOf(weapons, rules = "classic") {
  const setup = { rules, weapons: Object.keys(weapons) };
  return (await runScenario({ kind: "salvo", method: "exact", weapons, setup })).summary.map(({ mean }) => mean);
}

const near = (numbers) => numbers.map((number) => expect.closeTo(number, 10));

test("a modifier on damage is added once to the total", async () => {
  const weapons = { lance: sure("2d6+1"), maul: sure("2d3+3"), dart: sure("2d6-1") };
  expect(await meansOf(weapons)).toEqual(near([7 + 1, 4 + 3, 7 - 1]));
});

test("it is the total that stops at 0, and each modifier that is written counts", async () => {
  const weapons = { weak: sure("2d6-5"), twice: sure("d6+1 + d6+1"), mixed: sure("2d4+3 + d8-1") };
  const floored = meanOver([6, 6], (a, b) => Math.max(0, a + b - 5));
  expect(await meansOf(weapons)).toEqual(near([floored, 9, 5 + 3 + 4.5 - 1]));
});

test("so it is in a ruleset's hit_damage, where a 4 or 5 is minor and a 6 major", async () => {
  const ruleset = { extends: "classic", hit_damage: { minor: "2d2+1", major: "3d6-2" } };
  expect((await houseRule("salvo", ruleset, { weapons: "C" })).mean).toBeCloseTo((2 * 4 + 8.5) / 6, 10);
});

test("dice that are not added up each keep the modifier", async () => {
  const { p_major } = await cell("opposed", { attack: "2d6+1", defence: "d6" });
  expect(p_major).toBeCloseTo(
    meanOver([6, 6, 6], (a, b, defence) => Math.min(a, b) + 1 > defence),
    10,
  );
  const fma = meanOver([8, 8, 6], (hull, crew, beam) => 2 * ((crew > hull) + (beam + 1 > hull)));
  expect(await meansOf({ twin: { bands: [12], dice: "2d6+1" } }, "fma")).toEqual(near([fma]));
});

test.each([
  ["2d6+1", "2d6+1"],
  ["d6+1 + d6+1", "2d6+2"],
  ["2d4+3 + d8-4", "2d4 + d8-1"],
  ["d6+1 + d4-1", "d6 + d4"],
])("list weapons writes the damage %s as %s, which reads the same", async (written, shown) => {
  const weapons = { first: sure(written), second: sure(shown) };
  const folder = folderWith({ "w.json": JSON.stringify({ weapons }) });
  const rows = JSON.parse((await anorak("list weapons --include w.json --format json", folder)).stdout);
  expect(rows.filter(({ name }) => name in weapons).map(({ major }) => major)).toEqual([shown, shown]);
});
