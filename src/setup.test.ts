import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { faultOfNode, SUPPORTED } from "../scripts/engines.js";
import { folderWith, ROOT, start } from "./testing/helpers.js";

const read = (file) => readFileSync(join(ROOT, file), "utf8");

// Rolldown needs 20.19, or 22.12 and up. Vitest also leaves out 23.
test("only a Node on which every dependency runs will do, and the README says which", () => {
  const good = ["20.19.0", "20.20.2", "22.12.0", "22.20.1", "24.0.0", "25.1.0"];
  const bad = ["18.20.8", "20.18.3", "21.7.3", "22.0.0", "22.11.0", "23.11.0"];
  expect([...good, ...bad].filter((version) => !faultOfNode(version))).toEqual(good);
  expect(read("README.md")).toContain(`Node ${SUPPORTED}`);
});

const SCRIPTS = ["build", "setup", "engines", "faults"].map((name) => `scripts/${name}.js`);
const CLONE = {
  ...Object.fromEntries([...SCRIPTS, "package.json", "tsconfig.json"].map((file) => [file, read(file)])),
  "src/index.ts": "",
  "scenarios/one.yaml": "",
};
const FAILING_TSC = {
  "node_modules/typescript/package.json": '{"bin": {"tsc": "tsc.cjs"}}',
  "node_modules/typescript/tsc.cjs": 'console.log("a.ts: no such name"); process.exitCode = 2;',
};

test.each([
  ["build", {}, /The build failed: typescript is not installed. Run npm ci/],
  ["build", FAILING_TSC, /a.ts: no such name\s+The build failed: tsc ended with status 2/],
  ["setup", { "package.json": '{"type": "module", "engines": {"node": ">=99.0.0"}}' }, /needs Node 99 or later; this/],
])("a failed %s says why: %#", async (script, files, cause) => {
  const { done } = start(process.execPath, [`scripts/${script}.js`], folderWith({ ...CLONE, ...files }));
  expect(await done).toEqual({ status: 3, stdout: "", stderr: expect.stringMatching(cause) });
});
