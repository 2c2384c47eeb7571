import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import type { Link, Reply, Workers } from "../batch/protocol.js";
import { usableCores } from "./cores.js";

const WORKER = new URL("../node/worker.cjs", import.meta.url);
const KERNEL = new URL("../dice/simulate/kernel.wasm", import.meta.url);

let kernel: WebAssembly.Module | undefined;

function start(hear: (reply: Reply) => void, died: (cause: string) => void): Link {
  kernel ??= new WebAssembly.Module(readFileSync(KERNEL));
  // The caller's own flags, such as --input-type, can stop a worker from starting.
  const worker = new Worker(WORKER, { workerData: kernel, execArgv: [] });
  let unanswered = 0;
  worker.on("message", (reply: Reply) => {
    // An idle worker must not keep a program from ending.
    if (--unanswered === 0) worker.unref();
    hear(reply);
  });
  worker.on("error", (error: Error) => died(error.message));
  worker.on("exit", (status) => died(`it stopped with status ${status}`));
  worker.unref();
  return {
    send(tasks) {
      unanswered++;
      worker.ref();
      worker.postMessage(tasks);
    },
    stop() {
      worker.removeAllListeners("message");
      return worker.terminate();
    },
  };
}

export const workerThreads = (count: number = usableCores()): Workers => ({ count, start });
