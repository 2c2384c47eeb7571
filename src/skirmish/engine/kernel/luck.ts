// xoroshiro128+ (Blackman and Vigna).

let first: u64 = 0;
let second: u64 = 0;

/** Two words as one, the first of them high. */
export function joined(high: i32, low: i32): u64 {
  return (u64(u32(high)) << 32) | u64(u32(low));
}

export function seed(a: i32, b: i32, c: i32, d: i32): void {
  first = joined(a, b);
  second = joined(c, d);
}

export const WORDS: f64 = 4294967296;

export function nextWord(): u32 {
  const word = u32(first + second);
  const both = first ^ second;
  first = rotl<u64>(first, 24) ^ both ^ (both << 16);
  second = rotl<u64>(both, 37);
  return word;
}

/** From 0 up to 1. */
export function share(): f64 {
  return f64(nextWord()) / WORDS;
}
