import { pause } from "../node/pause.js";

function interrupted(): void {
  process.stderr.write(`${process.stderr.isTTY ? "\r\u001b[K" : ""}Interrupted.\n`);
  process.exit(130);
}

const terminated = (): void => process.exit(143);

/**
 * Runs work that often yields, and meanwhile answers Ctrl-C by exiting through Node, which removes any draft.
 * Elsewhere the system ends the process. A shell sees 130 either way, and a long computation cannot delay it.
 */
export async function interruptibly<T>(work: () => Promise<T>): Promise<T> {
  process.on("SIGINT", interrupted).on("SIGTERM", terminated);
  try {
    return await work();
  } finally {
    // A signal that has arrived but not been heard would be lost with its listener.
    await pause();
    await pause();
    process.off("SIGINT", interrupted).off("SIGTERM", terminated);
  }
}
