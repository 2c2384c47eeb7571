// What 1.0.0 offered keeps working. A later release may add names and columns, reword its prose and change simulated
// figures, so these tests look only for what was released, and only through the command and the library.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import * as library from "./index.js";
import { anorak, contentsOf, csv, folderWith, ROOT, THOROUGH } from "./testing/helpers.js";

const { ask, runScenario } = library;
const RELEASE = join(ROOT, "src/testing/release-1.0");
const recorded = (name) => JSON.parse(readFileSync(join(RELEASE, `${name}.json`), "utf8"));
const stored = (file) => join(RELEASE, "scenarios", file);
const NAMES = recorded("names");
const FILES = recorded("files");
const SCENARIOS = recorded("scenarios");
const SHIPPED = Object.values(NAMES.studies).join(" ").split(" ");

/** Set before a release: it runs the largest sweep whole and copies every scenario, which doubles the time. */

const missing = (released, found) => released.split(" ").filter((name) => !found.includes(name));

/** Matches a figure to 1e-9, of its size when that is over 1. */
const near = (value) =>
  typeof value === "number" ? expect.closeTo(value, -Math.log10(2e-9 * Math.max(1, Math.abs(value)))) : value;

/** The released columns must be there in their order, with any others between them. */
function expectRows(rows, { columns, values = {} }) {
  const released = columns.split(" ");
  expect(Object.keys(rows[0]).filter((name) => released.includes(name))).toEqual(released);
  for (const [name, column] of Object.entries(values)) {
    const found = rows.map((row) => row[name]);
    expect(found, name).toEqual(column.map(near));
  }
}

async function printed(line, folder = folderWith(FILES)) {
  const { status, stdout, stderr } = await anorak(line, folder);
  expect(status, stderr).toBe(0);
  return stdout;
}

describe("the commands of 1.0", () => {
  test.each(Object.entries(NAMES.flags))("%s offers its flags", async (command, flags) => {
    expect(missing(flags, (await printed(`${command} --help`)).match(/--[a-z-]+/g))).toEqual([]);
  });

  // The two battles use every --red-… and --blue-… flag, which the help does not list.
  test.each(recorded("commands"))("$line", async ({ line, ...table }) => {
    const output = await printed(line);
    expectRows(line.endsWith("json") ? JSON.parse(output) : csv(output, { cast: true }), table);
  });

  test.each(["weapons", "races", "rules"])("list %s has its columns and names", async (topic) => {
    const rows = csv(await printed(`list ${topic} --format csv`));
    const names = rows.map(({ name }) => name);
    expectRows(rows, recorded("lists")[topic]);
    expect(missing(recorded("lists")[topic].names, names)).toEqual([]);
  });

  test("list ships has its columns and names, and opens the sheets that it wrote", async () => {
    const sheets = "--include ships.csv --include ships-european.csv --include ships.json";
    const rows = csv(await printed(`list ships ${sheets} --format csv`));
    const names = rows.map(({ name }) => name);
    expectRows(rows, recorded("lists").ships);
    expect(missing(recorded("lists").ships.names, names)).toEqual([]);
    for (const ship of [
      ...csv(FILES["ships.csv"]),
      ...csv(FILES["ships-european.csv"], { bom: true, delimiter: ";" }),
      ...JSON.parse(FILES["ships.json"], (_, value) => (value instanceof Object ? value : `${value ?? ""}`)),
    ]) {
      expect(rows.find(({ name }) => name === ship.name)).toMatchObject(ship);
    }
  });

  test("the published schema has every scenario key", () => {
    const keys = [];
    JSON.parse(readFileSync(join(ROOT, "docs/scenario.schema.json"), "utf8"), (key, value) => {
      if (key === "properties") keys.push(...Object.keys(value));
      return value;
    });
    expect(missing(NAMES.scenario_keys, keys)).toEqual([]);
  });
});

describe("the library of 1.0", () => {
  test("exports its names and types", () => {
    expect(missing(NAMES.library, Object.keys(library))).toEqual([]);
    expect(missing(NAMES.types, readFileSync(join(ROOT, "dist/index.d.ts"), "utf8").match(/\w+/g))).toEqual([]);
  });

  test("builds rolls, and gives their distributions", async () => {
    const { beats, die, exact, highest, lowest, pick, simulate, sum, InputError } = library;
    const shared = die(2);
    // A 1 gives 1 + 2 + 1, and a 2 gives 2 + 2 + 2.
    const roll = sum(lowest(shared, die("d4+2")), highest(shared, 2), pick(beats(shared, 1), [1, 2]));
    const odds = exact(roll);
    expect(odds).toMatchObject({ mean: near(5), sd: near(1) });
    expect(odds.outcomes.at(-1)).toMatchObject({ value: 6, probability: near(0.5), atLeast: near(0.5) });

    const interval = [expect.any(Number), expect.any(Number)];
    const thrown = await simulate(roll, { trials: "1k", seed: 2, workers: 1 });
    expect(thrown).toMatchObject({ mean: expect.closeTo(5, 0), sd: expect.closeTo(1, 1), interval });
    expect(thrown.outcomes.at(-1)).toMatchObject({ value: 6, probability: expect.closeTo(0.5, 0.7), interval });
    expect(() => die(0)).toThrow(InputError);
  });

  test("takes its options, and resolves to Results", async () => {
    const claims = [{ says: "It hits", metric: "p_minor", above: 0.5 }];
    const scenario = { kind: "opposed", setup: { attack: "d8", defence: "d6" }, claims };
    expect(await runScenario(scenario, { method: "both", precision: 0.098, seed: 2, workers: 1 })).toMatchObject({
      summary: [
        { method: "exact", trials: null, p_minor: near(27 / 48), p_minor_low: null },
        { method: "simulate", trials: 100, p_minor_low: expect.any(Number), p_minor_high: expect.any(Number) },
      ],
      distribution: expect.arrayContaining([expect.objectContaining({ measure: "hits", value: 1 })]),
      verdicts: [{ says: "It hits", verdict: "holds", evidence: expect.any(String) }],
      notes: expect.arrayContaining([expect.any(String)]),
    });
  });

  test.each(recorded("questions"))("answers $kind question %$", async ({ kind, settings, options, ...tables }) => {
    const results = await ask(kind, settings, options);
    for (const [name, table] of Object.entries(tables)) expectRows(results[name], table);
  });
});

describe("the scenarios of 1.0", () => {
  test.each(Object.entries(SCENARIOS.exact))("%s gives the same figures and verdicts", async (file, record) => {
    // One sweep has 13,377 cells and costs as much as all the others together, so part of it usually stands for it.
    const isCut = record.part && !THOROUGH;
    const scenario = isCut ? { ...parse(readFileSync(stored(file), "utf8")), ...record.instead } : stored(file);
    const { cells, verdicts, totals } = isCut ? record.part : record.whole;
    const results = await runScenario(scenario, { method: "exact" });
    expect([results.summary.length, results.verdicts.map(({ verdict }) => verdict)]).toEqual([cells, verdicts]);
    for (const [metric, total] of Object.entries(totals)) {
      const found = results.summary.reduce((sum, row) => sum + row[metric], 0);
      expect(found, metric).toEqual(near(total));
    }
  });

  // In one run, so that one worker serves them all.
  test("the battles run, with the same cells", async () => {
    const files = Object.keys(SCENARIOS.battles.cells);
    const rows = csv(await printed(["run", ...files.map(stored), ..."--trials 1 --workers 1 --format csv".split(" ")]));
    const cellsOf = (file) => rows.filter(({ scenario }) => scenario === basename(file, ".yaml")).length;
    expectRows(rows, SCENARIOS.battles);
    expect(Object.fromEntries(files.map((file) => [file, cellsOf(file)]))).toEqual(SCENARIOS.battles.cells);
  });
});

describe("the shipped names of 1.0", () => {
  test("each study is listed with its scenarios", async () => {
    const rows = csv(await printed("list studies --format csv"));
    expectRows(rows, recorded("lists").studies);
    // A retired scenario has left its study, but still runs by name.
    const retired = readdirSync(join(ROOT, "scenarios/retired")).map((file) => basename(file, ".yaml"));
    for (const [study, scenarios] of Object.entries(NAMES.studies)) {
      const listed = rows.find(({ name }) => name === study)?.scenarios.split(" ") ?? [];
      expect(missing(scenarios, [...listed, ...retired])).toEqual([]);
    }
  });

  test("run finds each one", async () => {
    // It stops at the first name that it cannot find, before it runs anything.
    const { status, stderr } = await anorak(["run", ...SHIPPED, "no-such-study"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("no-such-study")]);
  });

  test.each(SHIPPED)("%s can be included", async (include) => {
    expect((await ask("opposed", { attack: "d4", defence: "d4" }, { include })).summary).toHaveLength(1);
  });

  test.each(THOROUGH ? SHIPPED : ["jackpot-limits"])("init copies %s", async (name) => {
    const folder = folderWith();
    await printed(`init ${name} --out copy`, folder);
    expect(readdirSync(join(folder, "copy")).map((file) => basename(file, ".yaml"))).toEqual([name]);
  });
});

test("a new run replaces a report of 1.0, and keeps its files, columns and keys", async () => {
  const old = recorded("report");
  const folder = folderWith({ ...FILES, ...old, "reports/duel/notes.txt": "Mine" });
  await runScenario(join(folder, "duel.yaml"), { out: join(folder, "reports"), workers: 1 });
  const read = (file) => readFileSync(join(folder, file), "utf8");

  for (const file of Object.keys(old).filter((name) => name.endsWith(".csv")))
    expectRows(csv(read(file)), { columns: Object.keys(csv(old[file])[0]).join(" ") });
  for (const file of ["README.md", "report.html"]) expect(read(`reports/duel/${file}`)).toContain("Two frigates lose");
  expect(read("reports/README.md")).toContain("Two frigates lose");
  expect(read("reports/duel/notes.txt")).toBe("Mine");
  expect(Object.values(contentsOf(folder))).not.toContain(old["reports/duel/report.html"]);

  const { version, notes, files, ...record } = JSON.parse(old["reports/duel/run.json"]);
  expect(JSON.parse(read("reports/duel/run.json"))).toMatchObject({
    ...record,
    version: expect.any(String),
    notes: expect.any(Array),
    files: expect.arrayContaining(files),
  });
});
