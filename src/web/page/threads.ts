// The workers for trials. The page starts them for the study worker, which talks to each through a port of its own.
// Firefox can hang for good when one worker starts another just after stopping a third.
import type { Bundled, ThreadDied, ThreadOrder, ThreadStart } from "../protocol.js";

export class Threads {
  private readonly url: string;
  private readonly running = new Map<number, Worker>();

  constructor(
    private readonly bundled: Pick<Bundled, "trials" | "kernel">,
    private readonly tell: (death: ThreadDied) => void,
  ) {
    this.url = URL.createObjectURL(new Blob([bundled.trials], { type: "text/javascript" }));
  }

  obey({ thread, port }: ThreadOrder): void {
    this.running.get(thread)?.terminate();
    this.running.delete(thread);
    if (!port) return;
    // Classic workers from a Blob are the only sort that every browser starts from a `file:` page.
    const worker = new Worker(this.url);
    worker.onerror = (event) => {
      event.preventDefault();
      this.tell({ type: "died", thread, cause: event.message });
    };
    worker.postMessage({ kernel: this.bundled.kernel, port } satisfies ThreadStart, [port]);
    this.running.set(thread, worker);
  }

  stopAll(): void {
    for (const worker of this.running.values()) worker.terminate();
    this.running.clear();
  }
}
