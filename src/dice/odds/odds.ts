import { cached, repeated } from "../../core/lists.js";
import type { Draw, LookUp, Roll } from "../roll/nodes.js";
import type { Budget } from "./budget.js";

/** A weight for each whole value from `low` up: chances when exact, counts when simulated. */
export interface Odds {
  readonly low: number;
  readonly weights: number[];
}

// Made from fractions, so that V8 stores it and its slices as doubles instead of converting each one later.
let zeros = [0.5].fill(0);

const certainties = new Map<number, Odds>();

/** Kept, since fixing shared dice asks for the same few values millions of times. Never change one. */
export function certain(value: number): Odds {
  let odds = certainties.get(value);
  if (!odds) {
    odds = blank(value, value);
    odds.weights[0] = 1;
    certainties.set(value, odds);
  }
  return odds;
}

export const isCertain = ({ weights }: Odds): boolean => weights.length === 1 && weights[0] === 1;

export const topOf = (odds: Odds): number => odds.low + odds.weights.length - 1;

/** The ends of what can come up, or of what did. The bounds may be wider. */
export const lowestIn = ({ low, weights }: Odds): number => low + weights.findIndex((weight) => weight > 0);
export const highestIn = ({ low, weights }: Odds): number => low + weights.findLastIndex((weight) => weight > 0);

export function blank(low: number, high: number): Odds {
  while (zeros.length <= high - low) zeros = zeros.concat(zeros);
  return { low: low | 0, weights: zeros.slice(0, high - low + 1) };
}

/** A copy that is stored as all other odds are, since inner loops that meet several sorts of array are slower. */
export function oddsFrom(low: number, weights: readonly number[]): Odds {
  const odds = blank(low, low + weights.length - 1);
  for (let at = 0; at < weights.length; at++) odds.weights[at] = weights[at];
  return odds;
}

/** Adds `share` of `part` to `mix`, whose bounds must hold it. */
export function mixIn(mix: Odds, part: Odds, share: number): void {
  const offset = part.low - mix.low;
  for (let i = 0; i < part.weights.length; i++) mix.weights[offset + i] += share * part.weights[i];
}

/** One of the branches, each with its chance. */
export function mixOf(branches: readonly Odds[], chances: readonly number[], budget: Budget): Odds {
  if (branches.length === 1 && chances[0] === 1) return branches[0];
  let low = branches[0].low;
  let high = low;
  let values = 0;
  for (const branch of branches) {
    low = Math.min(low, branch.low);
    high = Math.max(high, topOf(branch));
    values += branch.weights.length;
  }
  budget.spend(values + 10 * branches.length + high - low);
  const mix = blank(low, high);
  for (let i = 0; i < branches.length; i++) mixIn(mix, branches[i], chances[i]);
  return mix;
}

/** The product of two such chances is still above the least number that a computer holds. */
const FAINTEST = 1e-150;

/** Raises the faintest chances in place, so that the highest total of 500 dice is never taken for impossible. */
export function keptPossible(odds: Odds): Odds {
  const { weights } = odds;
  for (let at = 0; at < weights.length; at++) if (weights[at] < FAINTEST && weights[at] > 0) weights[at] = FAINTEST;
  return odds;
}

const fairDice = new Map<number, Odds>();

/** For a constant or a die of either sort. */
export function dieOdds(die: Roll): Odds {
  if (die.op === "weighted") return oddsFrom(die.low, die.weights);
  if (die.op === "constant") return certain(die.low);
  return cached(fairDice, die.high, () => oddsFrom(1, repeated(die.high, 1 / die.high)));
}

/** The sum of two independent values. */
export function convolve(a: Odds, b: Odds): Odds {
  const out = blank(a.low + b.low, topOf(a) + topOf(b));
  const sums = out.weights;
  const first = a.weights;
  for (let j = 0; j < b.weights.length; j++) {
    const chance = b.weights[j];
    if (chance > 0) for (let i = 0; i < first.length; i++) sums[i + j] += chance * first[i];
  }
  return out;
}

/** Any function of two independent values, which lies within the bounds given. */
export function pairUp(a: Odds, b: Odds, low: number, high: number, read: (a: number, b: number) => number): Odds {
  const out = blank(low, high);
  for (let i = 0; i < a.weights.length; i++) {
    const chance = a.weights[i];
    if (chance === 0) continue;
    for (let j = 0; j < b.weights.length; j++) out.weights[read(a.low + i, b.low + j) - low] += chance * b.weights[j];
  }
  return out;
}

export function tableEntry(table: LookUp, a: number, b: number): number {
  const first = table.inputs[0];
  if (table.inputs.length === 1) return table.values[a - first.low];
  const second = table.inputs[1];
  return table.values[(a - first.low) * (second.high - second.low + 1) + b - second.low];
}

/** A table of two independent values. A table of one is given a certain 0 as its second. */
export function lookedUp({ inputs, values, low, high }: LookUp, a: Odds, b: Odds): Odds {
  const out = blank(low, high);
  const second = inputs.length > 1 ? inputs[1] : certain(0);
  const row = inputs.length > 1 ? inputs[1].high - second.low + 1 : 1;
  for (let i = 0; i < a.weights.length; i++) {
    const chance = a.weights[i];
    const first = (a.low + i - inputs[0].low) * row + b.low - second.low;
    if (chance > 0)
      for (let j = 0; j < b.weights.length; j++) out.weights[values[first + j] - low] += chance * b.weights[j];
  }
  return out;
}

/** The multivariate hypergeometric law, taken one kind of chit at a time. */
export function drawOdds({ pot, steps, low, high }: Draw): Odds {
  const count = steps.length;
  // ways[n] maps each state to the number of hands of n chits that reach it.
  let ways = [new Map([[0, 1]]), ...steps.map(() => new Map<number, number>())];
  for (const [kind, inPot] of pot.entries()) {
    const next = ways.map(() => new Map<number, number>());
    for (const [drawn, states] of ways.entries()) {
      for (let [state, hands] of states) {
        for (let more = 0; ; more++) {
          next[drawn + more].set(state, (next[drawn + more].get(state) ?? 0) + hands);
          if (more === inPot || drawn + more === count) break;
          state = steps[drawn + more][state * pot.length + kind];
          hands = (hands * (inPot - more)) / (more + 1);
        }
      }
    }
    ways = next;
  }
  const out = blank(low, high);
  let all = 0;
  for (const hands of ways[count].values()) all += hands;
  for (const [value, hands] of ways[count]) out.weights[value - low] = hands / all;
  return out;
}
