import { streamKey } from "../../batch/seeds.js";
import { cached } from "../../core/lists.js";
import type { Stretch } from "../../dice/simulate/simulate.js";

/** For each side, the share of its battles in which it plays each style. */
export type StyleShares = readonly (readonly number[])[];

/** Fights some trials, and counts each of RESULTS. After those may come a trace: a sum that differs if any trial does. */
export type Play = (stretch: Stretch, shares: StyleShares) => readonly number[];

/** A tournament has luck of its own, so it never sees the dice of the trials that are counted. */
const LUCK = streamKey(0, "tournament");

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

/** How each pair of styles has fared in one battle. Trials are fought only as they are wanted. */
export class Scores {
  private readonly counts = new Map<number, Count>();

  constructor(
    private readonly play: Play,
    private readonly styles: number,
    /** Whether the two sides are alike, so that each pair need be fought only one way round. */
    private readonly isMirror: boolean,
  ) {}

  /** What one side's style scores against one of the other's, from so many trials at least. */
  of(side: number, own: number, other: number, trials: number): Score {
    const seat = this.isMirror ? Number(own > other) : side;
    const count = seat === 0 ? this.countOf(own, other, trials) : this.countOf(other, own, trials);
    const wins = this.isMirror && own === other ? (count.wins[0] + count.wins[1]) / 2 : count.wins[seat];
    // A run of all wins or all losses is not yet a certainty.
    const chance = (wins + 0.5) / (count.trials + 1);
    return {
      mean: (wins + STALEMATE * count.stalemates) / count.trials,
      variance: (chance * (1 - chance)) / count.trials,
      trace: count.trace,
    };
  }

  /** The same against a side that plays each style in a share of its battles. */
  against(side: number, own: number, shares: readonly number[], trials: number): Score {
    let [mean, variance, trace] = [0, 0, 0];
    for (const [other, share] of shares.entries()) {
      if (share === 0) continue;
      const score = this.of(side, own, other, Math.ceil(share * trials));
      mean += share * score.mean;
      variance += share * share * score.variance;
      trace += score.trace;
    }
    return { mean, variance, trace };
  }

  private countOf(red: number, blue: number, trials: number): Count {
    const count = cached(
      this.counts,
      red * this.styles + blue,
      (): Count => ({ trials: 0, wins: [0, 0], stalemates: 0, trace: 0 }),
    );
    if (count.trials >= trials) return count;
    const stretch = { key: LUCK, first: count.trials, trials: trials - count.trials };
    const shares = [red, blue].map((style) => only(style, this.styles));
    const [redWins, blueWins, , stalemates, trace = Number.NaN] = this.play(stretch, shares);
    count.trials = trials;
    count.wins[0] += redWins;
    count.wins[1] += blueWins;
    count.stalemates += stalemates;
    count.trace += trace;
    return count;
  }
}

/** The shares of a side that always plays one style. */
export const only = (style: number, styles: number): number[] =>
  Array.from({ length: styles }, (_, at) => Number(at === style));
