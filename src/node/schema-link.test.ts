import { readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { anorak, folderWith } from "../testing/helpers.js";
import { scenarioFilesIn, shippedScenarios } from "./shipped.js";

/** Follows a file's link as an editor does. */
function expectLinked(file) {
  const text = readFileSync(file, "utf8");
  const { $schema } = parse(text);
  expect(text.match(/^# yaml-language-server: \$schema=\S+$/gm), file).toEqual([
    `# yaml-language-server: $schema=${$schema}`,
  ]);
  expect(JSON.parse(readFileSync(new URL($schema, pathToFileURL(file)), "utf8")).title).toBe("Anorak scenario");
}

test("each shipped scenario links to the schema", () => {
  for (const file of shippedScenarios().values()) expectLinked(file);
});

test.each([
  ["", 1],
  ["dirtside-tables", 1],
  ["fire-control", 4],
])("so does what init %s writes, even once it is moved", async (study, scenarios) => {
  const folder = folderWith();
  await anorak(`init ${study} --out a/b`, folder);
  renameSync(join(folder, "a/b"), join(folder, "moved"));
  const files = scenarioFilesIn(join(folder, "moved"));
  expect(files).toHaveLength(scenarios);
  for (const file of files) expectLinked(file);
});

test("a user's file of the schema's name is neither replaced, linked to nor run", async () => {
  const folder = folderWith({ "scenario.schema.json": '{"kind": "mine"}' });
  await anorak("init", folder);
  expect(readFileSync(join(folder, "scenario.schema.json"), "utf8")).toBe('{"kind": "mine"}');
  expectLinked(join(folder, "my-study.yaml"));
  expect(await anorak("run . --method exact --format csv", folder)).toMatchObject({ status: 0, stderr: "" });
});
