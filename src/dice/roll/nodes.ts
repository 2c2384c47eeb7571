// What a roll is made of. `roll.ts` and `pool.ts` build these nodes, and the engines read them.

interface Node {
  readonly inputs: readonly Roll[];
  /** No value lies outside these bounds, though not every value inside them need occur. */
  readonly low: number;
  readonly high: number;
}

/** A draw without replacement. After each chit, the next state is `steps[n][state * pot.length + kind]`. */
export interface Draw extends Node {
  readonly op: "draw";
  readonly label: string;
  readonly pot: readonly number[];
  readonly steps: readonly (readonly number[])[];
}

/** A function of one or two rolls, listed row by row from their lowest values. */
export interface LookUp extends Node {
  readonly op: "table";
  readonly values: readonly number[];
}

/** A die with a chance for each value from `low` up. */
export interface Weighted extends Node {
  readonly op: "weighted";
  readonly label: string;
  readonly weights: readonly number[];
}

/**
 * A roll that is made again and again, with fresh dice each time. It sees the graph around it only through its slots:
 * first the loop's own values, and then one for each of the loop's last inputs.
 */
export interface Body {
  readonly slots: readonly Roll[];
  readonly roll: Roll;
}

/**
 * Inputs: how many times, the first value, and what the body reads. Each result is the body's next value.
 * To carry more than one, the first value and the body's result are `several`, and the chain is read with `nth`.
 */
export interface Chain extends Node {
  readonly op: "chain";
  readonly body: Body;
}

/** The member of a pool at some place from the highest, which is 0. Without one, a value below all the pool's. */
export interface Ranked extends Node {
  readonly op: "ranked";
  readonly place: number;
}

/** One of the values of a chain that carries several, from 0. */
export interface Nth extends Node {
  readonly op: "nth";
  readonly place: number;
}

/** Whether a value passes when it is below, equal to, or above another. */
export type Test = readonly [below: boolean, equal: boolean, above: boolean];

/** Faces from `from` to `to` add a die to the pool, until one die has been thrown `throws` times. */
export interface Explosion {
  readonly from: number;
  readonly to: number;
  readonly throws: number;
}

/** Unordered values. `low` and `high` bound each member. */
interface Members extends Node {
  /** Bounds on how many members there are, and on their total. */
  readonly fewest: number;
  readonly most: number;
  readonly floor: number;
  readonly ceiling: number;
}

/** Each comment gives the inputs. */
export type Pool = Members &
  // how many; `die` is a pattern for each of them, and no part of the graph
  (
    | { readonly op: "dice"; readonly die: Roll; readonly explosion?: Explosion }
    // how many are taken from a pot that holds `pot[value - low]` of each value
    | { readonly op: "deal"; readonly label: string; readonly pot: readonly number[] }
    // join: pools and single values. either: an index, and a pool for each of its values. sets: a pool
    | { readonly op: "join" | "either" | "sets" }
    // a pool, or two for pairs, and then what the body reads
    | { readonly op: "each" | "pairs"; readonly body: Body }
    // the same as each, but the body's second slot holds how many members equal its first. Only exact odds make one.
    | { readonly op: "matching"; readonly body: Body }
    // a pool, and the value or the pool that its members are tested against
    | { readonly op: "keep" | "cancel"; readonly test: Test }
    // a pool, and how many of its highest or lowest are kept or dropped
    | { readonly op: "slice"; readonly fromTop: boolean; readonly keeps: boolean }
  );

export type Loop = Pool & { readonly body: Body };

/** A graph of dice and arithmetic, as plain data. A die that is used twice in the graph is thrown once. */
export type Roll =
  | (Node & { readonly op: "constant" | "sum" | "product" | "highest" | "lowest" | "beats" | "pick" })
  | (Node & { readonly op: "slot" | "total" | "several" })
  | (Node & { readonly op: "die"; readonly label: string; readonly ofFormula?: true })
  | Weighted
  | LookUp
  | Draw
  | Chain
  | Nth
  | Ranked
  | Pool;

export const isPool = (node: Roll): node is Pool => "most" in node;

export const passes = (test: Test, value: number, other: number): boolean => test[1 + Math.sign(value - other)];

/** Every node under the roots, once each, with inputs before their users and otherwise from left to right. */
export function nodesOf<T extends { readonly inputs: readonly T[] }>(roots: readonly T[]): T[] {
  const seen = new Set<T>();
  const order: T[] = [];
  // A loop that is written out makes a graph too deep for recursion.
  const trail: { node?: T; inputs: readonly T[]; next: number }[] = [{ inputs: roots, next: 0 }];
  while (trail.length > 0) {
    const last = trail[trail.length - 1];
    const input = last.inputs[last.next++];
    if (!input) {
      trail.pop();
      if (last.node) order.push(last.node);
    } else if (!seen.has(input)) {
      seen.add(input);
      trail.push({ node: input, inputs: input.inputs, next: 0 });
    }
  }
  return order;
}

/** The roots of a new graph, in which `change` gives each node from the old one and its new inputs. */
export function rebuilt(roots: readonly Roll[], change: (node: Roll, inputs: Roll[]) => Roll): Roll[] {
  const made = new Map<Roll, Roll>();
  const newOf = (node: Roll): Roll => made.get(node) as Roll;
  for (const node of nodesOf(roots)) made.set(node, change(node, node.inputs.map(newOf)));
  return roots.map(newOf);
}
