import { InputError } from "../../core/errors.js";
import { withinLimit } from "../../core/limits.js";
import { cached } from "../../core/lists.js";
import { Budget } from "../odds/budget.js";
import { type Body, isPool, type Pool, type Roll } from "../roll/nodes.js";
import { laidOut } from "../roll/pool.js";
import { asRoll, width } from "../roll/roll.js";
import { isFixed, mapped, picked } from "./arithmetic.js";
import type { Fault } from "./fault.js";

/**
 * Something that would be a mistake, if it can happen: bounds alone cannot say whether `if x > 0 then 6 / x else 0`
 * divides by zero. The observer is 0 in every throw that is sound, and the exact engine says whether it always is.
 */
export interface Doubt {
  readonly observer: Roll;
  fault(shown: number): Fault;
}

/** What some part of a formula throws, in the worst case. */
export interface Throws {
  dice: number;
  /** The chance that an explosion is cut short, added up. */
  cut: number;
  readonly doubts: Doubt[];
}

interface Facts {
  /** How many loops deep its dice are thrown, or -1 when it has none. */
  readonly level: number;
  readonly depth: number;
}

/** The engines follow a graph by recursion. */
const MOST_DEPTH = 400;
const DEPTH_OF_A_LOOP = 2;
/** Keeps any refusal well within a second. */
const MOST_WORK = 400_000;
const MOST_SHOWN = 1000;

/** Keeps the books while a formula becomes a graph: where each die is thrown, how many there are, and what is in doubt. */
export class Builder {
  throws: Throws = { dice: 0, cut: 0, doubts: [] };
  /** For all the exact odds that are needed to read a formula, so that many doubts take no longer than one. */
  readonly budget = new Budget();
  /** The same for finding what its loops can carry. */
  readonly loopBudget = new Budget();
  private level = 0;
  private work = 0;
  private readonly facts = new Map<Roll, Facts>();
  private readonly thrown = new Set<Roll>();
  private readonly hands = new Map<Pool, Pool>();

  spend(work: number): void {
    this.work += work;
    if (this.work > MOST_WORK)
      throw new InputError("this formula takes too many steps to write out. Use fewer or shorter loops.");
  }

  factsOf(node: Roll): Facts {
    return cached(this.facts, node, () => {
      let [level, depth] = [-1, 0];
      for (const input of node.inputs) {
        const facts = this.factsOf(input);
        [level, depth] = [Math.max(level, facts.level), Math.max(depth, facts.depth + 1)];
      }
      if ("body" in node) depth = Math.max(depth, this.factsOf(node.body.roll).depth + DEPTH_OF_A_LOOP);
      this.spend(1 + node.inputs.length / 10 + (node.op === "table" ? node.values.length / 20 : 0));
      if (isPool(node)) {
        withinLimit("members", node.most);
        // Sorting needs a value just outside the members', for one that is not there.
        if (node.fewest < node.most) for (const absent of [node.low - 1, node.high + 1]) withinLimit("value", absent);
      }
      if (depth > MOST_DEPTH)
        throw new InputError(`this is made from over ${MOST_DEPTH} steps, each on the one before. Use repeat.`);
      return { level, depth };
    });
  }

  isRolled(node: Roll): boolean {
    return this.factsOf(node).level >= 0;
  }

  /** Whether the node throws dice of its own. */
  isThrown(node: Roll): boolean {
    return this.thrown.has(node);
  }

  get isInLoop(): boolean {
    return this.level > 0;
  }

  /** Marks a node as thrown here, and so afresh each time round the loop that is being read. */
  fresh<T extends Roll>(node: T): T {
    if (isFixed(node)) return node;
    this.facts.set(node, { ...this.factsOf(node), level: this.level });
    this.thrown.add(node);
    return node;
  }

  count(dice: number, cut = 0): void {
    this.throws.dice = withinLimit("formulaDice", this.throws.dice + dice);
    this.throws.cut += cut;
  }

  /** `fault` says what is wrong with a value that `isBad`. */
  doubt(roll: Roll, isBad: (value: number) => boolean, fault: (value: number) => Fault): void {
    const bad: number[] = [];
    const observer = mapped(roll, (value) =>
      isBad(value) ? (bad.length < MOST_SHOWN ? bad.push(value) : MOST_SHOWN) : 0,
    );
    this.spend(width(roll) / 20);
    if (bad.length > 0) this.throws.doubts.push({ observer, fault: (shown) => fault(bad[shown - 1]) });
  }

  /** A branch or a size that the bounds allow may never be chosen, so even a sure mistake in it is only in doubt. */
  faultIfReached(fault: Fault): void {
    this.throws.doubts.push({ observer: asRoll(1), fault: () => fault });
  }

  /** Runs `make` with books of its own, for the caller to add as it sees fit. */
  apart<T>(make: () => T): { made: T; throws: Throws } {
    const outer = this.throws;
    const throws: Throws = { dice: 0, cut: 0, doubts: [] };
    this.throws = throws;
    try {
      return { made: make(), throws };
    } finally {
      this.throws = outer;
    }
  }

  /** Makes each option that `index` can choose. Only the chosen one throws its dice, or can go wrong. */
  branches<T>(index: Roll, make: (option: number) => T): T[] {
    if (isFixed(index)) return [make(index.low)];
    const options = Array.from({ length: width(index) }, (_, at) => this.apart(() => make(index.low + at)));
    const most = (of: "dice" | "cut"): number => Math.max(...options.map(({ throws }) => throws[of]));
    this.count(most("dice"), most("cut"));
    for (const [at, { throws }] of options.entries()) {
      for (const { observer, fault } of throws.doubts) {
        const isChosen = mapped(index, (chosen) => Number(chosen === index.low + at));
        this.spend(1 + width(index) / 20);
        this.throws.doubts.push({ observer: picked(isChosen, [asRoll(0), observer]), fault });
      }
    }
    return options.map(({ made }) => made);
  }

  /** Reads a loop's body once, with a slot for each of its own values. */
  inLoop<T>(
    spans: readonly Pick<Roll, "low" | "high">[],
    make: (slots: Roll[]) => T,
  ): { made: T; throws: Throws; slots: Roll[] } {
    this.level++;
    try {
      const slots = spans.map(({ low, high }) => this.fresh<Roll>({ op: "slot", inputs: [], low, high }));
      return { ...this.apart(() => make(slots)), slots };
    } finally {
      this.level--;
    }
  }

  /** Cuts what `inLoop` made from the graph around it. Whatever it reads from outside is thrown once, and gets a slot. */
  closed(root: Roll, own: readonly Roll[]): { body: Body; outer: Roll[] } {
    const slots = new Map<Roll, Roll>();
    const copies = new Map<Roll, Roll>();
    const slotFor = (node: Roll): Roll =>
      isFixed(node)
        ? node
        : cached(slots, node, (): Roll => ({ op: "slot", inputs: [], low: node.low, high: node.high }));
    // A slot holds one value, so a pool from outside comes in as its sorted members.
    const bringIn = (part: Roll): Roll =>
      isPool(part) ? { ...part, inputs: part.inputs.map(bringIn) } : slotFor(part);
    const copy = (node: Roll): Roll =>
      cached(copies, node, () => {
        this.spend(1 + node.inputs.length / 10);
        if (this.factsOf(node).level > this.level || node.op === "several")
          return node.inputs.length ? { ...node, inputs: node.inputs.map(copy) } : node;
        if (isPool(node)) this.spend(node.most);
        return bringIn(isPool(node) ? cached(this.hands, node, () => laidOut(node)) : node);
      });
    const roll = copy(root);
    return { body: { roll, slots: [...own, ...slots.values()] }, outer: [...slots.keys()] };
  }
}
