const SLICE_MS = 50;
let lastPause = 0;

/** Whether a long loop has run long enough to `pause`. It affects only when signals are heard, never a result. */
const isPauseDue = (): boolean => Date.now() - lastPause > SLICE_MS;

/** Lets the event loop run, so that Ctrl-C and workers' messages are heard during long work. */
export async function pause(): Promise<void> {
  await new Promise((resume) => setImmediate(resume));
  lastPause = Date.now();
}

export const pauseIfDue = (): Promise<void> | undefined => (isPauseDue() ? pause() : undefined);
