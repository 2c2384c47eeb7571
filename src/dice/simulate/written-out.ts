import { cached, total } from "../../core/lists.js";
import { type Body, isPool, nodesOf, type Pool, type Roll, rebuilt, type Test } from "../roll/nodes.js";
import {
  asRoll,
  beats,
  highest,
  lookUp,
  lowest,
  type Measures,
  pick,
  product,
  several,
  sum,
  within,
} from "../roll/roll.js";

/*
 * The kernel and a replay know only single dice, so pools and loops are written out for them: a pool becomes as many
 * values as it can ever hold, each with a 1 or 0 to say whether it is there. This shares no method with the exact odds,
 * which is why each can check the other.
 */

interface Member {
  readonly value: Roll;
  readonly there: Roll;
}

const YES = asRoll(1);

const both = (a: Roll, b: Roll): Roll => (a === YES ? b : b === YES ? a : pick(a, [0, b]));
const not = (a: Roll): Roll => beats(1, a);
const exceeds = (count: Roll, place: number): Roll => (count.low > place ? YES : beats(count, place));
const valueOr = ({ value, there }: Member, otherwise: number): Roll =>
  there === YES ? value : pick(there, [otherwise, value]);

function passing([below, equal, above]: Test, value: Roll, other: Roll): Roll {
  const unlike = sum(below === equal ? 0 : beats(other, value), above === equal ? 0 : beats(value, other));
  return equal ? beats(1, unlike) : beats(unlike, 0);
}

/** Batcher's merge exchange sorts by a fixed list of comparisons, so every trial can take the same steps. */
function sorted(members: readonly Member[], { low, high, fewest }: Pool, fromTop: boolean): Member[] {
  const absent = fromTop ? low - 1 : high + 1;
  const keys = members.map((member) => valueOr(member, absent));
  const [first, last] = fromTop ? [highest, lowest] : [lowest, highest];
  const top = 2 ** Math.ceil(Math.log2(keys.length) - 1);
  for (let bit = top; bit >= 1; bit /= 2) {
    for (let span = top, gap = bit, side = 0; gap > 0; [gap, span, side] = [span - bit, span / 2, bit]) {
      for (let at = 0; at + gap < keys.length; at++) {
        if ((at & bit) === side)
          [keys[at], keys[at + gap]] = [first(keys[at], keys[at + gap]), last(keys[at], keys[at + gap])];
      }
    }
  }
  return keys.map((key, place) => ({
    value: within(key, low, high),
    there: place < fewest ? YES : fromTop ? beats(key, absent) : beats(absent, key),
  }));
}

const fitted = (members: readonly Member[], pool: Pool): readonly Member[] =>
  members.length > pool.most ? sorted(members, pool, true).slice(0, pool.most) : members;

function dice({ inputs: [{ high: most }], die, explosion }: Pool & { op: "dice" }, count: Roll): Member[] {
  let round: Member[] = Array.from({ length: most }, (_, place) => ({
    value: { ...die },
    there: exceeds(count, place),
  }));
  const members = [...round];
  for (let throws = 1; explosion && throws < explosion.throws; throws++) {
    const bursts = (value: Roll): Roll =>
      lookUp([value], (face) => Number(face >= explosion.from && face <= explosion.to));
    round = round.map(({ value, there }) => ({ value: { ...die }, there: both(there, bursts(value)) }));
    members.push(...round);
  }
  return members;
}

/** Chits lie in a row by value. Taking one moves the start of every later value down by one. */
function dealt({ low, pot, most, label }: Pool & { op: "deal" }, count: Roll): Member[] {
  const values = [...pot.keys()].filter((at) => pot[at] > 0);
  let ends = values.slice(0, -1).map((at) => asRoll(total(pot.slice(0, at + 1))));
  return Array.from({ length: most }, (_, taken) => {
    const chit: Roll = { op: "die", inputs: [], low: 1, high: total(pot) - taken, label };
    const past = ends.map((end) => beats(chit, end));
    ends = ends.map((end, at) => sum(end, past[at], -1));
    return { value: lookUp([sum(...past)], (kind) => low + values[kind]), there: exceeds(count, taken) };
  });
}

/** The options share their places, since a row of them all would double with each choice among choices. */
function either(index: Roll, options: readonly (readonly Member[])[], { low }: Pool): Member[] {
  const place = sum(index, -index.low);
  const absent = { value: asRoll(low), there: asRoll(0) };
  return Array.from({ length: Math.max(...options.map(({ length }) => length)) }, (_, at) => {
    const members = options.map((option) => option[at] ?? absent);
    const chosen = (part: keyof Member): Roll =>
      pick(
        place,
        members.map((member) => member[part]),
      );
    return { value: chosen("value"), there: members.every(({ there }) => there === YES) ? YES : chosen("there") };
  });
}

/** Both pools are sorted, highest first. */
function cancelled(own: readonly Member[], others: readonly Member[], test: Test): readonly Member[] {
  let left = own;
  for (const other of others) {
    let seeking = other.there;
    left = left.map(({ value, there }) => {
      const found = both(seeking, both(there, passing(test, value, other.value)));
      seeking = beats(seeking, found);
      return { value, there: beats(there, found) };
    });
  }
  return left;
}

/** The members are sorted, so a set is a run, and the last of each run stands for it. */
function sets(members: readonly Member[]): Member[] {
  const goesOn = members.slice(1).map(({ value, there }, at) => both(there, not(beats(members[at].value, value))));
  let run = YES;
  return members.map(({ there }, at) => {
    if (at > 0) run = sum(1, product(run, goesOn[at - 1]));
    return { value: run, there: goesOn[at] ? both(there, not(goesOn[at])) : there };
  });
}

class Writer {
  private readonly members = new Map<Roll, readonly Member[]>();
  private readonly hands = new Map<Roll, readonly Member[]>();

  constructor(private readonly slots: ReadonlyMap<Roll, Roll>) {}

  /** Inside a body every die is copied, since each time round throws its own. */
  write(roots: readonly Roll[]): Roll[] {
    return rebuilt(roots, (node, inputs) => {
      if (isPool(node)) {
        this.members.set(node, this.pool(node, inputs));
        return node;
      }
      const { low, high } = node;
      if (node.op === "slot") return within(this.slots.get(node) as Roll, low, high);
      if (node.op === "total") return within(this.total(inputs[0] as Pool), low, high);
      if (node.op === "nth") return within(inputs[0].inputs[node.place], low, high);
      if (node.op === "chain") {
        const values = chain(node.body, inputs);
        return node.body.roll.op === "several" ? several(values) : within(values[0], low, high);
      }
      if (node.op !== "ranked") return { ...node, inputs };
      return within(valueOr(this.hand(inputs[0]).at(node.place) as Member, low), low, high);
    });
  }

  private of(part: Roll): readonly Member[] {
    return this.members.get(part) ?? [{ value: part, there: YES }];
  }

  private hand(pool: Roll): readonly Member[] {
    return cached(this.hands, pool, () => sorted(this.of(pool), pool as Pool, true));
  }

  /** The bounds of the sum as it is written out are wider than the pool's own, and could pass the limit on values. */
  private total(pool: Pool): Roll {
    const inputs = this.of(pool).map((member) => valueOr(member, 0));
    return { op: "sum", inputs, low: pool.floor, high: pool.ceiling };
  }

  private pool(pool: Pool, inputs: readonly Roll[]): readonly Member[] {
    const [first, second] = inputs;
    const only = (members: readonly Member[], test: (member: Member, at: number) => Roll): Member[] =>
      members.map((member, at) => ({ value: member.value, there: both(member.there, test(member, at)) }));
    switch (pool.op) {
      case "dice":
        return dice(pool, first);
      case "deal":
        return dealt(pool, first);
      case "join":
        return inputs.flatMap((part) => this.of(part));
      case "either": {
        const options = inputs.slice(1).map((option) => this.of(option));
        return either(first, options, pool);
      }
      case "each":
        return this.of(first).map(({ value, there }) => ({
          value: once(pool.body, [value, ...inputs.slice(1)]),
          there,
        }));
      case "matching":
        throw new Error("only exact odds have a matching loop");
      case "pairs":
        return this.hand(first)
          .slice(0, pool.most)
          .map((a, at) => {
            const b = this.hand(second)[at];
            return { value: once(pool.body, [a.value, b.value, ...inputs.slice(2)]), there: both(a.there, b.there) };
          });
      case "keep":
        return only(this.of(first), ({ value }) => passing(pool.test, value, second));
      case "cancel":
        return cancelled(this.hand(first), this.hand(second), pool.test);
      case "sets":
        // There are no more sets than faces, and nothing that reads them has allowed for more.
        return fitted(sets(this.hand(first)), pool);
      case "slice": {
        const members = pool.fromTop ? this.hand(first) : sorted(this.of(first), first as Pool, false);
        if (pool.keeps) return only(members.slice(0, second.high), (_, at) => exceeds(second, at));
        return only(members.slice(second.low), (_, at) =>
          second.high > second.low + at ? not(exceeds(second, second.low + at)) : YES,
        );
      }
    }
  }
}

const once = ({ slots, roll }: Body, values: readonly Roll[]): Roll =>
  new Writer(new Map(slots.map((slot, at) => [slot, values[at]]))).write([roll])[0];

const valuesIn = (roll: Roll): readonly Roll[] => (roll.op === "several" ? roll.inputs : [roll]);

function chain(body: Body, [times, start, ...outer]: readonly Roll[]): readonly Roll[] {
  let values = valuesIn(start);
  for (let step = 0; step < times.high; step++) {
    const next = valuesIn(once(body, [...values, ...outer]));
    const goesOn = exceeds(times, step);
    values = goesOn === YES ? next : values.map((value, at) => pick(goesOn, [value, next[at]]));
  }
  return values;
}

const written = new WeakMap<Measures, Measures>();

/** The same measures with no pool or loop left in them. */
export function writtenOut(measures: Measures): Measures {
  const rolls = Object.values(measures);
  if (!written.has(measures)) {
    const isPlain = !nodesOf(rolls).some((node) => isPool(node) || node.op === "chain");
    const plain = isPlain ? rolls : new Writer(new Map()).write(rolls);
    written.set(measures, Object.fromEntries(Object.keys(measures).map((name, at) => [name, plain[at]])));
  }
  return written.get(measures) as Measures;
}
