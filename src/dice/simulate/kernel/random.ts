// Four independent SFC64 generators (Chris Doty-Humphrey's design), two to a vector.
// SFC64 needs no multiplication and its one rotation is a byte shuffle, which suits WebAssembly SIMD.
import { COLUMN_BYTES } from "../instructions";

const STATE = memory.data(8 * 16, 64);
export const RANDOM = memory.data(COLUMN_BYTES + 64, 64);

/** The SplitMix64 finaliser. */
function scramble(word: u64): u64 {
  let x = word;
  x = (x ^ (x >> 30)) * u64(0xbf58476d * 0x100000000 + 0x1ce4e5b9);
  x = (x ^ (x >> 27)) * u64(0x94d049bb * 0x100000000 + 0x133111eb);
  return x ^ (x >> 31);
}

/** Starts the generators for one block of trials, from a 256-bit key and the block's number. */
export function seed(key: usize, block: u32): void {
  for (let word: usize = 0; word < 16; word++) {
    const position = scramble((u64(block) << 8) + word + 1);
    const mixed = scramble(load<u64>(key + (word & 3) * 8) ^ position);
    store<u64>(STATE + word * 8, scramble(mixed + load<u64>(key + (word >> 2) * 8)));
  }
  refill(24 * 16);
}

function rotate24(x: v128): v128 {
  return i8x16.shuffle(x, x, 5, 6, 7, 0, 1, 2, 3, 4, 13, 14, 15, 8, 9, 10, 11, 12);
}

/** Writes at least `bytes` fresh random bytes at RANDOM. */
export function refill(bytes: usize): void {
  let a0 = v128.load(STATE, 0);
  let b0 = v128.load(STATE, 16);
  let c0 = v128.load(STATE, 32);
  let n0 = v128.load(STATE, 48);
  let a1 = v128.load(STATE, 64);
  let b1 = v128.load(STATE, 80);
  let c1 = v128.load(STATE, 96);
  let n1 = v128.load(STATE, 112);
  const minusOne = i64x2.splat(-1);
  for (let at: usize = 0; at < bytes; at += 32) {
    const out0 = i64x2.add(i64x2.add(a0, n0), b0);
    const out1 = i64x2.add(i64x2.add(a1, n1), b1);
    n0 = i64x2.sub(n0, minusOne);
    n1 = i64x2.sub(n1, minusOne);
    a0 = v128.xor(b0, i64x2.shr_u(b0, 11));
    a1 = v128.xor(b1, i64x2.shr_u(b1, 11));
    b0 = i64x2.add(c0, i64x2.shl(c0, 3));
    b1 = i64x2.add(c1, i64x2.shl(c1, 3));
    c0 = i64x2.add(rotate24(c0), out0);
    c1 = i64x2.add(rotate24(c1), out1);
    v128.store(at, out0, RANDOM);
    v128.store(at, out1, RANDOM + 16);
  }
  v128.store(STATE, a0, 0);
  v128.store(STATE, b0, 16);
  v128.store(STATE, c0, 32);
  v128.store(STATE, n0, 48);
  v128.store(STATE, a1, 64);
  v128.store(STATE, b1, 80);
  v128.store(STATE, c1, 96);
  v128.store(STATE, n1, 112);
}
