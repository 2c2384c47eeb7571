// Compiles the TypeScript and the WebAssembly kernel into dist/, unless dist/ is already up to date.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const sources = readdirSync("src", { recursive: true })
  .filter((name) => name.endsWith(".ts") && !name.endsWith(".test.ts"))
  .map((name) => join("src", name))
  .sort();
const hash = createHash("sha256");
for (const file of ["package.json", "tsconfig.json", "scripts/build.js", ...sources]) {
  hash.update(file).update(readFileSync(file));
}
const stamp = hash.digest("hex");

function runTool(name, command, args) {
  const { bin } = JSON.parse(readFileSync(join("node_modules", name, "package.json"), "utf8"));
  // Tools write to standard error, since `npm pack --json` and `npm start` own standard output.
  execFileSync(process.execPath, [join("node_modules", name, bin[command]), ...args], { stdio: ["ignore", 2, 2] });
}

if (!existsSync("dist/.stamp") || readFileSync("dist/.stamp", "utf8") !== stamp) {
  console.error("Building Anorak…");
  rmSync("dist", { recursive: true, force: true });
  try {
    runTool("typescript", "tsc", []);
    runTool("assemblyscript", "asc", [
      "src/engine/kernel/index.ts",
      ...["--outFile", "dist/engine/kernel.wasm", "--enable", "simd", "--runtime", "stub", "-O3", "--noAssert"],
    ]);
  } catch {
    console.error("The build failed.");
    process.exit(3);
  }
  chmodSync("dist/cli/main.js", 0o755);
  writeFileSync("dist/.stamp", stamp);
}
