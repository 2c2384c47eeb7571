// No one style of play is best everywhere, so each side in turn looks for a better reply to the other, as in
// double-oracle search (McMahan, Gordon and Blum, 2003). Where styles beat one another in a circle, a side plays each in
// a share of its battles.
import type { Rounds } from "../../batch/protocol.js";
import { leastBy } from "../../core/lists.js";
import { equilibrium } from "./equilibrium.js";
import { mixOf, only, Scores, type Shares, type StyleShares } from "./scores.js";

/** The trials of a full heat: as many as so much work buys, within these limits. */
const TRIALS = { work: 7e7, least: 48, most: 1200 };

interface Heat {
  readonly share: number;
  readonly through: number;
  readonly doubt: number;
}

/**
 * Each heat of a race has this share of the trials, and lets so many styles through at most: those that may be worth a
 * change, within so many standard errors of doubt. The last is run only if the one before was too close to call.
 */
const HEATS: readonly Heat[] = [
  { share: 1 / 12, through: 5, doubt: 2 },
  { share: 1 / 3, through: 2, doubt: 2 },
  { share: 1, through: 1, doubt: 1 },
  { share: 2.5, through: 1, doubt: 0 },
];

const WORTH_A_CHANGE = 0.02;

/** The most times that each side may change. */
const ROUNDS = 6;

const PRECISION = { replies: 400, leastShare: 0.1 };

/** A battle, as far as a tournament must know it. */
export interface Entry {
  /** Roughly how many nanoseconds a trial takes. */
  readonly work: number;
  /** The styles that a side may change to. */
  readonly rivals: readonly number[];
  /** Each side's first style, and whether it may look for a better. */
  readonly sides: readonly { readonly style: number; readonly chooses: boolean }[];
  readonly isMirror: boolean;
}

class Tournament {
  private readonly scores: Scores;
  private readonly trials: number;
  /** By side: the styles that have been its best reply so far, and its shares of them. */
  private readonly found: number[][];
  private shares: Shares[];

  constructor(private readonly entry: Entry) {
    const { work, sides, isMirror } = entry;
    this.trials = Math.max(TRIALS.least, Math.min(TRIALS.most, Math.round(TRIALS.work / work)));
    this.scores = new Scores(isMirror);
    this.found = sides.map(({ style }) => [style]);
    this.shares = this.found.map(([style]) => only(style));
  }

  *run(): Rounds<StyleShares> {
    for (let round = 0, settled = 0; round < 2 * ROUNDS && settled < 2; round++) {
      const side = round % 2;
      const reply = this.entry.sides[side].chooses ? yield* this.betterReply(side) : undefined;
      settled = reply === undefined ? settled + 1 : 0;
      if (reply === undefined) continue;
      for (const found of this.entry.isMirror ? this.found : [this.found[side]]) found.push(reply);
      this.shares = yield* this.equilibrium();
    }
    return this.shares;
  }

  /** A new style that beats this side's present ones, if the race finds any. */
  private *betterReply(side: number): Rounds<number | undefined> {
    const [own, other] = [this.shares[side], this.shares[1 - side]];
    const main = leastBy(mixOf(own), ({ share }) => -share).style;
    let rivals = this.entry.rivals.filter((at) => !this.found[side].includes(at));
    for (const { share, through, doubt } of HEATS) {
      const trials = Math.ceil(share * this.trials);
      const field = [main, ...rivals];
      const scores = new Map((yield* this.scores.against(side, field, other, trials)).map((it, at) => [field[at], it]));
      const scoreOf = (style: number): { mean: number; variance: number } =>
        scores.get(style) ?? { mean: 0, variance: 0 };
      const leader = leastBy([main, ...rivals], (style) => -scoreOf(style).mean);
      const mayBeat = (style: number, mark: number, by: number, errors = doubt): boolean => {
        const luck = errors * Math.sqrt(scoreOf(style).variance + scoreOf(mark).variance);
        return Math.min(1, scoreOf(style).mean + luck) >= scoreOf(mark).mean + by;
      };
      rivals = rivals.filter((style) => mayBeat(style, main, WORTH_A_CHANGE) && mayBeat(style, leader, 0));
      rivals = rivals.sort((a, b) => scoreOf(b).mean - scoreOf(a).mean).slice(0, through);
      if (rivals.length === 0 || (share >= 1 && mayBeat(rivals[0], main, WORTH_A_CHANGE, -doubt))) break;
    }
    return rivals[0];
  }

  private *equilibrium(): Rounds<Shares[]> {
    const { found, scores } = this;
    yield* scores.fightAll(found, Math.ceil(this.trials / 2));
    return equilibrium(scores, found, PRECISION);
  }
}

export const tournament = (entry: Entry): Rounds<StyleShares> => new Tournament(entry).run();
