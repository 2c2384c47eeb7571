import { groupBy, total } from "../../../core/lists.js";
import type { Budget } from "../../odds/budget.js";
import { certain, convolve, keptPossible, type Odds, oddsFrom } from "../../odds/odds.js";
import type { Source } from "./stream.js";

/** A source's weights from this face on, in the direction of the walk. */
function ahead({ faces: { low, weights } }: Source, face: number, direction: number): number[] {
  return direction > 0 ? weights.slice(Math.max(0, face - low)) : weights.slice(0, Math.max(0, face - low + 1));
}

export const weightAt = ({ faces }: Source, face: number): number => faces.weights[face - faces.low] ?? 0;

/**
 * For each number of dice that are still to come, the odds of how many show this face, given that none shows an
 * earlier one: binomial for dice, and hypergeometric for chits.
 */
export function showing(source: Source, face: number, direction: number, budget: Budget): (waiting: number) => Odds {
  const own = weightAt(source, face);
  const later = total(ahead(source, face + direction, direction));
  const rows: Odds[] = [certain(0)];
  const oneMore = (row: Odds, drawn: number): Odds => {
    if (!source.isPot) return convolve(row, oddsFrom(0, [later / (own + later), own / (own + later)]));
    const left = own + later - drawn;
    const weight = (shown: number): number =>
      ((row.weights[shown] ?? 0) * (later - drawn + shown) + (row.weights[shown - 1] ?? 0) * (own - shown + 1)) / left;
    return oddsFrom(
      0,
      Array.from({ length: drawn + 2 }, (_, shown) => weight(shown)),
    );
  };
  return (waiting) => {
    if (later === 0) return certain(waiting);
    while (rows.length <= waiting) {
      budget.spend(4 * rows.length);
      rows.push(keptPossible(oneMore(rows[rows.length - 1], rows.length - 1)));
    }
    return rows[waiting];
  };
}

/** Rounding can part chances that are equal, but never by this share. */
const ROUNDING = 1e-14;

/** Sources that are one die from this face on, as a d12 and a d10 are from 10 down. Each group has several. */
export function alikeFrom(sources: readonly Source[], face: number, direction: number): Source[][] {
  const here = sources.filter((source) => !source.isPot && weightAt(source, face) > 0);
  return [...groupBy(here, ({ into }) => into).values()].flatMap((sharing) => {
    const groups: { shape: number[]; members: Source[] }[] = [];
    for (const source of sharing.length > 1 ? sharing : []) {
      const shape = ahead(source, face, direction).map((weight) => weight / weightAt(source, face));
      const same = (other: readonly number[]): boolean =>
        other.length === shape.length && other.every((weight, at) => Math.abs(weight - shape[at]) <= ROUNDING * weight);
      const group = groups.find((it) => same(it.shape));
      if (group) group.members.push(source);
      else groups.push({ shape, members: [source] });
    }
    return groups.map(({ members }) => members).filter((members) => members.length > 1);
  });
}
