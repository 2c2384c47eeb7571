// The simulator, in AssemblyScript: runs a compiled roll over one column of trials after another.
import {
  ADD_BEATS,
  COLUMN_BYTES,
  FILL,
  GATHER,
  MULTIPLY,
  ROLL,
  SCALE,
  SELECT,
  SHUFFLE,
  TALLY,
  WEIGHTED,
  WORDS,
} from "../instructions";
import { addBeats, fill, gather, join, multiply, scale, select, shuffle } from "./columns";
import { roll, rollWeighted } from "./dice";
import { tally } from "./tally";

export { seed } from "./random";

/** Where the caller's memory may start. */
export function firstFreeByte(): usize {
  return __heap_base;
}

function runColumn<T>(code: usize, end: usize, trials: i32): void {
  for (let at = code; at < end; at += WORDS * 4) {
    const op = load<i32>(at);
    const out = load<i32>(at, 4);
    const a = load<i32>(at, 8);
    const b = load<i32>(at, 12);
    const c = load<i32>(at, 16);
    const d = load<i32>(at, 20);
    if (op === ROLL) roll<T>(out, a, b);
    else if (op === ADD_BEATS) addBeats<T>(out, a, b, c);
    else if (op === FILL) fill<T>(out, a);
    else if (op === SELECT) select<T>(out, a, b, c, d);
    else if (op === SCALE) scale<T>(out, a, b, c, d);
    else if (op === SHUFFLE) shuffle(out, a, b, c);
    else if (op === GATHER) gather<T>(out, a, b, c, d);
    else if (op === TALLY) tally<T>(out, a, b, c, trials);
    else if (op === MULTIPLY) multiply<T>(out, a, b);
    else if (op === WEIGHTED) rollWeighted<T>(out, a, b, c);
    else join<T>(op, out, a, b);
  }
}

export function run(code: usize, end: usize, laneBytes: i32, trials: i32): void {
  const lanes = COLUMN_BYTES / laneBytes;
  for (let left = trials; left > 0; left -= lanes) {
    if (laneBytes === 1) runColumn<i8>(code, end, min(left, lanes));
    else runColumn<i16>(code, end, min(left, lanes));
  }
}
