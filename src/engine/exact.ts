import { InputError } from "../core/errors.js";
import { cached, repeated } from "../core/lists.js";
import type { Measures, Roll } from "../dice/roll.js";
import { blank, certain, convolve, drawOdds, isCertain, mixIn, type Odds, pairUp, tableEntry, topOf } from "./odds.js";
import { type Cluster, clustersOf, findSharing, isShared, type Part } from "./sharing.js";

/** Counted in multiplications, never in time, so that a roll is refused on every machine or on none. */
const BUDGET = 300_000_000;
const COST_OF_A_VISIT = 300;
const ZERO = certain(0);

/** What else would work depends on who asked, so the message leaves that to them. */
export class TooManyStates extends InputError {}

/** For a long sum that depends on one shared value: its odds for each such value. Measures of one roll share it. */
type Memory = Map<Roll, { readonly need: Roll; readonly odds: Map<number, Odds> }>;

const LONG = 3;

const fairDice = new Map<number, Odds>();

/** Fixes each shared value in turn; what remains is independent, and is convolved. */
class Solver {
  private spent = 0;
  /** By part: the fixed value of a shared part, or the odds of one that depends on none. */
  private readonly fixed: (Odds | undefined)[];
  private readonly settled: (Odds | undefined)[];

  constructor(
    parts: number,
    private readonly memory: Memory,
  ) {
    this.fixed = new Array(parts).fill(undefined);
    this.settled = new Array(parts).fill(undefined);
  }

  solve(part: Part): Odds {
    const known = this.settled[part.order];
    if (known) return known;
    const odds = part.needs.length === 1 && part.inputs.length >= LONG ? this.recall(part) : this.workOut(part);
    if (part.needs.length === 0) this.settled[part.order] = odds;
    return odds;
  }

  private workOut(part: Part): Odds {
    return part.shared.length ? this.withSharing(part) : this.combine(part.roll, part.inputs);
  }

  private recall(part: Part): Odds {
    const [need] = part.needs;
    const known = cached(this.memory, part.roll, () => ({ need: need.roll, odds: new Map<number, Odds>() }));
    if (known.need !== need.roll) return this.workOut(part);
    return cached(known.odds, this.input(need).low, () => this.workOut(part));
  }

  private withSharing(part: Part): Odds {
    const { op } = part.roll;
    if (op !== "sum" && op !== "highest" && op !== "lowest") return this.enumerate(part.roll, part, 0);
    return clustersOf(part)
      .map((cluster) => this.enumerate(part.roll, cluster, 0))
      .reduce((a, b) => this.join(op, a, b));
  }

  private enumerate(roll: Roll, cluster: Cluster, depth: number): Odds {
    if (depth === cluster.shared.length) return this.combine(roll, cluster.inputs);
    const shared = cluster.shared[depth];
    const odds = this.solve(shared);
    const branches: Odds[] = [];
    const chances: number[] = [];
    for (let i = 0; i < odds.weights.length; i++) {
      if (odds.weights[i] === 0) continue;
      this.fixed[shared.order] = certain(odds.low + i);
      branches.push(this.enumerate(roll, cluster, depth + 1));
      chances.push(odds.weights[i]);
    }
    return this.mix(branches, chances);
  }

  private mix(branches: readonly Odds[], chances: readonly number[]): Odds {
    let low = branches[0].low;
    let high = low;
    for (const branch of branches) {
      low = Math.min(low, branch.low);
      high = Math.max(high, topOf(branch));
    }
    this.spend(branches.length * (high - low + 1));
    const mix = blank(low, high);
    for (let i = 0; i < branches.length; i++) mixIn(mix, branches[i], chances[i]);
    return mix;
  }

  private input(part: Part): Odds {
    return isShared(part) ? (this.fixed[part.order] as Odds) : this.solve(part);
  }

  private combine(roll: Roll, inputs: readonly Part[]): Odds {
    this.spend(COST_OF_A_VISIT);
    switch (roll.op) {
      case "constant":
        return certain(roll.low);
      case "die":
        return cached(fairDice, roll.high, () => ({ low: 1, weights: repeated(roll.high, 1 / roll.high) }));
      case "draw":
        return drawOdds(roll);
      case "beats":
        return this.compare(this.input(inputs[0]), this.input(inputs[1]));
      case "table": {
        const a = this.input(inputs[0]);
        const b = inputs.length > 1 ? this.input(inputs[1]) : ZERO;
        this.spend(a.weights.length * b.weights.length * 4);
        return pairUp(a, b, roll.low, roll.high, (x, y) => tableEntry(roll, x, y));
      }
      case "pick": {
        const index = this.input(inputs[0]);
        const first = 1 + index.low - inputs[0].roll.low;
        const options = index.weights.map((_, i) => this.input(inputs[first + i]));
        return this.mix(options, index.weights);
      }
      default: {
        let odds = this.input(inputs[0]);
        for (let i = 1; i < inputs.length; i++) odds = this.join(roll.op, odds, this.input(inputs[i]));
        return odds;
      }
    }
  }

  private compare(a: Odds, b: Odds): Odds {
    this.spend(a.weights.length * b.weights.length);
    if (isCertain(a) && isCertain(b)) return certain(Number(a.low > b.low));
    // Both chances are added up, since 1 - p would turn an impossible outcome into a tiny one.
    let wins = 0;
    let loses = 0;
    for (let j = 0; j < b.weights.length; j++) {
      for (let i = 0; i < a.weights.length; i++) {
        if (a.low + i > b.low + j) wins += a.weights[i] * b.weights[j];
        else loses += a.weights[i] * b.weights[j];
      }
    }
    return { low: 0, weights: [loses, wins] };
  }

  private join(op: "sum" | "highest" | "lowest", a: Odds, b: Odds): Odds {
    this.spend(COST_OF_A_VISIT + a.weights.length * b.weights.length * (op === "sum" ? 1 : 4));
    const known = isCertain(a) && isCertain(b);
    if (op === "sum") return known ? certain(a.low + b.low) : convolve(a, b);
    const choose = op === "highest" ? Math.max : Math.min;
    if (known) return certain(choose(a.low, b.low));
    return pairUp(a, b, choose(a.low, b.low), choose(topOf(a), topOf(b)), choose);
  }

  private spend(work: number): void {
    this.spent += work;
    if (this.spent > BUDGET) {
      throw new TooManyStates("this roll has too many states to work out exactly.");
    }
  }
}

/** The chance of every value of a roll, over the whole of its bounds. */
export function exactOdds(roll: Roll, memory: Memory = new Map()): Odds {
  const parts = findSharing(roll);
  const odds = blank(roll.low, roll.high);
  mixIn(odds, new Solver(parts.length, memory).solve(parts[parts.length - 1]), 1);
  return odds;
}

export function exactMeasures(measures: Measures): Record<string, Odds> {
  const memory: Memory = new Map();
  return Object.fromEntries(Object.entries(measures).map(([name, roll]) => [name, exactOdds(roll, memory)]));
}
