import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ROOT } from "../testing/helpers.js";
import { Runner } from "./runner.js";
import { answerer } from "./worker.js";

/** Two workers in this thread, and a contest whose tournament adds up the numbers of the trials in its bouts. */
function toyRunner() {
  const [fought, held] = [[], []];
  const sumOf = ({ first, trials }) => trials * first + (trials * (trials - 1)) / 2;
  const tournament = () => ({
    key: "toy",
    setup: null,
    *rounds() {
      held.push("once");
      const tallies = yield [
        { first: 0, trials: 40, styles: [0, 1] },
        { first: 10, trials: 30, styles: [2, 1] },
      ];
      return tallies.map(({ counts }) => counts.sum.weights[0]);
    },
  });
  const contestOn = (worker) => ({
    tournament,
    counter: (_, memos) => (stretch, styles) => {
      if (styles) fought.push(worker);
      const weights = styles ? [sumOf(stretch) * (1 + styles[0])] : memos.get("toy", () => [0, 0]);
      return { counts: { sum: { low: 0, weights: [...weights] } } };
    },
  });
  let started = 0;
  const start = (hear) => {
    const answer = answerer(KERNEL, { toy: contestOn(started++) });
    return { send: (tasks) => setTimeout(() => hear(answer(tasks))), stop: async () => {} };
  };
  return { runner: new Runner({ count: 2, start }, { toy: contestOn(-1) }), fought, held };
}

const KERNEL = new WebAssembly.Module(readFileSync(`${ROOT}/dist/dice/simulate/kernel.wasm`));
const JOB = { key: "a", subject: () => ({ contest: "toy", setup: null, work: 5e6 }) };

test("a lone job's tournament is held once, on all the workers, and they all get its outcome", async () => {
  const { runner, fought, held } = toyRunner();
  for (const seed of [1, 2]) {
    const [{ counts }] = await runner.run([JOB], { seed, trials: 1 });
    // 0 + … + 39, and three times 10 + … + 39.
    expect(counts.sum.weights).toEqual([780, 3 * 735]);
  }
  expect([held, [...new Set(fought)].sort()]).toEqual([["once"], [0, 1]]);
});

test("a tournament that is cancelled leaves nothing behind", async () => {
  const { runner } = toyRunner();
  const stop = new AbortController();
  const cancelled = runner.run([JOB], { seed: 1, trials: 1, signal: stop.signal });
  stop.abort(new Error("enough"));
  await expect(cancelled).rejects.toThrow("enough");
  expect((await runner.run([JOB], { seed: 1, trials: 1 }))[0].counts.sum.weights).toEqual([780, 3 * 735]);
});
