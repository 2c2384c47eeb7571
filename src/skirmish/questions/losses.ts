// What each side lost, and how it played.
import { meanOfSums } from "../../balance/sides/metrics.js";
import { howItPlayed, shareOf } from "../../balance/sides/remarks.js";
import { SIDES, type SideName } from "../../balance/sides/sides.js";
import type { Tally } from "../../batch/protocol.js";
import { type Block, table } from "../../core/blocks.js";
import { groupBy, total } from "../../core/lists.js";
import { capitalised } from "../../core/words.js";
import type { Odds } from "../../dice/odds/odds.js";
import type { Estimate } from "../../statistics/statistics.js";
import type { FinishedRun } from "../../study/contract/kind.js";
import type { Sample } from "../../study/settings/metrics.js";
import type { Cell } from "../../study/sweep/cells.js";
import { SAYINGS } from "../engine/plans.js";
import { MOVE } from "../engine/rules.js";
import { drawnIn } from "./cell.js";

export function pointsLost({ odds, trials, facts }: Sample, side: SideName): Estimate | undefined {
  const most = facts[`points_${side}`];
  if (most === null) return undefined;
  const prices: number[] = [];
  while (`price_${side}_${prices.length}` in facts) prices.push(facts[`price_${side}_${prices.length}`] as number);
  const { weights } = odds[`likes_${side}`] as Odds;
  const sum = total(prices.map((price, like) => price * weights[like]));
  const squares = prices.flatMap((one, like) =>
    prices.map((other, at) => one * other * weights[prices.length * (like + 1) + at]),
  );
  return meanOfSums([sum, total(squares)], trials, most);
}

/** Units that fight alike share their losses equally. */
function lossesOf(
  { cells, tallies }: FinishedRun,
  cell: Cell,
  side: SideName,
): { name: string; units: number; lost: number }[] {
  const { counts } = tallies.get(cell.work) as Tally;
  const each = drawnIn(cells.settingsOf(cell)).likes[SIDES.indexOf(side)].flatMap((alike, like) =>
    alike.map(({ name }) => ({
      name,
      lost: counts[`likes_${side}`].weights[like] / alike.length / total(counts.result.weights),
    })),
  );
  return [...groupBy(each, ({ name }) => name)].map(([name, all]) => ({
    name: cells.show(side, name),
    units: all.length,
    lost: total(all.map(({ lost }) => lost)),
  }));
}

export function lossTable(run: FinishedRun, cell: Cell): Block {
  const rows = SIDES.flatMap((side) =>
    lossesOf(run, cell, side).map(({ name, units, lost }) => [
      capitalised(run.cells.show("result", side)),
      name,
      `${units}`,
      lost.toFixed(2),
      shareOf(lost, units),
    ]),
  );
  return table(["Side", "Unit", "Number", "Lost", "Share lost"], rows, 2);
}

/** A run of more pairings than this has too many ways of playing to sum up. */
const MOST_SUMMED = 1000;

export function remarks(run: FinishedRun): string[] {
  const { cells, tallies } = run;
  if (cells.all.length > MOST_SUMMED || cells.all.some(({ work }) => !tallies.has(work))) return [];
  const sentences = SIDES.flatMap((side, at) => {
    const who = capitalised(cells.show("result", side));
    const choosing = cells.all.filter((cell) => {
      const { tactics, likes } = drawnIn(cells.settingsOf(cell)).skirmish.sides[at];
      return tactics === "best" && likes.some(({ stats }) => stats[MOVE]);
    });
    const played = choosing.map(({ work }) => tallies.get(work) as Tally);
    const losses =
      cells.all.length > 1
        ? []
        : lossesOf(run, cells.all[0], side).map(({ name, units, lost }) => `${name} ${lost.toFixed(1)} of ${units}`);
    return [
      ...(played.length ? [`${who} ${howItPlayed(played, side, SAYINGS)}.`] : []),
      ...(losses.length > 1 ? [`${who}'s losses, on average: ${losses.join("; ")}.`] : []),
    ];
  });
  return sentences.length ? [sentences.join(" ")] : [];
}
