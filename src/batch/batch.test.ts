import { expect, test } from "vitest";
import { d } from "../dice/die.js";
import { roll } from "../dice/roll.js";
import { withPool } from "../node/threads.js";
import { anorak, contentsOf, folderWith } from "../testing/helpers.js";
import { runBatch } from "./batch.js";

const job = { key: "d2", subject: () => ({ measures: { face: roll(d(2), "die") } }) };

test.each([
  "salvo --weapons A+PT,9C --rules fma,classic --method both --trials 23456789",
  'battle --red "2..3 destroyer" --blue battleship --trials 123457',
  'battle --red "2 starfury" --blue vorlon-fighter --trials 9001',
])("1, 2 and 5 workers give the same bytes: %s", async (question) => {
  const runs = [];
  for (const workers of [1, 2, 5]) {
    const folder = folderWith();
    runs.push({
      ...(await anorak(`${question} --format csv --out out --workers ${workers}`, folder)),
      files: contentsOf(folder),
    });
  }
  expect([runs[0].status, Object.keys(runs[0].files).length > 10]).toEqual([0, true]);
  expect(runs[1]).toEqual(runs[0]);
  expect(runs[2]).toEqual(runs[0]);
});

test("counts from several workers add up exactly past 2^32", async () => {
  const trials = 2 ** 33 + 3;
  const [{ counts }] = await withPool(2, (pool) => runBatch(pool, [job], { trials, seed: 1 }));
  expect(counts.face.weights[0] + counts.face.weights[1]).toBe(trials);
});

test("a worker that dies fails the run, and does not hang it", async () => {
  const run = withPool(2, (pool) =>
    runBatch(pool, [job], { trials: 1e12, seed: 1, onProgress: () => pool.thread(1).worker.terminate() }),
  );
  await expect(run).rejects.toThrow(/a worker thread died/);
});
