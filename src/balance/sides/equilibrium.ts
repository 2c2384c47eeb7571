import { total } from "../../core/lists.js";
import type { Scores, Shares } from "./scores.js";

export interface Precision {
  readonly replies: number;
  /** A style that comes to less than this is not played. */
  readonly leastShare: number;
}

/**
 * The shares of these styles at which neither side gains by a change, by fictitious play: each side replies, again and
 * again, to all that the other has played. Every pair of them must have been fought.
 */
export function equilibrium(scores: Scores, styles: readonly (readonly number[])[], precision: Precision): Shares[] {
  const tables = styles.map((own, side) =>
    own.map((style) => styles[1 - side].map((other) => scores.of(side, style, other).mean)),
  );
  const played = styles.map((own) => own.map(() => 1));
  const earned = tables.map((table) => table.map(total));
  for (let reply = 0; reply < precision.replies; reply++) {
    const rows = earned.map((own) => own.indexOf(Math.max(...own)));
    // Later replies count for more, so that the first guesses fade.
    for (const [side, row] of rows.entries()) {
      played[side][row] += reply;
      const [table, theirs] = [tables[1 - side], earned[1 - side]];
      for (let at = 0; at < table.length; at++) theirs[at] += reply * table[at][row];
    }
  }
  return played.map((counts, side) => {
    const kept = counts.map((count) => (count >= precision.leastShare * total(counts) ? count : 0));
    return Object.fromEntries(
      kept.flatMap((count, at) => (count > 0 ? [[styles[side][at], count / total(kept)]] : [])),
    );
  });
}
