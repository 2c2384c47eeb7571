import { blank, type Odds } from "../odds/odds.js";
import { type Measures, type Roll, width } from "../roll/roll.js";
import type { Program } from "./assembler.js";
import { compileApart, compileJointly } from "./compile.js";
import { smallCut } from "./cut.js";
import { COPIES } from "./instructions.js";
import { evaluate } from "./replay.js";
import { writtenOut } from "./written-out.js";

/** Each block has its own seed, so it does not matter which thread runs it. Changing this changes results. */
export const BLOCK_TRIALS = 1 << 17;

/** Keeps the kernel's 32-bit counts far from overflowing. */
const BLOCKS_BETWEEN_READS = 1 << 12;
const PAGE_BYTES = 65_536;
const KEY_BYTES = 64;

interface Kernel {
  readonly memory: WebAssembly.Memory;
  firstFreeByte(): number;
  seed(key: number, block: number): void;
  run(code: number, end: number, laneBytes: number, trials: number): void;
}

/** Some consecutive trials of a cell, numbered from 0. */
export interface Stretch {
  /** 256 bits, from the seed and the cell. */
  readonly key: Int32Array;
  readonly first: number;
  readonly trials: number;
}

function noDiceAboveTheCut(): never {
  throw new Error("a measure depends on a die that the kernel did not count");
}

/** Throws every die of a roll, many trials at a time, in the WebAssembly kernel. */
export class Simulator {
  private readonly kernel: Kernel;
  private readonly keyAddress: number;
  private readonly base: number;

  constructor(module: WebAssembly.Module) {
    this.kernel = new WebAssembly.Instance(module).exports as unknown as Kernel;
    this.keyAddress = Math.ceil(this.kernel.firstFreeByte() / 64) * 64;
    this.base = this.keyAddress + KEY_BYTES;
  }

  /** How often each value of each measure came up. */
  count(measures: Measures, stretch: Stretch): Record<string, Odds> {
    const rolls = Object.values(writtenOut(measures));
    const cut = smallCut(rolls);
    const counts = this.runFrom(cut ? compileJointly(cut) : compileApart(rolls), stretch);
    const odds = cut ? spread(rolls, cut, counts[0]) : rolls.map((roll, i) => ({ low: roll.low, weights: counts[i] }));
    return Object.fromEntries(Object.keys(measures).map((name, i) => [name, odds[i]]));
  }

  private load(program: Program, key: Int32Array): void {
    const { memory } = this.kernel;
    const code = this.base + program.bytes;
    const missing = code + program.code.byteLength - memory.buffer.byteLength;
    if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
    new Uint8Array(memory.buffer, this.base, program.bytes).fill(0);
    new Int32Array(memory.buffer, this.keyAddress).set(key);
    const Lanes = program.laneBytes === 1 ? Int8Array : Int16Array;
    for (const { offset, values, isFine } of program.tables)
      new (isFine ? Float64Array : Lanes)(memory.buffer, this.base + offset).set(values);
    const words = new Int32Array(memory.buffer, code);
    words.set(program.code);
    for (const at of program.addresses) words[at] += this.base;
  }

  /** A block can only be thrown from its start, so the trials before the first are counted and then taken away. */
  private runFrom(program: Program, { key, first, trials }: Stretch): number[][] {
    const early = first % BLOCK_TRIALS;
    const counts = this.run(program, { key, first: first - early, trials: early + trials });
    if (early === 0) return counts;
    const unwanted = this.run(program, { key, first: first - early, trials: early });
    return counts.map((bins, table) => bins.map((count, bin) => count - unwanted[table][bin]));
  }

  private run(program: Program, { key, first, trials }: Stretch): number[][] {
    this.load(program, key);
    const code = this.base + program.bytes;
    const totals = program.counts.map(({ bins }) => new Array<number>(bins).fill(0));
    const blocks = Math.ceil(trials / BLOCK_TRIALS);
    for (let block = 0; block < blocks; block++) {
      this.kernel.seed(this.keyAddress, first / BLOCK_TRIALS + block);
      const size = Math.min(BLOCK_TRIALS, trials - block * BLOCK_TRIALS);
      this.kernel.run(code, code + program.code.byteLength, program.laneBytes, size);
      if (block < blocks - 1 && (block + 1) % BLOCKS_BETWEEN_READS !== 0) continue;
      for (const [index, { offset, bins }] of program.counts.entries()) {
        const counts = new Uint32Array(this.kernel.memory.buffer, this.base + offset, bins * COPIES);
        for (let i = 0; i < counts.length; i++) totals[index][Math.floor(i / COPIES)] += counts[i];
        counts.fill(0);
      }
    }
    return totals;
  }
}

/** Finishes the arithmetic once for each combination of the cut's values, instead of once for each trial. */
function spread(rolls: readonly Roll[], cut: readonly Roll[], joint: readonly number[]): Odds[] {
  const odds = rolls.map((roll) => blank(roll.low, roll.high));
  for (const [key, count] of joint.entries()) {
    if (count === 0) continue;
    const known = new Map<Roll, number>();
    let rest = key;
    for (const roll of cut.toReversed()) {
      known.set(roll, roll.low + (rest % width(roll)));
      rest = Math.floor(rest / width(roll));
    }
    for (const [i, roll] of rolls.entries())
      odds[i].weights[evaluate(roll, known, noDiceAboveTheCut) - roll.low] += count;
  }
  return odds;
}
