import { expect, test } from "vitest";
import { anorak, folderWith } from "../../testing/helpers.js";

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
