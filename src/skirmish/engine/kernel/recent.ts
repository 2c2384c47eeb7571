// The host's answers are kept under the numbers that they follow from, packed into keys.

/** The memory limit in `store.ts` keeps the ids of states, changes and attackers within this. */
export const ID_BITS: u64 = 20;
export const RANGE_BITS: u64 = 12;
export const LIKE_BITS: u64 = 8;

/** A key with one more number after it. */
export function withBits(key: u64, bits: u64, value: i32): u64 {
  return (key << bits) + u64(value);
}

@unmanaged
export class Answer {
  /** Never 0, once it is set. */
  key: u64;
  value: u64;

  @inline
  get<T>(at: i32 = 0): T {
    return load<T>(changetype<usize>(this) + at * sizeof<T>(), offsetof<Answer>("value"));
  }

  set<T>(key: u64, value: T): T {
    this.key = key;
    store<T>(changetype<usize>(this), value, offsetof<Answer>("value"));
    return value;
  }
}

/** One that follows from more than a key can hold. */
@unmanaged
export class LongAnswer extends Answer {
  second: u64;
  third: u64;
}

/** Times 2⁶⁴ over the golden ratio, so that every bit of a key tells in the highest (Knuth). */
export function spread(key: u64): u64 {
  return key * ((u64(0x9e3779b9) << 32) | 0x7f4a7c15);
}

const PLACE_BITS = 15;

/** Answers that were lately given. A newer one may take an older one's place, so it never grows. */
@unmanaged
export class Recent<Kept> {
  /** Where the answer is, if it is anywhere. */
  @inline
  placeOf(key: u64): Kept {
    const place = usize(spread(key) >> (64 - PLACE_BITS));
    return changetype<Kept>(changetype<usize>(this) + place * offsetof<Kept>());
  }

  forget(): void {
    memory.fill(changetype<usize>(this), 0, offsetof<Kept>() << PLACE_BITS);
  }
}

/** In bytes. A table is quicker at a fixed place, so each takes its room from `memory.data`. */
export const SHORT_TABLE = offsetof<Answer>() << PLACE_BITS;
export const LONG_TABLE = offsetof<LongAnswer>() << PLACE_BITS;
