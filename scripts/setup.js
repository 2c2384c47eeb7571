// Lets `npm start` and `npm test` work on a fresh clone: installs what is missing, then builds.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Anorak needs Node 20.19 or later; this is ${process.versions.node}.`);
  process.exit(3);
}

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
  const { status } = npm
    ? spawnSync(process.execPath, [npm, ...args], { stdio })
    : spawnSync(`npm ${args.join(" ")}`, { stdio, shell: true });
  if (status !== 0) process.exit(3);
}

await import("./build.js");
