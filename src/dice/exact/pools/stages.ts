import { cached, distinct, groupBy } from "../../../core/lists.js";
import type { Budget } from "../../odds/budget.js";
import { blank, certain, isCertain, type Odds } from "../../odds/odds.js";
import { isPool, nodesOf, type Pool, type Roll } from "../../roll/nodes.js";
import type { Givens } from "./givens.js";
import { Numbering } from "./numbering.js";
import { Situations } from "./situations.js";
import { isPlain, totalOdds } from "./totals.js";
import { jointOdds, type Outcome } from "./walk.js";
import { poolsUnder } from "./wiring.js";

/*
 * Tallies of the same dice are not independent, so they are worked out together, as one shared value that stands for
 * all of them. When one tally feeds another, as in `count(p == max(p))`, the second is a later stage: its odds are the
 * joint odds of both, narrowed to what the first came to.
 */

const COST_OF_A_POOL = 100;

const isTally = ({ op }: Roll): boolean => op === "total" || op === "ranked";

/** Whether a pool can take this input's odds as they are. Otherwise it must be told one value at a time. */
const takesOdds = ({ op }: Pool): boolean => op === "dice" || op === "deal" || op === "join";

export class Stage {
  readonly op = "stage";
  /** What its pools read, and then the tallies of earlier stages. */
  readonly inputs: readonly Roll[];
  /** Those of its inputs that must be certain. */
  readonly pinned: readonly Roll[];
  /** Each before its uses. */
  readonly pools: readonly Pool[];
  private readonly reads: readonly Roll[];
  private readonly outcomes = new Numbering();
  private readonly known = new Map<number, Map<string, Odds>>();
  private situations: Situations | undefined;
  private readonly isPlainTotal: boolean;

  constructor(
    readonly tallies: readonly Roll[],
    private readonly earlier: readonly Roll[],
  ) {
    this.pools = poolsUnder([...earlier, ...tallies]);
    const reads = this.pools.flatMap((pool) =>
      pool.inputs.filter((input) => !isPool(input)).map((input) => ({ input, pool })),
    );
    const byInput = [...groupBy(reads, ({ input }) => input)];
    const pinned = byInput.filter(([, uses]) => uses.length > 1 || !takesOdds(uses[0].pool));
    this.reads = byInput.map(([input]) => input);
    this.inputs = distinct([...this.reads, ...earlier]);
    this.pinned = [...pinned.map(([input]) => input), ...earlier];
    this.isPlainTotal =
      tallies.length + earlier.length === 1 && tallies[0].op === "total" && isPlain(tallies[0].inputs[0]);
  }

  /** With several tallies, the value is the number of their outcome. With one it is that tally's own. */
  odds(givens: Givens): Odds {
    const byEarlier = this.reads.every((input) => isCertain(givens.oddsOf(input)))
      ? cached(this.known, this.situationIn(givens), () => this.workOut(givens))
      : this.workOut(givens);
    return byEarlier.get(this.earlier.map((tally) => givens.oddsOf(tally).low).join()) as Odds;
  }

  /** One tally's odds, from the stage's. */
  read(tally: Roll, odds: Odds): Odds {
    return this.tallies.length > 1 ? certain(this.outcomes.lists[odds.low][this.tallies.indexOf(tally)]) : odds;
  }

  /** The same for a value that is certain. */
  reader(tally: Roll, own: () => number): () => number {
    const [{ lists }, at] = [this.outcomes, this.tallies.indexOf(tally)];
    return this.tallies.length > 1 ? () => lists[own()][at] : own;
  }

  /** The stage's value, from those of its tallies. */
  numberOf(values: readonly number[]): number {
    return this.tallies.length > 1 ? this.outcomes.numberOf(values) : values[0];
  }

  private situationIn(givens: Givens): number {
    // A stage that reads only constants has one situation.
    if (this.reads.every(({ op }) => op === "constant")) return 0;
    this.situations ??= new Situations(this.pools, [...this.earlier, ...this.tallies]);
    return this.situations.numberOf(givens);
  }

  private workOut(givens: Givens): Map<string, Odds> {
    const { earlier, tallies } = this;
    givens.budget.spend(COST_OF_A_POOL * this.pools.length);
    if (this.isPlainTotal) return new Map([["", totalOdds(tallies[0].inputs[0], givens)]]);
    const outcomes = jointOdds([...earlier, ...tallies], givens);
    if (earlier.length === 0) return new Map([["", this.oddsOf(outcomes, givens.budget)]]);
    const byEarlier = groupBy(outcomes, ({ values }) => values.slice(0, earlier.length).join());
    return new Map([...byEarlier].map(([key, alike]) => [key, this.oddsOf(alike, givens.budget)]));
  }

  /** Given that one of these outcomes came about. */
  private oddsOf(outcomes: readonly Outcome[], budget: Budget): Odds {
    const numbers: number[] = [];
    let all = 0;
    for (const { values, chance } of outcomes) {
      numbers.push(this.numberOf(this.earlier.length ? values.slice(this.earlier.length) : values));
      all += chance;
    }
    const odds = blank(
      numbers.reduce((a, b) => Math.min(a, b)),
      numbers.reduce((a, b) => Math.max(a, b)),
    );
    budget.spend(odds.weights.length);
    for (let at = 0; at < numbers.length; at++) odds.weights[numbers[at] - odds.low] += outcomes[at].chance / all;
    return odds;
  }
}

/** The stage of each tally under a root. */
export function stagesOf(root: Roll): Map<Roll, Stage> {
  const nodes = nodesOf([root]);
  const leaders = new Map<Roll, Roll>();
  const leaderOf = (node: Roll): Roll => (leaders.has(node) ? leaderOf(leaders.get(node) as Roll) : node);
  // How many tallies lie on the longest way down from each node. Those at one depth cannot feed each other.
  const depths = new Map<Roll, number>();
  for (const node of nodes) {
    const below = node.inputs.reduce((most, input) => Math.max(most, depths.get(input) as number), 0);
    depths.set(node, below + Number(isTally(node)));
    for (const pool of node.inputs.filter(isPool)) {
      if (leaderOf(pool) !== leaderOf(node)) leaders.set(leaderOf(node), leaderOf(pool));
    }
  }

  const stages = new Map<Roll, Stage>();
  const depthOf = (tally: Roll): number => depths.get(tally) as number;
  for (const related of groupBy(nodes.filter(isTally), leaderOf).values()) {
    for (const [depth, tallies] of groupBy(related, depthOf)) {
      const stage = new Stage(
        tallies,
        related.filter((tally) => depthOf(tally) < depth),
      );
      for (const tally of tallies) stages.set(tally, stage);
    }
  }
  return stages;
}
