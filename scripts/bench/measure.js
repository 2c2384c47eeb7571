import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { median } from "simple-statistics";

export const pathTo = (file) => fileURLToPath(new URL(file, import.meta.url));

const ROUNDS = 5;

/** CPU and wall seconds of some work in this process, its worker threads included. */
export async function timed(work) {
  const [cpu, wall] = [process.cpuUsage(), performance.now()];
  const result = await work();
  const { user, system } = process.cpuUsage(cpu);
  return { cpu: (user + system) / 1e6, wall: (performance.now() - wall) / 1000, result };
}

const REPORT_USAGE = `data:text/javascript,${encodeURIComponent(`
  import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`)}`;

/** CPU seconds, wall seconds and peak megabytes of a whole Node process. */
export function nodeProcess(args) {
  const start = performance.now();
  const run = spawnSync(process.execPath, ["--import", REPORT_USAGE, ...args], {
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  const wall = (performance.now() - start) / 1000;
  if (run.status !== 0) throw new Error(`${args.join(" ")} failed: ${run.stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(run.output[3]);
  return { cpu: (userCPUTime + systemCPUTime) / 1e6, wall, megabytes: maxRSS / 1024 };
}

export const MAIN = pathTo("../../dist/cli/main.js");

export const anorak = (...args) => nodeProcess([MAIN, ...args]);

/** Takes the contenders in turn, round after round, so that a noisy spell falls on all of them alike. */
export async function alternating(contenders, rounds = ROUNDS) {
  const all = [];
  for (let round = 0; round < rounds; round++) {
    const figures = {};
    for (const [name, measure] of Object.entries(contenders)) figures[name] = await measure();
    all.push(figures);
  }
  return (read) => median(all.map(read));
}

export function report(work, figure, target, met) {
  console.log(`| ${work} | ${figure} | ${target} | ${met === undefined ? "" : met ? "met" : "MISSED"} |`);
}

export const times = (ratio) => `${ratio.toFixed(ratio < 3 ? 2 : 1)}×`;
