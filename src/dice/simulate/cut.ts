import { nodesOf } from "../roll/nodes.js";
import { type Roll, width } from "../roll/roll.js";

const MOST_OUTCOMES = 128;
const STEPS_TRIED = 12;

const outcomesOf = (cut: Iterable<Roll>): number => [...cut].reduce((product, roll) => product * width(roll), 1);

/**
 * Looks for a few small values that decide every measure, such as "did the crew die win" and "how many weapon
 * dice won". The kernel can then count those once, instead of working out and counting each measure.
 */
export function smallCut(roots: readonly Roll[]): Roll[] | undefined {
  const cut = new Set(roots.filter((roll) => roll.op !== "constant"));
  let best = [...cut];
  const computed = nodesOf(roots).filter((roll) => roll.inputs.length > 0);
  for (const roll of computed.reverse().slice(0, STEPS_TRIED)) {
    cut.delete(roll);
    for (const input of roll.inputs) if (input.op !== "constant") cut.add(input);
    if (outcomesOf(cut) < outcomesOf(best)) best = [...cut];
  }
  return outcomesOf(best) <= MOST_OUTCOMES ? best : undefined;
}
