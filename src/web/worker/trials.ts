// A worker that only runs trials.
import type { Task } from "../../batch/protocol.js";
import { answerer } from "../../batch/worker.js";
import { moduleOf } from "../../core/wasm.js";
import { CONTESTS } from "../../games/contests.js";
import type { ThreadStart } from "../protocol.js";

self.onmessage = ({ data: { kernel, port } }: MessageEvent<ThreadStart>): void => {
  const answer = answerer(moduleOf(kernel), CONTESTS);
  port.onmessage = ({ data }: MessageEvent<Task[]>): void => port.postMessage(answer(data));
};
