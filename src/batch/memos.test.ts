import { expect, test } from "vitest";
import { Memos } from "./memos.js";
import { Runner } from "./runner.js";

test("what one worker has worked out, no other works out again", async () => {
  const worked = [];
  const start = (hear) => {
    const memos = new Memos();
    const answer = (tasks) => {
      for (const task of tasks) memos.learn(task.memos ?? []);
      memos.get("styles", () => worked.push(memos));
      hear({ tallies: tasks.map(() => ({ counts: {} })), memos: memos.takeNews() });
    };
    // The second worker is slow to start, and its first answer brings nothing.
    const isIdle = started.push(memos) === 2 ? [true] : [];
    const send = (tasks) =>
      setTimeout(() => (isIdle.pop() ? hear({ tallies: tasks.map(() => ({ counts: {} })) }) : answer(tasks)));
    return { send, stop: async () => {} };
  };
  const started = [];
  const runner = new Runner({ count: 2, start });
  const job = { key: "a", subject: () => ({ contest: "any", setup: null, work: 1e9 }) };
  await runner.run([job], { seed: 1, trials: 2 });
  await runner.run([job], { seed: 1, trials: 8 });
  expect([started.length, worked.length]).toEqual([2, 1]);
});
