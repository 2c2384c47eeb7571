import { endingOf } from "../../balance/sides/notables.js";
import { RESULTS, SIDES } from "../../balance/sides/sides.js";
import type { Notables } from "../../batch/notables.js";
import type { Tally } from "../../batch/protocol.js";
import { repeated } from "../../core/lists.js";
import type { Fight } from "./fight.js";
import { styleIn } from "./plans.js";
import { type Skirmish, sizeOf } from "./setup.js";
import { STYLES } from "./styles.js";

/** Overkill of more than this in one skirmish counts as this. */
const MOST_OVERKILL = 1_000_000;

function sideCounts(size: number, likes: number) {
  return {
    losses: repeated(size + 1, 0),
    withdrawn: repeated(size + 1, 0),
    overkill: [0],
    style: repeated(STYLES.length, 0),
    slowed: [0, 0],
    /** The losses of each like, added up; then the products of every two, from which points lost get their spread. */
    likes: repeated(likes * (likes + 1), 0),
  };
}

export class Scorecard {
  private readonly result = repeated(RESULTS.length, 0);
  private readonly turns: number[];
  private readonly firstKill: number[];
  private readonly sides: readonly ReturnType<typeof sideCounts>[];
  private readonly notables: Notables = { endings: new Map(), records: SIDES.map(() => ({ score: 0, trial: 0 })) };
  private readonly lost: number[];

  constructor({ sides, turnLimit }: Skirmish) {
    this.turns = repeated(turnLimit, 0);
    this.firstKill = repeated(turnLimit + 1, 0);
    this.sides = sides.map((force) => sideCounts(sizeOf(force), force.likes.length));
    this.lost = repeated(Math.max(...sides.map(({ likes }) => likes.length)), 0);
  }

  add(trial: number, result: number, fight: Fight): void {
    const { kernel } = fight;
    const turns = kernel.turns();
    this.result[result]++;
    this.turns[turns - 1]++;
    this.firstKill[kernel.firstKill()]++;
    const [redLeft, blueLeft] = [this.addSide(0, fight), this.addSide(1, fight)];
    const { endings, records } = this.notables;
    const isWon = result < SIDES.length;
    const ending = endingOf(result, turns, isWon ? (result === 0 ? redLeft : blueLeft) : 0);
    const known = endings.get(ending);
    if (known) known.count++;
    else endings.set(ending, { count: 1, first: trial });
    const score = isWon ? kernel.hpLeft(result) : 0;
    if (score > 0 && score > records[result].score) Object.assign(records[result], { score, trial });
  }

  tally(): Tally {
    const ofSides = this.sides.flatMap((counts, at) =>
      Object.entries(counts).map(([name, weights]) => [`${name}_${SIDES[at]}`, { low: 0, weights }]),
    );
    const counts = {
      result: { low: 0, weights: this.result },
      turns: { low: 1, weights: this.turns },
      first_kill: { low: 0, weights: this.firstKill },
      ...Object.fromEntries(ofSides),
    };
    return { counts, notables: this.notables };
  }

  /** It gives how many units the side has left. */
  private addSide(at: number, fight: Fight): number {
    const { kernel, plans, sides } = fight;
    const { lost } = this;
    const { all, force } = sides[at];
    const counts = this.sides[at];
    const likes = force.likes.length;
    let losses = 0;
    let isSlowed = false;
    for (let like = 0; like < likes; like++) {
      lost[like] = kernel.lost(at, like);
      losses += lost[like];
      isSlowed ||= fight.keptTo(at, like) !== undefined;
    }
    counts.losses[losses]++;
    counts.withdrawn[kernel.fled(at)]++;
    counts.style[styleIn(plans[at])]++;
    counts.slowed[Number(isSlowed)]++;
    const past = Math.min(MOST_OVERKILL, kernel.overkill(at));
    while (counts.overkill.length <= past) counts.overkill.push(0);
    counts.overkill[past]++;
    for (let one = 0; one < likes; one++) {
      counts.likes[one] += lost[one];
      for (let other = 0; other < likes; other++) counts.likes[likes * (one + 1) + other] += lost[one] * lost[other];
    }
    return all.length - losses;
  }
}
