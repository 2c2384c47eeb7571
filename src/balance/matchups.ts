import { groupBy } from "../core/lists.js";
import { showParts } from "../study/settings/settings.js";
import type { AnalysisContext } from "../study/sweep/analysis.js";
import type { Arena, Named } from "./arena.js";

/** Two fleets, to be fought some number of times. */
export interface Matchup<Unit> {
  readonly red: readonly Unit[];
  readonly blue: readonly Unit[];
  /** Tells it from every other matchup of its analysis, and so gives it its own luck. */
  readonly label: string;
}

export interface Outcome {
  /** Red's share of the wins, with a draw as half. */
  readonly score: number;
  readonly stalemates: number;
}

export async function playMatchups<Unit extends Named>(
  context: AnalysisContext,
  arena: Arena<Unit>,
  matchups: readonly Matchup<Unit>[],
  trials: number,
  first = 0,
): Promise<Outcome[]> {
  const jobs = matchups.map(({ red, blue, label }) => ({
    key: `${context.key} ${label}`,
    subject: () => arena.trial(red, blue).subject(),
  }));
  return (await context.run(jobs, trials, first)).map((tally) => {
    const { red, mutual, stalemate } = arena.winsIn(tally);
    return { score: (red + (mutual + stalemate) / 2) / trials, stalemates: stalemate / trials };
  });
}

/** A fleet as it would be typed. */
export const showFleet = (units: readonly Named[]): string =>
  showParts([...groupBy(units, ({ name }) => name)].map(([name, same]) => ({ name, count: same.length })));

/** Past this share of stalemates, wins say nothing about worth. */
export const MOST_STALEMATES = 0.5;
