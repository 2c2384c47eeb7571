import { total } from "../core/lists.js";
import type { Odds } from "../dice/odds/odds.js";
import { tailsOf } from "./statistics.js";

/** The chance that a report of a correct simulator says that it disagrees with the exact odds. */
export const FALSE_ALARMS = 1e-6;

export interface Comparison<Label> {
  readonly label: Label;
  readonly exact: Odds;
  readonly counts: Odds;
}

export interface Disagreement<Label> {
  readonly label: Label;
  readonly event: string;
  readonly expected: number;
  readonly seen: number;
}

export interface Agreement<Label> {
  readonly tests: number;
  readonly disagreements: readonly Disagreement<Label>[];
}

/** By Chernoff's bound, a count at least this far out on its side has a chance below exp(-surprise). */
function surprise(count: number, trials: number, chance: number, chanceAgainst: number): number {
  const term = (seen: number, share: number): number => (seen === 0 ? 0 : seen * Math.log(seen / (trials * share)));
  return term(count, chance) + term(trials - count, chanceAgainst);
}

/**
 * Tests each value's count, and each "at least" count, which is what shows a slight drift. The bound holds for
 * the rarest outcomes too, where a chi-square test would raise false alarms. An impossible one is infinitely far out.
 */
export function checkAgreement<Label>(comparisons: readonly Comparison<Label>[]): Agreement<Label> {
  const tests = total(comparisons.map(({ exact }) => 2 * exact.weights.length));
  const limit = Math.log((2 * tests) / FALSE_ALARMS);
  const disagreements = comparisons.flatMap(({ label, exact, counts }) => {
    const trials = total(counts.weights);
    const above = tailsOf(exact.weights);
    let below = 0;
    let countAtLeast = trials;
    for (const [at, chance] of exact.weights.entries()) {
      const count = counts.weights[at];
      if (surprise(count, trials, chance, below + above[at + 1]) > limit) {
        return { label, event: `${exact.low + at}`, expected: chance, seen: count / trials };
      }
      if (surprise(countAtLeast, trials, above[at], below) > limit) {
        return { label, event: `at least ${exact.low + at}`, expected: above[at], seen: countAtLeast / trials };
      }
      below += chance;
      countAtLeast -= count;
    }
    return [];
  });
  return { tests, disagreements };
}
