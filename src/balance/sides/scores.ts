import type { Bout, Rounds } from "../../batch/protocol.js";
import { cached } from "../../core/lists.js";

/** By the number of each style that a side plays: the share of its battles in which it does. */
export type Shares = Readonly<Record<number, number>>;

/** Red's, and blue's. */
export type StyleShares = readonly Shares[];

/** The shares of a side that always plays one style. */
export const only = (style: number): Shares => ({ [style]: 1 });

/** The same as a list. */
export type Mix = { readonly style: number; readonly share: number }[];

export const mixOf = (shares: Shares): Mix =>
  Object.entries(shares).map(([style, share]) => ({ style: Number(style), share }));

/** A stalemate counts against both sides, or the weaker would learn to run. */
const STALEMATE = -0.25;

interface Count {
  trials: number;
  readonly wins: [red: number, blue: number];
  stalemates: number;
  trace: number;
}

export interface Score {
  readonly mean: number;
  /** Of the mean. */
  readonly variance: number;
  /** Equal for styles that played every trial alike. NaN where the game leaves none. */
  readonly trace: number;
}

/** A pair of styles, as one side sees it, and the least trials that it should have had. */
export interface Pairing {
  readonly side: number;
  readonly own: number;
  readonly other: number;
  readonly trials: number;
}

/** How each pair of styles has fared in one battle. Trials are fought only as they are wanted. */
export class Scores {
  /** Of all the pairs together. */
  trials = 0;
  private readonly counts = new Map<string, Count>();

  constructor(
    /** Whether the two sides are alike, so that each pair need be fought only one way round. */
    private readonly isMirror: boolean,
  ) {}

  *fight(pairings: readonly Pairing[]): Rounds<void> {
    const bouts: Bout[] = [];
    for (const { side, own, other, trials } of pairings) {
      const styles = this.seatOf(side, own, other) === 0 ? [own, other] : [other, own];
      const count = this.countOf(styles);
      if (count.trials < trials) bouts.push({ first: count.trials, trials: trials - count.trials, styles });
      count.trials = Math.max(count.trials, trials);
    }
    for (const [at, tally] of (yield bouts).entries()) {
      const [count, [redWins, blueWins, , stalemates]] = [this.countOf(bouts[at].styles), tally.counts.result.weights];
      this.trials += bouts[at].trials;
      count.wins[0] += redWins;
      count.wins[1] += blueWins;
      count.stalemates += stalemates;
      count.trace += tally.counts.trace?.weights[0] ?? Number.NaN;
    }
  }

  /** Each of red's styles against each of blue's. */
  fightAll([red, blue]: readonly (readonly number[])[], trials: number): Rounds<void> {
    return this.fight(red.flatMap((own) => blue.map((other) => ({ side: 0, own, other, trials }))));
  }

  /** What one side's style has scored against one of the other's. */
  of(side: number, own: number, other: number): Score {
    const seat = this.seatOf(side, own, other);
    const count = this.countOf(seat === 0 ? [own, other] : [other, own]);
    const wins = this.isMirror && own === other ? (count.wins[0] + count.wins[1]) / 2 : count.wins[seat];
    // A run of all wins or all losses is not yet a certainty.
    const chance = (wins + 0.5) / (count.trials + 1);
    return {
      mean: (wins + STALEMATE * count.stalemates) / count.trials,
      variance: (chance * (1 - chance)) / count.trials,
      trace: count.trace,
    };
  }

  /** The same for each of some styles, from so many trials at least, against a side that plays each in a share of its battles. */
  *against(side: number, styles: readonly number[], shares: Shares, trials: number): Rounds<Score[]> {
    const played = mixOf(shares);
    yield* this.fight(
      styles.flatMap((own) =>
        played.map(({ share, style: other }) => ({ side, own, other, trials: Math.ceil(share * trials) })),
      ),
    );
    return styles.map((own) => {
      let [mean, variance, trace] = [0, 0, 0];
      for (const { share, style: other } of played) {
        const score = this.of(side, own, other);
        mean += share * score.mean;
        variance += share * share * score.variance;
        trace += score.trace;
      }
      return { mean, variance, trace };
    });
  }

  private seatOf(side: number, own: number, other: number): number {
    return this.isMirror ? Number(own > other) : side;
  }

  private countOf([red, blue]: readonly number[]): Count {
    return cached(this.counts, `${red} ${blue}`, (): Count => ({ trials: 0, wins: [0, 0], stalemates: 0, trace: 0 }));
  }
}
