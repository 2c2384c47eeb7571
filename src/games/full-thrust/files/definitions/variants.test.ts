import { expect, test } from "vitest";
import { anorak, csv, folderWith } from "../../../../testing/helpers.js";

async function load(files) {
  const includes = Object.keys(files).map((file) => `--include ${file}`);
  const { status, stdout, stderr } = await anorak(`list ships --format csv ${includes.join(" ")}`, folderWith(files));
  const ships = Object.fromEntries(csv(stdout, { cast: true }).map((row) => [row.name, row]));
  return { status, stdout, stderr, ships };
}

const yaml = (...ships) => load({ "a.yaml": `ships:\n${ships.map((ship) => `  ${ship}\n`).join("")}` });

test("a variant may come before its parent, and what follows from mass follows its own", async () => {
  const { ships, stderr } = await yaml("c: {extends: b, mass: 20}", "b: {extends: Destroyers, weapons: 2B}");
  // Hull and FTL, the drive, two B batteries and two PDAF.
  const points = 3 * 20 + (20 * 6) / 2 + 2 * 9 + 2 * 3;
  expect(ships.c).toMatchObject({ extends: "b", weapons: "2B", hull: "cruiser", boxes: 10, firecons: 2, points });
  expect([ships.b.extends, stderr]).toEqual(["destroyer", ""]);
});

test("a ship that extends its own name changes the shipped one, for its other variants too", async () => {
  const { ships } = await yaml("b: {extends: frigate}", "frigate: {extends: frigate, pdaf: 0}");
  expect([ships.frigate.points, ships.b.points]).toEqual([65 - 6, 65 - 6]);
});

test("a variant of a fighter or of a ship without points is one too", async () => {
  const { ships } = await yaml(
    "a: {weapons: C, tech: low}",
    "b: {extends: a, mass: 2}",
    "c0: {mass: 4, thrust: 2, has_points: no}",
    "d: {extends: c0}",
  );
  expect([ships.b.hull, ships.d.points]).toEqual(["fighter", ""]);
});

test.each([
  [
    ["a: {extends: b}", "b: {extends: c}", "c: {extends: b}"],
    "a.yaml:4:3: ship c: extends is circular: b extends c extends b.",
  ],
  [["a: {extends: a}"], "circular: a extends a."],
  [["a: {extends: frigat}"], 'ship a: extends: unknown ship "frigat". Did you mean "frigate"?'],
  [["a: {extends: frigate, race: minbar}"], 'Did you mean "minbari"?'],
  [["a: {extends: frigate, cost: -1}"], "cost:"],
  [
    Array.from({ length: 3000 }, (_, at) => `s${at}: {extends: ${at < 2999 ? `s${at + 1}` : "scout"}}`),
    "more than 100",
  ],
])("refusal %#", async (ships, message) => {
  expect(await yaml(...ships)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test.each([
  ["", 80, ""],
  [", pdaf: 2, weapons: C+B", 80, ""],
  [", crew: veteran", 80, "another crew or race than a, and nothing prices that"],
  [", pdaf: 0", 80 - 2 * 3, ""],
  [", pdaf: 0, cost: none", 59, ""],
  [", pdaf: 0, cost: 70", 70, ""],
  [", mass: 12, cost: 90", 90, "keeps the boxes written for it"],
])("a variant with %j of a ship that costs 80 has %i points", async (keys, points, warning) => {
  const { ships, stderr } = await yaml("a: {extends: frigate, boxes: 5, cost: 80}", `b: {extends: a${keys}}`);
  expect([ships.b.points, stderr]).toEqual([points, warning && expect.stringContaining(warning)]);
});

test("a sheet with an extends column needs only names, and its blanks inherit", async () => {
  const { ships, stderr } = await load({ "a.csv": "name,extends,crew,cost\na,scout,green,30\nb,a,,\n" });
  expect([ships.b, stderr]).toMatchObject([{ mass: 4, pdaf: 1, crew: "green", points: 30 }, ""]);
  expect((await load({ "a.csv": "name,extends,pdaf\na,,1\n" })).stderr).toContain("mass is missing");
  expect((await load({ "a.csv": "name,crew\na,green\n" })).stderr).toContain("no column is named mass");
});

test("the list loads again as the same ships, with the prices that were set", async () => {
  const first = await load({
    "a.yaml": `
ships:
  a: {extends: frigate, crew: green, race: narn, cost: 70.5}
  b: {extends: a, weapons: none, crew: none, race: none, cost: none}
  c: {extends: starfury, abilities: none, cost: 12}
  d: {extends: frigate, mass: 30}
  scout: {extends: scout, pdaf: 0}
prices: {ships: {frigate: 60, vt-scout: 20}}`,
  });
  expect(first.ships.b).toMatchObject({ weapons: "none", crew: "none", race: "none", points: 65 - 9 - 5 });
  const again = await load({ "a.csv": first.stdout });
  expect(again.stdout).toBe(first.stdout);
  expect(again.stderr.trim().split("\n")).toEqual([expect.stringContaining("replace the shipped ones")]);
});

test("has_points, and not a name, says that a ship has no points", async () => {
  const design = "mass: 4, thrust: 8, weapons: C, pdaf: 1";
  const { ships } = await yaml(`vt-a: {${design}}`, `vt-b: {${design}, has_points: no}`);
  expect([ships["vt-a"].points, ships["vt-b"].points, ships["vt-scout"].points]).toEqual([ships.scout.points, "", ""]);
});
