import { cached, distinct } from "../../../core/lists.js";
import type { Odds } from "../../odds/odds.js";
import type { Pool, Test } from "../../roll/nodes.js";
import { type Fate, remembered } from "./givens.js";
import type { Board, Listener, State, Stream } from "./stream.js";

/*
 * What each operation on pools must remember as members come. Met in order, a face at a time, that is very little:
 * how many are still to keep, or how many wait for a partner. Members that come out of order are held until the
 * end, which comes to listing sorted hands.
 */

const always = (): boolean => true;

const areEqual = (a: Odds, b: Odds): boolean =>
  a === b ||
  (a.low === b.low && a.weights.length === b.weights.length && a.weights.every((it, at) => it === b.weights[at]));

/** Numbers odds, so that members with the same future need not be told apart. */
export class Futures {
  readonly all: Odds[] = [];
  /** Few odds have the same mean, and writing fractions out as a key is slow. */
  private readonly byMean = new Map<number, number[]>();

  numberOf(odds: Odds): number {
    const { low, weights } = odds;
    let mean = low;
    for (let at = 1; at < weights.length; at++) mean += at * weights[at];
    const alike = cached(this.byMean, mean, () => []);
    for (const number of alike) if (areEqual(this.all[number], odds)) return number;
    alike.push(this.all.length);
    return this.all.push(odds) - 1;
  }
}

/** Gives each member its fate. A certain one passes at once, and any other waits to be thrown. */
export function transform(
  board: Board,
  from: Stream,
  into: Stream,
  fate: NonNullable<Fate>,
  span: Pool | undefined,
): void {
  const slot = fate.isSure ? -1 : board.slot();
  const futures = new Futures();
  const futureOf = remembered((value) => futures.numberOf(fate(value)));
  into.inOrder = false;
  // In a count of sixes, nothing matters after the sixes.
  const matters = (value: number): boolean => fate(value).low !== 0 || fate(value).weights.length > 1;
  let last: number | undefined;
  const lastThatMatters = ({ low, high }: Pool): number => {
    let face = board.direction < 0 ? low : high;
    while (face >= low && face <= high && !matters(face)) face -= board.direction;
    return face;
  };
  from.listeners.push({
    take(state, value, count) {
      const odds = fate(value);
      if (odds.weights.length === 1) into.take(state, odds.low, count);
      else board.addTo(state, slot, futureOf(value), count);
    },
    wants(state, face) {
      if (!span || !from.inOrder || !into.adds) return into.wants(state, face);
      last ??= lastThatMatters(span);
      return (last - face) * board.direction > 0;
    },
  });
  if (fate.isSure) return;
  board.steps.push({
    thrower: {
      into,
      // While all that wait are alike they are only a count, which parts fewer states than their faces would.
      canWait: () => !into.adds && futures.all.length < 2,
      waiting: (state) => board.countIn(state, slot),
      next: (state) => futures.all[board.takeFrom(state, slot, true, 1)[0]],
    },
  });
}

/** Below any value of a roll. */
const NONE = -65_536;

/** The one highest member needs no list. With a `sign` of -1 it is the lowest. */
function best(board: Board, from: Stream, into: Stream, sign: number): void {
  const held = board.slot(NONE);
  from.listeners.push({
    take(state, value) {
      state[held] = Math.max(state[held], (sign * value) | 0);
    },
    wants: always,
  });
  board.steps.push({
    end(state) {
      if (state[held] > NONE) into.take(state, (sign * state[held]) | 0, 1);
      state[held] = NONE;
    },
  });
}

/** Keeps or drops so many of the highest or lowest. */
export function slice(board: Board, from: Stream, into: Stream, count: number, fromTop: boolean, keeps: boolean): void {
  if (from.inOrder && fromTop === board.direction < 0) {
    const left = board.slot(count);
    from.listeners.push({
      take(state, value, arrived) {
        const taken = Math.min(arrived, state[left]);
        state[left] -= taken;
        into.take(state, value, keeps ? taken : arrived - taken);
      },
      wants: (state, face) => (!keeps || state[left] > 0) && into.wants(state, face),
    });
    return;
  }
  into.inOrder = false;
  if (count === 1 && keeps) {
    best(board, from, into, fromTop ? 1 : -1);
    return;
  }
  // Out of order, only the best so far are held. One that is pushed out can never get back in.
  const held = board.slot();
  from.listeners.push({
    take(state, value, arrived) {
      board.addTo(state, held, value, arrived);
      for (let spare = board.countIn(state, held) - count; spare > 0; ) {
        const [worst, taken] = board.takeFrom(state, held, !fromTop, spare);
        if (!keeps) into.take(state, worst, taken);
        spare -= taken;
      }
    },
    wants: always,
  });
  board.steps.push({
    end(state) {
      const list = board.listIn(state, held);
      state[held] = 0;
      for (let at = 0; keeps && at < list.length; at += 2) into.take(state, list[at], list[at + 1]);
    },
  });
}

/** A rule that is told, for each face from the highest down, how many of each of its pools show it. */
interface ByFace {
  /** Whether the order of the faces is nothing to it. */
  readonly eitherWay: boolean;
  /** A slot to clear at the end, so that states which differ only in it become one. */
  readonly memory?: number;
  meet(state: State, face: number, first: number, second: number): void;
}

function byFace(board: Board, pools: readonly Stream[], into: Stream, { eitherWay, memory, meet }: ByFace): void {
  const inOrder = pools.every((pool) => pool.inOrder) && (eitherWay || board.direction < 0);
  const slots = [board.slot(), board.slot()];
  const [first, second] = slots;
  into.inOrder &&= inOrder;
  const listener = (slot: number): Listener => ({
    take(state, value, count) {
      if (inOrder) state[slot] += count;
      else board.addTo(state, slot, value, count);
    },
    wants: inOrder ? (state, face) => into.wants(state, face) : always,
  });
  for (const [side, pool] of pools.entries()) pool.listeners.push(listener(slots[side]));

  const endFace = (state: State, face: number): void => {
    const a = state[first];
    const b = state[second];
    state[first] = state[second] = 0;
    meet(state, face, a, b);
  };
  const end = (state: State): void => {
    const [a, b] = slots.map((slot) => board.listIn(state, slot));
    const countOf = (list: readonly number[], face: number): number =>
      list[1 + list.findIndex((value, at) => at % 2 === 0 && value === face) || list.length] ?? 0;
    state[first] = state[second] = 0;
    const faces = distinct([...a, ...b].filter((_, at) => at % 2 === 0)).sort((x, y) => y - x);
    for (const face of faces) meet(state, face, countOf(a, face), countOf(b, face));
    if (memory) state[memory] = 0;
  };
  board.steps.push({ end, endFace: inOrder ? endFace : undefined });
}

export function sets(board: Board, from: Stream, into: Stream): void {
  into.inOrder = false;
  byFace(board, [from], into, {
    eitherWay: true,
    meet: (state, _face, size) => into.take(state, size, Math.sign(size)),
  });
}

/** For each member, `into` takes the number that `outcome` gives for its value and the size of its set. */
export function matching(
  board: Board,
  from: Stream,
  into: Stream,
  outcome: (value: number, size: number) => number,
): void {
  into.inOrder = false;
  byFace(board, [from], into, {
    eitherWay: true,
    meet(state, face, size) {
      if (size > 0) into.take(state, outcome(face, size), size);
    },
  });
}

export function cancel(board: Board, pools: readonly Stream[], into: Stream, [below, equal]: Test): void {
  // Higher dice of the second pool that have not yet found anything to remove.
  const spare = board.slot();
  byFace(board, pools, into, {
    eitherWay: !below,
    memory: spare,
    meet(state, face, own, others) {
      const removed = Math.min(own, state[spare] + (equal ? others : 0));
      if (below) state[spare] += others - removed;
      into.take(state, face, own - removed);
    },
  });
}

/** Pairs highest with highest. `into` takes the number that `outcome` gives for each pair of values. */
export function pairs(
  board: Board,
  pools: readonly Stream[],
  into: Stream,
  spans: readonly Pick<Pool, "low" | "high">[],
  outcome: (first: number, second: number) => number,
): void {
  // The pool that is ahead, and then its members that wait for a partner, each value with its count.
  const waiting = board.slot();
  const paired = (side: number, own: number, other: number): number =>
    side ? outcome(other, own) : outcome(own, other);

  // Values that fare alike against every lower face stand for each other, so `a > b` need only count those waiting.
  const standIns = spans.map((_, side) =>
    remembered((face) => {
      const byFates = new Map<string, number>();
      // The body is made only for values within its pools' bounds.
      const { low, high } = spans[1 - side];
      return remembered((value) => {
        const fates = Array.from({ length: Math.min(face - 1, high) - low + 1 }, (_, at) =>
          paired(side, value, low + at),
        );
        return cached(byFates, fates.join(), () => value);
      });
    }),
  );

  into.inOrder = false;
  byFace(board, pools, into, {
    eitherWay: false,
    memory: waiting,
    meet(state, face, first, second) {
      const queue = board.listIn(state, waiting);
      const side = queue.length ? queue[0] : 0;
      const next = [side];
      let partners = side ? first : second;
      for (let at = 1; at <= (queue.length || 1); at += 2) {
        const value = at < queue.length ? queue[at] : face;
        const count = at < queue.length ? queue[at + 1] : side ? second : first;
        const matched = Math.min(count, partners);
        partners -= matched;
        if (matched > 0) into.take(state, paired(side, value, face), matched);
        if (matched === count) continue;
        const stays = standIns[side](face)(value);
        if (next.length > 1 && next[next.length - 2] === stays) next[next.length - 1] += count - matched;
        else next.push(stays, count - matched);
      }
      if (partners > 0) board.putList(state, waiting, [1 - side, standIns[1 - side](face)(face), partners]);
      else if (next.length > 1) board.putList(state, waiting, next);
      else state[waiting] = 0;
    },
  });
}
