import { blank, type Odds } from "../engine/odds.js";
import type { Stretch } from "../engine/simulate.js";
import { Fight } from "./fight.js";
import { type Battle, RESULTS } from "./setup.js";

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

export interface BattleTally {
  readonly counts: Record<string, Odds>;
  readonly notables: Notables;
}

const HALF = 2 ** 30;
const TURN_STEP = 256;
const RESULT_STEP = TURN_STEP * 1024;

/** Past this many cached weapon states a fight is set up afresh, so that huge designs cannot fill the memory. */
const MOST_KEPT = 20_000;

export function seedTrial(fight: Fight, key: Int32Array, trial: number): void {
  fight.random.seed(key, (trial % HALF) | 0, (trial / HALF) | 0);
}

function countOpenEnded(weights: number[], value: number): void {
  while (weights.length <= value) weights.push(0);
  weights[value]++;
}

/** Fights stretches of trials of one battle, keeping what it has worked out about the ships in between. */
export class BattleCounter {
  private fight: Fight;

  constructor(private readonly battle: Battle) {
    this.fight = new Fight(battle);
  }

  count({ key, first, trials }: Stretch): BattleTally {
    const { turnLimit, sides } = this.battle;
    const [redShips, blueShips] = sides.map((side) => side.ships.length);
    const counts = {
      result: blank(0, RESULTS.length - 1),
      turns: blank(1, turnLimit),
      losses_red: blank(0, redShips),
      losses_blue: blank(0, blueShips),
      first_kill: blank(0, turnLimit),
      overkill_red: blank(0, 0),
      overkill_blue: blank(0, 0),
    };
    const endings = new Map<number, Ending>();
    const routs = sides.map(() => ({ boxes: 0, trial: 0 }));

    for (let done = 0; done < trials; done++) {
      if (this.fight.red.armoury.made + this.fight.blue.armoury.made > MOST_KEPT) this.fight = new Fight(this.battle);
      const { fight } = this;
      const { red, blue } = fight;
      seedTrial(fight, key, first + done);
      const result = fight.run();
      counts.result.weights[result]++;
      counts.turns.weights[fight.turns - 1]++;
      counts.losses_red.weights[redShips - red.left]++;
      counts.losses_blue.weights[blueShips - blue.left]++;
      counts.first_kill.weights[fight.firstKill]++;
      countOpenEnded(counts.overkill_red.weights, red.overkill);
      countOpenEnded(counts.overkill_blue.weights, blue.overkill);

      const kind = result * RESULT_STEP + fight.turns * TURN_STEP + red.left + blue.left;
      const ending = endings.get(kind);
      if (ending) ending.count++;
      else endings.set(kind, { count: 1, first: first + done });
      if (result < sides.length) {
        const boxes = (result === 0 ? red : blue).boxesLeft();
        if (boxes > routs[result].boxes) routs[result] = { boxes, trial: first + done };
      }
    }
    return { counts, notables: { endings, routs } };
  }
}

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
 * Trial numbers from 1. The typical trial is the first with the commonest ending of the commonest result.
 * The biggest upset is the win, by the side that won less often, that left it the most boxes.
 */
export function notableTrials(
  { endings, routs }: Notables,
  results: readonly number[],
): { typical: number; upset: number | null } {
  const commonest = results.indexOf(Math.max(...results));
  const [[, typical]] = [...endings]
    .filter(([kind]) => Math.floor(kind / RESULT_STEP) === commonest)
    .sort(([, a], [, b]) => b.count - a.count || a.first - b.first);
  const rout = routs[results[0] <= results[1] ? 0 : 1];
  return { typical: typical.first + 1, upset: rout.boxes > 0 ? rout.trial + 1 : null };
}
