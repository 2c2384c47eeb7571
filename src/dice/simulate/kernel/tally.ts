import { COLUMN_BYTES, COPIES } from "../instructions";

const BIN_BYTES = COPIES * 4;

function addLanes(bin: usize, bytes: v128): void {
  v128.store(bin, i32x4.add(v128.load(bin), i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(bytes))));
}

/** With few bins it is quicker to compare sixteen trials with each bin than to visit each trial. */
function tallyByBin(counts: usize, column: usize, lowest: i32, bins: i32): void {
  for (let bin = 0; bin < bins; bin += 4) {
    const value0 = i8x16.splat(i8(lowest + bin));
    const value1 = i8x16.splat(i8(lowest + bin + 1));
    const value2 = i8x16.splat(i8(lowest + bin + 2));
    const value3 = i8x16.splat(i8(lowest + bin + 3));
    // A column is 128 vectors, so a count in one byte cannot overflow.
    let seen0 = i8x16.splat(0);
    let seen1 = seen0;
    let seen2 = seen0;
    let seen3 = seen0;
    for (let at: usize = 0; at < usize(COLUMN_BYTES); at += 16) {
      const values = v128.load(column + at);
      seen0 = i8x16.sub(seen0, i8x16.eq(values, value0));
      seen1 = i8x16.sub(seen1, i8x16.eq(values, value1));
      seen2 = i8x16.sub(seen2, i8x16.eq(values, value2));
      seen3 = i8x16.sub(seen3, i8x16.eq(values, value3));
    }
    addLanes(counts + bin * BIN_BYTES, seen0);
    addLanes(counts + (bin + 1) * BIN_BYTES, seen1);
    addLanes(counts + (bin + 2) * BIN_BYTES, seen2);
    addLanes(counts + (bin + 3) * BIN_BYTES, seen3);
  }
}

function count(bin: usize): void {
  store<u32>(bin, load<u32>(bin) + 1);
}

/** Counts the first `trials` lanes of a column. The table must have room for a multiple of four bins. */
export function tally<T>(counts: usize, column: usize, lowest: i32, bins: i32, trials: i32): void {
  if (sizeof<T>() === 1 && bins <= 32 && trials === COLUMN_BYTES) {
    tallyByBin(counts, column, lowest, bins);
    return;
  }
  const zero = counts - lowest * BIN_BYTES;
  const end = column + trials * sizeof<T>();
  let at = column;
  for (; at + 4 * sizeof<T>() <= end; at += 4 * sizeof<T>()) {
    count(zero + i32(load<T>(at)) * BIN_BYTES);
    count(zero + i32(load<T>(at, sizeof<T>())) * BIN_BYTES + 4);
    count(zero + i32(load<T>(at, 2 * sizeof<T>())) * BIN_BYTES + 8);
    count(zero + i32(load<T>(at, 3 * sizeof<T>())) * BIN_BYTES + 12);
  }
  for (; at < end; at += sizeof<T>()) count(zero + i32(load<T>(at)) * BIN_BYTES);
}
