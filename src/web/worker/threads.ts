import type { Workers } from "../../batch/protocol.js";
import { moduleOf } from "../../core/wasm.js";
import type { Bundled } from "../protocol.js";

/** Classic workers from a Blob are the only sort that every browser starts from a `file:` page. */
export function webWorkers({ trials, kernel }: Pick<Bundled, "trials" | "kernel">, count: number): Workers {
  const url = URL.createObjectURL(new Blob([trials], { type: "text/javascript" }));
  let module: WebAssembly.Module | undefined;
  return {
    count,
    start(hear, died) {
      module ??= moduleOf(kernel);
      const worker = new Worker(url);
      worker.onmessage = ({ data }) => hear(data);
      worker.onerror = (event) => {
        event.preventDefault();
        died(event.message);
      };
      worker.postMessage(module);
      return { send: (tasks) => worker.postMessage(tasks), stop: async () => worker.terminate() };
    },
  };
}

const WORK_BETWEEN_PAUSES_MS = 15;
let lastPause = 0;

/** Lets waiting messages in now and then, so that a newer edit is heard. Timers would be slowed in a hidden tab. */
export function pauseIfDue(): Promise<void> | undefined {
  if (performance.now() - lastPause < WORK_BETWEEN_PAUSES_MS) return undefined;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      lastPause = performance.now();
      resolve();
    };
    port2.postMessage(null);
  });
}
