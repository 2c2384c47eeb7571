import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import { onTestFinished, vi } from "vitest";
import { runProgram } from "../cli/program.js";
import { GAMES } from "../games/index.js";
import { ask, runScenario } from "../index.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const MAIN = join(ROOT, "dist/cli/main.js");

/** Set, it gives the long form of the tests that have one. CI sets it. */
export const THOROUGH = Boolean(process.env.ANORAK_THOROUGH);

export const csv = (text, options = {}) => parse(text, { columns: true, ...options });

export const reference = (name) => csv(readFileSync(new URL(`reference/${name}.csv`, import.meta.url)));

/** A folder with these files in it, which is removed after the test. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "anorak test "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Every file under a folder, with its bytes. */
export function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => statSync(join(folder, file)).isFile());
  return Object.fromEntries(files.sort().map((file) => [file, readFileSync(join(folder, file), "latin1")]));
}

export const wordsOf = (line) => [...line.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map((it) => it[1] ?? it[2] ?? it[3]);

export function start(program, args, cwd) {
  const child = spawn(program, args, { cwd });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const done = new Promise((resolve) => child.on("close", (status) => resolve({ status, ...output })));
  return { child, output, done };
}

async function runHere(args, cwd, games) {
  const output = { stdout: "", stderr: "" };
  const spies = ["stdout", "stderr"].map((stream) =>
    vi.spyOn(process[stream], "write").mockImplementation((text, done) => {
      output[stream] += text;
      done?.();
    }),
  );
  process.chdir(cwd);
  try {
    return { status: await runProgram(args, games), ...output };
  } finally {
    process.chdir(ROOT);
    for (const spy of spies) spy.mockRestore();
  }
}

let lastRun = Promise.resolve();

/** Runs the command in this process, which saves starting one. Runs take turns, since they share its folder and output. */
export function anorak(line, cwd = folderWith(), games = GAMES) {
  lastRun = lastRun.then(() => runHere(Array.isArray(line) ? line : wordsOf(line), cwd, games));
  return lastRun;
}

export const cell = async (kind, settings, options) => (await ask(kind, settings, options)).summary[0];

/** One cell under a house rule. */
export async function houseRule(kind, ruleset, setup, more = {}) {
  const method = kind === "battle" ? "simulate" : "exact";
  const scenario = { kind, method, rulesets: { house: ruleset }, setup: { ...setup, rules: "house" }, ...more };
  return (await runScenario(scenario)).summary[0];
}

/** Every way that some dice can fall. */
export function* throwsOf(sides) {
  if (sides.length === 0) yield [];
  else for (const rest of throwsOf(sides.slice(1))) for (let face = 1; face <= sides[0]; face++) yield [face, ...rest];
}

/** The mean of something over every way that some dice can fall. */
export function meanOver(sides, score) {
  let [sum, count] = [0, 0];
  for (const faces of throwsOf(sides)) [sum, count] = [sum + Number(score(...faces)), count + 1];
  return sum / count;
}

/** How many standard errors a simulated share lies from a chance. */
export const errorsFrom = (share, chance, trials) =>
  Math.abs(share - chance) / Math.sqrt((chance * (1 - chance)) / trials);
