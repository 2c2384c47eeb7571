export const total = (numbers: Iterable<number>): number => {
  let sum = 0;
  for (const number of numbers) sum += number;
  return sum;
};

export const repeated = <T>(count: number, item: T): T[] => new Array<T>(count).fill(item);

export const distinct = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** The value kept under `key`, made on first use. */
export function cached<K, V>(
  cache: { get(key: K): V | undefined; set(key: K, value: V): void },
  key: K,
  make: () => V,
): V {
  let value = cache.get(key);
  if (value === undefined) {
    value = make();
    cache.set(key, value);
  }
  return value;
}

/** Groups in order of first appearance. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) cached(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** The first item with the lowest score. */
export function leastBy<T>(items: readonly T[], score: (item: T) => number): T {
  let best = items[0];
  let least = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const value = score(item);
    if (value < least) [best, least] = [item, value];
  }
  return best;
}

/** The first so many, and then what `more` says of how many are left out. */
export const shortened = (
  items: readonly string[],
  most: number,
  more: (count: number) => string,
): readonly string[] => (items.length > most ? [...items.slice(0, most), more(items.length - most)] : items);

const CHUNK = 1 << 16;

/** Joins small pieces of text, so that they take few writes. */
export function* chunked(pieces: Iterable<string>): Generator<string> {
  let chunk = "";
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}

/** The same keys, each with its value changed. */
export const mapValues = <T, U>(record: Readonly<Record<string, T>>, change: (value: T) => U): Record<string, U> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
