import { isPool, type Loop, type Pool, type Roll } from "../../roll/nodes.js";
import { type Givens, outerValues } from "./givens.js";
import { type Decided, type Hand, handOf, matchesIn } from "./hands.js";
import { Numbering } from "./numbering.js";
import { Futures } from "./steps.js";

const COST_OF_A_MEMBER = 20;

/**
 * Numbers all that a stage's odds depend on, once the values that it reads are certain. Of a loop over known members,
 * only the odds of what they become count: when lone dice are rerolled, 6, 6, 2 and 6, 6, 5 are one situation.
 */
export class Situations {
  private readonly numbering = new Numbering();
  private readonly futures = new Futures();
  private readonly loops: { readonly loop: Loop; readonly over: Hand }[] = [];
  /** What the other pools read. */
  private readonly reads: Roll[] = [];
  private givens!: Givens;

  /** Each pool comes before its uses. */
  constructor(pools: readonly Pool[], tallies: readonly Roll[]) {
    const hands = new Map<Roll, Hand | undefined>();
    const known = (input: Roll): Hand | Decided | undefined =>
      isPool(input) ? hands.get(input) : { cost: 0, value: () => this.givens.oddsOf(input).low };
    for (const pool of pools) {
      const inputs = pool.inputs.map(known);
      hands.set(pool, inputs.every(Boolean) ? handOf(pool, inputs as (Hand | Decided)[], undefined) : undefined);
    }
    const needed = new Set(tallies.flatMap(({ inputs }) => inputs));
    for (const node of needed) {
      const over = (node.op === "each" || node.op === "matching") && hands.get(node.inputs[0]);
      if (over) this.loops.push({ loop: node, over });
      else if (!isPool(node)) this.reads.push(node);
      else for (const input of node.inputs) needed.add(input);
    }
  }

  numberOf(givens: Givens): number {
    this.givens = givens;
    const situation: number[] = [];
    for (const input of this.reads) situation.push(givens.oddsOf(input).low);
    for (const { loop, over } of this.loops) {
      const futures = this.futuresOf(loop, over.members());
      givens.budget.spend(over.cost + COST_OF_A_MEMBER * futures.length);
      situation.push(futures.length, ...futures);
    }
    return this.numbering.numberOf(situation);
  }

  private futuresOf(loop: Loop, members: readonly number[]): number[] {
    const matches = loop.op === "matching" ? matchesIn(members) : undefined;
    const values = [0, ...(matches ? [0] : []), ...outerValues(loop, 1, this.givens)];
    const futures: number[] = [];
    for (let at = 0; at < members.length; at++) {
      values[0] = members[at];
      if (matches) values[1] = matches[at];
      const isSame = at > 0 && members[at] === members[at - 1];
      futures.push(isSame ? futures[at - 1] : this.futures.numberOf(this.givens.run(loop.body, values)));
    }
    return futures.sort((a, b) => a - b);
  }
}
