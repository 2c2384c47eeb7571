import { cached } from "../../core/lists.js";
import { COLUMN_BYTES, COPIES, TALLY, WORDS } from "./instructions.js";

/** A column of values, before it is given a place in memory. */
export interface Column {
  lastUse: number;
  address: number;
}

/** A place in the program's data, as an offset in bytes. */
export interface Data {
  readonly offset: number;
}

export type Argument = Column | Data | number;

/** A table of counts, by its offset from the start of the program. */
export interface Counts {
  readonly offset: number;
  readonly bins: number;
}

interface Table {
  readonly offset: number;
  readonly values: readonly number[];
  /** Whether it holds 64-bit fractions, and not lanes. */
  readonly isFine: boolean;
}

export interface Program {
  readonly laneBytes: number;
  readonly code: Int32Array;
  /** Which words of the code are offsets, to be moved to wherever the program is loaded. */
  readonly addresses: readonly number[];
  readonly tables: readonly Table[];
  readonly counts: readonly Counts[];
  readonly bytes: number;
}

// A stride that is not a power of two keeps the columns out of each other's cache sets.
const STRIDE = COLUMN_BYTES + 64;

const isColumn = (argument: Argument): argument is Column => typeof argument === "object" && "lastUse" in argument;

/** Collects instructions, then lays out their memory, reusing columns so that a roll stays in the cache. */
export class Assembler {
  /** A column that nothing writes to. */
  readonly zero: Column = { lastUse: Number.POSITIVE_INFINITY, address: 0 };
  private readonly instructions: Argument[][] = [];
  private readonly tables: Table[] = [];
  /** Each time round a loop reads the same table. */
  private readonly stored = new Map<readonly number[], number>();
  private readonly counts: Counts[] = [];
  private bytes = STRIDE;

  constructor(readonly laneBytes: number) {}

  emit(op: number, ...args: Argument[]): Column {
    const out = { lastUse: this.instructions.length, address: -1 };
    this.push([op, out, ...args]);
    return out;
  }

  /** Stores a table, and returns the place of the entry `skip` entries after its first. */
  table(values: readonly number[], skip = 0): Data {
    const offset = cached(this.stored, values, () => {
      const start = this.reserve(values.length * this.laneBytes);
      this.tables.push({ offset: start, values, isFine: false });
      return start;
    });
    return { offset: offset + skip * this.laneBytes };
  }

  fineTable(values: readonly number[]): Data {
    const offset = this.reserve(values.length * Float64Array.BYTES_PER_ELEMENT);
    this.tables.push({ offset, values, isFine: true });
    return { offset };
  }

  tally(column: Column, low: number, bins: number): void {
    const offset = this.reserve((bins + 3) * COPIES * 4);
    this.counts.push({ offset, bins });
    this.push([TALLY, { offset }, column, low, bins]);
  }

  finish(): Program {
    const code = new Int32Array(this.instructions.length * WORDS);
    const addresses: number[] = [];
    const free: number[] = [];
    for (const [index, words] of this.instructions.entries()) {
      for (const [position, word] of words.entries()) {
        const at = index * WORDS + position;
        if (isColumn(word) && word.address < 0) word.address = free.pop() ?? this.reserve(STRIDE);
        if (typeof word !== "number") addresses.push(at);
        code[at] = typeof word === "number" ? word : isColumn(word) ? word.address : word.offset;
      }
      for (const column of new Set(words.filter(isColumn))) if (column.lastUse === index) free.push(column.address);
    }
    return { laneBytes: this.laneBytes, code, addresses, tables: this.tables, counts: this.counts, bytes: this.bytes };
  }

  private push(words: Argument[]): void {
    for (const column of words.filter(isColumn)) column.lastUse = Math.max(column.lastUse, this.instructions.length);
    this.instructions.push(words);
  }

  private reserve(bytes: number): number {
    const offset = this.bytes;
    this.bytes += Math.ceil(bytes / 64) * 64;
    return offset;
  }
}
