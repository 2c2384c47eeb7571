import { endingOf } from "../../../../balance/sides/notables.js";
import { RESULTS, SIDES } from "../../../../balance/sides/sides.js";
import { mergeNotables, type Notables } from "../../../../batch/notables.js";
import type { Tally } from "../../../../batch/protocol.js";
import { total } from "../../../../core/lists.js";
import { blank, type Odds } from "../../../../dice/odds/odds.js";
import { type Battle, SOURCES } from "../setup/battle.js";
import { priceGroupsOf } from "../setup/price-groups.js";
import {
  DAMAGE_TAKEN,
  ESCAPES,
  FIGHTERS_LOST,
  FIRST_KILL,
  FROM_ASTERN,
  LOSSES,
  OVERKILL,
  PRICE_GROUPS,
  pairPlace,
  SALVOS,
  STYLES_FLOWN,
  WITHDRAWALS,
} from "../terms.js";

const MEASURES = new Map([
  [FIRST_KILL, "first_kill"],
  [ESCAPES, "escaped"],
  ...SIDES.flatMap((side, index): [number, string][] => [
    [LOSSES + index, `losses_${side}`],
    [OVERKILL + index, `overkill_${side}`],
    [WITHDRAWALS + index, `withdrawn_${side}`],
    [SALVOS + index, `salvos_${side}`],
    [STYLES_FLOWN + index, `style_${side}`],
    [PRICE_GROUPS + index, `price_groups_${side}`],
    [FIGHTERS_LOST + index, `fighters_lost_${side}`],
    ...SOURCES.map((source, at): [number, string] => [DAMAGE_TAKEN + 2 * at + index, `${source}_on_${side}`]),
  ]),
]);

function addTo({ weights }: Odds, at: number, sum: number): void {
  while (weights.length <= at) weights.push(0);
  weights[at] += sum;
}

/** A side of one price group has none, since its `losses` say it all. */
function groupSums(battle: Battle, side: number): Tally["counts"] {
  const last = Math.max(...priceGroupsOf(battle, side));
  return last > 0 ? { [`price_groups_${SIDES[side]}`]: blank(0, pairPlace(last + 1, last, last)) } : {};
}

/** Adds up what kernels have counted. */
export class Scorecard implements Tally {
  readonly counts: Tally["counts"];
  /** The records are each side's most one-sided win, by the boxes that it had left. */
  readonly notables: Notables = { endings: new Map(), records: SIDES.map(() => ({ score: 0, trial: 0 })) };

  constructor(battle: Battle) {
    this.counts = {
      result: blank(0, RESULTS.length - 1),
      turns: blank(1, 1),
      losses_red: blank(0, battle.sides[0].ships.length),
      losses_blue: blank(0, battle.sides[1].ships.length),
      withdrawn_red: blank(0, battle.sides[0].ships.length),
      withdrawn_blue: blank(0, battle.sides[1].ships.length),
      style_red: blank(0, 0),
      style_blue: blank(0, 0),
      salvos_red: blank(0, FROM_ASTERN),
      salvos_blue: blank(0, FROM_ASTERN),
      first_kill: blank(0, 0),
      overkill_red: blank(0, 0),
      overkill_blue: blank(0, 0),
      ...groupSums(battle, 0),
      ...groupSums(battle, 1),
    };
  }

  /** The kernel counts withdrawals only in the trials that have any. */
  finished(trials: number): Tally["counts"] {
    for (const side of SIDES) {
      const { weights } = this.counts[`withdrawn_${side}`];
      weights[0] = trials - total(weights.slice(1));
    }
    return this.counts;
  }

  counted(measure: number, value: number, sum: number): void {
    const name = MEASURES.get(measure) as string;
    // Those that only some battles have are counted in every trial of those, or in none.
    this.counts[name] ??= blank(0, 0);
    addTo(this.counts[name], value, sum);
  }

  ended(result: number, turns: number, shipsLeft: number, count: number, first: number): void {
    addTo(this.counts.result, result, count);
    addTo(this.counts.turns, turns - 1, count);
    const endings = new Map([[endingOf(result, turns, shipsLeft), { count, first }]]);
    mergeNotables(this.notables, { endings, records: [] });
  }

  routed(winner: number, score: number, trial: number): void {
    const record = this.notables.records[winner];
    if (score > record.score) Object.assign(record, { score, trial });
  }
}
