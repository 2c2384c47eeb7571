import type { Budget } from "../../odds/budget.js";
import { type Body, isPool, type Loop, nodesOf, type Pool, type Roll, rebuilt } from "../../roll/nodes.js";
import type { DecidedBody } from "./hands.js";

/*
 * A loop whose body reads its own pool must list every sorted hand. Most such bodies ask only how many dice match the
 * one in hand, as in `for x in p: count(p == x)`, and a walk over the faces knows that as it passes each.
 */

/** The roll with some of its nodes swapped for others. */
function swapped(root: Roll, swaps: ReadonlyMap<Roll, Roll>): Roll {
  return rebuilt([root], (node, inputs) => swaps.get(node) ?? (inputs.length ? { ...node, inputs } : node))[0];
}

/** Whether a pool in a body is this one from outside, as `laidOut` brings it in. */
function isHandOf(inner: Roll, pool: Roll, outside: (node: Roll) => Roll): boolean {
  if (!isPool(pool)) return outside(inner) === pool;
  if (pool.op === "join") {
    const isAsLong = inner.op === "join" && inner.inputs.length === pool.inputs.length;
    return isAsLong && pool.inputs.every((part, at) => isHandOf(inner.inputs[at], part, outside));
  }
  const [kept, least] = inner.inputs;
  const dropsAbsent =
    inner.op === "keep" && `${inner.test}` === "false,true,true" && least.op === "constant" && least.low === pool.low;
  const ranks = pool.fewest === pool.most ? inner : dropsAbsent ? kept : undefined;
  const isRank = (node: Roll, place: number): boolean =>
    node.op === "ranked" && node.place === place && node.inputs[0] === pool;
  return ranks?.op === "join" && ranks.inputs.length === pool.most && ranks.inputs.map(outside).every(isRank);
}

export class Matching {
  constructor(
    private readonly budget: Budget,
    private readonly decided: (body: Body) => DecidedBody | undefined,
  ) {}

  /** The same roll, in which such loops are told how many match and no longer read the hand. */
  of(root: Roll): Roll {
    let hasChanged = false;
    const [made] = rebuilt([root], (node, inputs) => {
      const copy = inputs.length ? { ...node, inputs } : node;
      const matching = copy.op === "each" && inputs.some(({ op }) => op === "ranked") && this.loopFor(copy);
      hasChanged ||= Boolean(matching);
      return matching || copy;
    });
    return hasChanged ? made : root;
  }

  private loopFor(loop: Loop): Pool | undefined {
    const { slots, roll } = loop.body;
    const pool = loop.inputs[0] as Pool;
    const outside = (node: Roll): Roll => (slots.indexOf(node) > 0 ? loop.inputs[slots.indexOf(node)] : node);
    const counts = nodesOf([roll]).filter(
      ({ op, inputs: [over] }) =>
        op === "total" &&
        over.op === "each" &&
        isHandOf(over.inputs[0], pool, outside) &&
        this.testsForEqual(over, slots[0]),
    );
    const size: Roll = { op: "slot", inputs: [], low: counts[0]?.low ?? 0, high: counts[0]?.high ?? 0 };
    if (counts.some(({ low, high }) => low !== size.low || high !== size.high)) return undefined;
    const body = swapped(roll, new Map(counts.map((count) => [count, size])));
    const read = new Set(nodesOf([body]));
    const others = slots.slice(1).filter((slot) => read.has(slot));
    if (!slots.some((slot) => !read.has(slot) && outside(slot).op === "ranked") || !read.has(size)) return undefined;
    const inputs = [pool, ...others.map(outside)];
    return { ...loop, op: "matching", inputs, body: { roll: body, slots: [slots[0], size, ...others] } };
  }

  /** Whether a loop's body gives 1 for a member that equals this slot and 0 for any other, and reads nothing else. */
  private testsForEqual({ inputs, body }: Loop, slot: Roll): boolean {
    const [member, ...outer] = body.slots;
    const roll = swapped(body.roll, new Map(outer.map((it, at) => [it, inputs[1 + at]])));
    if (nodesOf([roll]).some((node) => node.op === "slot" && node !== member && node !== slot)) return false;
    const test = this.decided({ roll, slots: [member, slot] });
    if (!test) return false;
    for (let a = member.low; a <= member.high; a++) {
      for (let b = slot.low; b <= slot.high; b++) {
        this.budget.spend(test.cost);
        if (test.valueFor([a, b]) !== Number(a === b)) return false;
      }
    }
    return true;
  }
}
