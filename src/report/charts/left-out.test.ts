import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runScenario } from "../../index.js";
import { writeReport } from "../../node/reports.js";
import { Store } from "../../node/store.js";
import { slowInChromium } from "../../testing/browser.js";
import { explorer } from "../../testing/explorer.js";
import { anorak, csv, folderWith } from "../../testing/helpers.js";

describe("a chart or table never blocks a verdict", () => {
  const SCENARIO = `kind: salvo
method: exact
setup: {weapons: C, rules: classic, screens: 0..1}
claims: [{says: Screens help, metric: mean, of: {screens: 1}, below: {screens: 0}}]
`;

  test.each([
    ["charts: [{type: bar, x: rules, of: {screens: 2}}]", "Chart 1 is left out: no cell matches screens 2."],
    ["charts: [{type: bar, title: Ours, x: screens, of: {rules: gone}}]", /The chart "Ours" is left out: .*"gone"/],
    ["charts: [{type: line, x: ships.frigate.pdaf}]", /Chart 1 is left out: x: unknown setting/],
    ["charts: [{type: line, x: screens, metric: mean_delta}]", /Chart 1 is left out: .*"mean_delta"/],
    ["charts: [{type: bar, x: screens, of: {screens: 1..2}}]", "Chart 1 does not show screens 2"],
    ["tables: [{rows: screens}, {rows: rules, of: {screens: 2}}]", "Table 2 is left out: no cell matches screens 2."],
    ["rows: ships.frigate.pdaf", "The play sheet is left out: rows: unknown setting"],
  ])("%s", async (view, note) => {
    const folder = folderWith({ "s.yaml": SCENARIO + view });
    const { status, stdout, stderr } = await anorak(["run", join(folder, "s.yaml")], folder);
    expect([status, stdout, stderr]).toEqual([0, expect.stringContaining("Holds"), expect.any(String)]);
    const { notes } = JSON.parse(readFileSync(join(folder, "reports/s/run.json")));
    for (const said of [stderr, notes.join()]) expect(said).toMatch(note);
    expect(notes.join()).not.toContain("s.yaml");
  });

  test("but rows that are asked for by a flag must be there", async () => {
    expect((await anorak("run s.yaml --rows gone", folderWith({ "s.yaml": SCENARIO }))).status).toBe(2);
  });

  test("a chart that cannot be drawn is replaced by a note", async () => {
    const [folder, notes] = [folderWith(), []];
    const chart = (name, mark) => ({
      type: "chart",
      chart: { name, title: name, spec: { data: { values: [{}] }, mark } },
    });
    const page = [chart("bad", "no-such-mark"), chart("good", "point")];
    const report = { name: "r", title: "R", verdicts: [], page, tables: {}, record: {} };
    await writeReport(new Store(folder), report, (note) => notes.push(note));
    expect(notes).toEqual([expect.stringContaining('The chart "bad" is left out')]);
    expect(readdirSync(join(folder, "r")).filter((file) => file.endsWith(".svg"))).toEqual(["good.svg"]);
    for (const file of ["README.md", "report.html"])
      expect(readFileSync(join(folder, "r", file), "utf8")).toContain("could not draw it");
  });
});

describe("a name is only a name", () => {
  const NAMES = ["constructor", "__proto__", "toString", "if", "Mk.II", "o'hara", 'the "Rock"', "a\\b"];
  const salvo = (beam) => ({
    kind: "salvo",
    method: "exact",
    races: Object.fromEntries(NAMES.map((name, at) => [name, { beam: at % 2 ? beam : `${beam}+1` }])),
    setup: { weapons: "C", attacker: NAMES, screens: [0, 1, 2] },
    labels: { screens: { 1: "valueOf" }, mean: "hasOwnProperty" },
    rows: "screens",
    columns: "attacker",
    charts: [
      { type: "bar", x: "attacker", colour: "screens" },
      { type: "line", x: "screens", colour: "attacker" },
      { type: "heatmap", x: "screens", y: "attacker" },
    ],
  });

  test("in charts, tables, CSV and diff", async () => {
    const folder = folderWith();
    const { notes } = await runScenario(salvo("d6"), { out: join(folder, "old") });
    expect(notes).toEqual([]);
    const read = (file) => readFileSync(join(folder, "old/salvo", file), "utf8");
    for (const chart of ["attacker-bar", "screens-line", "screens-heatmap"]) {
      const shown = read(`mean-by-${chart}.svg`).replaceAll("&quot;", '"');
      for (const name of [...NAMES, "valueOf"]) expect(shown).toContain(`>${name}<`);
    }
    expect(Object.keys(csv(read("play-sheet.csv"))[0]).slice(1)).toEqual(NAMES.map((name) => `attacker=${name}`));
    await runScenario({ ...salvo("d12"), charts: [] }, { out: join(folder, "new") });
    const moved = JSON.parse((await anorak("diff old new --format json", folder)).stdout);
    expect(new Set(moved.flatMap((row) => (row.change === "figure" ? row.attacker : [])))).toEqual(new Set(NAMES));
  });

  test("for a ship in a battle", async () => {
    const ships = { constructor: { mass: 12, thrust: 6, weapons: "2B" } };
    const setup = { movement: "line", red: ["destroyer", "frigate", "scout"], blue: ["frigate", "constructor"] };
    const out = folderWith();
    const { summary, notes } = await runScenario({ kind: "battle", ships, setup, trials: 100 }, { out, workers: 1 });
    expect(summary.filter(({ blue }) => blue === "constructor")).toHaveLength(3);
    expect(notes.join()).not.toContain("left out");
    expect(readFileSync(join(out, "battle/small.svg"), "utf8")).toContain(">constructor<");
  });

  slowInChromium("in the explorer", async () => {
    const { page, open } = await explorer("#write");
    await open({ "constructor.json": JSON.stringify(salvo("d6")) });
    await page.locator(".chart svg text", { hasText: "__proto__" }).first().waitFor();
    expect(await page.getByRole("alert").allTextContents()).not.toContainEqual(expect.stringMatching(/\w/));
  });
});
