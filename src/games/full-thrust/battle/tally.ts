import type { Notables } from "../../../batch/notables.js";
import type { Contest, Tally } from "../../../batch/protocol.js";
import { blank, type Odds } from "../../../engine/odds.js";
import type { Stretch } from "../../../engine/simulate.js";
import { emptyDepot } from "./depot.js";
import { Fight } from "./fight.js";
import { mustLetGo } from "./keeping.js";
import { LotLosses, lotsOf } from "./lots.js";
import { endingOf } from "./notables.js";
import { type Battle, RESULTS, SIDES } from "./setup.js";

const HALF = 2 ** 30;

export function seedTrial(fight: Fight, key: Int32Array, trial: number): void {
  const low = trial % HALF;
  fight.random.seed(key, low | 0, ((trial - low) / HALF) | 0);
}

function countOpenEnded(weights: number[], value: number): void {
  while (weights.length <= value) weights.push(0);
  weights[value]++;
}

class Scorecard implements Tally {
  readonly counts: Record<"result" | "turns" | "first_kill" | `${"losses" | "overkill"}_${"red" | "blue"}`, Odds> &
    Tally["counts"];
  /** The records are each side's most one-sided win, by the boxes that it had left. */
  readonly notables: Notables = { endings: new Map(), records: SIDES.map(() => ({ score: 0, trial: 0 })) };

  constructor(
    { sides }: Battle,
    /** Null for a side of one lot, whose `losses` say it all. */
    private readonly redLots: LotLosses | null,
    private readonly blueLots: LotLosses | null,
  ) {
    this.counts = {
      result: blank(0, RESULTS.length - 1),
      turns: blank(1, 1),
      losses_red: blank(0, sides[0].ships.length),
      losses_blue: blank(0, sides[1].ships.length),
      first_kill: blank(0, 0),
      overkill_red: blank(0, 0),
      overkill_blue: blank(0, 0),
      ...(redLots && { lots_red: redLots.sums }),
      ...(blueLots && { lots_blue: blueLots.sums }),
    };
  }

  record({ red, blue, turns, firstKill }: Fight, result: number, trial: number): void {
    const { counts } = this;
    counts.result.weights[result]++;
    countOpenEnded(counts.turns.weights, turns - 1);
    counts.losses_red.weights[red.units.length - red.left]++;
    counts.losses_blue.weights[blue.units.length - blue.left]++;
    countOpenEnded(counts.first_kill.weights, firstKill);
    countOpenEnded(counts.overkill_red.weights, red.overkill);
    countOpenEnded(counts.overkill_blue.weights, blue.overkill);
    if (this.redLots !== null) this.redLots.record(red);
    if (this.blueLots !== null) this.blueLots.record(blue);

    const { endings, records } = this.notables;
    const kind = endingOf(result, turns, red.left + blue.left);
    const ending = endings.get(kind);
    if (ending) ending.count++;
    else endings.set(kind, { count: 1, first: trial });
    if (result >= records.length) return;
    const winner = result === 0 ? red : blue;
    if (records[result].score === winner.boxes) return;
    const boxes = winner.boxesLeft();
    if (boxes <= records[result].score) return;
    records[result].score = boxes;
    records[result].trial = trial;
  }
}

/** Fights stretches of trials of one battle, keeping what it has worked out about the ships in between. */
class BattleCounter {
  private fight: Fight;
  private readonly lots: readonly number[][];

  constructor(private readonly battle: Battle) {
    this.fight = new Fight(battle);
    this.lots = SIDES.map((_, side) => lotsOf(battle, side));
  }

  count({ key, first, trials }: Stretch): Tally {
    const [red, blue] = this.lots.map((lots) => (lots.some(Boolean) ? new LotLosses(lots) : null));
    const card = new Scorecard(this.battle, red, blue);
    for (let done = 0; done < trials; done++) this.fightOne(key, first + done, card);
    return { counts: card.counts, notables: card.notables };
  }

  private fightOne(key: Int32Array, trial: number, card: Scorecard): void {
    if (mustLetGo()) {
      emptyDepot();
      this.fight = new Fight(this.battle);
    }
    seedTrial(this.fight, key, trial);
    card.record(this.fight, this.fight.run(), trial);
  }
}

export const BATTLE_CONTEST: Contest<Battle> = {
  counter(battle) {
    const counter = new BattleCounter(battle);
    return (stretch) => counter.count(stretch);
  },
};
