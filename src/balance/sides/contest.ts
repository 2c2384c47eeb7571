// Trials between two sides whose players first settle their styles in a tournament.
import type { Memos } from "../../batch/memos.js";
import { type Contest, type Tally, TOURNAMENT_LUCK, type Tournament } from "../../batch/protocol.js";
import { streamKey } from "../../batch/seeds.js";
import type { Stretch } from "../../dice/simulate/simulate.js";
import { only, type StyleShares } from "./scores.js";

export interface Players<Setup> {
  /** A bout needs only the counts that `Scores` reads. */
  counter(setup: Setup): (stretch: Stretch, shares: StyleShares, isBout: boolean) => Tally;
  /** How each side plays before any tournament. */
  firstShares(setup: Setup): StyleShares;
  /** Undefined if neither side chooses. The sides are seated in an order of their own, so that colour changes nothing. */
  tournament(setup: Setup): (Tournament<Setup, StyleShares> & { readonly isSwapped: boolean }) | undefined;
}

const LUCK = streamKey(TOURNAMENT_LUCK.seed, TOURNAMENT_LUCK.stream);

function held<Setup>(players: Players<Setup>, { setup, rounds }: Tournament<Setup, StyleShares>): StyleShares {
  const [count, steps] = [players.counter(setup), rounds()];
  let step = steps.next();
  while (!step.done)
    step = steps.next(step.value.map((bout) => count({ ...bout, key: LUCK }, bout.styles.map(only), true)));
  return step.value;
}

/** They follow from the setup alone, so every worker, seed and replay has the same. */
export function sharesOf<Setup>(players: Players<Setup>, setup: Setup, memos?: Memos): StyleShares {
  const tournament = players.tournament(setup);
  if (!tournament) return players.firstShares(setup);
  const shares = memos?.get(tournament.key, () => held(players, tournament)) ?? held(players, tournament);
  return tournament.isSwapped ? shares.toReversed() : shares;
}

export const contestBetween = <Setup>(players: Players<Setup>): Contest<Setup> => ({
  counter(setup, memos, isSketch) {
    const shares = isSketch ? players.firstShares(setup) : sharesOf(players, setup, memos);
    const count = players.counter(setup);
    return (stretch, styles) => count(stretch, styles?.map(only) ?? shares, styles !== undefined);
  },
  tournament: players.tournament,
});
