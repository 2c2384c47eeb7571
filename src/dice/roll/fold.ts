import { InputError } from "../../core/errors.js";
import { withinLimit } from "../../core/limits.js";
import { cached, total } from "../../core/lists.js";
import { grouped } from "../../core/words.js";
import { asRoll, boundsOf, type Roll, tableOf } from "./roll.js";

/*
 * Some rules look at all the dice before they decide. Listing every throw is hopeless (there are 6^20 of 20d6), but
 * such a rule can be read a die at a time, remembering only a little, such as the total and the best die so far.
 * Many throws lead to the same state, so the states are few. Numbering them turns each step into a small table from
 * (state, face) to the next state, and the engines need nothing special for a chain of tables.
 */

/** A little state that is carried from one die or chit to the next. */
export interface Carry<State> {
  readonly start: State;
  step(state: State, value: number, index: number): State;
  /** States with the same key are the same state. */
  key(state: State): string | number;
  finish(state: State): number;
}

const MOST_STEPS = 4_000_000;

/** One table for each step, from (state, value) to the next state. The last table gives the result. */
function tabulate<State>(spans: readonly { low: number; high: number }[], carry: Carry<State>): number[][] {
  // Working forwards, number the states that each step can reach.
  let states = [carry.start];
  let steps = 0;
  const tables = spans.map(({ low, high }, index) => {
    steps += states.length * (high - low + 1);
    if (steps > MOST_STEPS)
      throw new InputError(`this roll carries more than the limit of ${grouped(MOST_STEPS)} states`);
    const ids = new Map<string | number, number>();
    const reached: State[] = [];
    const table: number[] = [];
    for (const state of states) {
      for (let value = low; value <= high; value++) {
        const next = carry.step(state, value, index);
        table.push(cached(ids, carry.key(next), () => reached.push(next) - 1));
      }
    }
    states = reached;
    return table;
  });

  // Working backwards, states whose rows are equal lead to the same results whatever is thrown next, so they merge.
  // `renamed` maps each state of the step after to its merged number, or at the last step to its result.
  let renamed = states.map((state) => carry.finish(state));
  for (let index = tables.length - 1; index >= 0; index--) {
    const columns = spans[index].high - spans[index].low + 1;
    const table = tables[index].map((id) => renamed[id]);
    const rows = new Map<string, number>();
    const merged: number[] = [];
    renamed = [];
    for (let at = 0; at < table.length; at += columns) {
      const row = table.slice(at, at + columns);
      renamed.push(cached(rows, row.join(), () => merged.push(...row) / columns - 1));
    }
    tables[index] = merged;
  }
  return tables;
}

/** Carries a state across rolls, for rules that look at all the dice before they decide. */
export function fold<State>(inputs: readonly Roll[], carry: Carry<State>): Roll {
  let state = asRoll(inputs.length ? 0 : carry.finish(carry.start));
  for (const [index, table] of tabulate(inputs, carry).entries()) {
    state = tableOf(index ? [state, inputs[index]] : [inputs[0]], table);
  }
  return state;
}

/**
 * Draws `count` chits without replacement from a pot that holds `pot[kind]` of each kind.
 * The result must not depend on the order in which they come out.
 */
export function draw<State>(pot: readonly number[], count: number, label: string, carry: Carry<State>): Roll {
  if (count < 1 || count > withinLimit("chits", total(pot))) {
    throw new InputError(`cannot draw ${count} chits from a pot of ${total(pot)}`);
  }
  const steps = tabulate(new Array(count).fill({ low: 0, high: pot.length - 1 }), carry);
  return { op: "draw", inputs: [], ...boundsOf(steps[count - 1]), label, pot, steps };
}
