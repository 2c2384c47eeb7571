// What the last release saved still opens whole.
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { ask, runScenario } from "./index.js";
import { inChromium } from "./testing/browser.js";
import { explorer } from "./testing/explorer.js";
import { anorak, contentsOf, csv, folderWith, meanOver, ROOT } from "./testing/helpers.js";

const saved = (file) => join(ROOT, "src/testing/saved-files", file);
const textOf = (file) => readFileSync(saved(file), "utf8");

function copied() {
  const folder = folderWith();
  cpSync(saved("."), folder, { recursive: true });
  return folder;
}

async function shipsWith(file) {
  const { status, stdout, stderr } = await anorak(["list", "ships", "--include", saved(file), "--format", "csv"]);
  expect(status, stderr).toBe(0);
  return new Map(csv(stdout).map((row) => [row.name, row]));
}

test("a scenario with every key", async () => {
  const { summary, verdicts, notes } = await runScenario(saved("every-key.yaml"));
  expect([
    summary.length,
    verdicts.map(({ verdict }) => verdict),
    notes.filter((note) => /\.(yaml|csv)/.test(note)),
  ]).toEqual([16, ["holds", "holds", "holds"], []]);
  const row = summary.find(({ rules, hull, screens }) => rules === "wild" && hull === "escort" && screens === 1);
  expect(row.mean).toBeCloseTo(
    meanOver([10, 6, 12], (crew, beam, hull) => (crew > hull + 2) + (beam > hull + 2)),
    12,
  );

  const fleets = await ask(
    "battle",
    { red: "Hyperion + raider", blue: "Thunderbolt", movement: "line", unplayed: "ignore" },
    { include: saved("every-key.yaml"), trials: 1 },
  );
  expect(fleets.summary[0].points_red).toBe(238 + (72 + 72 + 14 + 18 + 25 + 3));
});

test("a fire rule written as a formula", async () => {
  const { summary, verdicts } = await runScenario(saved("house-rule.yaml"), { method: "exact" });
  expect([summary.length, verdicts[0].verdict]).toEqual([2 * 2 * 3 * 3, "holds"]);
  // It is FMA, written out.
  for (const { mean_delta } of summary) expect(mean_delta).toBeCloseTo(0, 9);
});

test("definitions, a sheet of ships and a price list", async () => {
  const ships = await shipsWith("ships.csv");
  for (const ship of csv(textOf("ships.csv"))) {
    const filled = Object.entries(ship).filter(([, value]) => value !== "");
    expect(ships.get(ship.name)).toMatchObject(Object.fromEntries(filled));
  }
  const own = await shipsWith("my-ships.yaml");
  for (const [name, ship] of Object.entries(parse(textOf("my-ships.yaml"), { schema: "failsafe" }).ships))
    expect(own.get(name)).toMatchObject(ship.extends ? { name } : { mass: ship.mass, thrust: ship.thrust });

  const setup = { red: "frigate + destroyer", blue: "light-cruiser", blue_race: "minbari", movement: "line" };
  const [priced] = (await ask("battle", setup, { include: saved("prices.yaml"), trials: 1 })).summary;
  expect([priced.points_red, Math.round(priced.points_blue)]).toEqual([79 + 112, Math.round(156 * 1.458)]);
});

test("a report compares with today's, and is run over with nothing lost", async () => {
  const folder = copied();
  for (const file of ["reports/beams/README.md", "reports/index.html", "sheet.html"])
    appendFileSync(join(folder, file), "My remark\n");
  const before = contentsOf(folder);
  expect((await anorak("run beams.yaml --out today", folder)).status).toBe(0);
  expect(await anorak("diff reports today", folder)).toMatchObject({ status: 0, stderr: "" });

  const again = await anorak("run beams.yaml --sheet sheet.html", folder);
  expect(again).toMatchObject({ status: 0, stderr: expect.stringContaining("An earlier Anorak wrote") });
  const after = contentsOf(folder);
  for (const [file, kept] of [
    ["reports/beams/README.md", "reports/beams/kept/README.md"],
    ["reports/index.html", "reports/index.kept.html"],
    ["sheet.html", "sheet.kept.html"],
  ])
    expect(after[join(kept)]).toBe(before[join(file)]);
  expect(after[join("reports/beams/kept/summary.csv")]).toBeUndefined();
  expect(contentsOf(join(folder, "reports/beams"))).toMatchObject(contentsOf(join(folder, "today/beams")));

  await anorak("run beams.yaml --sheet sheet.html", folder);
  expect(contentsOf(folder)).toEqual(after);
});

test("a battle's report is still of the line battle that it was, and diff says when today's is not", async () => {
  const study = textOf("battle/duel.yaml");
  const folder = folderWith({
    "line.yaml": study.replace("setup: {", "setup: {movement: line, "),
    "today.yaml": study.replace("trials: 2000", "trials: 100").replace("setup: {", "setup: {pilot: joust, "),
  });
  expect((await anorak("run line.yaml today.yaml --workers 1", folder)).status).toBe(0);
  const diffWith = (name) => anorak(["diff", saved("battle/report"), `reports/${name}`], folder);
  expect(await diffWith("line")).toMatchObject({ status: 0, stderr: "" });
  expect(await diffWith("today")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/movement changed from line to cinematic\.\s+range changed from 36 to 60/),
  });
  const [, replay] = /^ {4}anorak (.*)/m.exec(textOf("battle/report/README.md"));
  expect((await anorak(replay)).stdout).toMatch(/The range is 36"\..*The range is 24"\./s);
});

inChromium("the explorer's drafts and links", async () => {
  const { link, storage } = JSON.parse(textOf("explorer.json"));
  const { page, shows, drafts, text } = await explorer(link);
  await shows(/Our duel.*238/s);
  expect(await drafts()).toEqual([]);

  await page.evaluate((all) => {
    for (const [key, text] of Object.entries(all)) localStorage.setItem(key, text);
    history.replaceState(null, "", "#draft=duel.yaml");
  }, storage);
  await page.reload();
  await shows(/Our duel.*238/s);
  expect(await (await text()).textContent()).toContain("setup: {red: Hyperion, blue: frigate}");
});
