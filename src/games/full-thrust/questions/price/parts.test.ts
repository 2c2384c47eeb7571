import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { ask, runScenario } from "../../../../index.js";
import { anorak, csv, folderWith, THOROUGH } from "../../../../testing/helpers.js";

async function pointsUnder(file, more = {}) {
  const folder = folderWith({ "prices.yaml": JSON.stringify(file), ...more });
  const { stdout, stderr } = await anorak("list ships --include prices.yaml --format csv", folder);
  return stderr || Object.fromEntries(csv(stdout).map(({ name, points }) => [name, Number(points)]));
}

test("a part's price stands in for the book's, and the others stay", async () => {
  // A destroyer has mass 14, thrust 6, 2B+C for 23 and 2 PDAF. A heavy cruiser has mass 32, thrust 4 and a screen.
  expect(await pointsUnder({ prices: { parts: { ship: 10 } } })).toMatchObject({ destroyer: 102, battleship: 457 });
  const parts = {
    mass: 3,
    escort_mass: 5,
    drive: 0.1,
    ftl: 0,
    screens: 4,
    screened_mass: 0.5,
    pdaf: 1,
    adaf: 0,
    boxes: 1,
  };
  expect(await pointsUnder({ prices: { parts } })).toMatchObject({
    destroyer: Math.ceil(14 * 5 + 14 * 6 * 0.1 + 7 + 23 + 2),
    "heavy-cruiser": Math.ceil(32 * 3 + 32 * 4 * 0.1 + 16 + 4 + 16 + 13 + 27 + 1),
  });
});

test("a Fleet Book ship's parts have prices too, and a price that is set still wins", async () => {
  const ships = {
    hulk: { edition: "fleet-book", mass: 100, thrust: 4, boxes: 30, armour: 5, weapons: "beam1" },
    dear: { extends: "hulk", cost: 500 },
  };
  const parts = { ship: 7, mass: 2, boxes: 1, armour: 4, drive: 3, ftl: 0, firecons: 9 };
  expect(await pointsUnder({ ships, prices: { parts } })).toMatchObject({
    hulk: 7 + 200 + 30 + 20 + 60 + 9 + 3,
    dear: 500,
  });
});

test("a part that no game has is refused", async () => {
  expect(await pointsUnder({ prices: { parts: { sheilds: 5, screen: 5 } } })).toMatch(
    /prices.yaml:1:\d+: .* has the part "sheilds"/,
  );
});

test("a part's price can be tuned, from the book's", async () => {
  const { summary } = await runScenario({
    kind: "battle",
    trials: 100,
    setup: { red: "destroyer", blue: "frigate", movement: "line" },
    tune: { "prices.parts.escort_mass": "1..4" },
    claims: [{ says: "It costs 120", metric: "points_red", equals: 120, within: 0 }],
  });
  expect(summary[0]).toMatchObject({ "prices.parts.escort_mass": 4, changes: 1, holds: 1 });
  expect(summary.find(({ changes }) => changes === 0)["prices.parts.escort_mass"]).toBe(2);
});

const LIMITS = THOROUGH ? { movement: "line" } : { movement: "line", budget: 500, mass: "2..20", weapons: "A,B" };

test("the book's points can be broken, and after a fit of parts a fresh search cannot break them", async () => {
  const [out, trials] = [folderWith(), 5000];
  const { summary } = await ask(
    "price",
    { ...LIMITS, parts: true, ships: "corvette,destroyer,heavy-cruiser" },
    { out, trials },
  );
  const include = join(out, "price/prices.yaml");
  const worthUnder = async (options) =>
    (await ask("exploit", LIMITS, { trials, seed: 2, ...options })).summary[0].worth;
  expect(await worthUnder({})).toBeGreaterThan(1.5);
  expect(await worthUnder({ include })).toBeLessThan(1.25);
  expect(summary[0]).toMatchObject({ item: "ship", type: "part", points: 0 });
  expect(summary[0].gap_after).toBeLessThan(summary[0].gap_before);

  // By hand: a destroyer has mass 14, thrust 6, 2 PDAF, and 2B+C with three arcs each.
  const { parts, weapons } = parse(readFileSync(include, "utf8")).prices;
  const sum = parts.ship + 14 * (parts.escort_mass + 6 * parts.drive + parts.ftl) + 2 * parts.pdaf;
  const byHand = Math.ceil(sum + 2 * weapons.B[2] + (weapons.C?.[2] ?? 5) - 1e-9);
  expect(
    (await ask("battle", { red: "destroyer", blue: "frigate", movement: "line" }, { include, trials: 1 })).summary[0]
      .points_red,
  ).toBe(byHand);
  expect(readFileSync(join(out, "price/README.md"), "utf8")).toContain(`| destroyer | 92 | ${byHand} |`);
}, 300_000);

test.each([
  ["--mass 6..20", "mass would do nothing, since a price list builds no designs"],
  ["--parts --race earth,minbari", "a fit of parts finds no multipliers"],
  ["--parts --rules fleet-book --pricing cpv", "Leave out pricing"],
  ["--parts --item escort_armour", "is not being priced"],
])("price %s is refused", async (flags, cause) => {
  const { status, stderr } = await anorak(`price ${flags}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
