// xoshiro128++ (Blackman and Vigna).
import { HANDFUL } from "../../terms";
import { List } from "./list";

export const D6_SIDES = 6;

const SPAN: u32 = 1 << 30;
const FOUR_DICE: u32 = 1296;
const FAIR_FOR_EIGHT: u32 = SPAN - (SPAN % (FOUR_DICE * FOUR_DICE));

const STATE = memory.data(16, 16);
/** The trial's seed, for the players. Few trials need it, so it is scrambled only as they draw. */
const PLAYERS = memory.data(16, 16);

/** By `least * FOUR_DICE + throw`: a bit for each of four d6 that shows `least` or more. */
const AT_LEAST = memory.data((D6_SIDES + 2) * FOUR_DICE);
for (let at: u32 = 0; at < FOUR_DICE * (D6_SIDES + 2); at++) {
  let bits = 0;
  for (let die = 0, faces = at % FOUR_DICE; die < 4; die++, faces /= D6_SIDES)
    bits |= i32((faces % D6_SIDES) + 1 >= at / FOUR_DICE) << die;
  store<u8>(AT_LEAST + at, bits);
}

/** The MurmurHash3 finaliser, on four words at once. */
function scramble(words: v128): v128 {
  let x = i32x4.mul(v128.xor(words, i32x4.shr_u(words, 16)), i32x4.splat(0x85ebca6b));
  x = i32x4.mul(v128.xor(x, i32x4.shr_u(x, 13)), i32x4.splat(0xc2b2ae35));
  return v128.xor(x, i32x4.shr_u(x, 16));
}

/** Every trial has its own seed, from a key of eight words, so that any one can be replayed alone. */
export function seed(key: List<i32>, trial: i64): void {
  const low = v128.xor(i32x4.splat(i32(trial) & (SPAN - 1)), v128.load(changetype<usize>(key)));
  const high = i32x4.add(i32x4.splat(i32(trial >> 30)), v128.load(changetype<usize>(key), 16));
  const state = scramble(v128.xor(scramble(low), high));
  v128.store(STATE, state);
  v128.store(PLAYERS, state);
}

/** From 0 up to 1. The players choose by a stream of their own, so that their choices leave the dice as they were. */
export function playersChance(): f64 {
  const words = scramble(i32x4.add(v128.load(PLAYERS), i32x4.splat(0x9e3779b9)));
  v128.store(PLAYERS, words);
  return f64(u32(i32x4.extract_lane(words, 0) ^ i32x4.extract_lane(words, 1)) >> 2) / f64(SPAN);
}

export class Random {
  @inline
  static next(): u32 {
    const a = load<u32>(STATE, 0);
    const b = load<u32>(STATE, 4);
    const c = load<u32>(STATE, 8) ^ a;
    const d = load<u32>(STATE, 12);
    store<u32>(STATE, a ^ d ^ b, 0);
    store<u32>(STATE, b ^ c, 4);
    store<u32>(STATE, c ^ (b << 9), 8);
    store<u32>(STATE, rotl<u32>(d ^ b, 11), 12);
    return rotl<u32>(a + d, 7) + a;
  }

  /** From `-most` up to `most`. */
  static within(most: f64): f64 {
    return (most * f64(i32(Random.next()))) / f64(2 * SPAN);
  }

  /** 0 to `count - 1`, exactly fairly. */
  @inline
  static below(count: u32): i32 {
    return Random.under(SPAN - (SPAN % count)) % count;
  }

  /** Throws a handful of exactly fair d6 from one draw, and sets a bit for each that shows `least` or more. */
  @inline
  static atLeast(least: i32): i32 {
    const drawn = Random.under(FAIR_FOR_EIGHT);
    const row = least * FOUR_DICE;
    const rest = (drawn / FOUR_DICE) % FOUR_DICE;
    return i32(load<u8>(row + (drawn % FOUR_DICE), AT_LEAST)) | (i32(load<u8>(row + rest, AT_LEAST)) << (HANDFUL / 2));
  }

  @inline
  private static under(fair: u32): u32 {
    const drawn = Random.next() >> 2;
    return drawn < fair ? drawn : Random.again(fair);
  }

  private static again(fair: u32): u32 {
    let drawn = fair;
    while (drawn >= fair) drawn = Random.next() >> 2;
    return drawn;
  }
}
