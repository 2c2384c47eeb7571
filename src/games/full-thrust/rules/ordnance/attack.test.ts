import { describe, expect, test } from "vitest";
import { ask } from "../../../../index.js";
import { anorak, cell, folderWith, meanOver } from "../../../../testing/helpers.js";

const against = async (weapons, metric, more) =>
  (await ask("salvo", { weapons, pds: "0..4", ...more })).summary.map((row) => row[metric]);

const near = (figures, digits) => figures.map((figure) => expect.closeTo(figure, digits));

describe("the figures in the rules", () => {
  test("for a salvo", async () => {
    expect(await against("missile-salvo", "mean")).toEqual(near([12.25, 9.75, 7.62, 5.84, 4.39], 2));
    expect(await against("missile-salvo", "p_zero")).toEqual(near([0, 0.133, 0.263, 0.388, 0.504], 3));
  });

  test("for a fighter group", async () =>
    expect(await against("fighter-group", "mean")).toEqual(near([4.8, 4.16, 3.54, 2.94, 2.38], 2)));
});

test("each PDS stops a heavy missile one time in three", async () =>
  expect(await against("heavy-missile", "mean")).toEqual(
    near(
      [0, 1, 2, 3, 4].map((pds) => 10.5 * (2 / 3) ** pds),
      9,
    ),
  ));

test.each([
  [{ weapons: "missile-launcher", screens: 2 }, 12.25],
  [{ weapons: "missile-salvo", range: 25 }, 0],
  [{ weapons: "missile-salvo-er", range: 36 }, 12.25],
  [{ weapons: "plasma-bolt3" }, 3 * 3.5],
  [{ weapons: "plasma-bolt3", screens: 1 }, (3 * 15) / 6],
  [{ weapons: "plasma-bolt3", screens: 2, pds: 1 }, ((3 - 1 / 6) * 10) / 6],
  // With +1, faces 3 to 6 do 1, 1, 2 and 2. A natural 6 rolls again, for 4/5.
  [{ weapons: "attack-group" }, 6 + 4 / 5],
  [{ weapons: "torpedo-group", screens: 2 }, 15],
  // One PDS kills 1/2 with its first die, and 2/15 with its rerolls.
  [{ weapons: "heavy-fighter-group", pds: 1 }, (6 - 1 / 2 - 2 / 15) * 0.8],
  [{ weapons: "fighter-group", rules: "classic", pds: 1, screens: 3 }, (6 - 2 / 3) / 6],
  [{ weapons: "fighter-group", rules: "fma" }, 4],
  [{ weapons: "pulser-close" }, 4.8],
  [{ weapons: "pulser-long + pulser", range: 30 }, 0.8],
  // The third PDS goes to the first missile.
  [{ weapons: "2 heavy-missile + beam1", pds: 3 }, 10.5 * (4 / 9 + 2 / 3) + 0.8],
])("%j does %d", async (settings, mean) => expect((await cell("salvo", settings)).mean).toBeCloseTo(mean, 2));

test("what gets past armour is as brute force has it, for a missile and a bolt together", async () => {
  const hullOf = (a, b, c, bolt, pds) => {
    const missile = pds >= 5 ? 0 : a + b + c;
    return Math.floor(missile / 2) + Math.max(0, Math.ceil(missile / 2) + bolt - 7);
  };
  const row = await cell("salvo", { weapons: "plasma-bolt1 + heavy-missile", pds: 1, armour: 7 });
  expect(row).toMatchObject({ method: "exact", mean_hull: expect.closeTo(meanOver([6, 6, 6, 6, 6], hullOf), 9) });
});

test("simulated and exact odds agree", async () => {
  const settings = { weapons: "missile-salvo + torpedo-group + beam2", pds: 3, armour: 6 };
  const [exact, drawn] = [
    await cell("salvo", settings),
    await cell("salvo", settings, { method: "simulate", trials: 50_000 }),
  ];
  expect(Math.abs(exact.mean_hull - drawn.mean_hull)).toBeLessThan(drawn.mean_hull_high - drawn.mean_hull_low);
});

test("a salvo's dice can be scored as they fell", async () => {
  const { stdout } = await anorak(
    'salvo --weapons missile-salvo --pds 2 --rolled "missiles 5; defence 6 4 1; weapons 5 2" --format json',
  );
  expect(JSON.parse(stdout)).toMatchObject([{ damage: 7, hits: 2, penetrating: 3 }]);
});

test.each([
  ["--weapons beam2 --pds 2", "pds would do nothing"],
  ["--weapons fighter-group --rules fma --crew veteran", "crew would do nothing"],
  ["--weapons interceptor-group", "cannot hurt a ship"],
  ["--weapons fighter-group --hull fighter", "single fighters"],
  ["--weapons missile-salvo --rules classic", "Fleet Book weapon"],
])("salvo %s is refused", async (flags, cause) =>
  expect(await anorak(`salvo ${flags}`)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) }),
);

test("a designer's own missile has its own odds", async () => {
  const weapon = "{ ordnance: salvo, effect: normal, bands: [30], dice: 4, to_hit: 1, major: 2, screens: no }";
  const folder = folderWith({ "a.yaml": `weapons: { dart: ${weapon} }` });
  const { stdout } = await anorak("salvo --weapons dart --include a.yaml --format json", folder);
  expect(JSON.parse(stdout)[0].mean).toBeCloseTo(2 * 2.5, 9);
});
