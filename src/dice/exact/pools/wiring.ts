import { cached } from "../../../core/lists.js";
import { certain, dieOdds, isCertain, type Odds, oddsFrom } from "../../odds/odds.js";
import { isPool, type Loop, type Pool, passes, type Roll } from "../../roll/nodes.js";
import {
  areSure,
  chosenPool,
  type Fate,
  fated,
  type Givens,
  outerValues,
  remembered,
  splitFaces,
  throughBody,
} from "./givens.js";
import { cancel, Futures, matching, pairs, sets, slice, transform } from "./steps.js";
import { Board, GAIN, type Listener, type Source, type State, Stream } from "./stream.js";

/** The pools that some tallies read, with every pool before its uses. */
export function poolsUnder(tallies: readonly Roll[]): Pool[] {
  const found = new Set<Pool>();
  const visit = ({ inputs }: Roll): void => {
    for (const pool of inputs.filter(isPool).filter((it) => !found.has(it))) {
      visit(pool);
      found.add(pool);
    }
  };
  tallies.forEach(visit);
  return [...found];
}

/** Which way to walk over the faces, or 0 to throw a die at a time. */
function directionFor(pools: readonly Pool[], tallies: number): number {
  if (pools.some(({ op }) => ["pairs", "matching", "cancel", "sets", "deal"].includes(op))) return -1;
  // Beside other tallies, the one highest die is quicker to carry along than to walk for.
  const slices = pools.flatMap((pool) =>
    pool.op === "slice" && (tallies === 1 || pool.inputs[1].high > 1) ? pool : [],
  );
  if (slices.length === 0) return 0;
  return slices.filter(({ fromTop }) => fromTop).length * 2 >= slices.length ? -1 : 1;
}

/** Sets out the steps for some tallies, and says how to read each from a final state. */
export class Wiring {
  readonly board: Board;
  /** `widest` is the value of the total that is kept beside the state. */
  readonly readers: ((state: State, widest: number) => number)[];
  private readonly uses = new Map<Roll, number>();
  private readonly streams = new Map<Roll, Stream>();
  private readonly hands = new Map<Roll, number>();

  constructor(
    tallies: readonly Roll[],
    private readonly givens: Givens,
  ) {
    const pools = poolsUnder(tallies);
    this.board = new Board(directionFor(pools, tallies.length));
    for (const input of [...pools, ...tallies].flatMap(({ inputs }) => inputs)) {
      this.uses.set(input, (this.uses.get(input) ?? 0) + 1);
    }
    const [widest] = tallies.filter(({ op }) => op === "total").sort((a, b) => b.high - b.low - (a.high - a.low));
    this.readers = tallies.map((tally) =>
      tally.op === "ranked" ? this.rank(tally, tally.place) : this.total(tally, tally === widest),
    );
  }

  private total({ inputs: [pool] }: Roll, isWidest: boolean): Wiring["readers"][number] {
    const slot = isWidest ? GAIN : this.board.slot();
    const take: Listener["take"] = (state, value, count) => {
      state[slot] += Math.imul(value, count);
    };
    this.streamOf(pool).listeners.push({ take, wants: () => true, adds: true });
    return (state, widest) => (isWidest ? widest : state[slot]);
  }

  private rank({ inputs: [pool] }: Roll, place: number): Wiring["readers"][number] {
    const { board } = this;
    const hand = cached(this.hands, pool, () => {
      const slot = board.slot();
      const take: Listener["take"] = (state, value, count) => board.addTo(state, slot, value, count);
      this.streamOf(pool).listeners.push({ take, wants: () => true });
      return slot;
    });
    return (state) => {
      const list = board.listIn(state, hand);
      let higher = 0;
      for (let at = 0; at < list.length; at += 2) {
        higher += list[at + 1];
        if (place < higher) return list[at];
      }
      return pool.low - 1;
    };
  }

  private newStream(): Stream {
    return new Stream(this.board.direction !== 0);
  }

  private streamOf(pool: Roll): Stream {
    return cached(this.streams, pool, () => {
      const stream = this.newStream();
      this.pour(pool as Pool, stream, undefined);
      return stream;
    });
  }

  private pipe(pool: Pool, into: Stream, fate: Fate): void {
    const from = this.streamOf(pool);
    if (fate) transform(this.board, from, into, fate, pool);
    else from.listeners.push(into);
    into.inOrder &&= from.inOrder;
  }

  /** A pool with one use hands its fate down to its dice, which then come in the order of what they become. */
  private feed(part: Pool, into: Stream, fate: Fate): void {
    if (this.uses.get(part) !== 1) this.pipe(part, into, fate);
    else this.pour(part, into, fate);
  }

  private source(into: Listener, faces: Odds, count: Odds | undefined, isPot = false): Source {
    const slot = this.board.slot(count && isCertain(count) ? count.low : 0);
    const next = (state: State): Odds => {
      state[slot]--;
      return faces;
    };
    return { into, slot, count, faces, isPot, next, waiting: (state) => state[slot] };
  }

  private dice({ inputs: [count], die, explosion }: Pool & { op: "dice" }, into: Stream, fate: Fate): void {
    const { board, givens } = this;
    const dice = (faces: Odds, count?: Odds): Source => this.source(into, fated(faces, fate, givens.budget), count);
    if (!explosion) {
      board.steps.push({ source: dice(dieOdds(die), givens.oddsOf(count)) });
      return;
    }
    // An exploding die is a run of exploding faces and then one that is not, unless the run reaches the cut.
    const { throws } = explosion;
    const { chance, ...faces } = splitFaces(dieOdds(die), explosion);
    const [bursting, quiet] = [dice(faces.bursting), dice(faces.quiet)];
    const runs = Array.from({ length: throws + 1 }, (_, run) => chance ** run * (run < throws ? 1 - chance : 1));
    const take: Listener["take"] = (state, run) => {
      state[bursting.slot] += run;
      state[quiet.slot] += Number(run < throws);
    };
    const source = this.source({ take, wants: () => true }, oddsFrom(0, runs), givens.oddsOf(count));
    board.steps.push({ source, isEarly: true }, { source: bursting }, { source: quiet });
  }

  /** Single values that come to the same odds are so many of one die. */
  private join(parts: readonly Roll[], into: Stream, fate: Fate): void {
    const { board, givens } = this;
    const futures = new Futures();
    const counts: number[] = [];
    for (const part of parts) {
      if (isPool(part)) this.feed(part, into, fate);
      else {
        const number = futures.numberOf(fated(givens.oddsOf(part), fate, givens.budget));
        counts[number] = (counts[number] ?? 0) + 1;
      }
    }
    const sources = futures.all.map((faces, number) => this.source(into, faces, certain(counts[number])));
    // Those with the fewest faces come first, while there are few states to move.
    for (const source of sources.sort((a, b) => a.faces.weights.length - b.faces.weights.length))
      board.steps.push({ source });
  }

  private pour(part: Pool, into: Stream, fate: Fate): void {
    const { givens } = this;
    if (part.op === "dice") this.dice(part, into, fate);
    else if (part.op === "join") this.join(part.inputs, into, fate);
    else if (part.op === "either") this.feed(chosenPool(part, givens), into, fate);
    else if (part.op === "each") this.feed(part.inputs[0] as Pool, into, throughBody(part, 1, fate, givens));
    else if (part.op === "pairs") this.pairs(part, into, fate);
    else if (part.op === "matching") this.matching(part, into, fate);
    else if (fate) this.pipe(part, into, fate);
    else this.select(part, into);
  }

  /** For a loop whose body is given two values. `wire` numbers what each two come to, and sends that on. */
  private twoAtATime(
    loop: Loop,
    outer: readonly number[],
    into: Stream,
    fate: Fate,
    wire: (outcomes: Stream, outcome: (a: number, b: number) => number) => void,
  ): void {
    const { board, givens } = this;
    const futures = new Futures();
    const byFirst = remembered((a) =>
      remembered((b) => futures.numberOf(fated(givens.run(loop.body, [a, b, ...outer]), fate, givens.budget))),
    );
    const outcomes = this.newStream();
    wire(outcomes, (a, b) => byFirst(a)(b));
    const future = Object.assign((number: number) => futures.all[number], { isSure: areSure(loop.body, fate, givens) });
    transform(board, outcomes, into, future, undefined);
  }

  private pairs(loop: Loop, into: Stream, fate: Fate): void {
    const sides = loop.inputs.slice(0, 2) as Pool[];
    this.twoAtATime(loop, outerValues(loop, 2, this.givens), into, fate, (outcomes, outcome) => {
      const streams = sides.map((side) => this.highestOf(side, loop.most));
      pairs(this.board, streams, outcomes, sides, outcome);
    });
  }

  private matching(loop: Loop, into: Stream, fate: Fate): void {
    this.twoAtATime(loop, outerValues(loop, 1, this.givens), into, fate, (outcomes, outcome) =>
      matching(this.board, this.streamOf(loop.inputs[0]), outcomes, outcome),
    );
  }

  /** Members of the larger pool that can find no partner are not followed. */
  private highestOf(pool: Pool, most: number): Stream {
    const from = this.streamOf(pool);
    if (pool.most <= most) return from;
    const into = new Stream(from.inOrder);
    slice(this.board, from, into, most, true, true);
    return into;
  }

  private select(pool: Pool, into: Stream): void {
    const { board, givens } = this;
    const [first, second] = pool.inputs;
    if (pool.op === "deal") {
      board.steps.push({
        source: this.source(into, oddsFrom(pool.low, pool.pot), givens.oddsOf(first), true),
      });
      return;
    }
    const from = this.streamOf(first);
    into.inOrder &&= from.inOrder;
    if (pool.op === "sets") sets(board, from, into);
    else if (pool.op === "cancel") cancel(board, [from, this.streamOf(second)], into, pool.test);
    else if (pool.op === "keep") {
      const other = givens.oddsOf(second).low;
      from.listeners.push({
        take: (state, value, count) => into.take(state, value, passes(pool.test, value, other) ? count : 0),
        wants: (state, face) => into.wants(state, face),
      });
    } else if (pool.op === "slice") {
      const { fewest, most } = first as Pool;
      const count = givens.oddsOf(second).low;
      // Of five dice, keeping the lowest two is dropping the highest three, so either end will do.
      const better = from.inOrder ? pool.fromTop !== board.direction < 0 : 2 * count > most;
      if (fewest === most && better) slice(board, from, into, Math.max(0, most - count), !pool.fromTop, !pool.keeps);
      else slice(board, from, into, count, pool.fromTop, pool.keeps);
    }
  }
}
