import { parentPort, workerData } from "node:worker_threads";
import type { Contest } from "../batch/protocol.js";
import { serve } from "../batch/worker.js";

// The games load only when one of their own trials arrives, so that a worker for dice starts quickly.
const contestNamed = async (name: string): Promise<Contest> => (await import("../games/index.js")).contestNamed(name);

parentPort?.on(
  "message",
  serve(workerData, contestNamed, (reply) => parentPort?.postMessage(reply)),
);
