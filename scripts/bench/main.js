// `npm run bench` runs every part; `npm run bench -- dice battles` runs some. Only unfair dice make it fail.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { benchBattles, benchOrdnance, benchSimultaneous } from "./battles.js";
import { benchDice } from "./dice.js";
import { benchExplorer } from "./explorer.js";
import { benchFairness } from "./fairness.js";
import { benchFormulas } from "./formulas.js";
import { benchPilots } from "./pilots.js";
import { benchParts, benchPoints } from "./points.js";
import { compileBaseline } from "./rivals.js";
import { benchExact, benchGrowth, benchOutput, benchStudies, benchWorkers } from "./scaling.js";
import { benchSkirmishes, benchTactics } from "./skirmishes.js";
import { benchTuning } from "./tuning.js";

const folder = mkdtempSync(join(tmpdir(), "anorak-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
const program = compileBaseline(folder);

const PARTS = {
  dice: () => benchDice(program),
  battles: () => benchBattles(program),
  simultaneous: benchSimultaneous,
  ordnance: benchOrdnance,
  pilots: benchPilots,
  workers: benchWorkers,
  exact: benchExact,
  formulas: benchFormulas,
  points: benchPoints,
  skirmishes: () => benchSkirmishes(folder),
  tactics: () => benchTactics(folder),
  parts: () => benchParts(folder),
  tuning: benchTuning,
  explorer: benchExplorer,
  output: benchOutput,
  growth: benchGrowth,
  studies: () => benchStudies(folder),
  fairness: benchFairness,
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!asked.every((part) => Object.hasOwn(PARTS, part))) {
  console.error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}\n`);
if (!program) console.log("No C compiler was found, so the C baseline is skipped.\n");
console.log("| Work | Measured | Target | |\n|---|---|---|---|");
for (const part of asked) await PARTS[part]();
