import type { Notables } from "../../batch/notables.js";
import type { Tally } from "../../batch/protocol.js";

const TURN_STEP = 256;
const RESULT_STEP = TURN_STEP * 1024;

/** Numbers a way of ending, so that results sort first and then lengths. */
export const endingOf = (result: number, turns: number, unitsLeft: number): number =>
  result * RESULT_STEP + turns * TURN_STEP + unitsLeft;

/**
 * Trial numbers from 1. The typical trial has the commonest result, its median length and then the commonest losses.
 * The biggest upset is the win, by the side that won less often, that left it the most strength.
 */
export function notableTrials({ counts, notables }: Tally): { typical: number; upset: number | null } {
  const { endings, records } = notables as Notables;
  const results = counts.result.weights;
  const commonest = results.indexOf(Math.max(...results));
  const alike = [...endings].filter(([kind]) => Math.floor(kind / RESULT_STEP) === commonest).sort(([a], [b]) => a - b);
  let passed = 0;
  const [[middle]] = alike.filter(([, { count }]) => {
    passed += count;
    return 2 * passed >= results[commonest];
  });
  const [[, typical]] = alike
    .filter(([kind]) => Math.floor(kind / TURN_STEP) === Math.floor(middle / TURN_STEP))
    .sort(([, a], [, b]) => b.count - a.count || a.first - b.first);
  const rout = records[results[0] <= results[1] ? 0 : 1];
  return { typical: typical.first + 1, upset: rout.score > 0 ? rout.trial + 1 : null };
}

export function notableIn(tally: Tally): (readonly [label: string, trial: number])[] {
  const { typical, upset } = notableTrials(tally);
  return [["A typical battle", typical], ...(upset ? [["The biggest upset", upset] as const] : [])];
}
