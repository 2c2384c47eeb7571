/** How often a battle ended one way (result, turns and ships lost), and the first trial that did. */
interface Ending {
  count: number;
  first: number;
}

/** A side's most one-sided win, by the boxes that it had left. */
interface Rout {
  boxes: number;
  trial: number;
}

/** Trials worth reading. Merging is by counts and lowest trial number, so it does not depend on the threads. */
export interface Notables {
  readonly endings: Map<number, Ending>;
  readonly routs: readonly Rout[];
}

const TURN_STEP = 256;
const RESULT_STEP = TURN_STEP * 1024;

export const endingOf = (result: number, turns: number, shipsLeft: number): number =>
  result * RESULT_STEP + turns * TURN_STEP + shipsLeft;

export function mergeNotables(into: Notables, more: Notables): void {
  for (const [kind, { count, first }] of more.endings) {
    const known = into.endings.get(kind);
    into.endings.set(kind, { count: count + (known?.count ?? 0), first: Math.min(first, known?.first ?? first) });
  }
  for (const [side, rout] of more.routs.entries()) {
    const known = into.routs[side];
    if ((rout.boxes - known.boxes || known.trial - rout.trial) > 0) Object.assign(known, rout);
  }
}

/**
 * Trial numbers from 1. The typical trial has the commonest result, its median length and then the commonest losses.
 * The biggest upset is the win, by the side that won less often, that left it the most boxes.
 */
export function notableTrials(
  { endings, routs }: Notables,
  results: readonly number[],
): { typical: number; upset: number | null } {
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
  const rout = routs[results[0] <= results[1] ? 0 : 1];
  return { typical: typical.first + 1, upset: rout.boxes > 0 ? rout.trial + 1 : null };
}
