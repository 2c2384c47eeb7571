import type { Tally } from "../../batch/protocol.js";
import { groupBy, leastBy, total } from "../../core/lists.js";
import type { SideName } from "./sides.js";

export function shareOf(part: number, whole: number): string {
  const percent = Math.round((100 * part) / whole);
  return percent === 0 && part > 0 ? "under 1%" : percent === 100 && part < whole ? "over 99%" : `${percent}%`;
}

/** The styles that a side played, with their shares of the battles, the commonest first. */
function stylesIn({ counts }: Tally, side: SideName, sayings: readonly string[]): { says: string; share: number }[] {
  const { weights } = counts[`style_${side}`];
  return sayings
    .flatMap((says, at) => (weights[at] ? { says, share: weights[at] / total(weights) } : []))
    .sort((a, b) => b.share - a.share);
}

/** How a side played in one pairing, from what is said of each style. Null where it had none. */
export function playedIn(tally: Tally, side: SideName, sayings: readonly string[]): string | null {
  const styles = stylesIn(tally, side, sayings);
  if (styles.length < 2) return styles[0]?.says ?? null;
  return styles
    .map(({ says, share }, at) => `${says} (${Math.round(100 * share)}%${at ? "" : " of the battles"})`)
    .join("; ");
}

/** The same over some pairings. */
export function howItPlayed(tallies: readonly Tally[], side: SideName, sayings: readonly string[]): string | null {
  if (tallies.length === 1) return playedIn(tallies[0], side, sayings);
  const ways = [...groupBy(tallies, (tally) => stylesIn(tally, side, sayings)[0].says)];
  const [says, { length }] = leastBy(ways, ([, all]) => -all.length);
  if (ways.length === 1) return says;
  return length > 1
    ? `most often ${says} (${length} of ${tallies.length} pairings)`
    : `${says} in one pairing, and played differently in ${tallies.length > 2 ? "each of the others" : "the other"}`;
}

/** Why nobody won, for a trial in which the last thing happened on this turn. */
export const stalemateText = (last: number, turns: number): string =>
  last < turns
    ? `A stalemate: after turn ${last}, no attack can ever do damage again.`
    : `A stalemate: neither side has won by turn ${turns}, which is the last.`;
