import { InputError } from "../core/errors.js";
import { Simulator } from "../dice/simulate/simulate.js";
import { Memos } from "./memos.js";
import type { Contests, Counter, Reply, Subject, Task } from "./protocol.js";

/** A worker's side of the protocol, on any platform. A task without a subject goes on with that of the one before. */
export function answerer(kernel: WebAssembly.Module, contests: Contests): (tasks: readonly Task[]) => Reply {
  const simulator = new Simulator(kernel);
  const memos = new Memos();
  let count: Counter;

  function counterFor(subject: Subject): Counter {
    if ("measures" in subject) return (stretch) => ({ counts: simulator.count(subject.measures, stretch) });
    const contest = contests[subject.contest];
    if (!contest) throw new Error(`no game has trials named ${subject.contest}`);
    if (subject.memo) memos.learn([subject.memo]);
    return contest.counter(subject.setup, memos, subject.isSketch);
  }

  return (tasks) => {
    try {
      const tallies = tasks.map((task) => {
        if (task.memos) memos.learn(task.memos);
        if (task.subject) count = counterFor(task.subject);
        return count(task, task.styles);
      });
      return { tallies, memos: memos.takeNews() };
    } catch (error) {
      return { fault: (error as Error).message, badInput: error instanceof InputError };
    }
  };
}
