import { endingOf } from "../../balance/sides/notables.js";
import { RESULTS, SIDES } from "../../balance/sides/sides.js";
import type { Notables } from "../../batch/notables.js";
import type { Tally } from "../../batch/protocol.js";
import { repeated } from "../../core/lists.js";
import type { Fight } from "./fight.js";
import { SAYINGS, sayingOf } from "./plans.js";
import { type Skirmish, sizeOf } from "./setup.js";
import type { Side } from "./sides.js";

/** Overkill of more than this in one skirmish counts as this. */
const MOST_OVERKILL = 1_000_000;

function sideCounts(size: number, likes: number) {
  return {
    losses: repeated(size + 1, 0),
    withdrawn: repeated(size + 1, 0),
    overkill: [0],
    style: repeated(SAYINGS.length, 0),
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

  add(trial: number, result: number, { sides, turn, firstKill }: Fight): void {
    this.result[result]++;
    this.turns[turn - 1]++;
    this.firstKill[firstKill]++;
    this.addSide(0, sides[0]);
    this.addSide(1, sides[1]);
    const { endings, records } = this.notables;
    const left = result < SIDES.length ? sides[result].left : [];
    const ending = endingOf(result, turn, left.length);
    const known = endings.get(ending);
    if (known) known.count++;
    else endings.set(ending, { count: 1, first: trial });
    let score = 0;
    for (const { state } of left) score += state.hp;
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

  private addSide(at: number, { all, left, fled, overkill, plan, force }: Side): void {
    const [counts, lost, likes] = [this.sides[at], this.lost, force.likes.length];
    counts.losses[all.length - left.length]++;
    counts.withdrawn[fled]++;
    counts.style[sayingOf(plan)]++;
    const past = Math.min(MOST_OVERKILL, overkill);
    while (counts.overkill.length <= past) counts.overkill.push(0);
    counts.overkill[past]++;
    lost.fill(0);
    for (const { isIn, like } of all) if (!isIn) lost[like]++;
    for (let one = 0; one < likes; one++) {
      counts.likes[one] += lost[one];
      for (let other = 0; other < likes; other++) counts.likes[likes * (one + 1) + other] += lost[one] * lost[other];
    }
  }
}
