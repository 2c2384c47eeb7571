import { mean } from "simple-statistics";
import { type Estimate, probability } from "../../statistics/statistics.js";
import type { AnalysisContext } from "../../study/sweep/analysis.js";
import type { Named } from "../arena.js";
import { meanShare } from "../estimates.js";
import { playMatchups, showFleet } from "../matchups.js";
import type { Played, PriceFitter } from "./fitter.js";
import { pointsOf } from "./model.js";

const FEWEST_PAIRINGS = 30;
const MOST_LOPSIDED = 5;

/** How fleets of equal points fared, at some prices. */
export interface Proof<Unit = unknown> {
  /** The mean distance from an even fight. */
  readonly gap: Estimate | undefined;
  readonly played: readonly Played<Unit>[];
  /** For each pairing. */
  readonly battles: number;
  /** The mean difference in the fleets' points, as a share, and the share of pairings that a fit had seen. */
  readonly miss: number;
  readonly stale: number;
}

/** How many battles each pairing of a proof has. */
export const proofBattles = (trials: number): number => Math.max(100, Math.min(400, Math.round(trials / 50)));

/** The gap that luck alone leaves when every pairing is even: the mean size of a normal error. */
export const luckIn = (battles: number): number => Math.sqrt(2 / Math.PI) * (0.5 / Math.sqrt(battles));

export async function prove<Unit extends Named>(
  fitter: PriceFitter<Unit>,
  label: string,
  costs: readonly (readonly number[])[],
  trials: number,
  battles: number,
): Promise<Proof<Unit>> {
  const played = await fitter.even(label, costs, Math.max(FEWEST_PAIRINGS, Math.round(trials / battles / 2)), battles);
  const gaps = played.map(({ score }) => Math.abs(score - 0.5));
  return {
    played,
    battles,
    gap: meanShare(gaps, played.length * battles, 0.5),
    miss: mean(played.map(({ miss }) => miss)),
    stale: mean(played.map(({ isFresh }) => Number(!isFresh))),
  };
}

/** The share of the wins that went to the fleet with more of one unit, or without one to red. */
export function winsOf({ played, battles }: Proof, unit?: number): Estimate | undefined {
  const scores = played.flatMap(({ red, blue, score }) => {
    const lead = unit === undefined ? 1 : red[unit] - blue[unit];
    return lead === 0 ? [] : lead > 0 ? score : 1 - score;
  });
  return meanShare(scores, scores.length * battles);
}

export interface Mismatch {
  /** The favourite first. */
  readonly fleets: readonly string[];
  readonly points: readonly number[];
  readonly wins: Estimate;
}

/** The most lopsided pairings. They are fought afresh, since picking the worst also picks the unluckiest. */
export async function mismatchesIn<Unit extends Named>(
  context: AnalysisContext,
  { model }: PriceFitter<Unit>,
  { played, battles }: Proof<Unit>,
  costs: readonly number[],
): Promise<Mismatch[]> {
  const different = new Map(played.map((it) => [[`${it.red}`, `${it.blue}`].sort().join(" "), it]));
  const worst = [...different.values()]
    .sort((a, b) => Math.abs(b.score - 0.5) - Math.abs(a.score - 0.5))
    .slice(0, MOST_LOPSIDED);
  const trials = 2 * battles;
  const again = await playMatchups(
    context,
    model.arena,
    worst.map(({ matchup }) => matchup),
    trials,
    battles,
  );
  const found = worst.map(({ red, blue, matchup, score }, at): Mismatch => {
    const inOrder = <T>(both: T[]): T[] => (score > 0.5 ? both : both.reverse());
    const weights = inOrder([again[at].score, 1 - again[at].score]).map((share) => share * trials);
    return {
      fleets: inOrder([matchup.red, matchup.blue].map(showFleet)),
      points: inOrder([pointsOf(red, costs), pointsOf(blue, costs)]),
      wins: probability({ low: 0, weights }, trials, (side) => side === 0),
    };
  });
  return found.sort((a, b) => b.wins.value - a.wins.value);
}

const NOTABLE_STALEMATES = 0.1;

export const stalemateDoubts = (share: number): string[] =>
  share > NOTABLE_STALEMATES
    ? [`${Math.round(100 * share)}% of the battles were stalemates (each counts as half a win)`]
    : [];
