// A worker that only runs trials. Its first message is the kernel.
import type { Task } from "../../batch/protocol.js";
import { answerer } from "../../batch/worker.js";
import { CONTESTS } from "../../games/contests.js";

self.onmessage = ({ data: kernel }: MessageEvent<WebAssembly.Module>): void => {
  const answer = answerer(kernel, CONTESTS);
  self.onmessage = ({ data }: MessageEvent<Task[]>): void => self.postMessage(answer(data));
};
