// Fills a column with exactly fair dice. Multiplying a random fraction by the sides gives a face; the few
// fractions that would favour some faces are rejected (Lemire's method), a whole vector at a time.
import { COLUMN_BYTES } from "../instructions";
import { RANDOM, refill } from "./random";

const WIDE_FACES = memory.data(2 * COLUMN_BYTES, 64);

/** d2, d4, d8 and d16 need no rejection: each half of a random byte is one die. */
function rollNibbles(column: usize, sides: i32, lowest: i32): void {
  const mask = i8x16.splat(i8(sides - 1));
  const first = i8x16.splat(i8(lowest));
  refill(COLUMN_BYTES / 2);
  for (let at: usize = 0; at < usize(COLUMN_BYTES / 2); at += 16) {
    const bits = v128.load(at, RANDOM);
    v128.store(column + at, i8x16.add(v128.and(bits, mask), first));
    v128.store(column + at, i8x16.add(v128.and(i16x8.shr_u(bits, 4), mask), first), COLUMN_BYTES / 2);
  }
}

/** Up to d20: four dice from each 24-bit fraction, as its first four digits in base `sides`. */
function rollFours(column: usize, sides: i32, lowest: i32): void {
  const base = i32x4.splat(sides);
  const fraction = i32x4.splat(0xffffff);
  const unfair = i32x4.splat(0x1000000 % (sides * sides * sides * sides));
  const first = i8x16.splat(i8(lowest));
  const end = column + COLUMN_BYTES;
  let out = column;
  while (out < end) {
    const bytes = end - out;
    refill(bytes);
    for (let at: usize = 0; at < bytes; at += 16) {
      const a = i32x4.mul(v128.and(v128.load(at, RANDOM), fraction), base);
      const b = i32x4.mul(v128.and(a, fraction), base);
      const c = i32x4.mul(v128.and(b, fraction), base);
      const d = i32x4.mul(v128.and(c, fraction), base);
      const ab = i16x8.narrow_i32x4_s(i32x4.shr_u(a, 24), i32x4.shr_u(b, 24));
      const cd = i16x8.narrow_i32x4_s(i32x4.shr_u(c, 24), i32x4.shr_u(d, 24));
      v128.store(out, i8x16.add(i8x16.narrow_i16x8_s(ab, cd), first));
      if (i8x16.bitmask(i32x4.lt_s(v128.and(d, fraction), unfair)) === 0) out += 16;
    }
  }
}

/** Any number of sides, in 16-bit lanes: one die from each 16-bit fraction. */
function rollSingles(column: usize, sides: i32, lowest: i32): void {
  const base = i16x8.splat(i16(sides));
  const unfair = i16x8.splat(i16(0x10000 % sides));
  const first = i16x8.splat(i16(lowest));
  const end = column + COLUMN_BYTES;
  let out = column;
  while (out < end) {
    const bytes = end - out;
    refill(bytes);
    for (let at: usize = 0; at < bytes; at += 16) {
      const bits = v128.load(at, RANDOM);
      const low = i32x4.shr_u(i32x4.extmul_low_i16x8_u(bits, base), 16);
      const high = i32x4.shr_u(i32x4.extmul_high_i16x8_u(bits, base), 16);
      v128.store(out, i16x8.add(i16x8.narrow_i32x4_s(low, high), first));
      if (i8x16.bitmask(i16x8.ge_u(i16x8.mul(bits, base), unfair)) === 0xffff) out += 16;
    }
  }
}

export function roll<T>(column: usize, sides: i32, lowest: i32): void {
  if (sizeof<T>() === 2) {
    rollSingles(column, sides, lowest);
  } else if (sides <= 16 && (sides & (sides - 1)) === 0) {
    rollNibbles(column, sides, lowest);
  } else if (sides <= 20) {
    rollFours(column, sides, lowest);
  } else {
    rollSingles(WIDE_FACES, sides, lowest);
    rollSingles(WIDE_FACES + COLUMN_BYTES, sides, lowest);
    for (let at: usize = 0; at < usize(COLUMN_BYTES); at += 16) {
      v128.store(column + at, i8x16.narrow_i16x8_s(v128.load(at * 2, WIDE_FACES), v128.load(at * 2, WIDE_FACES + 16)));
    }
  }
}

/** A die whose faces have any chances, each right to about 2^-53: one random fraction picks a column and a side of it. */
export function rollWeighted<T>(column: usize, table: usize, columns: i32, lowest: i32): void {
  const scale = f64(columns) / f64(u64(1) << 53);
  let out = column;
  while (out < column + COLUMN_BYTES) {
    refill(COLUMN_BYTES);
    for (let at: usize = 0; at < usize(COLUMN_BYTES); at += 8) {
      const place = f64(i64(load<u64>(at, RANDOM) >> 11)) * scale;
      const own = i32(place);
      const entry = table + own * 16;
      store<T>(out, lowest + select<i32>(own, i32(load<f64>(entry, 8)), place - f64(own) < load<f64>(entry)));
      out += sizeof<T>();
    }
  }
}
