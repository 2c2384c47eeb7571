// Why no values make every claim hold.
import { leastBy } from "../../core/lists.js";
import type { Standing } from "./standing.js";

/** Claims, by their places, that no candidate meets together, though any fewer of them can be met. */
export interface Conflict {
  readonly claims: readonly number[];
  /** For each of them, the candidate that meets it with fewest changes; for a lone claim, the one that comes nearest. */
  readonly examples: readonly Standing[];
}

/** Each claim that nothing meets, and then each smallest set of the others that pull against each other. */
export function conflictsIn(ranked: readonly Standing[]): Conflict[] {
  const meeting = (claims: readonly number[]): Standing | undefined =>
    ranked.find((it) => claims.every((at) => it.claims[at].isMet));
  const all = [...ranked[0].claims.keys()];
  const lone = all
    .filter((at) => !meeting([at]))
    .map((at) => ({ claims: [at], examples: [leastBy(ranked, (it) => it.claims[at].miss)] }));
  const possible = all.filter((at) => meeting([at]));
  const pairs = possible.flatMap((a, at) => possible.slice(at + 1).map((b) => [a, b])).filter((it) => !meeting(it));
  // Where every pair can be met, each claim is dropped in turn unless that lets the rest be met.
  const fewest = (): number[] =>
    possible.reduce((kept, claim) => {
      const others = kept.filter((it) => it !== claim);
      return meeting(others) ? kept : others;
    }, possible);
  const simplestFor = (at: number): Standing =>
    leastBy(
      ranked.filter((it) => it.claims[at].isMet),
      (it) => it.changes,
    );
  const sets = pairs.length || meeting(possible) ? pairs : [fewest()];
  return [...lone, ...sets.map((claims) => ({ claims, examples: claims.map(simplestFor) }))];
}
