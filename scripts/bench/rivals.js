import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { ask } from "../../dist/index.js";
import { pathTo, timed } from "./measure.js";

/** The compiled C baseline, or undefined when there is no compiler. */
export function compileBaseline(folder) {
  const program = join(folder, "baseline.exe");
  const compiles = (compiler) =>
    spawnSync(compiler, ["-O3", "-march=native", pathTo("baseline.c"), "-o", program]).status === 0;
  return [process.env.CC, "cc", "gcc", "clang"].filter(Boolean).some(compiles) ? program : undefined;
}

export function baseline(command, name, trials) {
  const [seconds, mean] = execFileSync(command[0], [...command.slice(1), name, `${trials}`], { encoding: "utf8" })
    .split(" ")
    .map(Number);
  return { rate: trials / seconds, mean };
}

export async function product(kind, settings, trials) {
  const { cpu, result } = await timed(() => ask(kind, settings, { trials, workers: 1 }));
  return { rate: trials / cpu, row: result.summary[0] };
}
