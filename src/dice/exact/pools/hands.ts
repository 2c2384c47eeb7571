import { isPool, nodesOf, type Pool, passes, type Roll, rebuilt, type Test } from "../../roll/nodes.js";
import { laidOut, ranksOf } from "../../roll/pool.js";

// Pools whose members are all known, as they are once a sorted hand has been fixed. They are plain lists.

const COST_OF_A_POOL = 40;
const COST_OF_A_MEMBER = 8;

/** A value that needs no dice thrown. */
export interface Decided {
  /** At most, for the budget. */
  readonly cost: number;
  readonly value: () => number;
}

/** A loop's body, if it throws no dice. */
export interface DecidedBody {
  readonly cost: number;
  valueFor(values: readonly number[]): number;
}

export interface Hand {
  readonly cost: number;
  members(): number[];
}

const highestFirst = (hand: Hand): number[] => hand.members().sort((a, b) => b - a);

function cancelled(left: number[], test: Test, others: readonly number[]): number[] {
  for (const other of others) {
    const at = left.findIndex((value) => passes(test, value, other));
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

function sizesOfSets(sorted: readonly number[]): number[] {
  const sizes: number[] = [];
  for (let at = 0; at < sorted.length; at++) {
    if (sorted[at] === sorted[at - 1]) sizes[sizes.length - 1]++;
    else sizes.push(1);
  }
  return sizes;
}

/** For each member, how many are equal to it. */
export const matchesIn = (members: readonly number[]): number[] =>
  members.map((member) => members.reduce((count, other) => count + Number(other === member), 0));

/** The body for each member or pair. Equal members often come in a row, and give the same. */
function looped(body: DecidedBody, lists: readonly number[][], outer: readonly Decided[]): number[] {
  const values = lists.length > 1 ? [0, 0] : [0];
  for (const { value } of outer) values.push(value());
  const [first, second = first] = lists;
  const results: number[] = [];
  for (let at = 0; at < first.length && at < second.length; at++) {
    const isSame = at > 0 && values[0] === first[at] && values[lists.length - 1] === second[at];
    values[0] = first[at];
    values[lists.length - 1] = second[at];
    results.push(isSame ? results[at - 1] : body.valueFor(values));
  }
  return results;
}

function listerOf(pool: Pool, inputs: readonly (Hand | Decided)[], body: DecidedBody): Hand["members"] {
  const [hands, values] = [inputs as readonly Hand[], inputs as readonly Decided[]];
  switch (pool.op) {
    case "join":
      return () => {
        const members: number[] = [];
        for (const input of inputs) {
          if ("value" in input) members.push(input.value());
          else members.push(...input.members());
        }
        return members;
      };
    case "either":
      return () => hands[1 + values[0].value() - pool.inputs[0].low].members();
    case "each": {
      const outer = values.slice(1);
      return () => looped(body, [hands[0].members()], outer);
    }
    case "matching":
      return () => {
        const members = hands[0].members();
        return looped(body, [members, matchesIn(members)], values.slice(1));
      };
    case "pairs":
      return () => looped(body, [highestFirst(hands[0]), highestFirst(hands[1])], values.slice(2));
    case "keep":
      return () => {
        const other = values[1].value();
        return hands[0].members().filter((value) => passes(pool.test, value, other));
      };
    case "cancel":
      return () => cancelled(highestFirst(hands[0]), pool.test, highestFirst(hands[1]));
    case "sets":
      return () => sizesOfSets(highestFirst(hands[0]));
    case "slice":
      return () => {
        const sorted = pool.fromTop ? highestFirst(hands[0]) : highestFirst(hands[0]).reverse();
        return pool.keeps ? sorted.slice(0, values[1].value()) : sorted.slice(values[1].value());
      };
    default:
      return () => new Array(values[0].value()).fill(pool.low);
  }
}

/** Undefined when the pool throws dice of its own. */
export function handOf(
  pool: Pool,
  inputs: readonly (Hand | Decided)[],
  body: DecidedBody | undefined,
): Hand | undefined {
  if (pool.op === "deal" || (pool.op === "dice" && pool.low < pool.high) || ("body" in pool && !body)) return undefined;
  if (pool.op === "dice" && pool.explosion) return undefined;
  const read = pool.inputs.reduce((members, input) => members + (isPool(input) ? input.most : 0), 0);
  const steps = ["cancel", "matching"].includes(pool.op)
    ? read * read
    : ["slice", "sets", "pairs"].includes(pool.op)
      ? 4 * read
      : read;
  const own = COST_OF_A_POOL + COST_OF_A_MEMBER * (steps + pool.most) + pool.most * (body?.cost ?? 0);
  return {
    cost: inputs.reduce((sum, { cost }) => sum + cost, own),
    members: listerOf(pool, inputs, body as DecidedBody),
  };
}

/** A total or a rank of such a pool. */
export function tallyOf(tally: Roll, hand: Hand): Decided {
  const { low, most } = tally.inputs[0] as Pool;
  const cost = hand.cost + 4 * COST_OF_A_MEMBER * (tally.op === "ranked" ? most : 1);
  if (tally.op === "ranked") return { cost, value: () => highestFirst(hand)[tally.place] ?? low - 1 };
  return { cost, value: () => hand.members().reduce((sum, value) => sum + value, 0) };
}

/**
 * A pool that a loop's body reads is fixed as a sorted hand. Every other use of it then reads that hand, where it would
 * otherwise go through all the throws again for each one.
 */
export function readFromHands(root: Roll): Roll {
  const sorted = new Set(nodesOf([root]).flatMap((node) => (node.op === "ranked" ? node.inputs : [])));
  const ranks = new Map<Roll, Roll[]>();
  return rebuilt([root], (node, inputs) => {
    if (node.op === "ranked") return (ranks.get(node.inputs[0]) as Roll[])[node.place];
    const made = inputs.length ? { ...node, inputs } : node;
    if (!sorted.has(node)) return made;
    ranks.set(node, ranksOf(made as Pool));
    return laidOut(made as Pool, ranks.get(node));
  })[0];
}
