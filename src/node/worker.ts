import { parentPort, workerData } from "node:worker_threads";
import type { Reply, Subject, Tally, Task } from "../batch/protocol.js";
import { InputError } from "../core/errors.js";
import { Simulator, type Stretch } from "../engine/simulate.js";

const simulator = new Simulator(workerData);
let count: (stretch: Stretch) => Tally;

async function counterFor(subject: Subject): Promise<typeof count> {
  if ("measures" in subject) return (stretch) => ({ counts: simulator.count(subject.measures, stretch) });
  const { BattleCounter } = await import("../games/full-thrust/battle/tally.js");
  const counter = new BattleCounter(subject.battle);
  return (stretch) => counter.count(stretch);
}

async function answer(tasks: readonly Task[]): Promise<Reply> {
  try {
    const tallies: Tally[] = [];
    for (const task of tasks) {
      if (task.subject) count = await counterFor(task.subject);
      tallies.push(count(task));
    }
    return { tallies };
  } catch (error) {
    return { fault: (error as Error).message, badInput: error instanceof InputError };
  }
}

// Lists are answered strictly in order, since each may rely on the subject of the one before.
let queue = Promise.resolve();
parentPort?.on("message", (tasks: Task[]) => {
  queue = queue.then(async () => parentPort?.postMessage(await answer(tasks)));
});
