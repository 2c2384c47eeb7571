import type { Budget } from "./budget.js";
import { blank, certain, isCertain, keptPossible, type Odds } from "./odds.js";
import type { Numbering } from "./pools/numbering.js";
import type { Outcome } from "./pools/walk.js";

// Odds are of one whole number, so several values at once are known by the number that a `Numbering` gives their list.

const COST_OF_A_LIST = 50;
const COST_OF_A_VALUE = 5;
const COST_OF_A_MOVE = 4;
/** Also keeps memory in bounds. */
const COST_OF_A_STATE = 500;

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
  const cost = COST_OF_A_LIST + COST_OF_A_VALUE * list.length;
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

/** One time round a loop that carries several values. Where each list of them leads is worked out once. */
export function stepOfSeveral(
  next: (values: readonly number[]) => Outcome[],
  numbering: Numbering,
  budget: Budget,
): (odds: Odds) => Odds {
  const moves = new Map<number, { to: number[]; chances: number[] }>();
  const movesFrom = (state: number): { to: number[]; chances: number[] } => {
    const outcomes = next(numbering.lists[state]);
    budget.spend(COST_OF_A_STATE + COST_OF_A_LIST * outcomes.length);
    const found = {
      to: outcomes.map(({ values }) => numbering.numberOf(values)),
      chances: outcomes.map(({ chance }) => chance),
    };
    moves.set(state, found);
    return found;
  };
  return ({ low, weights }) => {
    const [numbers, shares]: number[][] = [[], []];
    for (let at = 0; at < weights.length; at++) {
      if (weights[at] === 0) continue;
      const { to, chances } = moves.get(low + at) ?? movesFrom(low + at);
      for (let move = 0; move < to.length; move++) {
        numbers.push(to[move]);
        shares.push(weights[at] * chances[move]);
      }
    }
    return gathered(numbers, shares, budget);
  };
}
