import { join } from "node:path";
import { expect, test } from "vitest";
import { ask, runScenario } from "../index.js";
import { anorak, folderWith, meanOver, ROOT } from "../testing/helpers.js";

const SAVED = join(ROOT, "src/testing/format-1/every-key.yaml");

test("files saved in format version 1 open whole", async () => {
  const { summary, verdicts, notes } = await runScenario(SAVED);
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

  const fleets = await ask("battle", { red: "Hyperion + raider", blue: "Thunderbolt" }, { include: SAVED, trials: 1 });
  expect(fleets.summary[0].points_red).toBe(238 + (72 + 72 + 14 + 18 + 25 + 3));
});

test("a folder runs its scenarios but not its files of definitions, and one name cannot serve twice", async () => {
  const scenario = "kind: salvo\nmethod: exact\ninclude: ../rules.yml\nsetup: {weapons: C, rules: ours}";
  const folder = folderWith({
    "study/rules.yml": "rulesets: {ours: {extends: classic}}",
    "study/a/one.yaml": scenario,
    "study/b/two.yaml": scenario,
  });
  const { stdout } = await anorak("run study --format json", folder);
  expect(JSON.parse(stdout).map((row) => row.scenario)).toEqual(["one", "two"]);
  const twice = folderWith({ "a/one.yaml": scenario, "b/One.yaml": scenario });
  expect(await anorak("run a b", twice)).toMatchObject({ status: 2, stderr: expect.stringContaining("the same name") });
});
