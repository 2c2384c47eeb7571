import type { Budget } from "../odds/budget.js";
import { certain, convolve, isCertain, type Odds, oddsFrom, pairUp, topOf } from "../odds/odds.js";

export const COST_OF_A_VISIT = 300;

const JOINS = { sum: undefined, highest: Math.max, lowest: Math.min };
export type Join = keyof typeof JOINS;
export const isJoin = (op: string): op is Join => op in JOINS;

export function oddsOfBeating(a: Odds, b: Odds, budget: Budget): Odds {
  budget.spend(a.weights.length * b.weights.length);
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
  return oddsFrom(0, [loses, wins]);
}

export function joined(op: Join, a: Odds, b: Odds, budget: Budget): Odds {
  const choose = JOINS[op];
  budget.spend(COST_OF_A_VISIT + a.weights.length * b.weights.length * (choose ? 4 : 1));
  if (isCertain(a) && isCertain(b)) return certain(choose ? choose(a.low, b.low) : a.low + b.low);
  return choose ? pairUp(a, b, choose(a.low, b.low), choose(topOf(a), topOf(b)), choose) : convolve(a, b);
}
