import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runScenario } from "../../index.js";
import { anorak, csv, folderWith } from "../../testing/helpers.js";
import { standingOf } from "../words/standing.js";

// One classic die does 4/6, 3/6, 2/6 and 1/6 damage through screens 0 to 3.
const salvo = (more = {}) => ({
  kind: "salvo",
  method: "exact",
  setup: { weapons: "C", rules: "classic", screens: "0..3" },
  ...more,
});
const claim = (says, more = {}) => ({ says, metric: "mean", above: 0.1, ...more });

async function reportsOf(scenarios, flags = "", others = {}) {
  const files = Object.entries(scenarios).map(([name, scenario]) => [`${name}.json`, JSON.stringify(scenario)]);
  const folder = folderWith({ ...Object.fromEntries(files), ...others });
  const run = await anorak(`run ${files.map(([file]) => file).join(" ")} ${flags}`, folder);
  expect(run.status, run.stderr).toBe(0);
  return { ...run, folder, read: (file) => readFileSync(join(folder, "reports", file), "utf8") };
}

const placesOf = (text, parts) => parts.map((part) => text.indexOf(part));
const inOrder = (text, ...parts) => {
  const places = placesOf(text, parts);
  expect([places.includes(-1), places]).toEqual([false, places.toSorted((a, b) => a - b)]);
};

test.each([
  ["mixed", [1905, 6, 0, 0], "nearly always true, in 1,905 of 1,911 pairings"],
  ["mixed", [14, 4, 0, 0], "mostly true, in 14 of 18 pairings"],
  ["mixed", [9, 9, 0, 0], "sometimes true, in 9 of 18 pairings"],
  ["mixed", [2, 7, 0, 0], "seldom true, in only 2 of 9 pairings"],
  ["mixed", [6, 1905, 0, 0], "hardly ever true, in only 6 of 1,911 pairings"],
  ["holds", [18, 0, 0, 0], "true in all 18 pairings"],
  ["holds", [4, 0, 8, 0], "true in 4 of 12 pairings, with no difference in the rest"],
  ["undecided", [5, 0, 0, 1], "true in 5 of 6 pairings, and too close to call in 1"],
  ["fails", [0, 3, 0, 2], "not true in 3 of 5 pairings, and shown true in none"],
  ["fails", [0, 1, 0, 0], "not true"],
])("%s with %j for, against, level and open is %s", (verdict, [pro, against, level, open], words) => {
  expect(standingOf({ verdict, counts: { for: pro, against, level, open } }, "pairing")).toBe(words);
});

test("exceptions are each told once", async () => {
  const setup = { weapons: ["C", "2C"], rules: "classic", screens: "0..3" };
  // Two dice do 8/6, 6/6, 4/6 and 2/6.
  const [{ evidence }] = (await runScenario(salvo({ setup, claims: [claim("So", { above: 0.4 })] }))).verdicts;
  expect(evidence).toMatch(/exceptions are C with screens at level 2 or 3; and 2C with screens at level 3\./);
});

test("an exception that holds throughout does not borrow the next one's conditions", async () => {
  // Three dice do 12/6, 9/6, 6/6 and 3/6.
  const setup = { weapons: ["C", "3C"], rules: "classic", screens: "0..3" };
  const [{ evidence }] = (await runScenario(salvo({ setup, claims: [claim("So", { above: 0.7 })] }))).verdicts;
  expect(evidence).toMatch(/exceptions are every case with C; and 3C with screens at level 3\./);
});

test("bars whose enemy changes from one to the next name both sides", async () => {
  const cases = [
    { red: "2 frigate", blue: "destroyer" },
    { red: "3 scout", blue: "corvette" },
  ];
  const charts = [{ type: "bar", x: "red" }];
  const { read } = await reportsOf({ a: { kind: "battle", trials: 100, setup: { movement: "line" }, cases, charts } });
  const chart = read("a/p-red-by-red-bar.vl.json");
  for (const name of ["2 frigate against destroyer", "3 scout against corvette"]) expect(chart).toContain(name);
  expect(chart).not.toContain("in order of");
});

describe("a page", () => {
  const claims = [claim("Aside"), claim("Main", { headline: true, above: 0.4, whose: "Ann", caveat: "One die only." })];

  test("opens with its question, the headline with its figure and caveat, and a chart", async () => {
    const { read, stdout } = await reportsOf({ s: salvo({ title: "Do screens work?", claims }) });
    const opening = [
      "Do screens work?",
      "Main",
      "s claim",
      "in 2 of 4 cases: the damage averages 0.42",
      "One die only.",
    ];
    inOrder(read("s/README.md"), ...opening, ".svg", "## Supporting claims", "Aside", "Rulings", "Settings");
    inOrder(read("s/report.html").split("<body>")[1], ...opening, "<figure", "Aside");
    for (const front of ["index.html", "README.md"]) {
      inOrder(read(front).replace(/^.*?A claim holds/s, ""), ...opening, "s/small.svg");
      expect(read(front)).not.toContain("Aside");
    }
    inOrder(stdout, "Do screens work?", "Main", "Aside", "index.html");
  });

  test("is led by its first claim when none is the headline", async () => {
    const { read } = await reportsOf({ s: salvo({ charts: [], claims: [claim("First"), claim("Second")] }) });
    expect(placesOf(read("index.html"), ["First", "Second"]).map((at) => at >= 0)).toEqual([true, false]);
  });

  test("shows both fleets' points in a battle table", async () => {
    const setup = { red: ["4 destroyer", "5 destroyer"], blue: ["battleship", "heavy-cruiser"], movement: "line" };
    const battle = { kind: "battle", trials: 10, setup, charts: [], tables: [{ rows: "red", columns: "blue" }] };
    const tables = (await reportsOf({ s: battle })).read("s/README.md").split("## Tables")[1];
    // A destroyer costs 92 and a battleship 447.
    for (const points of [368, 460, 447]) expect(tables).toContain(`${points}`);
  });
});

describe("labels", () => {
  const labels = { screens: "shields", classic: "the old game", mean: "hurt", C: "peashooter" };
  const setup = { weapons: ["C", "B"], rules: ["classic", "fma"], screens: "0..1" };
  const claims = [claim("So", { of: { rules: "fma" }, above: { rules: "classic" } })];

  test("reach prose, tables and charts, and never a CSV file", async () => {
    const views = { charts: [{ type: "bar", x: "screens", colour: "rules", panels: "weapons" }], claims };
    const tables = [{ rows: "weapons", columns: "screens" }];
    const { read, folder } = await reportsOf({
      plain: salvo({ setup, ...views, tables }),
      s: salvo({ setup, ...views, tables, labels }),
    });
    const [prose, tabled] = read("s/README.md").split("## Tables");
    expect(prose).toMatch(/the hurt averages [\d.]+ under fma, against [\d.]+ under the old game/);
    expect(tabled).toMatch(/shields.*peashooter/s);
    const chart = JSON.parse(read("s/run.json")).files.find((file) => /bar\.svg$/.test(file));
    for (const label of ["hields", "the old game", "peashooter"]) expect(read(`s/${chart}`)).toContain(label);
    for (const file of ["summary.csv", "distribution.csv"]) expect(read(`s/${file}`)).toBe(read(`plain/${file}`));
    expect(csv((await anorak("check s.json --format csv", folder)).stdout)[0].metric).toBe("mean");
  });

  test("that label nothing are reported", async () => {
    const { notes } = await runScenario(salvo({ labels: { screnes: "shields", rules: { fma: "new" } } }));
    expect(notes.join()).toMatch(/screnes.*rules fma/);
  });
});

describe("the terminal", () => {
  const wordy = (name) => Array.from({ length: 12 }, (_, at) => claim(`${name} ${at} ${"and so on ".repeat(12)}`));
  const study = Object.fromEntries(
    ["a", "b", "c"].map((name) => [name, salvo({ study: "a", charts: [], claims: wordy(name) })]),
  );

  test("gives a study at most 20 lines, with each of its reports", async () => {
    const { stdout } = await reportsOf(study);
    expect(stdout.trimEnd().split("\n").length).toBeLessThanOrEqual(20);
    inOrder(stdout, ...["a", "b", "c"].map((name) => join(name, "report.html")), "index.html");
  });

  test("gives every verdict with --verbose", async () => {
    expect((await reportsOf(study, "--verbose")).stdout.match(/Holds:/g)).toHaveLength(36);
  });
});

describe("the front page", () => {
  test("groups a study's reports, whose pages link to it and to each other", async () => {
    const of = (study, title) => salvo({ study, title, charts: [] });
    const { read } = await reportsOf({ a: of("guns", "Aye"), b: of("hulls", "Bee"), guns: of("guns", "Guns") });
    inOrder(read("README.md"), "## [Guns]", "## [Aye]", "## [Bee]");
    const linksIn = (page) => [...read(page).matchAll(/href="(\.\.\/(?!explorer)[^"]*)"/g)].map((it) => it[1]);
    expect(linksIn("a/report.html")).toEqual(["../index.html", "../guns/report.html"]);
    expect(linksIn("b/report.html")).toEqual(["../index.html"]);
  });

  test("lists a report of version 1.0 by its first verdict", async () => {
    const old = { generator: "anorak", name: "old", title: "Old", verdicts: [{ says: "Dice miss", verdict: "mixed" }] };
    const others = { "reports/old/run.json": JSON.stringify({ ...old, files: [] }) };
    const { read } = await reportsOf({ s: salvo({ charts: [] }) }, "", others);
    inOrder(read("index.html"), "old/report.html", "Mixed:", "Dice miss");
  });

  test("never replaces an index.html of the user's own", async () => {
    const { read, folder } = await reportsOf({ s: salvo({ charts: [] }) });
    writeFileSync(join(folder, "reports/index.html"), "mine");
    expect(await anorak("run s.json", folder)).toMatchObject({ status: 0, stderr: expect.stringContaining("left as") });
    expect([read("index.html"), read("s/report.html").includes("../index.html")]).toEqual(["mine", false]);
  });
});
