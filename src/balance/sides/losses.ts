// What each side lost, by the names of its ships or units.
import { type Block, table } from "../../core/blocks.js";
import { groupBy, total } from "../../core/lists.js";
import { capitalised } from "../../core/words.js";
import type { Cells } from "../../study/sweep/cells.js";
import { shareOf } from "./remarks.js";
import { SIDES, type SideName } from "./sides.js";

export interface Loss {
  readonly name: string;
  readonly count: number;
  /** On average, in one fight. */
  readonly lost: number;
}

export const nameOfSide = (cells: Cells, side: SideName): string => capitalised(cells.show("result", side));

/** From each ship's or unit's own chance of being lost. */
export const lossesByName = (each: readonly Omit<Loss, "count">[]): Loss[] =>
  [...groupBy(each, ({ name }) => name)].map(([name, all]) => ({
    name,
    count: all.length,
    lost: total(all.map(({ lost }) => lost)),
  }));

export function lossTable(
  cells: Cells,
  headings: readonly [name: string, count: string],
  of: (side: SideName) => Loss[],
): Block {
  const rows = SIDES.flatMap((side) =>
    of(side).map(({ name, count, lost }) => [
      nameOfSide(cells, side),
      name,
      `${count}`,
      lost.toFixed(2),
      shareOf(lost, count),
    ]),
  );
  return table(["Side", ...headings, "Lost", "Share lost"], rows, 2);
}

/** A side of one sort needs none, since its mean losses say it all. */
export const lossSentences = (who: string, losses: readonly Loss[]): string[] =>
  losses.length > 1
    ? [
        `${who}'s losses, on average: ${losses.map(({ name, count, lost }) => `${name} ${lost.toFixed(1)} of ${count}`).join("; ")}.`,
      ]
    : [];
