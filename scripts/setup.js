// Lets `npm start` and `npm test` work on a fresh clone: installs what is missing, then builds.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { faultOfNode } from "./engines.js";
import { faultOfRun, stop } from "./faults.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const wrongNode = faultOfNode();
if (wrongNode) stop(wrongNode);

const read = (file) => JSON.parse(readFileSync(file, "utf8"));
const { dependencies, devDependencies } = read("package.json");
const installed = Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && read(manifest).version === version;
});

if (!installed) {
  console.error("Installing dependencies…");
  const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  const npm = process.env.npm_execpath;
  const stdio = ["ignore", 2, 2];
  const run = npm
    ? spawnSync(process.execPath, [npm, ...args], { stdio })
    : spawnSync(`npm ${args.join(" ")}`, { stdio, shell: true });
  const fault = faultOfRun("npm ci", run);
  if (fault) stop(`The dependencies could not be installed: ${fault}`);
}

await import("./build.js");
