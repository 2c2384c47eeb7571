// Says in plain words how each side flew.
import { howItPlayed, playedIn } from "../../../../balance/sides/remarks.js";
import { SIDES, type SideName } from "../../../../balance/sides/sides.js";
import type { Tally } from "../../../../batch/protocol.js";
import { total } from "../../../../core/lists.js";
import type { Values } from "../../../../core/rows.js";
import { capitalised } from "../../../../core/words.js";
import type { FinishedRun } from "../../../../study/contract/kind.js";
import { stylesFor } from "../../battle/players/styles.js";
import { FIRED, FROM_ASTERN, INCHES } from "../../battle/terms.js";

const MANY_WITHDRAWN = 0.1;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

const SAYINGS = stylesFor(undefined).map(({ says }) => says);

/** Null where nobody manoeuvres. */
const flewIn = (tally: Tally, side: SideName): string | null => playedIn(tally, side, SAYINGS);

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
    const how = howItPlayed(flown, side, SAYINGS);
    return `${capitalised(cells.show("result", side))} ${how}. ${firingIn(flown, side)}${withdrawalsIn(flown, side)}`;
  });
}
