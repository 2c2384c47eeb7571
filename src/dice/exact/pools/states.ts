import type { Budget } from "../../odds/budget.js";
import { blank, certain, keptPossible, mixIn, type Odds, topOf } from "../../odds/odds.js";
import { Numbering } from "./numbering.js";
import { GAIN, type State } from "./stream.js";

const COST_OF_A_MOVE = 60;
/** Also keeps memory in bounds, since the budget then allows no more than some hundred thousand states. */
const COST_OF_A_STATE = 300;

function copy(from: readonly number[], into: State): void {
  for (let slot = 0; slot < from.length; slot++) into[slot] = from[slot];
}

/** Every state that a walk may be in, each with the odds of being there with each value of the widest total. */
export class States {
  readonly odds: Odds[] = [];
  private readonly numbering = new Numbering();

  constructor(readonly budget: Budget) {}

  get all(): readonly (readonly number[])[] {
    return this.numbering.lists;
  }

  /** Throws that end in the same state are never told apart again, which is all that makes a walk quick. */
  add(state: State, odds: Odds, chance: number): void {
    const { weights } = odds;
    const low = odds.low + state[GAIN];
    const high = low + weights.length - 1;
    state[GAIN] = 0;
    this.budget.spend(COST_OF_A_MOVE + 2 * state.length + weights.length);
    const number = this.numbering.numberOf(state);
    let sum = this.odds[number];
    if (!sum || low < sum.low || high > topOf(sum)) sum = this.widen(number, low, high);
    const into = sum.weights;
    const offset = low - sum.low;
    for (let at = 0; at < weights.length; at++) into[offset + at] += chance * weights[at];
  }

  /** The states after each has moved once for each value that can come of `oddsOf`. `apply` is given a copy. */
  branched(oddsOf: (state: State) => Odds, apply: (state: State, value: number) => void): States {
    const next = new States(this.budget);
    const { all } = this;
    const [state, scratch] = [all[0].slice(), all[0].slice()];
    for (let number = 0; number < all.length; number++) {
      copy(all[number], state);
      const { low, weights } = oddsOf(state);
      for (let at = 0; at < weights.length; at++) {
        if (weights[at] === 0) continue;
        copy(state, scratch);
        apply(scratch, low + at);
        next.add(scratch, this.odds[number], weights[at]);
      }
    }
    next.odds.forEach(keptPossible);
    return next;
  }

  /** The same after a change that involves no dice. */
  changed(change: (state: State) => void): States {
    return this.branched(() => certain(0), change);
  }

  private widen(number: number, low: number, high: number): Odds {
    const old: Odds | undefined = this.odds[number];
    const wider = old ? blank(Math.min(low, old.low), Math.max(high, topOf(old))) : blank(low, high);
    this.budget.spend(old ? wider.weights.length : COST_OF_A_STATE + 8 * wider.weights.length);
    if (old) mixIn(wider, old, 1);
    this.odds[number] = wider;
    return wider;
  }
}
