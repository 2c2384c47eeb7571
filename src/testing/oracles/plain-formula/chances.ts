// Every way that something can fall, as a list of [outcome, chance]. Equal outcomes are merged, and nothing else is.

/** The outcome of a throw that breaks a rule. Whatever follows from it is the same fault. */
export class Fault {
  constructor(kind) {
    this.fault = kind;
  }
}

export class TooLong extends Error {}

let stepsLeft = 0;

export function allowSteps(steps) {
  stepsLeft = steps;
}

export const surely = (outcome) => [[outcome, 1]];

export const fault = (kind) => surely(new Fault(kind));

export const evenly = (outcomes) => outcomes.map((it) => [it, 1 / outcomes.length]);

/** Follows each outcome with the ways that `next` gives for it. */
export function after(ways, next) {
  const merged = new Map();
  for (const [outcome, chance] of ways) {
    for (const [result, share] of outcome instanceof Fault ? surely(outcome) : next(outcome)) {
      stepsLeft -= 1 + (Array.isArray(result) ? result.length / 4 : 0);
      if (stepsLeft < 0) throw new TooLong();
      const key = typeof result === "number" ? result : JSON.stringify(result);
      merged.set(key, [result, (merged.get(key)?.[1] ?? 0) + chance * share]);
    }
  }
  return [...merged.values()];
}

export const mapped = (ways, read) => after(ways, (it) => surely(read(it)));

/** Independent throws, side by side in a list. */
export const together = (throws) =>
  throws.reduce((sofar, ways) => after(sofar, (list) => mapped(ways, (it) => [...list, it])), surely([]));

const isWord = (value) => typeof value === "string";

/** A pool is a list, highest first, with any words at its end. */
export const sorted = (members) => [
  ...members.filter((it) => !isWord(it)).sort((a, b) => b - a),
  ...members.filter(isWord).sort(),
];

/** Independent throws of values or pools, as one pool. */
export const pooled = (throws) =>
  throws.reduce((sofar, ways) => after(sofar, (pool) => mapped(ways, (it) => sorted(pool.concat(it)))), surely([]));

/** Goes on only if none of the values is a word. */
export const withNumbers = (values, next) => (values.some(isWord) ? fault("word") : next(...values));

export function range(from, to) {
  if (to - from > 60) throw new TooLong();
  return Array.from({ length: Math.max(0, to - from + 1) }, (_, at) => from + at);
}

/** A pool of so many fresh throws. `ways` is not asked when there are none. */
export const copies = (count, ways) => (count < 0 ? fault("negative") : pooled(range(1, count).map(ways)));

export const add = (numbers) => numbers.reduce((a, b) => a + b, 0);
