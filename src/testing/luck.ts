import { probability } from "../statistics/statistics.js";

/** Seeded numbers from 0 up to 1 (Mulberry32), apart from the generators under test. */
export function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Counts of the values 0, 1, 2… over some trials. The last value has whatever chance is left. */
export function countsOf(chances, trials, random) {
  const weights = new Array(chances.length + 1).fill(0);
  for (let trial = 0; trial < trials; trial++) {
    let value = 0;
    for (let rest = random(); value < chances.length && rest >= chances[value]; value++) rest -= chances[value];
    weights[value]++;
  }
  return { low: 0, weights };
}

/** A chance that came up so many times, in trials of its own. */
export const seen = (count, trials) =>
  probability({ low: 0, weights: [count, trials - count] }, trials, (it) => it === 0);
