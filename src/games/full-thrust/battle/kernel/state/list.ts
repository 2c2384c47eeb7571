/** A bare row of values. Whoever holds it knows its length. */
@unmanaged
export class List<T> {
  @inline
  @operator("[]")
  get(at: i32): T {
    return load<T>(changetype<usize>(this) + (at << alignof<T>()));
  }

  @inline
  @operator("[]=")
  set(at: i32, value: T): void {
    store<T>(changetype<usize>(this) + (at << alignof<T>()), value);
  }
}

/** The bytes from one record to the next in a row of them: its size, in whole words. */
export function strideOf<Record>(): i32 {
  return (i32(offsetof<Record>()) + 3) & ~3;
}

/** The list that follows a record's fields. It is one step nearer than a list that a field points to. */
export function tailOf<Record, T>(record: Record): List<T> {
  return changetype<List<T>>(changetype<usize>(record) + strideOf<Record>());
}

/** Nothing is ever freed: the host drops the whole kernel instead. New memory is all zeros. */
export function blankList<T>(length: i32): List<T> {
  return changetype<List<T>>(heap.alloc(length << alignof<T>()));
}
