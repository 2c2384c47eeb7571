import { cached } from "../../core/lists.js";
import { Budget } from "../odds/budget.js";
import {
  blank,
  certain,
  dieOdds,
  drawOdds,
  isCertain,
  keptPossible,
  lookedUp,
  mixIn,
  mixOf,
  type Odds,
  pairUp,
  tableEntry,
} from "../odds/odds.js";
import type { Body, Chain } from "../roll/nodes.js";
import type { Measures, Roll } from "../roll/roll.js";
import { Decisions, tabled } from "./decided.js";
import { COST_OF_A_VISIT, isJoin, type Join, joined, oddsOfBeating } from "./pairs.js";
import { type Givens, outerValues } from "./pools/givens.js";
import { type Decided, type DecidedBody, readFromHands } from "./pools/hands.js";
import { Matching } from "./pools/matching.js";
import { Numbering } from "./pools/numbering.js";
import type { Stage } from "./pools/stages.js";
import { chainOdds, stepped } from "./pools/totals.js";
import type { Outcome } from "./pools/walk.js";
import { nthOdds, type Outcomes, outcomesIn, sharedOutcomes, sideBySide, stepOfSeveral } from "./several.js";
import { areAlike, type Cluster, clustersOf, findSharing, isShared, onlyStageOf, type Part } from "./sharing.js";

const COST_OF_A_VALUE = 40;
const ZERO = certain(0);

/** For a long sum that depends on one shared value: its odds for each such value. Measures of one roll share it. */
type Memory = Map<Part["roll"], { readonly need: Part["roll"]; readonly odds: Map<number, Odds> }>;

const LONG = 3;

const times = (a: number, b: number): number => (a * b) | 0;

/** Only a formula makes these. */
function isOfFormula({ roll }: Part): boolean {
  const { op } = roll;
  if (op === "die") return roll.ofFormula === true;
  return op === "stage" || op === "chain" || op === "weighted" || op === "slot" || op === "several";
}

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
  private bodies: Map<Body, Solver> | undefined;
  private steps: Map<Body, Outcomes> | undefined;
  /** The lists of values that loops carry, and those that the root comes to when it is several values. */
  private lists: Numbering | undefined;
  private results: Numbering | undefined;
  private byStage: WeakMap<Odds, Outcome[]> | undefined;
  /** Only a formula's dice can be so many that a chance falls below what a computer holds. */
  private readonly canFade: boolean;

  constructor(
    { roll, slots }: Body,
    private readonly budget: Budget,
    private readonly memory: Memory,
  ) {
    const parts = findSharing(roll);
    this.canFade = parts.some(isOfFormula);
    const readsHands = this.canFade && parts.some((part) => part.roll.op === "ranked");
    const decided = (body: Body): DecidedBody | undefined => this.solverOf(body).asBody;
    this.parts = readsHands ? findSharing(readFromHands(new Matching(budget, decided).of(roll))) : parts;
    this.fixed = new Array(this.parts.length).fill(0);
    this.settled = new Array(this.parts.length).fill(undefined);
    this.slots = slots.map((slot) => this.parts.findIndex((part) => part.roll === slot));
    // Decided parts cost less, and the line between exact and simulated must not move for the games' own rolls.
    this.decisions = new Decisions(this.canFade ? this.parts : [], this.fixed, budget, decided, (list) =>
      this.numbering(list),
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
    const root = this.parts[this.parts.length - 1];
    const workOut = (): Outcome[] => {
      this.results = new Numbering();
      return outcomesIn(this.workOut(root), this.results);
    };
    // A stage gives the very same odds in like situations.
    const stage = onlyStageOf(root);
    if (!stage) return workOut();
    this.byStage ??= new WeakMap();
    return cached(this.byStage, this.solve(stage), workOut);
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
    this.bodies ??= new Map();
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
    return cached(known.odds, this.fixed[need.order], () => this.workOut(part));
  }

  private withSharing(part: Part): Odds {
    const { op } = part.roll;
    part.clusters ??= clustersOf(part, isJoin(op));
    const odds = part.clusters.map((cluster) =>
      this.enumerate(part, cluster, 0, cluster.live.some(Boolean) ? new Map() : undefined),
    );
    return isJoin(op) ? odds.reduce((a, b) => this.join(op, a, b)) : odds[0];
  }

  /** `known` holds the odds from some depth on, by the few earlier values that still matter there. */
  private enumerate(owner: Part, cluster: Cluster, depth: number, known?: Map<string, Odds>): Odds {
    if (depth === cluster.shared.length) {
      const decided = cluster.inputs.length === owner.inputs.length && this.decisions.given[owner.order];
      return decided ? this.decide(decided) : this.combine(owner.roll, cluster.inputs);
    }
    const key = this.keyOf(depth, cluster.live[depth]);
    const before = key && known?.get(key);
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
    if (key) known?.set(key, mix);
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
      case "table":
        return this.pair(roll, inputs);
      case "pick":
        return this.pick(roll, inputs);
      case "sum":
      case "highest":
      case "lowest":
        return this.joinAll(roll.op, inputs);
      default:
        throw new Error(`a ${roll.op} has no odds of its own`);
    }
  }

  private chainOfSeveral(chain: Chain, givens: Givens): Odds {
    const [times, start] = chain.inputs.slice(0, 2).map((input) => givens.oddsOf(input));
    const outer = outerValues(chain, 2, givens);
    this.steps ??= new Map();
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

  private pair(roll: Roll, inputs: readonly Part[]): Odds {
    const { low, high } = roll;
    const a = this.input(inputs[0]);
    const b = inputs.length > 1 ? this.input(inputs[1]) : ZERO;
    if (isCertain(a) && isCertain(b))
      return certain(roll.op === "table" ? tableEntry(roll, a.low, b.low) : times(a.low, b.low));
    this.budget.spend(a.weights.length * b.weights.length * 4 + high - low);
    return roll.op === "table" ? lookedUp(roll, a, b) : pairUp(a, b, low, high, times);
  }

  /** In a run of like terms, such as many dice against one score, only the first is worked out. It costs the same. */
  private joinAll(op: Join, inputs: readonly Part[]): Odds {
    const { budget } = this;
    let odds = ZERO;
    let term = ZERO;
    let cost = 0;
    for (let at = 0; at < inputs.length; at++) {
      if (at > 0 && areAlike(inputs[at - 1], inputs[at])) budget.spend(cost);
      else {
        const before = budget.spent;
        term = this.input(inputs[at]);
        cost = budget.spent - before;
      }
      odds = at > 0 ? this.join(op, odds, term) : term;
    }
    return odds;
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
