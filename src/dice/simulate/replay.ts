import { InputError } from "../../core/errors.js";
import { distinct, total } from "../../core/lists.js";
import { counted, quoted, suggest } from "../../core/words.js";
import { tableEntry } from "../odds/odds.js";
import { type Draw, nodesOf } from "../roll/nodes.js";
import type { Measures, Roll } from "../roll/roll.js";
import { writtenOut } from "./written-out.js";

/** Faces by the label of their dice, in the order in which the dice appear. For a draw, the kinds of chit. */
export type Faces = ReadonlyMap<string, readonly number[]>;

/** A node's value, once those of the inputs that it reads are known. */
function valueFrom(roll: Roll, values: readonly number[], thrown: (roll: Roll) => number): number {
  const [a, b = 0] = values;
  switch (roll.op) {
    case "constant":
      return roll.low;
    case "die":
    case "weighted":
    case "draw":
      return thrown(roll);
    case "sum":
      return total(values);
    case "product":
      return a * b + 0;
    case "highest":
      return Math.max(...values);
    case "lowest":
      return Math.min(...values);
    case "beats":
      return a > b ? 1 : 0;
    case "pick":
      return b;
    case "table":
      return tableEntry(roll, a, b);
    default:
      throw new Error(`a ${roll.op} must be written out before it is replayed`);
  }
}

/** Of a pick's options only the chosen one is read: nobody rolls damage for a miss. */
function inputsRead({ op, inputs }: Roll, known: ReadonlyMap<Roll, number>): readonly Roll[] {
  if (op !== "pick") return inputs;
  const [index] = inputs;
  const chosen = known.get(index);
  return chosen === undefined ? [index] : [index, inputs[1 + chosen - index.low]];
}

/** Works out a roll from the values in `known`, and asks `thrown` for any die or draw that it still needs. */
export function evaluate(root: Roll, known: Map<Roll, number>, thrown: (roll: Roll) => number): number {
  // A loop that is written out makes a graph too deep for recursion.
  const waiting = [root];
  for (let roll = waiting.pop(); roll; roll = waiting.pop()) {
    if (known.has(roll)) continue;
    const inputs = inputsRead(roll, known);
    const unknown = inputs.filter((input) => !known.has(input));
    if (unknown.length > 0) waiting.push(roll, ...unknown.reverse());
    else {
      const values = inputs.map((input) => known.get(input) as number);
      known.set(roll, valueFrom(roll, values, thrown));
    }
  }
  return known.get(root) as number;
}

function replayDraw({ pot, steps }: Draw, nextKind: () => number): number {
  const left = [...pot];
  return steps.reduce((state, step) => {
    const kind = nextKind();
    if (!(left[kind]-- > 0)) throw new InputError("the pot does not hold that many of one of those chits.");
    return step[state * pot.length + kind];
  }, 0);
}

/** Scores faces that were thrown on a real table. Every face given must be used. */
export function replayMeasures(described: Measures, faces: Faces): Record<string, number> {
  const measures = writtenOut(described);
  const labels = distinct(nodesOf(Object.values(measures)).flatMap((node) => ("label" in node ? node.label : [])));
  for (const label of faces.keys()) {
    if (labels.includes(label)) continue;
    throw new InputError(`this roll has no ${quoted(label)} dice. ${labels.length ? suggest(label, labels) : ""}`);
  }

  const used = new Map<string, number>();
  const next = (label: string): number => {
    const given = faces.get(label) ?? [];
    const index = used.get(label) ?? 0;
    if (index >= given.length) {
      throw new InputError(`${label} has ${counted(given.length, "face")}, and this roll needs more.`);
    }
    used.set(label, index + 1);
    return given[index];
  };
  const thrown = (roll: Roll): number => {
    if (roll.op === "draw") return replayDraw(roll, () => next(roll.label));
    const { label } = roll as { label: string };
    const face = next(label);
    if (roll.op === "weighted") {
      if (roll.weights[face - roll.low] > 0) return face;
      throw new InputError(`${label} cannot come to ${face}. Give what each die came to, after any reroll or !!.`);
    }
    if (Number.isInteger(face) && face >= 1 && face <= roll.high) return face;
    throw new InputError(`${label} ${face} is not a face of a d${roll.high}. Give faces before any modifier.`);
  };

  const known = new Map<Roll, number>();
  const scores = Object.entries(measures).map(([name, roll]) => [name, evaluate(roll, known, thrown)]);
  for (const [label, given] of faces) {
    const needed = used.get(label) ?? 0;
    if (needed < given.length) {
      throw new InputError(`${label} has ${counted(given.length, "face")}, but this roll uses ${needed}.`);
    }
  }
  return Object.fromEntries(scores);
}
