import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { anorak, csv, folderWith } from "../../../testing/helpers.js";

const WREN = {
  ...{ name: "Wren", mass: 20, points: 65, cpv: 49, armour: [[2, 0]] },
  hull: { points: 6, rows: 4, stealth: "0", streamlining: "none" },
  systems: [{ name: "drive", thrust: 6 }, { name: "ftl" }, { name: "fireControl" }],
  weapons: [{ name: "beam", class: 2, leftArc: "FP", numArcs: 3 }, { name: "pds" }],
};

const run = (line, data) => anorak(`${line} --include ours.json`, folderWith({ "ours.json": JSON.stringify(data) }));

async function listed(data) {
  const { stdout, stderr } = await run("list ships --format csv", data);
  return { ship: csv(stdout).at(-1), stdout, stderr };
}

test.each([
  [WREN],
  [{ name: "Birds", ships: [WREN, WREN] }],
  [[{ name: "Birds", ships: [WREN] }]],
  [{ ...WREN, armour: [2] }],
  [{ ...WREN, armour: 2 }],
])("form %# loads", async (data) => {
  expect(await listed(data)).toMatchObject({
    ship: { name: "Wren", points: "65", cpv: "49", armour: "2", unplayed: "" },
    stderr: "",
  });
});

test("a total that differs gets a warning", async () => {
  expect((await listed({ ...WREN, cpv: 50 })).stderr).toContain(
    "Wren has CPV 50 in its file, but its systems come to 49",
  );
});

test("what cannot be priced leaves the file's points, is named on results, and is listed to load again", async () => {
  const odd = { ...WREN, name: "Lu'Wren/M", points: 80, cpv: 70, weapons: [...WREN.weapons, { name: "graser" }] };
  const { ship, stdout } = await listed(odd);
  expect(ship).toMatchObject({ points: "80", cpv: "70", unplayed: "graser" });
  expect(
    (await anorak("list ships --format csv --include again.csv", folderWith({ "again.csv": stdout }))).stdout,
  ).toBe(stdout);
  for (const line of [
    `battle --red "2 Lu'Wren/M" --blue fb-frigate`,
    `price --ships "Lu'Wren/M,fb-frigate" --budget 300`,
  ])
    expect((await run(`${line} --trials 50 --workers 1`, odd)).stderr).toMatch(/Lu'Wren\/M pays for .*: graser/);
});

test.each([
  [{ ...WREN, mass: "heavy" }, "ship Wren: mass"],
  [{ ...WREN, hull: { points: [6] } }, "ship Wren: hull: points"],
  [{ ...WREN, weapons: "beam" }, "ship Wren: weapons needs a list"],
  [
    { ...WREN, weapons: [{ name: "beam", class: 2, leftArc: "Z", numArcs: 3 }] },
    "ship Wren: weapons 1 (beam): leftArc",
  ],
  [{ name: "Birds", ships: [{ name: "Wren", mass: 20 }] }, "ship Wren: hull is missing"],
  [{ name: "a-package", version: "1.0.0" }, 'unknown key "name"'],
])("bad file %# exits 2 and names the fault", async (data, fault) => {
  expect(await run("list ships", data)).toMatchObject({ status: 2, stderr: expect.stringContaining(fault) });
});

// The presets belong to other people, so ANORAK_SHIPS must name a folder that has ftLibShip's preset-fleets.json.
const PRESETS = join(process.env.ANORAK_SHIPS ?? "", "preset-fleets.json");

test.skipIf(!existsSync(PRESETS))(
  "ftLibShip's presets get their stated points, and 52 have nothing unplayed",
  async () => {
    const fleets = JSON.parse(readFileSync(PRESETS, "utf8"));
    const { stdout, stderr } = await listed(fleets);
    const rows = csv(stdout).slice(-91);
    expect(rows).toMatchObject(
      fleets
        .flatMap(({ ships }) => ships)
        .map(({ name, points, cpv }) => ({ name, points: `${points}`, cpv: `${cpv}` })),
    );
    expect([rows.filter(({ unplayed }) => !unplayed).length, stderr]).toEqual([52, ""]);
  },
);
