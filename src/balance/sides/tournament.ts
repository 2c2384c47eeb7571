// No one style of play is best everywhere, so each side in turn looks for a better reply to the other, as in
// double-oracle search (McMahan, Gordon and Blum, 2003). Where styles beat one another in a circle, a side plays each in
// a share of its battles.
import type { Rounds, Tally } from "../../batch/protocol.js";
import { leastBy, total } from "../../core/lists.js";
import { only, Scores, type StyleShares } from "./scores.js";

/** The trials of a full heat: as many as so much work buys, within these limits. */
const TRIALS = { work: 7e7, least: 48, most: 1200 };

interface Heat {
  readonly share: number;
  readonly through: number;
  readonly doubt: number;
  readonly leastTrials?: number;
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

/**
 * Where the styles are many and near to one another, a good one is easily missed, so the field is thinned more slowly.
 * The first heat is too short to rank them, and drops only the hopeless and those that play like another.
 */
const LONG_HEATS: readonly Heat[] = [
  { share: 1 / 100, through: Number.POSITIVE_INFINITY, doubt: 4, leastTrials: 6 },
  { share: 1 / 12, through: 36, doubt: 2 },
  { share: 1 / 4, through: 10, doubt: 2 },
  { share: 2 / 3, through: 3, doubt: 1.5 },
  { share: 1.5, through: 1, doubt: 1 },
  { share: 3, through: 1, doubt: 0 },
];

const WORTH_A_CHANGE = 0.02;

/** The most times that each side may change. After its first, it may do so only until the tournament has done so much work. */
interface Stage {
  readonly rounds: number;
  readonly work: number;
}

const USUAL: Stage = { rounds: 6, work: Number.POSITIVE_INFINITY };
const NEAR: Stage = { rounds: 6, work: 3e9 };
const WIDE: Stage = { rounds: 3, work: 6e9 };

const LEAST_SHARE = 0.1;
const REPLIES = 400;

type Field = (side: number, style: number) => readonly number[];

/** A battle, as far as a tournament must know it. */
export interface Entry {
  /** A sum over some trials that differs if any of them does. */
  traceOf?(tally: Tally): number;
  /** Roughly how many nanoseconds a trial takes. */
  readonly work: number;
  /** For each style, whether a side may change to it. */
  readonly competes: readonly boolean[];
  /** Where they are too many to race in every round: those that a side tries first in place of one, and all that it has. */
  readonly fields?: { readonly near: Field; readonly all: Field };
  /** Each side's first style, and whether it may look for a better. */
  readonly sides: readonly { readonly style: number; readonly chooses: boolean }[];
  readonly isMirror: boolean;
}

class Tournament {
  private readonly scores: Scores;
  private readonly trials: number;
  /** By side: the styles that have been its best reply so far, and its shares of all the styles. */
  private readonly found: number[][];
  private shares: number[][];

  constructor(private readonly entry: Entry) {
    const { traceOf, work, competes, sides, isMirror } = entry;
    this.trials = Math.max(TRIALS.least, Math.min(TRIALS.most, Math.round(TRIALS.work / work)));
    this.scores = new Scores(competes.length, isMirror, traceOf);
    this.found = sides.map(({ style }) => [style]);
    this.shares = this.found.map(([style]) => only(style, competes.length));
  }

  *run(): Rounds<StyleShares> {
    const { fields, competes } = this.entry;
    if (fields) {
      yield* this.settle(NEAR, fields.near);
      // Two changes may help only together, so at the end every style has its chance.
      yield* this.settle(WIDE, fields.all);
    } else yield* this.settle(USUAL, () => [...competes.keys()]);
    return this.shares;
  }

  private *settle({ rounds, work }: Stage, fieldOf: Field): Rounds<void> {
    for (let round = 0, settled = 0; round < 2 * rounds && settled < 2; round++) {
      if (round >= 2 && this.scores.trials * this.entry.work > work) return;
      const side = round % 2;
      const reply = this.entry.sides[side].chooses ? yield* this.betterReply(side, fieldOf) : undefined;
      settled = reply === undefined ? settled + 1 : 0;
      if (reply === undefined) continue;
      for (const found of this.entry.isMirror ? this.found : [this.found[side]]) found.push(reply);
      this.shares = yield* this.equilibrium();
    }
  }

  /** A new style that beats this side's present ones, if the race finds any. */
  private *betterReply(side: number, fieldOf: Field): Rounds<number | undefined> {
    const [own, other] = [this.shares[side], this.shares[1 - side]];
    const main = own.indexOf(Math.max(...own));
    const { competes, fields } = this.entry;
    let rivals = fieldOf(side, main).filter((at) => competes[at] && !this.found[side].includes(at));
    for (const { share, through, doubt, leastTrials = 1 } of fields ? LONG_HEATS : HEATS) {
      const trials = Math.max(leastTrials, Math.ceil(share * this.trials));
      const field = [main, ...rivals];
      const scores = new Map((yield* this.scores.against(side, field, other, trials)).map((it, at) => [field[at], it]));
      const scoreOf = (style: number): { mean: number; variance: number } =>
        scores.get(style) ?? { mean: 0, variance: 0 };
      // Styles that play alike would crowd the others out of the race.
      const traces = field.map((it) => scores.get(it)?.trace);
      rivals = rivals.filter(
        (_, at) => traces.indexOf(traces[at + 1]) < 0 || traces.indexOf(traces[at + 1]) === at + 1,
      );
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

  /** Among the styles found so far, by fictitious play: each side replies to all that the other has played. */
  private *equilibrium(): Rounds<number[][]> {
    const { found, entry, scores } = this;
    const trials = Math.ceil(this.trials / 2);
    yield* scores.fight(found[0].flatMap((own) => found[1].map((other) => ({ side: 0, own, other, trials }))));
    const tables = found.map((own, side) =>
      own.map((style) => found[1 - side].map((other) => scores.of(side, style, other).mean)),
    );
    const played = found.map((own) => own.map(() => 1));
    for (let reply = 0; reply < REPLIES; reply++) {
      const replies = tables.map((table, side) =>
        leastBy([...table.keys()], (row) => -total(table[row].map((score, at) => score * played[1 - side][at]))),
      );
      // Later replies count for more, so that the first guesses fade.
      for (const [side, row] of replies.entries()) played[side][row] += reply;
    }
    return played.map((counts, side) => {
      const kept = counts.map((count) => (count >= LEAST_SHARE * total(counts) ? count : 0));
      return entry.competes.map((_, style) => (kept[found[side].indexOf(style)] ?? 0) / total(kept));
    });
  }
}

export const tournament = (entry: Entry): Rounds<StyleShares> => new Tournament(entry).run();
