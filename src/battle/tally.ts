import { blank, type Odds } from "../engine/odds.js";
import type { Stretch } from "../engine/simulate.js";
import { Fight } from "./fight.js";
import { type Ending, endingOf, type Notables } from "./notables.js";
import { type Battle, RESULTS } from "./setup.js";

export interface BattleTally {
  readonly counts: Record<string, Odds>;
  readonly notables: Notables;
}

const HALF = 2 ** 30;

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

      const kind = endingOf(result, fight.turns, red.left + blue.left);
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
