import { parentPort, workerData } from "node:worker_threads";
import type { Task } from "../batch/protocol.js";
import { answerer } from "../batch/worker.js";
import { CONTESTS } from "../games/contests.js";

const answer = answerer(workerData, CONTESTS);

parentPort?.on("message", (tasks: Task[]) => parentPort?.postMessage(answer(tasks)));
