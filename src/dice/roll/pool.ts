import { total } from "../../core/lists.js";
import { type Body, type Explosion, isPool, nodesOf, type Pool, type Roll, type Test } from "./nodes.js";
import { asRoll, sum, wholeValue } from "./roll.js";

type Span = Pick<Roll, "low" | "high">;

const lowestOf = (numbers: readonly number[]): number => numbers.reduce((a, b) => Math.min(a, b), numbers[0] ?? 0);
const highestOf = (numbers: readonly number[]): number => numbers.reduce((a, b) => Math.max(a, b), numbers[0] ?? 0);

/** The bounds of a pool of so many such members. */
export const sized = ({ low, high }: Span, fewest: number, most: number): Omit<Pool, "op" | "inputs"> => ({
  low,
  high,
  fewest,
  most,
  floor: Math.min(fewest * low, most * low) || 0,
  ceiling: Math.max(fewest * high, most * high) || 0,
});

/** So many dice like `die`, which must have no inputs. No count in this file may be negative. */
export function dicePool(count: Roll, die: Roll, explosion?: Explosion): Pool {
  return {
    op: "dice",
    inputs: [count],
    die,
    explosion,
    ...sized(die, count.low, count.high * (explosion?.throws ?? 1)),
  };
}

export function dealt(count: Roll, low: number, pot: readonly number[], label: string): Pool {
  const span = { low, high: low + pot.length - 1 };
  return { op: "deal", inputs: [count], pot, label, ...sized(span, count.low, count.high) };
}

/** Bounds for one pool that is made from these: `add` says how theirs combine at the low and at the high end. */
function combined(
  parts: readonly Roll[],
  below: typeof lowestOf,
  above: typeof highestOf,
): Omit<Pool, "op" | "inputs"> {
  const all = parts.map((part) => (isPool(part) ? part : sized(part, 1, 1)));
  const filled = all.filter(({ most }) => most > 0);
  return {
    low: lowestOf(filled.map(({ low }) => low)),
    high: highestOf(filled.map(({ high }) => high)),
    fewest: below(all.map(({ fewest }) => fewest)),
    most: above(all.map(({ most }) => most)),
    floor: below(all.map(({ floor }) => floor)),
    ceiling: above(all.map(({ ceiling }) => ceiling)),
  };
}

/** One pool of all these pools and single values. */
export function joined(parts: readonly Roll[]): Pool {
  const inputs = parts.flatMap((part) => (part.op === "join" ? part.inputs : isPool(part) && !part.most ? [] : part));
  const [first] = inputs;
  return inputs.length === 1 && isPool(first) ? first : { op: "join", inputs, ...combined(inputs, total, total) };
}

export const asPool = (roll: Roll): Pool => (isPool(roll) ? roll : joined([roll]));

/** The pool at `index`, counting from 0. */
export function eitherPool(index: Roll, options: readonly Pool[]): Pool {
  const reachable = options.slice(index.low, index.high + 1);
  return { op: "either", inputs: [index, ...reachable], ...combined(reachable, lowestOf, highestOf) };
}

/** The body's result for each member of one pool, or for each pair of two, highest with highest. */
export function eachOf(pools: readonly Pool[], body: Body, outer: readonly Roll[]): Pool {
  const [fewest, most] = [lowestOf(pools.map((it) => it.fewest)), lowestOf(pools.map((it) => it.most))];
  const op = pools.length > 1 ? "pairs" : "each";
  return { op, inputs: [...pools, ...outer], body, ...sized(body.roll, fewest, most) };
}

export const kept = (pool: Pool, test: Test, value: Roll): Pool => ({
  op: "keep",
  inputs: [pool, value],
  test,
  ...sized(pool, 0, pool.most),
});

export const cancelled = (pool: Pool, test: Test, others: Pool): Pool => ({
  op: "cancel",
  inputs: [pool, others],
  test,
  ...sized(pool, Math.max(0, pool.fewest - others.most), pool.most),
});

export function sliced(pool: Pool, count: Roll, fromTop: boolean, keeps: boolean): Pool {
  const [fewest, most] = keeps
    ? [Math.min(pool.fewest, count.low), Math.min(pool.most, count.high)]
    : [Math.max(0, pool.fewest - count.high), Math.max(0, pool.most - count.low)];
  return { op: "slice", inputs: [pool, count], fromTop, keeps, ...sized(pool, fewest, most) };
}

export const setsOf = (pool: Pool): Pool => ({
  op: "sets",
  inputs: [pool],
  ...sized({ low: 1, high: Math.max(1, pool.most) }, Math.min(1, pool.fewest), pool.most),
  most: Math.min(pool.most, pool.high - pool.low + 1),
  floor: pool.fewest,
  ceiling: pool.most,
});

export function totalOf(pool: Pool): Roll {
  // Equal bounds leave one value, whatever is thrown.
  if (pool.floor === pool.ceiling) return asRoll(pool.floor);
  if (pool.op === "join" && pool.inputs.length === 1) return sum(...pool.inputs);
  return { op: "total", inputs: [pool], low: wholeValue(pool.floor), high: wholeValue(pool.ceiling) };
}

/** Each member, from the highest down. One that is not there is below all the pool's values. */
export const ranksOf = (pool: Pool): Roll[] =>
  Array.from({ length: pool.most }, (_, place) => {
    const low = pool.low - Number(place >= pool.fewest);
    return { op: "ranked", inputs: [pool], place, low, high: pool.high };
  });

/** The same pool as single values, so that a loop's body can read it through its slots. */
export function laidOut(pool: Pool, ranks?: readonly Roll[]): Pool {
  if (pool.op === "join" && !ranks)
    return { ...pool, inputs: pool.inputs.map((part) => (isPool(part) ? laidOut(part) : part)) };
  const members = ranks ?? ranksOf(pool);
  const { low, high, fewest, most, floor, ceiling } = pool;
  const bounds = { low, high, fewest, most, floor, ceiling };
  if (fewest === most) return { op: "join", inputs: members, ...bounds };
  return { ...kept(joined(members), [false, true, true], asRoll(low)), ...bounds };
}

/** The members of a pool that no throw can change, or undefined. */
export function fixedMembers(pool: Pool): number[] | undefined {
  if (pool.op !== "join" || pool.inputs.some(({ op }) => op !== "constant")) return undefined;
  return pool.inputs.map(({ low }) => low);
}

/** Roughly how many steps one trial takes, once its loops are written out. */
export function effortOf(roots: readonly Roll[]): number {
  const sorting = (pool: Roll): number => (isPool(pool) ? pool.most * (1 + Math.log2(1 + pool.most) ** 2 / 2) : 0);
  const effort = (node: Roll): number => {
    const [first, second] = node.inputs;
    if (node.op === "chain") return first.high * effortOf([node.body.roll]);
    if (node.op === "total") return (first as Pool).most;
    // The ranks of a pool share one sorting.
    if (node.op === "ranked" && node.place === 0) return sorting(first);
    if (!isPool(node)) return node.op === "weighted" ? 20 : Math.max(1, node.inputs.length - 1);
    if (node.op === "each") return node.most * effortOf([node.body.roll]);
    if (node.op === "pairs") return node.most * effortOf([node.body.roll]) + sorting(first) + sorting(second);
    if (node.op === "cancel") return 5 * (first as Pool).most * (second as Pool).most;
    if (node.op === "deal") return 4 * node.most * node.pot.filter(Boolean).length;
    if (node.op === "dice") return node.most * (1 + effort(node.die));
    if (node.op === "either") return node.most * node.inputs.length;
    if (node.op === "sets") return 2 * sorting(first);
    return node.op === "slice" ? sorting(first) : node.most;
  };
  return total(nodesOf(roots).map(effort));
}
