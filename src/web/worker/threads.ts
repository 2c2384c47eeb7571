import type { Link, Reply, Workers } from "../../batch/protocol.js";
import type { ThreadDied, ThreadOrder } from "../protocol.js";

/** The workers for trials, which the page starts and stops. */
export class WebWorkers implements Workers {
  private last = 0;
  private readonly onDeath = new Map<number, (cause: string) => void>();

  constructor(readonly count: number) {}

  start(hear: (reply: Reply) => void, died: (cause: string) => void): Link {
    const [thread, { port1: own, port2: port }] = [++this.last, new MessageChannel()];
    const order: ThreadOrder = { type: "thread", thread };
    this.onDeath.set(thread, died);
    own.onmessage = ({ data }) => hear(data);
    self.postMessage({ ...order, port }, { transfer: [port] });
    return {
      send: (tasks) => own.postMessage(tasks),
      stop: async () => {
        own.close();
        this.onDeath.delete(thread);
        self.postMessage(order);
      },
    };
  }

  hearDeath({ thread, cause }: ThreadDied): void {
    this.onDeath.get(thread)?.(cause);
  }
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
