import { cached } from "../../core/lists.js";
import { Budget } from "../odds/budget.js";
import {
  blank,
  certain,
  dieOdds,
  drawOdds,
  isCertain,
  keptPossible,
  mixIn,
  mixOf,
  type Odds,
  pairUp,
  tableEntry,
} from "../odds/odds.js";
import type { Body, Chain, LookUp } from "../roll/nodes.js";
import type { Measures, Roll } from "../roll/roll.js";
import { Decisions, tabled } from "./decided.js";
import { COST_OF_A_VISIT, isJoin, type Join, joined, oddsOfBeating } from "./pairs.js";
import { type Givens, outerValues } from "./pools/givens.js";
import { type Decided, type DecidedBody, readFromHands } from "./pools/hands.js";
import { Numbering } from "./pools/numbering.js";
import type { Stage } from "./pools/stages.js";
import { chainOdds, stepped } from "./pools/totals.js";
import type { Outcome } from "./pools/walk.js";
import { nthOdds, type Outcomes, outcomesIn, sharedOutcomes, sideBySide, stepOfSeveral } from "./several.js";
import { type Cluster, clustersOf, findSharing, isShared, type Part } from "./sharing.js";

const COST_OF_A_VALUE = 40;
const ZERO = certain(0);

/** For a long sum that depends on one shared value: its odds for each such value. Measures of one roll share it. */
type Memory = Map<Part["roll"], { readonly need: Part["roll"]; readonly odds: Map<number, Odds> }>;

const LONG = 3;

const times = (a: number, b: number): number => (a * b) | 0;
const entriesOf =
  (table: LookUp) =>
  (a: number, b: number): number =>
    tableEntry(table, a, b);

/** Only a formula makes these. */
const FORMULA_OPS = new Set(["stage", "chain", "weighted", "slot", "several"]);

/** Its value is the number of a list, which means nothing to another solver. */
const isList = (roll: Part["roll"]): boolean =>
  roll.op === "several" || (roll.op === "chain" && roll.body.roll.op === "several");

/** Fixes each shared value in turn; what remains is independent, and is convolved. */
class Solver {
  private readonly parts: readonly Part[];
  /** By part: the fixed value of a shared part, or the odds of one that depends on none. */
  private readonly fixed: number[];
  private readonly settled: (Odds | undefined)[];
  private readonly decisions: Decisions;
  /** The part that is each slot, or -1. */
  private readonly slots: readonly number[];
  /** Set when it is the body of a loop and throws no dice. */
  private readonly asBody: DecidedBody | undefined;
  private readonly bodies = new Map<Body, Solver>();
  private readonly steps = new Map<Body, Outcomes>();
  /** The lists of values that loops carry, and those that the root comes to when it is several values. */
  private lists: Numbering | undefined;
  private results: Numbering | undefined;
  /** Only a formula's dice can be so many that a chance falls below what a computer holds. */
  private readonly canFade: boolean;

  constructor(
    { roll, slots }: Body,
    private readonly budget: Budget,
    private readonly memory: Memory,
  ) {
    const parts = findSharing(roll);
    this.parts = parts.some((part) => part.roll.op === "ranked") ? findSharing(readFromHands(roll)) : parts;
    this.fixed = new Array(this.parts.length).fill(0);
    this.settled = new Array(this.parts.length).fill(undefined);
    this.slots = slots.map((slot) => this.parts.findIndex((part) => part.roll === slot));
    this.canFade = parts.some((part) => FORMULA_OPS.has(part.roll.op) || "ofFormula" in part.roll);
    // Decided parts cost less, and the line between exact and simulated must not move for the games' own rolls.
    this.decisions = new Decisions(
      this.canFade ? this.parts : [],
      this.fixed,
      budget,
      (body) => this.solverOf(body).asBody,
    );
    const root = slots.length > 0 ? this.decisions.whole.at(-1) : undefined;
    this.asBody = root && tabled(this.bodyFrom(root), slots, budget);
  }

  /** The root's odds, with these values in the slots. */
  run(values: readonly number[]): Odds {
    this.fill(values);
    return this.input(this.parts[this.parts.length - 1]);
  }

  /** The same for a root that is several values. Numbering them afresh keeps their odds short. */
  outcomes(values: readonly number[]): Outcome[] {
    this.fill(values);
    this.results = new Numbering();
    return outcomesIn(this.workOut(this.parts[this.parts.length - 1]), this.results);
  }

  private numbering(roll: Roll): Numbering {
    this.lists ??= new Numbering();
    return (roll === this.parts[this.parts.length - 1].roll && this.results) || this.lists;
  }

  private fill(values: readonly number[]): void {
    const { slots, fixed } = this;
    for (let at = 0; at < slots.length; at++) if (slots[at] >= 0) fixed[slots[at]] = values[at];
  }

  private bodyFrom(root: Decided): DecidedBody {
    const valueFor = (values: readonly number[]): number => {
      this.fill(values);
      return root.value();
    };
    return { cost: root.cost + this.slots.length, valueFor };
  }

  private solverOf(body: Body): Solver {
    return cached(this.bodies, body, () => new Solver(body, this.budget, this.memory));
  }

  private solve(part: Part): Odds {
    const known = this.settled[part.order];
    if (known) return known;
    const decided = this.decisions.whole[part.order];
    if (decided) return this.decide(decided);
    const odds = part.needs.length === 1 && part.inputs.length >= LONG ? this.recall(part) : this.workOut(part);
    if (this.canFade) keptPossible(odds);
    if (part.needs.length === 0) this.settled[part.order] = odds;
    return odds;
  }

  private decide({ cost, value }: Decided): Odds {
    this.budget.spend(COST_OF_A_VALUE + cost);
    return certain(value());
  }

  private workOut(part: Part): Odds {
    return part.shared.length ? this.withSharing(part) : this.combine(part.roll, part.inputs);
  }

  private recall(part: Part): Odds {
    const [need] = part.needs;
    const known = cached(this.memory, part.roll, () => ({ need: need.roll, odds: new Map<number, Odds>() }));
    if (known.need !== need.roll || isList(need.roll) || isList(part.roll)) return this.workOut(part);
    return cached(known.odds, this.input(need).low, () => this.workOut(part));
  }

  private withSharing(part: Part): Odds {
    const { op } = part.roll;
    part.clusters ??= clustersOf(part, isJoin(op));
    const odds = part.clusters.map((cluster) => this.enumerate(part, cluster, 0, new Map()));
    return isJoin(op) ? odds.reduce((a, b) => this.join(op, a, b)) : odds[0];
  }

  /** `known` holds the odds from some depth on, by the few earlier values that still matter there. */
  private enumerate(owner: Part, cluster: Cluster, depth: number, known: Map<string, Odds>): Odds {
    if (depth === cluster.shared.length) {
      const decided = cluster.inputs.length === owner.inputs.length && this.decisions.given[owner.order];
      return decided ? this.decide(decided) : this.combine(owner.roll, cluster.inputs);
    }
    const key = this.keyOf(depth, cluster.live[depth]);
    const before = key && known.get(key);
    if (before) return before;

    this.budget.goDeeper();
    const shared = cluster.shared[depth];
    const odds = this.solve(shared);
    const branches: Odds[] = [];
    const chances: number[] = [];
    for (let i = 0; i < odds.weights.length; i++) {
      if (odds.weights[i] === 0) continue;
      this.fixed[shared.order] = odds.low + i;
      branches.push(this.enumerate(owner, cluster, depth + 1, known));
      chances.push(odds.weights[i]);
    }
    this.budget.comeBack();
    const mix = mixOf(branches, chances, this.budget);
    if (key) known.set(key, mix);
    return this.canFade ? keptPossible(mix) : mix;
  }

  private keyOf(depth: number, live: readonly Part[] | undefined): string | undefined {
    return live?.reduce((text, part) => `${text} ${this.fixed[part.order]}`, `${depth}`);
  }

  private input(part: Part): Odds {
    return isShared(part) ? certain(this.fixed[part.order]) : this.solve(part);
  }

  private givens(inputs: readonly Part[]): Givens {
    const { budget } = this;
    const odds = new Map(inputs.map((part) => [part.roll, this.input(part)]));
    budget.spend(30 * inputs.length);
    return {
      budget,
      oddsOf: (input) => odds.get(input) as Odds,
      isSure: (body) => this.solverOf(body).asBody !== undefined,
      run: (body, values) => this.solverOf(body).run(values),
    };
  }

  private combine(roll: Part["roll"], inputs: readonly Part[]): Odds {
    this.budget.spend(COST_OF_A_VISIT);
    switch (roll.op) {
      case "constant":
      case "die":
      case "weighted":
        return dieOdds(roll);
      case "draw":
        return drawOdds(roll);
      case "stage":
        return roll.odds(this.givens(inputs));
      case "total":
      case "ranked":
        return (inputs[0].roll as Stage).read(roll, this.input(inputs[0]));
      case "chain":
        return isList(roll) ? this.chainOfSeveral(roll, this.givens(inputs)) : chainOdds(roll, this.givens(inputs));
      case "several": {
        const all = inputs.map((input) => this.input(input));
        return sideBySide(all, this.numbering(roll), this.budget);
      }
      case "nth":
        return nthOdds(this.input(inputs[0]), this.numbering(roll), roll.place, this.budget);
      case "beats":
        return oddsOfBeating(this.input(inputs[0]), this.input(inputs[1]), this.budget);
      case "product":
        return this.pair(roll, inputs, times);
      case "table":
        return this.pair(roll, inputs, entriesOf(roll));
      case "pick":
        return this.pick(roll, inputs);
      case "sum":
      case "highest":
      case "lowest": {
        let odds = this.input(inputs[0]);
        for (let i = 1; i < inputs.length; i++) odds = this.join(roll.op, odds, this.input(inputs[i]));
        return odds;
      }
      default:
        throw new Error(`a ${roll.op} has no odds of its own`);
    }
  }

  private chainOfSeveral(chain: Chain, givens: Givens): Odds {
    const [times, start] = chain.inputs.slice(0, 2).map((input) => givens.oddsOf(input));
    const outer = outerValues(chain, 2, givens);
    const next = cached(this.steps, chain.body, () => outcomesOf(chain.body, this.budget));
    const step = stepOfSeveral((values) => next([...values, ...outer]), this.numbering(chain), this.budget);
    return stepped(start, times, step, this.budget);
  }

  private pick(roll: Roll, inputs: readonly Part[]): Odds {
    const { low, weights } = this.input(inputs[0]);
    const options: Odds[] = [];
    const chances: number[] = [];
    for (let at = 0; at < weights.length; at++) {
      if (weights[at] === 0) continue;
      options.push(this.input(inputs[1 + low + at - roll.inputs[0].low]));
      chances.push(weights[at]);
    }
    return mixOf(options, chances, this.budget);
  }

  private pair({ low, high }: Roll, inputs: readonly Part[], read: (a: number, b: number) => number): Odds {
    const a = this.input(inputs[0]);
    const b = inputs.length > 1 ? this.input(inputs[1]) : ZERO;
    if (isCertain(a) && isCertain(b)) return certain(read(a.low, b.low));
    this.budget.spend(a.weights.length * b.weights.length * 4 + high - low);
    return pairUp(a, b, low, high, read);
  }

  private join(op: Join, a: Odds, b: Odds): Odds {
    const odds = joined(op, a, b, this.budget);
    return this.canFade && !(isCertain(a) && isCertain(b)) ? keptPossible(odds) : odds;
  }
}

/** The chance of every value of a roll, over the whole of its bounds. */
export function exactOdds(roll: Roll, memory: Memory = new Map(), budget = new Budget()): Odds {
  const odds = blank(roll.low, roll.high);
  mixIn(odds, new Solver({ roll, slots: [] }, budget, memory).run([]), 1);
  return odds;
}

/** For a body of several values. Slots that lead to the same throws get the very same list. */
export const outcomesOf = (body: Body, budget: Budget): Outcomes =>
  sharedOutcomes(body, (part) => {
    const solver = new Solver(part, budget, new Map());
    return (values) => solver.outcomes(values);
  });

export function exactMeasures(measures: Measures, known: Readonly<Record<string, Odds>> = {}): Record<string, Odds> {
  const memory: Memory = new Map();
  return Object.fromEntries(
    Object.entries(measures).map(([name, roll]) => [
      name,
      Object.hasOwn(known, name) ? known[name] : exactOdds(roll, memory),
    ]),
  );
}
