import type { Budget } from "../../odds/budget.js";
import { blank, certain, convolve, dieOdds, keptPossible, mixIn, mixOf, type Odds, topOf } from "../../odds/odds.js";
import { type Chain, isPool, type Pool, passes, type Roll } from "../../roll/nodes.js";
import { chosenPool, type Fate, fated, type Givens, splitFaces, throughBody } from "./givens.js";

// Odds that need no walk: the total of members that do not look at each other, and a value carried from step to step.

const COST_OF_A_STEP = 100;

function added(a: Odds, b: Odds, budget: Budget): Odds {
  budget.spend(COST_OF_A_STEP + a.weights.length * (1 + b.weights.filter((weight) => weight > 0).length));
  return keptPossible(convolve(a, b));
}

/** Steps from `start` a rolled number of times. The odds after each step serve for that count, and lead to the next. */
export function stepped(start: Odds, times: Odds, step: (odds: Odds) => Odds, budget: Budget): Odds {
  const [stops, chances]: [Odds[], number[]] = [[], []];
  let odds = start;
  for (let steps = 0; steps <= topOf(times); steps++) {
    if (steps > 0) odds = step(odds);
    if (!times.weights[steps - times.low]) continue;
    stops.push(odds);
    chances.push(times.weights[steps - times.low]);
  }
  return mixOf(stops, chances, budget);
}

export function chainOdds(chain: Chain, givens: Givens): Odds {
  const { budget } = givens;
  const [times, start] = chain.inputs.slice(0, 2).map((input) => givens.oddsOf(input));
  const next = throughBody(chain, 2, undefined, givens);
  return stepped(start, times, (odds) => keptPossible(fated(odds, next, budget)), budget);
}

/** The total that one die comes to, with all the dice that it sets off. */
function oneDie({ die, explosion }: Pool & { op: "dice" }, fate: Fate, budget: Budget): Odds {
  let odds = fated(dieOdds(die), fate, budget);
  if (!explosion) return odds;
  const { chance, ...faces } = splitFaces(dieOdds(die), explosion);
  const [bursting, quiet] = [fated(faces.bursting, fate, budget), fated(faces.quiet, fate, budget)];
  for (let throws = 1; throws < explosion.throws; throws++) {
    const more = added(odds, bursting, budget);
    odds = blank(Math.min(more.low, quiet.low), Math.max(topOf(more), topOf(quiet)));
    mixIn(odds, more, chance);
    mixIn(odds, quiet, 1 - chance);
  }
  return odds;
}

/** Whether each member of a pool comes about with no regard to the others. */
export function isPlain(pool: Roll, seen = new Set<Roll>()): boolean {
  if (!isPool(pool)) return true;
  if (seen.has(pool) || !["dice", "join", "either", "each", "keep"].includes(pool.op)) return false;
  seen.add(pool);
  return pool.inputs.every((input) => isPlain(input, seen));
}

/** The total of a plain pool. All that happens to a member makes one weighted die, which is then added up. */
export function totalOdds(part: Roll, givens: Givens, fate?: Fate): Odds {
  const { budget } = givens;
  const [first, second] = part.inputs;
  switch (part.op) {
    case "dice": {
      const die = oneDie(part, fate, budget);
      return stepped(certain(0), givens.oddsOf(first), (odds) => added(odds, die, budget), budget);
    }
    case "join":
      return part.inputs.reduce((odds, input) => added(odds, totalOdds(input, givens, fate), budget), certain(0));
    case "either":
      return totalOdds(chosenPool(part, givens), givens, fate);
    case "each":
      return totalOdds(first, givens, throughBody(part, 1, fate, givens));
    case "keep": {
      const other = givens.oddsOf(second).low;
      return totalOdds(first, givens, (value) =>
        passes(part.test, value, other) ? (fate ?? certain)(value) : certain(0),
      );
    }
    default:
      return fated(givens.oddsOf(part), fate, budget);
  }
}
