import { printable } from "../core/blocks.js";
import type { Progress } from "../study/run/plan.js";

const QUIET_MS = 300;
const REDRAW_MS = 100;
const BAR = 24;
const ERASE = "\r\u001b[K";

function perSecond(rate: number, things: string): string {
  const [size, unit] = rate >= 1e9 ? [1e9, "G"] : rate >= 1e6 ? [1e6, "M"] : rate >= 1e3 ? [1e3, "k"] : [1, ""];
  return `${(rate / size).toFixed(1)}${unit} ${things}/s`;
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)}s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** Shows a bar with the rate and the time left while long work runs, and only on a terminal. */
export async function withProgress<T>(
  label: string,
  things: string,
  work: (advance: Progress) => Promise<T>,
): Promise<T> {
  const { stderr } = process;
  const start = Date.now();
  let done = 0;
  let drawn = 0;
  const advance = (more: number, total: number): void => {
    done += more;
    const now = Date.now();
    if (!stderr.isTTY || now - start < QUIET_MS || now - drawn < REDRAW_MS) return;
    drawn = now;
    const rate = (1000 * done) / (now - start);
    const bar = "█".repeat(Math.floor((BAR * done) / total)).padEnd(BAR, "░");
    const line = `${bar} ${Math.floor((100 * done) / total)}% ${perSecond(rate, things)}, ${duration((total - done) / rate)} left  ${printable(label)}`;
    stderr.write(ERASE + line.slice(0, (stderr.columns || 80) - 1));
  };
  try {
    return await work(advance);
  } finally {
    if (drawn) stderr.write(ERASE);
  }
}
