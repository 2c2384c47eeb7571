import type { Runner } from "../batch/runner.js";
import { cached } from "../core/lists.js";
import type { RunTrials } from "../study/run/run.js";

/** Long enough to bridge a program's calls in a row, which then skip the workers' start and warming up. */
const KEEP_IDLE_MS = 2000;

interface Shared {
  readonly runner: Runner;
  callers: number;
  timer?: NodeJS.Timeout;
}

const shared = new Map<number, Shared>();

/** Lends the process's one runner with so many workers, which is not even loaded until it is wanted. */
async function withRunner<T>(workers: number | undefined, use: (runner: Runner) => T | Promise<T>): Promise<T> {
  const [{ Runner }, { workerThreads }, { CONTESTS }] = await Promise.all([
    import("../batch/runner.js"),
    import("./threads.js"),
    import("../games/contests.js"),
  ]);
  const threads = workerThreads(workers);
  const lent = cached(shared, threads.count, (): Shared => ({ runner: new Runner(threads, CONTESTS), callers: 0 }));
  clearTimeout(lent.timer);
  lent.callers++;
  try {
    return await use(lent.runner);
  } finally {
    if (--lent.callers === 0) lent.timer = setTimeout(() => lent.runner.close(), KEEP_IDLE_MS).unref();
  }
}

export const onThreads =
  (workers: number | undefined): RunTrials =>
  (jobs, order) =>
    withRunner(workers, (runner) => runner.run(jobs, order));

export const warmUp = (workers: number | undefined): Promise<void> => withRunner(workers, (runner) => runner.warmUp());
