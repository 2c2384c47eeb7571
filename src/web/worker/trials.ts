// A worker that only runs trials. Its first message is the kernel.
import type { Task } from "../../batch/protocol.js";
import { serve } from "../../batch/worker.js";
import { contestNamed } from "../../games/index.js";

self.onmessage = ({ data: kernel }: MessageEvent<WebAssembly.Module>): void => {
  const answer = serve(kernel, contestNamed, (reply) => self.postMessage(reply));
  self.onmessage = ({ data }: MessageEvent<Task[]>): void => answer(data);
};
