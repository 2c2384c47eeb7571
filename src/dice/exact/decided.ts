import type { Budget } from "../odds/budget.js";
import type { Body, Roll } from "../roll/nodes.js";
import { width } from "../roll/roll.js";
import { remembered } from "./pools/givens.js";
import { type Decided, type DecidedBody, type Hand, handOf, tallyOf } from "./pools/hands.js";
import type { Numbering } from "./pools/numbering.js";
import type { Stage } from "./pools/stages.js";
import { costOfAList } from "./several.js";
import { isShared, type Part } from "./sharing.js";

/*
 * Once the shared values are fixed, much of a formula throws no dice at all. Such a part is worked out with plain
 * numbers, which is far quicker than odds that are certain.
 */

const COST_OF_A_SUM = 15;
const COST_OF_A_READ = 5;
const WORTH_KEEPING = 300;
/** Dearer pools are left to their stage, which works out each value of a member only once. */
const DEAREST_STAGE = 20_000;

const costOf = (all: readonly Decided[]): number => all.reduce((sum, { cost }) => sum + cost, COST_OF_A_SUM);

function folded(inputs: readonly (() => number)[], join: (a: number, b: number) => number): () => number {
  return () => {
    let value = inputs[0]();
    for (let at = 1; at < inputs.length; at++) value = join(value, inputs[at]());
    return value;
  };
}

const plus = (a: number, b: number): number => a + b;

function arithmetic(roll: Roll, inputs: readonly (() => number)[]): (() => number) | undefined {
  const [a, b] = inputs;
  const { low } = roll.inputs[0] ?? roll;
  switch (roll.op) {
    case "constant":
      return () => low;
    case "sum":
      return folded(inputs, plus);
    case "highest":
      return folded(inputs, Math.max);
    case "lowest":
      return folded(inputs, Math.min);
    case "product":
      return () => (a() * b()) | 0;
    case "beats":
      return () => (a() > b() ? 1 : 0);
    case "pick":
      return () => inputs[1 + a() - low]();
    case "table": {
      const { values } = roll;
      if (!b) return () => values[a() - low] | 0;
      const [row, first] = [width(roll.inputs[1]), roll.inputs[1].low];
      return () => values[(a() - low) * row + b() - first] | 0;
    }
    default:
      return undefined;
  }
}

/** How to work out each part from the `fixed` values of shared parts. Undefined for one that throws dice. */
export class Decisions {
  /** By part. */
  readonly whole: (Decided | undefined)[] = [];
  /** By part: the same once the shared values that it owns are fixed too. */
  readonly given: (Decided | undefined)[] = [];

  constructor(
    parts: readonly Part[],
    private readonly fixed: number[],
    private readonly budget: Budget,
    private readonly bodyOf: (body: Body) => DecidedBody | undefined,
    private readonly numberingOf: (roll: Roll) => Numbering,
  ) {
    for (const part of parts) {
      const inputs = part.inputs.map((input) => this.input(input));
      const own = inputs.every(Boolean) ? this.own(part, inputs as Decided[]) : undefined;
      this.given.push(own);
      const whole = own && part.shared.length > 0 ? this.fixing(part.shared, own) : own;
      this.whole.push(
        whole && whole.cost > WORTH_KEEPING && part.needs.length < 2 ? this.kept(whole, part.needs[0]) : whole,
      );
    }
  }

  /** A long sum on one shared value is worked out once for each, however many others are fixed round it. */
  private kept({ cost, value }: Decided, need: Part | undefined): Decided {
    const { fixed, budget } = this;
    const valueFor = remembered(() => {
      budget.spend(cost);
      return value();
    });
    return { cost: COST_OF_A_SUM, value: () => valueFor(need ? fixed[need.order] : 0) };
  }

  private fixing(parts: readonly Part[], own: Decided): Decided | undefined {
    const { fixed } = this;
    const orders = parts.map(({ order }) => order);
    const shared = orders.map((order) => this.whole[order]) as Decided[];
    if (!shared.every(Boolean)) return undefined;
    const value = (): number => {
      for (let at = 0; at < orders.length; at++) fixed[orders[at]] = shared[at].value();
      return own.value();
    };
    return { cost: own.cost + costOf(shared), value };
  }

  private input(part: Part): Decided | undefined {
    const { fixed } = this;
    const { order } = part;
    return isShared(part) ? { cost: COST_OF_A_READ, value: () => fixed[order] } : this.whole[order];
  }

  private own(part: Part, inputs: readonly Decided[]): Decided | undefined {
    const { roll } = part;
    if (roll.op === "slot") return this.input(part);
    if (roll.op === "stage") return this.stage(roll, inputs);
    if (roll.op === "total" || roll.op === "ranked")
      return { cost: costOf(inputs), value: (part.inputs[0].roll as Stage).reader(roll, inputs[0].value) };
    const values = inputs.map((input) => input.value);
    const value = this.ofLists(roll, values) ?? arithmetic(roll, values);
    if (roll.op === "several") return value && { cost: costOf(inputs) + costOfAList(inputs.length), value };
    if (roll.op !== "pick") return value && { cost: costOf(inputs), value };
    const dearest = inputs.reduce((most, { cost }) => Math.max(most, cost), 0);
    return value && { cost: COST_OF_A_SUM + inputs[0].cost + dearest, value };
  }

  private ofLists(roll: Roll, inputs: readonly (() => number)[]): (() => number) | undefined {
    if (roll.op === "nth") return () => this.numberingOf(roll).lists[inputs[0]()][roll.place];
    if (roll.op !== "several") return undefined;
    const list = inputs.map(() => 0);
    return () => {
      for (let at = 0; at < inputs.length; at++) list[at] = inputs[at]();
      return this.numberingOf(roll).numberOf(list);
    };
  }

  private stage(stage: Stage, inputs: readonly Decided[]): Decided | undefined {
    const known = new Map<Roll, Hand | Decided>(stage.inputs.map((input, at) => [input, inputs[at]]));
    for (const pool of stage.pools) {
      const parts = pool.inputs.map((input) => known.get(input) as Hand | Decided);
      const hand = handOf(pool, parts, "body" in pool ? this.bodyOf(pool.body) : undefined);
      if (!hand) return undefined;
      known.set(pool, hand);
    }
    const tallies = stage.tallies.map((tally) => tallyOf(tally, known.get(tally.inputs[0]) as Hand));
    const cost = costOf(tallies);
    if (cost > DEAREST_STAGE) return undefined;
    if (tallies.length === 1) return tallies[0];
    return { cost: cost + 100, value: () => stage.numberOf(tallies.map(({ value }) => value())) };
  }
}

const MOST_TABLED = 4096;
const UNKNOWN = 2 ** 20;

/** A body that can be given only a few values works out each once, and pays for it then. */
export function tabled(body: DecidedBody, slots: readonly Roll[], budget: Budget): DecidedBody {
  const [lows, widths] = [slots.map(({ low }) => low), slots.map(width)];
  const size = widths.reduce((a, b) => a * b, 1);
  if (size > MOST_TABLED) return body;
  const known = new Int32Array(size).fill(UNKNOWN);
  const valueFor = (values: readonly number[]): number => {
    let place = 0;
    for (let at = 0; at < lows.length; at++) place = place * widths[at] + values[at] - lows[at];
    if (known[place] === UNKNOWN) {
      budget.spend(body.cost);
      known[place] = body.valueFor(values);
    }
    return known[place];
  };
  return { cost: COST_OF_A_READ * slots.length, valueFor };
}
