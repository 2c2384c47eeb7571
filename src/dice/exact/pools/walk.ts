import { distinct, groupBy } from "../../../core/lists.js";
import { certain, isCertain } from "../../odds/odds.js";
import type { Roll } from "../../roll/nodes.js";
import { alikeFrom, showing, weightAt } from "./faces.js";
import type { Givens } from "./givens.js";
import { States } from "./states.js";
import type { Board, Source, State, Step, Thrower } from "./stream.js";
import { Wiring } from "./wiring.js";

/*
 * The joint odds of several tallies, without listing throws. Where order matters, the faces are walked from one end,
 * asking only how many dice show each: 20d6 has 6^20 throws, but at any face there are just 21 counts of dice to come.
 * Where it does not, dice are thrown one at a time. Either way the steps keep a small state, and equal states merge.
 */

function counted(states: States, { slot, count }: Source): States {
  if (!count || isCertain(count)) return states;
  return states.branched(
    () => count,
    (state, dice) => {
      state[slot] = dice;
    },
  );
}

/** Dice with one face need no throwing, and all come at once. */
function placed(states: States, { slot, faces, into }: Source): States {
  if (!isCertain(faces)) return states;
  return states.changed((state) => {
    if (state[slot] > 0) into.take(state, faces.low, state[slot]);
    state[slot] = 0;
  });
}

/** Throws all that waits at the first thrower, a die at a time. What each die sets off is thrown before the next. */
function thrownOut(states: States, [thrower, ...later]: readonly Thrower[]): States {
  if (states.all.every((state) => thrower.waiting(state as State) === 0)) return states;
  const byWaiting = groupBy(states.all.keys(), (number) => thrower.waiting(states.all[number] as State));
  let going = new States(states.budget);
  // States with fewer dice to throw join in as the count comes down to theirs.
  for (let waiting = Math.max(...byWaiting.keys()); ; waiting--) {
    for (const number of byWaiting.get(waiting) ?? []) going.add(states.all[number].slice(), states.odds[number], 1);
    if (waiting === 0) return going;
    going = allThrownOut(
      going.branched(thrower.next, (state, value) => thrower.into.take(state, value, 1)),
      later,
    );
  }
}

function allThrownOut(states: States, throwers: readonly Thrower[]): States {
  return throwers.reduce((left, _, at) => thrownOut(left, throwers.slice(at)), states);
}

/** Those of the steps' dice that other dice set off. */
const setOff = (steps: readonly Step[]): Thrower[] =>
  steps.flatMap(({ source, thrower }) => thrower ?? (source && !source.count ? source : []));

function walked(start: States, { steps, direction }: Board): States {
  let states = start;
  for (const { source, isEarly } of steps) {
    if (source) states = counted(states, source);
    if (source && isEarly) states = thrownOut(states, [source]);
  }
  let sources = steps.flatMap(({ source, isEarly }) => (source && !isEarly ? source : []));
  const throwers = steps.flatMap(({ thrower }) => thrower ?? []);
  const enders = steps.flatMap(({ endFace }) => endFace ?? []);
  const faces = distinct(
    sources.flatMap(({ faces: { low, weights } }) => weights.flatMap((weight, at) => (weight > 0 ? low + at : []))),
  );

  for (const face of faces.sort((a, b) => direction * (a - b))) {
    for (const [first, ...others] of alikeFrom(sources, face, direction)) {
      sources = sources.filter((source) => !others.includes(source));
      states = states.changed((state) => {
        for (const { slot } of others) [state[first.slot], state[slot]] = [state[first.slot] + state[slot], 0];
      });
    }
    const endFace = (state: State): void => {
      for (let at = 0; at < enders.length; at++) enders[at](state, face);
      for (let at = 0; at < sources.length; at++) {
        const { slot, into } = sources[at];
        if (state[slot] > 0 && !into.wants(state, face)) state[slot] = 0;
      }
    };
    const here = sources.filter((source) => weightAt(source, face) > 0);
    for (const source of here) {
      const { slot, into } = source;
      const oddsOf = showing(source, face, direction, states.budget);
      const isLast = source === here[here.length - 1];
      states = states.branched(
        (state) => oddsOf(state[slot]),
        (state, count) => {
          state[slot] -= count;
          into.take(state, face, count);
          if (isLast) endFace(state);
          else if (!into.wants(state, face)) state[slot] = 0;
        },
      );
    }
    states = allThrownOut(
      states,
      throwers.filter((thrower) => !thrower.canWait?.()),
    );
  }
  return states;
}

export interface Outcome {
  readonly values: readonly number[];
  readonly chance: number;
}

/** Every way that some tallies can come out together. */
export function jointOdds(tallies: readonly Roll[], givens: Givens): Outcome[] {
  const { board, readers } = new Wiring(tallies, givens);
  const { budget } = givens;
  budget.spend(300 * board.start.length);
  let states = new States(budget);
  states.add(board.start.slice(), certain(0), 1);
  if (board.direction) states = walked(states, board);
  // Steps that end with no dice between them take one pass over the states.
  let ends: ((state: State) => void)[] = [];
  for (const [at, { source, thrower, end }] of board.steps.entries()) {
    if (source && !board.direction) states = placed(counted(states, source), source);
    const dice = source ?? thrower;
    if (dice) states = thrownOut(states, [dice, ...setOff(board.steps.slice(at + 1))]);
    if (end) ends.push(end);
    if (!end || board.steps[at + 1]?.end) continue;
    states = states.changed((state) => {
      for (const each of ends) each(state);
    });
    ends = [];
  }

  return outcomesOf(states, readers);
}

function outcomesOf(states: States, readers: Wiring["readers"]): Outcome[] {
  const { budget } = states;
  const outcomes: Outcome[] = [];
  for (let number = 0; number < states.all.length; number++) {
    const { low, weights } = states.odds[number];
    for (let at = 0; at < weights.length; at++) {
      if (weights[at] === 0) continue;
      budget.spend(100 + 10 * readers.length);
      const values: number[] = [];
      for (const read of readers) values.push(read(states.all[number] as State, low + at));
      outcomes.push({ values, chance: weights[at] });
    }
  }
  return outcomes;
}
