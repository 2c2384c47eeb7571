// Says in plain words how each side flew.
import type { Tally } from "../../../../batch/protocol.js";
import { groupBy, leastBy, total } from "../../../../core/lists.js";
import type { Values } from "../../../../core/rows.js";
import { capitalised } from "../../../../core/words.js";
import type { FinishedRun } from "../../../../study/contract/kind.js";
import { stylesFor } from "../../battle/players/styles.js";
import { SIDES } from "../../battle/setup/battle.js";
import { FIRED, FROM_ASTERN, INCHES } from "../../battle/terms.js";
import type { SideName } from "./settings.js";

const MANY_WITHDRAWN = 0.1;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** The styles that a side flew, with their shares of the battles, the commonest first. */
function stylesIn({ counts }: Tally, side: SideName): { says: string; share: number }[] {
  const { weights } = counts[`style_${side}`];
  return stylesFor(undefined)
    .flatMap(({ says }, at) => (weights[at] ? { says, share: weights[at] / total(weights) } : []))
    .sort((a, b) => b.share - a.share);
}

/** Null where nobody manoeuvres. */
function flewIn(tally: Tally, side: SideName): string | null {
  const styles = stylesIn(tally, side);
  if (styles.length < 2) return styles[0]?.says ?? null;
  return styles.map(({ says, share }, at) => `${says} in ${percent(share)}${at ? "" : " of the battles"}`).join("; ");
}

export const flewColumns = (tally: Tally): Values =>
  Object.fromEntries(SIDES.map((side) => [`flew_${side}`, flewIn(tally, side)]));

function firingIn(tallies: readonly Tally[], side: SideName): string {
  const [fired, inches, astern] = [FIRED, INCHES, FROM_ASTERN].map((sum) =>
    total(tallies.map(({ counts }) => counts[`salvos_${side}`].weights[sum])),
  );
  if (fired === 0) return "Its ships never fired a gun.";
  return `It fired from ${Math.round(inches / fired)}" on average, and ${percent(astern / fired)} of its salvos were at the enemy's stern.`;
}

/** Ships that were not destroyed could make a result read wrongly, where they are many. */
function withdrawalsIn(tallies: readonly Tally[], side: SideName): string {
  const [withdrawn, lost] = [`withdrawn_${side}`, `losses_${side}`].map((measure) =>
    total(
      tallies.flatMap(({ counts }) => counts[measure].weights.map((count, at) => count * (counts[measure].low + at))),
    ),
  );
  return withdrawn > MANY_WITHDRAWN * lost
    ? ` Of the ships that it lost, ${percent(withdrawn / lost)} withdrew, surrendered or left the table.`
    : "";
}

export function howTheyFlew({ cells, tallies }: FinishedRun): string[] {
  const flown = cells.all.flatMap(({ work }) => tallies.get(work) ?? []).filter((it) => flewIn(it, SIDES[0]));
  if (flown.length === 0) return [];
  return SIDES.map((side) => {
    const ways = [...groupBy(flown, (tally) => stylesIn(tally, side)[0].says)];
    const [says, { length }] = leastBy(ways, ([, all]) => -all.length);
    const usually =
      ways.length === 1
        ? says
        : `${length > 1 ? "most often" : "for one"} ${says} (${length} of ${flown.length} pairings)`;
    const how = flown.length === 1 ? flewIn(flown[0], side) : usually;
    return `${capitalised(cells.show("result", side))} ${how}. ${firingIn(flown, side)}${withdrawalsIn(flown, side)}`;
  });
}
