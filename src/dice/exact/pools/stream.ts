import type { Odds } from "../../odds/odds.js";
import { Numbering } from "./numbering.js";

/** All that the steps of a walk remember, each in slots of its own. */
export type State = number[];

/** The slot that takes what one move adds to the widest total. That total is kept as odds, beside the state. */
export const GAIN = 0;

/** One use of a pool. */
export interface Listener {
  take(state: State, value: number, count: number): void;
  /** False once no member that comes after this face can change anything. */
  wants(state: State, face: number): boolean;
  /** Set when it only adds its members up, so that a 0 is nothing to it. */
  readonly adds?: boolean;
}

/** A pool's members as they come about, so many of a value at a time. */
export class Stream implements Listener {
  readonly listeners: Listener[] = [];

  /** `inOrder` says that its members all come during the walk over faces, each at its own face. */
  constructor(public inOrder: boolean) {}

  get adds(): boolean {
    return this.listeners.every((listener) => listener.adds);
  }

  take(state: State, value: number, count: number): void {
    const { listeners } = this;
    if (count > 0) for (let at = 0; at < listeners.length; at++) listeners[at].take(state, value, count);
  }

  wants(state: State, face: number): boolean {
    const { listeners } = this;
    for (let at = 0; at < listeners.length; at++) if (listeners[at].wants(state, face)) return true;
    return false;
  }
}

/** Dice that wait to be thrown into a stream. */
export interface Thrower {
  readonly into: Listener;
  /** Whether they are better thrown at the end of a walk than after each face. */
  canWait?(): boolean;
  waiting(state: State): number;
  /** Takes one of them, and gives its odds. */
  next(state: State): Odds;
}

/** Like dice, or chits from one pot, with a slot for how many are still to come. */
export interface Source extends Thrower {
  readonly slot: number;
  /** Undefined when other dice set them off. */
  readonly count: Odds | undefined;
  /** For a pot, how many chits there are of each value. */
  readonly faces: Odds;
  readonly isPot: boolean;
}

export interface Step {
  readonly source?: Source;
  readonly thrower?: Thrower;
  /** Whether its dice only say how many of some others there are, and so must be thrown before the walk. */
  readonly isEarly?: boolean;
  /** Called when every member that shows this face has come. */
  endFace?(state: State, face: number): void;
  /** Called when every step before it has finished. */
  end?(state: State): void;
}

/** The steps of one walk, with every pool before its uses, and the slots that they use. */
export class Board {
  readonly steps: Step[] = [];
  readonly start: State = [0];
  private readonly lists = new Numbering();

  /** `direction` is -1 for a walk from the highest face down, 1 for one from the lowest up, and 0 for no walk. */
  constructor(readonly direction: number) {
    this.lists.numberOf([]);
  }

  slot(value = 0): number {
    return this.start.push(value) - 1;
  }

  /** A slot can hold a list, by its number. 0 is the empty list. */
  listIn(state: State, slot: number): readonly number[] {
    return this.lists.lists[state[slot]];
  }

  putList(state: State, slot: number, list: readonly number[]): void {
    state[slot] = this.lists.numberOf(list);
  }

  /** Adds to a list of values from the highest down, each followed by how many there are of it. */
  addTo(state: State, slot: number, value: number, count: number): void {
    const list = this.listIn(state, slot);
    let at = 0;
    while (at < list.length && list[at] > value) at += 2;
    this.putList(
      state,
      slot,
      list[at] === value ? list.with(at + 1, list[at + 1] + count) : list.toSpliced(at, 0, value, count),
    );
  }

  /** Takes up to `most` alike from one end of such a list. Returns their value and how many were taken. */
  takeFrom(state: State, slot: number, fromTop: boolean, most: number): [value: number, count: number] {
    const list = this.listIn(state, slot);
    const at = fromTop ? 0 : list.length - 2;
    const count = Math.min(most, list[at + 1]);
    this.putList(state, slot, count < list[at + 1] ? list.with(at + 1, list[at + 1] - count) : list.toSpliced(at, 2));
    return [list[at], count];
  }

  countIn(state: State, slot: number): number {
    const list = this.listIn(state, slot);
    let count = 0;
    for (let at = 1; at < list.length; at += 2) count += list[at];
    return count;
  }
}
