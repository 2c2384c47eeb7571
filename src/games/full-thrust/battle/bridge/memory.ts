import { keep } from "../odds/cache-size.js";

/** A place in the kernel's memory. 0 stands for none. */
export type Address = number;

/** The fields of a record, in the order of the kernel's class of that name. */
type Fields = Readonly<Record<string, number | boolean>>;

export interface Heap {
  readonly memory: WebAssembly.Memory;
  allocate(bytes: number): Address;
}

/** Fractions in single precision, as the words that hold them. */
export const bitsOf = (values: ArrayLike<number>): Int32Array => new Int32Array(Float32Array.from(values).buffer);

/** Writes lists and records for the kernel to read. */
export class Memory {
  private top = 0;
  private view = new Int32Array(0);
  private fractionView = new Float64Array(0);

  constructor(private readonly heap: Heap) {}

  /** So many words of 0, for the kernel to fill in. */
  blank(words: number): Address {
    const address = this.heap.allocate(4 * words);
    // Memory is handed out in order, so this also counts what the kernel has taken for itself.
    keep(address - (this.top || address));
    this.top = address;
    // Growing the memory empties every view of it.
    if (this.view.length === 0) {
      this.view = new Int32Array(this.heap.memory.buffer);
      this.fractionView = new Float64Array(this.view.buffer);
    }
    return address;
  }

  words(values: ArrayLike<number>): Address {
    const address = this.blank(values.length);
    this.view.set(values, address / 4);
    return address;
  }

  fractions(values: ArrayLike<number>): Address {
    const address = this.blank(2 * values.length);
    this.fractionView.set(values, address / 8);
    return address;
  }

  /** A record's fractions come before its words, and its tail after them. A tail may be so many blank words. */
  record(
    words: Fields,
    fractions: Readonly<Record<string, number>> = {},
    tail: ArrayLike<number> | number = 0,
  ): Address {
    const [wide, narrow] = [Object.values(fractions), Object.values(words)];
    const address = this.blank(2 * wide.length + narrow.length + (typeof tail === "number" ? tail : tail.length));
    this.fractionView.set(wide, address / 8);
    const first = address / 4 + 2 * wide.length;
    for (let at = 0; at < narrow.length; at++) this.view[first + at] = Number(narrow[at]);
    if (typeof tail !== "number") this.view.set(tail, first + narrow.length);
    return address;
  }

  /** Records that each end in the address of the next. Returns the first. */
  chain(records: readonly Fields[]): Address {
    return records.reduceRight((next: Address, fields) => this.record({ ...fields, next }), 0);
  }
}
