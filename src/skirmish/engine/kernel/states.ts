// The kernel's copies of the host's states and throws.
import { nextWord } from "./luck";

export const NO_CHANGE = -1;

@unmanaged
export class State {
  /** What `ask.attacker` gave, where the situation plays no part. -1 until then. */
  attacker: i32 = -1;
  /** Its part of a key, which is never 0. */
  key: u64 = 0;

  constructor(
    public id: i32,
    public hp: i32,
    public move: i32,
    public attacks: i32,
    public initiative: i32,
    public freeMove: i32,
  ) {
    this.key = u64(id + 1);
  }
}

/** An outcome, which is also a column of its throw's alias table. */
@unmanaged
export class Outcome {
  /** Of all the words that a throw can draw. */
  words: u64;
  other: Outcome;
  /** The ids of its changes. */
  my: i32;
  target: i32;
  flees: i32;
}

/** Its outcomes follow it. */
@unmanaged
export class Throw {
  size: u64;

  static blank(size: i32): Throw {
    const thrown = changetype<Throw>(heap.alloc(offsetof<Throw>() + size * offsetof<Outcome>()));
    thrown.size = size;
    return thrown;
  }

  @inline
  at(column: i32): Outcome {
    return changetype<Outcome>(changetype<usize>(this) + offsetof<Throw>() + column * offsetof<Outcome>());
  }

  @inline
  roll(): Outcome {
    const place = u64(nextWord()) * this.size;
    const own = this.at(i32(place >> 32));
    return select(own, own.other, u64(u32(place)) < own.words);
  }
}
