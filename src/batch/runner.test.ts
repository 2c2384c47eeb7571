import { describe, expect, onTestFinished, test } from "vitest";
import { d } from "../dice/roll/die.js";
import { roll } from "../dice/roll/roll.js";
import { BLOCK_TRIALS } from "../dice/simulate/simulate.js";
import { workerThreads } from "../node/threads.js";
import { anorak, contentsOf, folderWith, THOROUGH } from "../testing/helpers.js";
import { planFor } from "../testing/plans.js";
import { mergeTally } from "./batch.js";
import { Runner } from "./runner.js";

const jobOf = (sides) => ({ key: `d${sides}`, subject: () => ({ measures: { face: roll(d(sides), "die") } }) });
const battleOf = async (red) => (await planFor("battle", { movement: "line", red, blue: "battleship" })).works[0];

/** A runner on real threads, and the links to them: all that were started, and those not yet stopped. */
function runnerOf(count) {
  const [started, live] = [[], new Set()];
  const start = (hear, died) => {
    const link = workerThreads().start(hear, died);
    started.push(link);
    live.add(link);
    return { send: link.send, stop: () => live.delete(link) && link.stop() };
  };
  const runner = new Runner({ count, start });
  onTestFinished(() => runner.close());
  return { runner, started, live };
}

test.each([
  "salvo --weapons A+PT,9C --rules fma,classic --method both --trials 9876543",
  'battle --movement line --red "2..3 destroyer" --blue battleship --trials 30001',
  'battle --red "2 frigate" --blue destroyer --range 24 --turn-limit 6 --trials 4001',
  ...(THOROUGH ? ['battle --red "2 starfury" --blue vorlon-fighter --trials 4001'] : []),
])("any number of workers gives the same bytes: %s", async (question) => {
  const runs = [];
  for (const workers of THOROUGH ? [1, 2, 5] : [1, 2]) {
    const folder = folderWith();
    runs.push({
      ...(await anorak(`${question} --format csv --out out --workers ${workers}`, folder)),
      files: contentsOf(folder),
    });
  }
  expect([runs[0].status, Object.keys(runs[0].files).length > 10]).toEqual([0, true]);
  for (const run of runs.slice(1)) expect(run).toEqual(runs[0]);
});

test.runIf(THOROUGH)("counts from several workers add up exactly past 2^32", async () => {
  const trials = 2 ** 33 + 3;
  const [{ counts }] = await runnerOf(2).runner.run([jobOf(2)], { trials, seed: 1 });
  expect(counts.face.weights[0] + counts.face.weights[1]).toBe(trials);
});

test("concurrent batches give the same counts as each alone, on workers that are kept", async () => {
  const { runner, started } = runnerOf(2);
  const batches = [
    [[await battleOf("3 destroyer")], { trials: 60_000, seed: 1 }],
    [[await battleOf("4 destroyer"), await battleOf("9 scout")], { trials: 40_000, seed: 2 }],
    [[jobOf(6), jobOf(8)], { trials: 2e8, seed: 1 }],
  ];
  const alone = [];
  for (const batch of batches) alone.push(await runner.run(...batch));
  expect(await Promise.all(batches.map((batch) => runner.run(...batch)))).toEqual(alone);
  expect(started).toHaveLength(2);
});

test("neighbouring ranges of trials add up to one run, wherever they are cut", async () => {
  const { runner } = runnerOf(2);
  const jobs = [jobOf(6), (await planFor("salvo", { weapons: "A+PT" })).works[0], await battleOf("4 destroyer")];
  for (const [some, cut, trials] of [
    [jobs, 1000, 2000],
    [jobs.slice(0, 2), BLOCK_TRIALS + 77, 3 * BLOCK_TRIALS + 5],
  ]) {
    const early = await runner.run(some, { seed: 1, trials: cut });
    const late = await runner.run(some, { seed: 1, first: cut, trials: trials - cut });
    for (const [at, tally] of early.entries()) mergeTally(tally, late[at]);
    expect(early).toEqual(await runner.run(some, { seed: 1, trials }));
  }
});

describe("a run that ends early", () => {
  const endless = (runner, more) => runner.run([jobOf(2)], { trials: 1e12, seed: 1, ...more });

  test("frees its workers when it is cancelled", async () => {
    const { runner, started, live } = runnerOf(2);
    const cancel = new AbortController();
    await expect(endless(runner, { signal: cancel.signal, onProgress: () => cancel.abort("enough") })).rejects.toBe(
      "enough",
    );
    expect([started.length, live.size]).toEqual([2, 0]);
    await expect(endless(runner, { signal: cancel.signal })).rejects.toBe("enough");
  });

  test("does not disturb another on the same workers", async () => {
    const { runner } = runnerOf(1);
    const other = (onProgress) => runner.run([jobOf(6)], { trials: 3e8, seed: 1, onProgress });
    const cancel = new AbortController();
    const cancelled = expect(endless(runner, { signal: cancel.signal })).rejects.toBe("enough");
    expect(await other(() => cancel.abort("enough"))).toEqual(await other());
    await cancelled;
  });

  test("fails, and does not hang, when a worker dies", async () => {
    const { runner, started } = runnerOf(2);
    await expect(endless(runner, { onProgress: () => started[1].stop() })).rejects.toThrow(/a worker thread died/);
    expect((await runner.run([jobOf(1)], { trials: 5, seed: 1 }))[0].counts.face.weights).toEqual([5]);
  });

  test("fails with the fault in its job", async () => {
    const job = { key: "", subject: () => ({ contest: "chess", setup: {}, work: 1 }) };
    await expect(runnerOf(1).runner.run([job], { trials: 1, seed: 1 })).rejects.toThrow(
      /no game has trials named chess/,
    );
  });
});
