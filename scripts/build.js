// Compiles the TypeScript, the WebAssembly kernels and the explorer into dist/, unless dist/ is already up to date.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { faultOfNode } from "./engines.js";
import { faultOfRun, stop } from "./faults.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

function stampOfSources() {
  const filesIn = (folder, pattern) =>
    readdirSync(folder, { recursive: true }).flatMap((name) => (pattern.test(name) ? join(folder, name) : []));
  // The explorer holds the shipped studies.
  const sources = [...filesIn("src", /(?<!\.test)\.(tsx?|css)$/), ...filesIn("scenarios", /\.\w+$/)].sort();
  const hash = createHash("sha256");
  for (const file of [
    "package.json",
    "tsconfig.json",
    ...filesIn("scripts", /^(build|kernel|bundle-\w+)\.js$/),
    ...sources,
  ]) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

function runTool(name, command, args) {
  const manifest = join("node_modules", name, "package.json");
  if (!existsSync(manifest)) throw new Error(`${name} is not installed. Run npm ci --include=dev.`);
  const { bin } = JSON.parse(readFileSync(manifest, "utf8"));
  // Tools write to standard error, since `npm pack --json` and `npm start` own standard output.
  const stdio = ["ignore", 2, 2];
  const run = spawnSync(process.execPath, [join("node_modules", name, bin[command]), ...args], { stdio });
  const fault = faultOfRun(command, run);
  if (fault) throw new Error(fault);
}

async function buildKernels() {
  const { compileKernel } = await import("./kernel.js");
  writeFileSync("dist/dice/simulate/kernel.wasm", (await compileKernel("src/dice/simulate/kernel/index.ts")).wasm);
  for (const [folder, bridge] of [
    ["games/full-thrust/battle", "bridge"],
    ["skirmish/engine", "."],
  ]) {
    const { wasm, layouts } = await compileKernel(`src/${folder}/kernel/index.ts`);
    const compiled = `export const COMPILED = ${JSON.stringify({ base64: wasm.toString("base64"), layouts })};\n`;
    writeFileSync(join("dist", folder, bridge, "compiled.js"), compiled);
  }
}

try {
  const stamp = stampOfSources();
  if (!existsSync("dist/.stamp") || readFileSync("dist/.stamp", "utf8") !== stamp) {
    console.error("Building Anorak…");
    rmSync("dist", { recursive: true, force: true });
    runTool("typescript", "tsc", []);
    await buildKernels();
    await (await import("./bundle-explorer.js")).bundleExplorer();
    await (await import("./bundle-command.js")).bundleCommand();
    chmodSync("dist/cli/main.js", 0o755);
    writeFileSync("dist/.stamp", stamp);
  }
} catch (error) {
  stop(`The build failed: ${error.message} ${faultOfNode() ?? ""}`.trim());
}
