import { outcomesOf } from "../exact/exact.js";
import { Numbering } from "../exact/pools/numbering.js";
import { TooManyStates } from "../odds/budget.js";
import { isPool, type Roll, rebuilt } from "../roll/nodes.js";
import { ranksOf } from "../roll/pool.js";
import { several, sum, width } from "../roll/roll.js";
import type { Builder } from "./builder.js";
import { holds, pieces, type Range, rangeOf, rangeOfFaces, Slots, widened } from "./ranges.js";
import { codesOf, type Face, faceOf, fixed, type Thrown } from "./values.js";

// How far the things that a loop carries can go. Bounds alone would grow each time round, so the throws are followed.

/** One time round a loop. */
export type Step = (carried: readonly Thrown[]) => Thrown[];

/** For each thing that is carried: its range as a step begins, and its range at any time. */
export interface Reach {
  readonly fed: readonly Range[];
  readonly all: readonly Range[];
}

/** The members of each thing that is carried. */
type State = readonly (readonly Face[])[];

/** Up to so many, trying each value is quicker than following the throws. */
const FEW_VALUES = 128;
const COST_OF_AN_OUTCOME = 40;
const COST_OF_A_STATE = 1500;

const allWidened = (a: readonly Range[], b: readonly Range[]): Range[] => a.map((range, at) => widened(range, b[at]));
const allHold = (a: readonly Range[], b: readonly Range[]): boolean => a.every((range, at) => holds(range, b[at]));

/** Reads the step for anything in these ranges. What it throws is not counted. */
function tried(builder: Builder, ranges: readonly Range[], step: Step): { made: Thrown[]; slots: Roll[] } {
  const rows = ranges.map((range) => new Slots(range));
  const lengths = ranges.map(({ most }) => most);
  return builder.inLoop(
    rows.flatMap((row) => row.bounds()),
    (slots) => step(pieces(slots, lengths).map((own, at) => rows[at].read(own))),
  );
}

/** Gives the states that some values can come to, when their slots hold any of the lists given. */
function statesOf(
  { loopBudget }: Builder,
  values: readonly Thrown[],
  slots: readonly Roll[],
): (lists: readonly (readonly number[])[]) => State[] {
  const members = values.map(({ roll }) => (isPool(roll) ? ranksOf(roll) : [roll]));
  const lengths = members.map(({ length }) => length);
  const own = new Set(slots);
  // A name of a loop further out may be anything within its bounds.
  const [roll] = rebuilt([several(members.flat())], (node, inputs) => {
    loopBudget.spend(COST_OF_A_STATE);
    if (node.op !== "slot" || own.has(node)) return inputs.length ? { ...node, inputs } : node;
    return sum({ op: "die", inputs: [], low: 1, high: width(node), label: "" }, node.low - 1);
  });
  const outcomesFor = outcomesOf({ roll, slots }, loopBudget);
  const found = new Numbering();
  const followed = new WeakSet<object>();
  return (lists) => {
    const known = found.lists.length;
    for (const list of lists) {
      const outcomes = outcomesFor(list);
      if (followed.has(outcomes)) continue;
      followed.add(outcomes);
      loopBudget.spend(COST_OF_AN_OUTCOME * outcomes.length);
      for (const outcome of outcomes) found.numberOf(outcome.values);
    }
    loopBudget.spend(COST_OF_A_STATE * (found.lists.length - known));
    return found.lists.slice(known).map((list) =>
      pieces(list, lengths).map((codes, at) => {
        const { roll, coding } = values[at];
        return codes.filter((code) => code >= roll.low).map((code) => faceOf(code, coding));
      }),
    );
  };
}

function byThrows(builder: Builder, start: readonly Thrown[], times: number, step: Step): Reach {
  const seen = new Set<string>();
  const isNew = (state: State): boolean => seen.size < seen.add(JSON.stringify(state)).size;
  let arePools = start.map(({ roll }) => isPool(roll));
  const rangesOf = (states: readonly State[]): Range[] =>
    arePools.map((isOne, at) =>
      rangeOfFaces(
        states.map((state) => state[at]),
        isOne,
      ),
    );
  let latest = statesOf(builder, start, [])([[]]).filter(isNew);
  let ranges = rangesOf(latest);
  let [fed, all] = [ranges, ranges];
  let reading: { ranges: Range[]; next: ReturnType<typeof statesOf> } | undefined;
  for (let steps = 0; steps < times && latest.length > 0; steps++) {
    fed = all;
    if (!reading || !allHold(reading.ranges, ranges)) {
      const { made, slots } = tried(builder, ranges, step);
      arePools = arePools.map((was, at) => was || isPool(made[at].roll));
      reading = { ranges, next: statesOf(builder, made, slots) };
    }
    const rows = reading.ranges.map((range) => new Slots(range));
    latest = reading.next(latest.map((state) => rows.flatMap((row, at) => row.codesFor(state[at])))).filter(isNew);
    if (latest.length > 0) ranges = rangesOf(latest);
    all = allWidened(all, ranges).map((range, at) => ({ ...range, isPool: arePools[at] }));
  }
  return { fed, all };
}

/** For one value alone: reads the step for each number and word in turn. Undefined if there are more than `most`. */
function byValues(
  builder: Builder,
  start: readonly Thrown[],
  times: number,
  step: Step,
  most: number,
): Reach | undefined {
  if (start.length > 1 || isPool(start[0].roll)) return undefined;
  const seen = new Set<Face>();
  const news = ({ roll, coding }: Thrown): Face[] => {
    builder.spend(width(roll) / 20);
    return codesOf(roll)
      .map((code) => faceOf(code, coding))
      .filter((face) => seen.size < seen.add(face).size);
  };
  let latest = news(start[0]);
  let fed = 0;
  for (let steps = 0; steps < times && latest.length > 0; steps++) {
    fed = seen.size;
    if (fed > most) return undefined;
    const made = latest.map((face) => builder.inLoop([], () => step([fixed(face)])).made[0]);
    if (made.some(({ roll }) => isPool(roll))) return undefined;
    latest = made.flatMap(news);
  }
  const faces = [...seen].map((face) => [face]);
  return { fed: [rangeOfFaces(faces.slice(0, fed), false)], all: [rangeOfFaces(faces, false)] };
}

/** Wider than the truth, but enough for a simulation. */
function byBounds(builder: Builder, start: readonly Thrown[], times: number, step: Step): Reach {
  let all = start.map(rangeOf);
  let fed = all;
  for (let steps = 0; steps < times && (steps === 0 || !allHold(fed, all)); steps++) {
    fed = all;
    all = allWidened(all, tried(builder, all, step).made.map(rangeOf));
  }
  return { fed, all };
}

/** Plain dice reach all their bounds. If a step stays within those, there is nothing to follow. */
function byStart(builder: Builder, start: readonly Thrown[], step: Step): Reach | undefined {
  const isPlain = ({ roll, coding }: Thrown): boolean =>
    !coding && (roll.op === "constant" || (roll.op === "dice" && roll.fewest === roll.most));
  if (!start.every(isPlain)) return undefined;
  const all = start.map(rangeOf);
  return allHold(all, tried(builder, all, step).made.map(rangeOf)) ? { fed: all, all } : undefined;
}

export function reachOf(builder: Builder, start: readonly Thrown[], times: number, step: Step): Reach {
  try {
    return (
      byValues(builder, start, times, step, FEW_VALUES) ??
      byStart(builder, start, step) ??
      byThrows(builder, start, times, step)
    );
  } catch (error) {
    if (!(error instanceof TooManyStates)) throw error;
    return byValues(builder, start, times, step, Number.POSITIVE_INFINITY) ?? byBounds(builder, start, times, step);
  }
}
