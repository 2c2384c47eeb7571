// The address bar, which browsers let a page change only so often. Safari's limit is 100 times in 30 seconds.
import { remember, remembered } from "./storage.js";

const MOST_WRITES = 80;
const WINDOW_MS = 30_000;

let times: number[] = [];

/** If the address changes just as a reload starts, the one before loads, without its state. So the tab keeps that pair. */
const REPLACED = "anorak:replaced";

/** The state of the address at which the page has loaded. */
export function stateOnLoad(): string | null {
  const [fragment, state] = JSON.parse(remembered(REPLACED, "sessionStorage") ?? "[]");
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return history.state ?? (load?.type === "reload" && fragment === location.hash ? state : null);
}

export const forgetReplaced = (): boolean => remember(REPLACED, null, "sessionStorage");

/** False when it must wait. */
export function writeHistory(fragment: string, state: string | null, isNewStep: boolean): boolean {
  if (fragment === location.hash && state === history.state) return true;
  times = times.filter((it) => it > performance.now() - WINDOW_MS);
  if (times.length >= MOST_WRITES) return false;
  times.push(performance.now());
  remember(REPLACED, JSON.stringify([location.hash, history.state]), "sessionStorage");
  try {
    history[isNewStep && fragment !== location.hash ? "pushState" : "replaceState"](state, "", fragment);
    return true;
  } catch {
    return false;
  }
}
