// The address bar, which browsers let a page change only so often. Safari's limit is 100 times in 30 seconds.
const MOST_WRITES = 80;
const WINDOW_MS = 30_000;

let times: number[] = [];

/** False when it must wait. */
export function writeHistory(fragment: string, state: string | null, isNewStep: boolean): boolean {
  if (fragment === location.hash && state === history.state) return true;
  times = times.filter((it) => it > performance.now() - WINDOW_MS);
  if (times.length >= MOST_WRITES) return false;
  times.push(performance.now());
  try {
    history[isNewStep && fragment !== location.hash ? "pushState" : "replaceState"](state, "", fragment);
    return true;
  } catch {
    return false;
  }
}
