import { InputError } from "../core/errors.js";
import { Simulator } from "../engine/simulate.js";
import type { Contest, Counter, Reply, Subject, Tally, Task } from "./protocol.js";

/** A worker's side of the protocol, on any platform. Returns what to call with each message that arrives. */
export function serve(
  kernel: WebAssembly.Module,
  contestNamed: (name: string) => Promise<Contest>,
  reply: (reply: Reply) => void,
): (tasks: readonly Task[]) => void {
  const simulator = new Simulator(kernel);
  let count: Counter;

  const counterFor = async (subject: Subject): Promise<Counter> =>
    "measures" in subject
      ? (stretch) => ({ counts: simulator.count(subject.measures, stretch) })
      : (await contestNamed(subject.contest)).counter(subject.setup);

  const answer = async (tasks: readonly Task[]): Promise<Reply> => {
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
  };

  // Lists are answered strictly in order, since each may rely on the subject of the one before.
  let queue = Promise.resolve();
  return (tasks) => {
    queue = queue.then(async () => reply(await answer(tasks)));
  };
}
