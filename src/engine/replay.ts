import { InputError } from "../core/errors.js";
import { counted, quoted, suggest } from "../core/words.js";
import { type Draw, nodesOf } from "../dice/nodes.js";
import type { Measures, Roll } from "../dice/roll.js";
import { tableEntry } from "./odds.js";
import { writtenOut } from "./written-out.js";

/** Faces by the label of their dice, in the order in which the dice appear. For a draw, the kinds of chit. */
export type Faces = ReadonlyMap<string, readonly number[]>;

/** Works out a roll from the values in `known`, and asks `thrown` for any die or draw that it still needs. */
export function evaluate(roll: Roll, known: Map<Roll, number>, thrown: (roll: Roll) => number): number {
  const value = (input: Roll): number => evaluate(input, known, thrown);
  const work = (): number => {
    switch (roll.op) {
      case "constant":
        return roll.low;
      case "die":
      case "weighted":
      case "draw":
        return thrown(roll);
      case "sum":
        return roll.inputs.reduce((sum, input) => sum + value(input), 0);
      case "product":
        return value(roll.inputs[0]) * value(roll.inputs[1]) + 0;
      case "highest":
        return Math.max(...roll.inputs.map(value));
      case "lowest":
        return Math.min(...roll.inputs.map(value));
      case "beats":
        return value(roll.inputs[0]) > value(roll.inputs[1]) ? 1 : 0;
      case "pick":
        // Only the chosen option is read: nobody rolls damage for a miss.
        return value(roll.inputs[1 + value(roll.inputs[0]) - roll.inputs[0].low]);
      case "table":
        return tableEntry(roll, value(roll.inputs[0]), roll.inputs[1] ? value(roll.inputs[1]) : 0);
      default:
        throw new Error(`a ${roll.op} must be written out before it is replayed`);
    }
  };
  if (!known.has(roll)) known.set(roll, work());
  return known.get(roll) as number;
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
  const labels = [...new Set(nodesOf(Object.values(measures)).flatMap((node) => ("label" in node ? node.label : [])))];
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
