import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ask, runScenario } from "../../index.js";
import { anorak, cell, csv, folderWith, meanOver } from "../../testing/helpers.js";

const rowsOf = async (args, folder) => csv((await anorak(["roll", ...args, "--format", "csv"], folder)).stdout);

const MOVE = `param stat = 0
t = 2d6 + stat
out outcome = table t {-9..6: "miss", 7..9: "weak", else: "strong"}
out success = t >= 7
out total = t`;

test("several formulas are a sweep, each with its reading", async () => {
  const [kept, plus] = await rowsOf(["4d6kh3", "3d6+2"]);
  const best = meanOver([6, 6, 6, 6], (...faces) => faces.reduce((a, b) => a + b) - Math.min(...faces));
  expect(Number(kept.mean)).toBeCloseTo(best, 12);
  expect(plus).toMatchObject({ formula: "3d6+2", min: "5", max: "20", reading: "the total of 3d6, plus 2" });
});

test("a formula is never split at its commas or spans", async () => {
  expect((await ask("roll", { formula: "d{1..3, 10}" })).summary).toMatchObject([{ mean: 4 }]);
});

test("params are settings, from a file or the library", async () => {
  const folder = folderWith({ "pool.dice": "param dice = 1\nparam size = d6\nout hits = count((dice)d(size) >= 5)\n" });
  const rows = await rowsOf(["--file", "pool.dice", "--set", "dice=3..4", "--set", "size=d6,d10"], folder);
  expect(rows.map(({ mean }) => Number(mean).toFixed(6))).toEqual([1, 1.8, 4 / 3, 2.4].map((it) => it.toFixed(6)));
  expect((await cell("roll", { formula: "param dice = 1; (dice)d6", dice: 5 })).mean).toBeCloseTo(17.5, 12);
});

test.each([
  ["-1..2", [-1, 0, 1, 2]],
  ["-3..-2", [-3, -2]],
  ["−1..+1", [-1, 0, 1]],
])("the span %s keeps its signs", async (stat, values) => {
  const { summary } = await ask("roll", { formula: "param stat = 0; d6 + stat", stat });
  expect(summary.map((row) => row.stat)).toEqual(values);
});

test("words have only a distribution, and a yes or no is a chance", async () => {
  const { summary, distribution } = await ask("roll", { formula: MOVE });
  expect(summary.map(({ output, mean }) => [output, mean && Number(mean.toFixed(9))])).toEqual([
    ["outcome", null],
    ["success", Number((21 / 36).toFixed(9))],
    ["total", 7],
  ]);
  const words = distribution.filter(({ output }) => output === "outcome");
  expect(words.map(({ value, probability }) => [value, Math.round(36 * probability)])).toEqual([
    ["miss", 15],
    ["weak", 15],
    ["strong", 6],
  ]);
  expect((await anorak(["roll", MOVE])).stdout).toMatch(/Chance of success +mean +58\.3%/);
});

test("claims, twins and solving work as for any kind", async () => {
  const { summary, verdicts } = await runScenario({
    kind: "roll",
    trials: 20_000,
    formulas: { pool: "param dice = 1; count((dice)d6 >= 5)" },
    setup: { formula: "pool", dice: "1..8" },
    against: "dice=3",
    solve: "mean=2",
    claims: [{ says: "Six dice beat three", metric: "mean", of: { dice: 6 }, above: { dice: 3 } }],
  });
  expect(summary[0]).toMatchObject({ dice: 6, rank: 1, mean_ratio: expect.closeTo(2, 12) });
  expect(verdicts[0].verdict).toBe("holds");
});

test("a report never puts two outputs in one chart or table, and can be compared with another", async () => {
  const folder = folderWith();
  const run = (out, stat) => anorak(["roll", MOVE, "--set", `stat=${stat}`, "--out", out], folder);
  await run("old", "0..2");
  const page = readFileSync(join(folder, "old/roll/README.md"), "utf8");
  expect(page).toContain("The chance of success runs from 58.3% to 83.3%");
  expect(page.match(/^### .*/gm)).toEqual(["### Output outcome", "### Output success", "### Output total"]);
  expect(page).not.toMatch(/!\[.*by output/);
  await run("new", "0..3");
  expect((await anorak("diff old old", folder)).status).toBe(0);
  expect(await anorak("diff old new", folder)).toMatchObject({ status: 1, stdout: expect.stringMatching(/added/i) });
});

test("a param may be idle in one output or formula, if it counts in another", async () => {
  const means = async (args) => (await rowsOf([...args, "--set", "n=2"])).map(({ mean }) => Number(mean).toFixed(1));
  expect(await means(["param n = 1; out a = d6; out b = d6 + n"])).toEqual(["3.5", "5.5"]);
  expect(await means(["param n = 1; d6", "param n = 1; d6 + n"])).toEqual(["3.5", "5.5"]);
  expect((await anorak(["roll", "param n = 1; out a = d6; out b = d6 + n", "--set", "n=1..3"])).status).toBe(0);
});

test("a param is a die of 66 sides when it is set to 66", async () => {
  expect((await cell("roll", { formula: "param size = d6; d(size)", size: 66 })).mean).toBeCloseTo(33.5, 12);
});

test("a saved formula with two readings loads and lists, and is refused where it is thrown", async () => {
  const folder = folderWith({
    "mine.yaml": `formulas: { event: d66, plain: d6 }
weapons:
  odd: { bands: [12], dice: [1], minor: 2d(d3), major: 2 }
rulesets:
  house: { extends: fma, salvo: out damage = d66 }`,
  });
  const run = (line) => anorak(`${line} --include mine.yaml`, folder);
  for (const line of ["list weapons", "list rules", "roll plain", "salvo --weapons A --range 6"])
    expect(await run(line), line).toMatchObject({ status: 0 });
  for (const line of ["roll event", "salvo --weapons odd --range 6", "salvo --weapons A --range 6 --rules house"])
    expect(await run(line), line).toMatchObject({ status: 2, stderr: expect.stringContaining("Write (") });
});

test.each([
  [["param mean = 1; d6 + mean"], 'a param cannot be named "mean", which is a column'],
  [["param seed = 1; d6 + seed"], "which is an option"],
  [["param dice = 1; (dice)d6", "--set", "dise=2"], 'Did you mean "dice"'],
  [["3d6", "--output", "hits"], "result"],
  [["param bonus = 1; d6", "--set", "bonus=1..3"], "nothing in the formula uses bonus"],
  [["first = d6; again = if first == 1 then d6 else first; first"], "nothing in the formula uses again"],
  [["param n = 1; out a = d6; out b = d6 + n", "--set", "n=2", "--output", "a"], "n is set, but no output"],
  [['param cover = "open"; d6 - (cover == "heavy")', "--set", "cover=hevy"], 'Did you mean "heavy"'],
  [["param size = d6; d(size)", "--set", "size=d66"], "give 66 alone"],
  [["2d6 >= 7"], /sum\(2d6\) >= 7.*count\(2d6 >= 7\)/s],
])("roll %j is refused", async (args, message) => {
  expect(await anorak(["roll", ...args])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test.each(["constructor", "toString", "valueOf"])("a param called %s is like any other", async (name) => {
  const formula = (word) => `param ${word} = 2; param extra = 0; d6 + ${word} + extra`;
  for (const more of [() => [], (word) => ["--set", `${word}=1..3`], () => ["d8", "--set", "extra=1,2"]]) {
    const [odd, plain] = await Promise.all([name, "bonus"].map((word) => rowsOf([formula(word), ...more(word)])));
    expect(plain.length).toBeGreaterThan(0);
    expect(JSON.stringify(odd).replace(new RegExp(name, "gi"), "bonus")).toBe(JSON.stringify(plain));
  }
});

test("a count that its params keep to 0 or 1 may be claimed below 1.5, and a yes or no may not", async () => {
  const claimed = (formula) =>
    runScenario({ kind: "roll", setup: { formula }, claims: [{ says: "few", metric: "mean", below: 1.5 }] });
  expect((await claimed("param dice = 1; count((dice)d6 >= 2)")).verdicts[0].verdict).toBe("holds");
  await expect(claimed("param need = 2; d6 >= need")).rejects.toThrow("Write 1.5%");
});
