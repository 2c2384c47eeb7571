import { cached } from "../../core/lists.js";
import type { Budget } from "../odds/budget.js";
import { blank, certain, isCertain, keptPossible, type Odds } from "../odds/odds.js";
import { type Body, isPool, nodesOf, type Roll } from "../roll/nodes.js";
import { ranksOf } from "../roll/pool.js";
import { several } from "../roll/roll.js";
import { remembered } from "./pools/givens.js";
import type { Numbering } from "./pools/numbering.js";
import type { Outcome } from "./pools/walk.js";

// Odds are of one whole number, so several values at once are known by the number that a `Numbering` gives their list.

const COST_OF_A_LIST = 50;
const COST_OF_A_VALUE = 5;
const COST_OF_A_MOVE = 4;
/** Also keeps memory in bounds. */
const COST_OF_A_STATE = 500;

export const costOfAList = (length: number): number => COST_OF_A_LIST + COST_OF_A_VALUE * length;

export function outcomesIn({ low, weights }: Odds, { lists }: Numbering): Outcome[] {
  const outcomes: Outcome[] = [];
  for (let at = 0; at < weights.length; at++)
    if (weights[at] > 0) outcomes.push({ values: lists[low + at], chance: weights[at] });
  return outcomes;
}

/** The odds of some numbers, each with its chance. A number may come more than once. */
function gathered(numbers: readonly number[], chances: readonly number[], budget: Budget): Odds {
  const odds = blank(
    numbers.reduce((a, b) => Math.min(a, b)),
    numbers.reduce((a, b) => Math.max(a, b)),
  );
  budget.spend(odds.weights.length + COST_OF_A_MOVE * numbers.length);
  for (let at = 0; at < numbers.length; at++) odds.weights[numbers[at] - odds.low] += chances[at];
  return keptPossible(odds);
}

/** Independent values, side by side. */
export function sideBySide(all: readonly Odds[], numbering: Numbering, budget: Budget): Odds {
  const list = all.map(({ low }) => low);
  const cost = costOfAList(list.length);
  const open = [...all.keys()].filter((place) => !isCertain(all[place]));
  budget.spend(cost);
  if (open.length === 0) return certain(numbering.numberOf(list));
  const [numbers, chances]: number[][] = [[], []];
  const fill = (depth: number, chance: number): void => {
    if (depth === open.length) {
      const known = numbering.lists.length;
      numbers.push(numbering.numberOf(list));
      chances.push(chance);
      budget.spend(numbering.lists.length > known ? 2 * cost : cost);
      return;
    }
    const { low, weights } = all[open[depth]];
    for (let at = 0; at < weights.length; at++) {
      list[open[depth]] = low + at;
      if (weights[at] > 0) fill(depth + 1, Math.max(Number.MIN_VALUE, chance * weights[at]));
    }
  };
  fill(0, 1);
  return gathered(numbers, chances, budget);
}

/** One of the values. */
export function nthOdds(odds: Odds, numbering: Numbering, place: number, budget: Budget): Odds {
  if (isCertain(odds)) return certain(numbering.lists[odds.low][place]);
  const outcomes = outcomesIn(odds, numbering);
  return gathered(
    outcomes.map(({ values }) => values[place]),
    outcomes.map(({ chance }) => chance),
    budget,
  );
}

/** Every way that a body of several values can come out, by what is in its slots. */
export type Outcomes = (values: readonly number[]) => readonly Outcome[];

const THROWS = new Set(["die", "weighted", "draw", "dice", "deal"]);

const throwsItself = (node: Roll): boolean =>
  THROWS.has(node.op) || ("body" in node && nodesOf([node.body.roll]).some(throwsItself));

/** All that a body works out from its slots alone and then goes on to use, as single values. */
function beforeTheDice(root: Roll): Roll[] {
  const thrown = new Set([root]);
  for (const node of nodesOf([root]))
    if (throwsItself(node) || node.inputs.some((input) => thrown.has(input))) thrown.add(node);
  const used = new Set([...thrown].flatMap(({ inputs }) => inputs.filter((input) => !thrown.has(input))));
  const values = [...used].flatMap((node) =>
    isPool(node) ? ranksOf(node) : node.op === "several" ? node.inputs : node,
  );
  return values.filter(({ op }) => op !== "constant");
}

/**
 * Hands that keep the same dice lead to the same throws: 8d6 has 1,287 hands, but only 9 counts of sixes.
 * So they share one list of outcomes, which is worked out once.
 */
export function sharedOutcomes({ roll, slots }: Body, solve: (body: Body) => Outcomes): Outcomes {
  const whole = solve({ roll, slots });
  const used = beforeTheDice(roll);
  if (slots.every((slot) => used.includes(slot))) return whole;
  const usedFor = solve({ roll: several(used), slots });
  const known = new Map<string, readonly Outcome[]>();
  return (values) => cached(known, usedFor(values)[0].values.join(), () => whole(values));
}

interface Moves {
  readonly to: readonly number[];
  readonly chances: readonly number[];
}

/** One time round a loop that carries several values. Where each list of them leads is worked out once. */
export function stepOfSeveral(next: Outcomes, numbering: Numbering, budget: Budget): (odds: Odds) => Odds {
  const byOutcomes = new Map<readonly Outcome[], Moves>();
  const movesFrom = remembered((state): Moves => {
    const outcomes = next(numbering.lists[state]);
    budget.spend(COST_OF_A_STATE);
    return cached(byOutcomes, outcomes, () => {
      budget.spend(COST_OF_A_LIST * outcomes.length);
      return {
        to: outcomes.map(({ values }) => numbering.numberOf(values)),
        chances: outcomes.map(({ chance }) => chance),
      };
    });
  });
  return ({ low, weights }) => {
    const taken = new Map<Moves, number>();
    budget.spend(COST_OF_A_MOVE * weights.length);
    for (let at = 0; at < weights.length; at++) {
      if (weights[at] === 0) continue;
      const moves = movesFrom(low + at);
      taken.set(moves, (taken.get(moves) ?? 0) + weights[at]);
    }
    const [numbers, shares]: number[][] = [[], []];
    for (const [{ to, chances }, share] of taken) {
      for (let move = 0; move < to.length; move++) {
        numbers.push(to[move]);
        shares.push(share * chances[move]);
      }
    }
    return gathered(numbers, shares, budget);
  };
}
