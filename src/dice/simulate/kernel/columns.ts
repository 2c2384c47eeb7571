// Arithmetic on whole columns. T is the lane: i8 when every value in the roll fits it, i16 otherwise.
import { ADD, COLUMN_BYTES, HIGHEST } from "../instructions";

const END = usize(COLUMN_BYTES);

export function fill<T>(out: usize, value: i32): void {
  const lanes = v128.splat<T>(value as T);
  for (let at: usize = 0; at < END; at += 16) v128.store(out + at, lanes);
}

export function join<T>(op: i32, out: usize, a: usize, b: usize): void {
  if (op === ADD) {
    for (let at: usize = 0; at < END; at += 16) v128.store(out + at, v128.add<T>(v128.load(a + at), v128.load(b + at)));
  } else if (op === HIGHEST) {
    for (let at: usize = 0; at < END; at += 16) v128.store(out + at, v128.max<T>(v128.load(a + at), v128.load(b + at)));
  } else {
    for (let at: usize = 0; at < END; at += 16) v128.store(out + at, v128.min<T>(v128.load(a + at), v128.load(b + at)));
  }
}

export function addBeats<T>(out: usize, total: usize, a: usize, b: usize): void {
  // A true comparison is -1 in its lane, so subtracting it adds one. This loop is the hottest, so it is unrolled.
  for (let at: usize = 0; at < END; at += 64) {
    const x = a + at;
    const y = b + at;
    const from = total + at;
    const to = out + at;
    v128.store(to, v128.sub<T>(v128.load(from), v128.gt<T>(v128.load(x), v128.load(y))));
    v128.store(to, v128.sub<T>(v128.load(from, 16), v128.gt<T>(v128.load(x, 16), v128.load(y, 16))), 16);
    v128.store(to, v128.sub<T>(v128.load(from, 32), v128.gt<T>(v128.load(x, 32), v128.load(y, 32))), 32);
    v128.store(to, v128.sub<T>(v128.load(from, 48), v128.gt<T>(v128.load(x, 48), v128.load(y, 48))), 48);
  }
}

export function select<T>(out: usize, index: usize, value: i32, a: usize, b: usize): void {
  const wanted = v128.splat<T>(value as T);
  for (let at: usize = 0; at < END; at += 16) {
    const chosen = v128.eq<T>(v128.load(index + at), wanted);
    v128.store(out + at, v128.bitselect(v128.load(a + at), v128.load(b + at), chosen));
  }
}

export function scale<T>(out: usize, a: usize, factor: i32, b: usize, offset: i32): void {
  const times = i16x8.splat(i16(factor));
  const plus = v128.splat<T>(offset as T);
  const evens = i16x8.splat(0xff);
  for (let at: usize = 0; at < END; at += 16) {
    const x = v128.load(a + at);
    let product = i16x8.mul(x, times);
    // There is no 8-bit multiplication, so the odd bytes are multiplied apart from the even ones.
    if (sizeof<T>() === 1) product = v128.or(v128.and(product, evens), i16x8.mul(v128.andnot(x, evens), times));
    v128.store(out + at, v128.add<T>(v128.add<T>(product, plus), v128.load(b + at)));
  }
}

export function multiply<T>(out: usize, a: usize, b: usize): void {
  const evens = i16x8.splat(0xff);
  for (let at: usize = 0; at < END; at += 16) {
    const x = v128.load(a + at);
    const y = v128.load(b + at);
    let product = i16x8.mul(x, y);
    if (sizeof<T>() === 1)
      product = v128.or(v128.and(product, evens), i16x8.mul(v128.andnot(x, evens), i16x8.shr_u(y, 8)));
    v128.store(out + at, product);
  }
}

/** Looks up sixteen entries at a time; an index outside those sixteen gives 0. `out` must not be `index`. */
export function shuffle(out: usize, index: usize, table: usize, entries: i32): void {
  const head = v128.load(table);
  for (let at: usize = 0; at < END; at += 16) v128.store(out + at, i8x16.swizzle(head, v128.load(index + at)));
  for (let start = 16; start < entries; start += 16) {
    const part = v128.load(table + start);
    const skipped = i8x16.splat(i8(start));
    for (let at: usize = 0; at < END; at += 16) {
      const found = i8x16.swizzle(part, i8x16.sub(v128.load(index + at), skipped));
      v128.store(out + at, v128.or(v128.load(out + at), found));
    }
  }
}

export function gather<T>(out: usize, a: usize, factor: i32, b: usize, table: usize): void {
  for (let at: usize = 0; at < END; at += sizeof<T>()) {
    const entry = i32(load<T>(a + at)) * factor + i32(load<T>(b + at));
    store<T>(out + at, load<T>(table + entry * sizeof<T>()));
  }
}
