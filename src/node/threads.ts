import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Reply, Tally, Task } from "../batch/protocol.js";
import { InputError } from "../core/errors.js";

// Through dist/, so that tests which import the source still find the built files.
const WORKER = new URL("../../dist/node/worker.js", import.meta.url);
const KERNEL = new URL("../../dist/engine/kernel.wasm", import.meta.url);

/** One worker thread, which answers lists of tasks in the order that they were sent. */
export class Thread {
  private readonly waiting: { resolve(tallies: Tally[]): void; reject(error: Error): void }[] = [];
  private death: Error | undefined;

  constructor(readonly worker: Worker) {
    worker.on("message", (reply: Reply) => {
      const caller = this.waiting.shift();
      if ("tallies" in reply) caller?.resolve(reply.tallies);
      else caller?.reject(reply.badInput ? new InputError(reply.fault) : new Error(reply.fault));
    });
    worker.on("error", (error: Error) => this.die(error.message));
    worker.on("exit", (status) => this.die(`it stopped with status ${status}`));
  }

  ask(tasks: readonly Task[]): Promise<Tally[]> {
    return new Promise((resolve, reject) => {
      if (this.death) throw this.death;
      this.worker.postMessage(tasks);
      this.waiting.push({ resolve, reject });
    });
  }

  private die(cause: string): void {
    this.death ??= new Error(`a worker thread died: ${cause}`);
    for (const caller of this.waiting.splice(0)) caller.reject(this.death);
  }
}

/** Worker threads, started only when there is work for them. */
export class Pool {
  private readonly threads: Thread[] = [];
  private kernel: WebAssembly.Module | undefined;

  constructor(readonly size: number = availableParallelism()) {}

  thread(index: number): Thread {
    this.kernel ??= new WebAssembly.Module(readFileSync(KERNEL));
    // The caller's own flags, such as --input-type, can stop a worker from starting.
    this.threads[index] ??= new Thread(new Worker(WORKER, { workerData: this.kernel, execArgv: [] }));
    return this.threads[index];
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.splice(0).map(({ worker }) => worker.terminate()));
  }
}

export async function withPool<T>(workers: number | undefined, use: (pool: Pool) => Promise<T>): Promise<T> {
  const pool = new Pool(workers);
  try {
    return await use(pool);
  } finally {
    await pool.close();
  }
}
