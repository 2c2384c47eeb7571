import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { runScenario } from "../../index.js";
import { anorak, contentsOf, folderWith } from "../../testing/helpers.js";

const HEADER = "name,mass,thrust,weapons,screens,pdaf";
const QUIET = "kind: opposed\nmethod: exact\ncharts: []\nsetup: {attack: d6, defence: d6}\n";
const FILES = {
  "study/data/fleet.csv": `${HEADER},paint\nbrick,4,2,2A,0,0,red\n`,
  "study/one.yaml": `${QUIET}include: data/fleet.csv\nraces: {narn: {beam: d4}}`,
  "study/two.yaml": `${QUIET}include: data/fleet.csv`,
  "study/quiet.yaml": QUIET,
};
const OF_FLEET = [
  expect.stringMatching(/^fleet\.csv:1: the extra column "paint" is ignored/),
  expect.stringMatching(/^fleet\.csv:2:1: brick is over its mass/),
];

const read = (folder, file) => readFileSync(join(folder, "out", file), "utf8");
const notesOf = (folder, report) => JSON.parse(read(folder, `${report}/run.json`)).notes;

test("a warning is printed once, and is in each report that it concerns, with no path", async () => {
  const folder = folderWith(FILES);
  const { stdout, stderr } = await anorak(["run", join(folder, "study"), "--out", "out"], folder);
  expect((stdout + stderr).match(/over its mass/g)).toHaveLength(1);
  expect(notesOf(folder, "one")).toEqual(
    OF_FLEET.toSpliced(0, 0, expect.stringMatching(/^one\.yaml:6:\d+: your race narn/)),
  );
  expect([notesOf(folder, "two"), notesOf(folder, "quiet")]).toEqual([OF_FLEET, []]);
  for (const page of ["README.md", "report.html"]) {
    expect(read(folder, `two/${page}`)).toContain("brick is over its mass");
    expect(read(folder, `quiet/${page}`)).not.toContain("brick");
  }
  for (const content of Object.values(contentsOf(join(folder, "out")))) expect(content).not.toContain(basename(folder));
  expect((await runScenario(join(folder, "study/two.yaml"))).notes).toEqual(OF_FLEET);
});

test("a question's report has them too", async () => {
  const folder = folderWith(FILES);
  const { stderr } = await anorak("opposed --attack d6 --defence d6 --include study/data/fleet.csv --out out", folder);
  expect([stderr.match(/over its mass/g).length, notesOf(folder, "opposed")]).toEqual([1, OF_FLEET]);
});

// An escort of mass 10 with no thrust and no systems costs 2 a mass for its hull and 1 for its FTL drive.
test.each([
  ["30", ""],
  ["", ""],
  ["-", ""],
  [
    "45",
    's.csv:2:1: hulk cannot be priced: its points are given as "45" beside a blank cost, but come to 30. To set that price, put it under cost; otherwise clear its points.\n',
  ],
])("points of %j beside a cost column get a warning only if they differ", async (points, warning) => {
  const folder = folderWith({ "s.csv": `${HEADER},points,cost\nhulk,10,0,,0,0,${points},\n` });
  expect((await anorak("list ships --include s.csv", folder)).stderr).toBe(warning);
});

test.each(["csv", "json"])("the %s of list ships loads with no word of points", async (format) => {
  const folder = folderWith({ [`s.${format}`]: (await anorak(`list ships --format ${format}`)).stdout });
  const { status, stderr } = await anorak(`list ships --include s.${format}`, folder);
  expect([status, stderr]).toEqual([0, expect.not.stringContaining("points")]);
});
