import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";

/** MurmurHash3's last step, so that neighbouring trials start far apart. */
function scrambled(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** One trial's seed, which comes from the key and its number alone. */
export function seedOf(key: Int32Array, trial: number): [number, number, number, number] {
  const high = Math.floor(trial / 2 ** 32);
  const word = (at: number): number => scrambled(scrambled(key[at] ^ trial) + (key[at + 4] ^ high));
  return [word(0), word(1), word(2), word(3)];
}

export const luckOf = (key: Int32Array, trial: number): RandomGenerator =>
  xoroshiro128plusFromState(seedOf(key, trial));

/** From 0 up to 1. */
export const shareOf = (luck: RandomGenerator): number => (luck.next() >>> 0) / 2 ** 32;
