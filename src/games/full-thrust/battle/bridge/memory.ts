import { keep } from "../odds/cache-size.js";

/** A place in the kernel's memory. 0 stands for none. */
export type Address = number;

interface Field {
  readonly offset: number;
  readonly type: "bool" | "i32" | "f32" | "f64" | "v128";
}

/** By the name of each of the kernel's classes. */
export type Layouts = Readonly<
  Record<string, { readonly size: number; readonly fields: Readonly<Record<string, Field>> }>
>;

/** Every field of a record, by name. A `v128` is its four words. */
export type Fields = Readonly<Record<string, number | boolean | ArrayLike<number>>>;

export interface Heap {
  readonly memory: WebAssembly.Memory;
  allocate(bytes: number): Address;
}

/** Fractions in single precision, as the words that hold them. */
export const bitsOf = (values: ArrayLike<number>): Int32Array => new Int32Array(Float32Array.from(values).buffer);

/** Writes lists and records for the kernel to read. */
export class Memory {
  private top = 0;
  private bytes = new Uint8Array(0);
  private wordView = new Int32Array(0);
  private singleView = new Float32Array(0);
  private fractionView = new Float64Array(0);

  constructor(
    private readonly heap: Heap,
    private readonly layouts: Layouts,
  ) {}

  /** So many words of 0, for the kernel to fill in. */
  blank(words: number): Address {
    const address = this.heap.allocate(4 * words);
    // Memory is handed out in order, so this also counts what the kernel has taken for itself.
    keep(address - (this.top || address));
    this.top = address;
    // Growing the memory empties every view of it.
    if (this.bytes.length === 0) {
      const { buffer } = this.heap.memory;
      this.bytes = new Uint8Array(buffer);
      this.wordView = new Int32Array(buffer);
      this.singleView = new Float32Array(buffer);
      this.fractionView = new Float64Array(buffer);
    }
    return address;
  }

  words(values: ArrayLike<number>): Address {
    const address = this.blank(values.length);
    this.wordView.set(values, address / 4);
    return address;
  }

  fractions(values: ArrayLike<number>): Address {
    return this.setFractions(this.blank(2 * values.length), values);
  }

  setFractions(address: Address, values: ArrayLike<number>): Address {
    // The kernel may have grown the memory since the views were made.
    if (this.bytes.length === 0) this.blank(0);
    this.fractionView.set(values, address / 8);
    return address;
  }

  /** The words that a record takes. The kernel's `strideOf` rounds up in the same way. */
  sizeOf(name: string): number {
    return Math.ceil(this.layouts[name].size / 4);
  }

  /** A record of one of the kernel's classes, and after it so many blank words. */
  record(name: string, fields: Fields, tail = 0): Address {
    const address = this.blank(this.sizeOf(name) + tail);
    this.put(name, fields, address);
    return address;
  }

  /** Records one after another. */
  records(name: string, all: readonly Fields[]): Address {
    return this.fill(name, all, this.blank(this.sizeOf(name) * all.length));
  }

  /** A record, and after it a row of records of another class. */
  recordWithRow(name: string, fields: Fields, rowName: string, row: readonly Fields[]): Address {
    const address = this.record(name, fields, this.sizeOf(rowName) * row.length);
    this.fill(rowName, row, address + 4 * this.sizeOf(name));
    return address;
  }

  /** Records that each hold the address of the `next`. Returns the first. */
  chain(name: string, all: readonly Fields[]): Address {
    return all.reduceRight((next: Address, fields) => this.record(name, { ...fields, next }), 0);
  }

  private fill(name: string, all: readonly Fields[], address: Address): Address {
    const stride = 4 * this.sizeOf(name);
    for (let at = 0; at < all.length; at++) this.put(name, all[at], address + at * stride);
    return address;
  }

  private put(name: string, values: Fields, address: Address): void {
    const { fields } = this.layouts[name];
    for (const key in values) if (!fields[key]) throw new Error(`the kernel's ${name} has no ${key}`);
    for (const key in fields) {
      const value = values[key];
      if (value === undefined) throw new Error(`the kernel's ${name} needs ${key}`);
      const { offset, type } = fields[key];
      const at = address + offset;
      if (type === "i32") this.wordView[at / 4] = value as number;
      else if (type === "bool") this.bytes[at] = Number(value);
      else if (type === "f64") this.fractionView[at / 8] = value as number;
      else if (type === "f32") this.singleView[at / 4] = value as number;
      else this.wordView.set(value as ArrayLike<number>, at / 4);
    }
  }
}
