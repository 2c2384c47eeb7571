// What each side lost, and how it played.
import { type Loss, lossesByName, lossSentences, nameOfSide } from "../../balance/sides/losses.js";
import { meanOfSums } from "../../balance/sides/metrics.js";
import { howItPlayed, shareOf } from "../../balance/sides/remarks.js";
import { SIDES, type SideName } from "../../balance/sides/sides.js";
import type { Tally } from "../../batch/protocol.js";
import { total } from "../../core/lists.js";
import type { Odds } from "../../dice/odds/odds.js";
import type { Estimate } from "../../statistics/statistics.js";
import type { FinishedRun } from "../../study/contract/kind.js";
import type { Sample } from "../../study/settings/metrics.js";
import type { Cell } from "../../study/sweep/cells.js";
import { chooses } from "../engine/setup.js";
import { SAYINGS } from "../engine/styles.js";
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
export function lossesOf({ cells, tallies }: FinishedRun, cell: Cell, side: SideName): Loss[] {
  const { counts } = tallies.get(cell.work) as Tally;
  const each = drawnIn(cells.settingsOf(cell)).likes[SIDES.indexOf(side)].flatMap((alike, like) =>
    alike.map(({ name }) => ({
      name: cells.show(side, name),
      lost: counts[`likes_${side}`].weights[like] / alike.length / total(counts.result.weights),
    })),
  );
  return lossesByName(each);
}

function slowedSentence(tallies: readonly Tally[], side: SideName): string[] {
  const [full, slowed] = [0, 1].map((at) => total(tallies.map(({ counts }) => counts[`slowed_${side}`].weights[at])));
  const when = full ? ` in ${shareOf(slowed, full + slowed)} of the battles` : "";
  return slowed ? [`It kept some units below their full move${when}, and a replay says which.`] : [];
}

/** A run of more pairings than this has too many ways of playing to sum up. */
const MOST_SUMMED = 1000;

export function remarks(run: FinishedRun): string[] {
  const { cells, tallies } = run;
  if (cells.all.length > MOST_SUMMED || cells.all.some(({ work }) => !tallies.has(work))) return [];
  const sentences = SIDES.flatMap((side, at) => {
    const who = nameOfSide(cells, side);
    const choosing = cells.all.filter((cell) => chooses(drawnIn(cells.settingsOf(cell)).skirmish.sides[at]));
    const played = choosing.map(({ work }) => tallies.get(work) as Tally);
    return [
      ...(played.length ? [`${who} ${howItPlayed(played, side, SAYINGS)}.`, ...slowedSentence(played, side)] : []),
      ...(cells.all.length > 1 ? [] : lossSentences(who, lossesOf(run, cells.all[0], side))),
    ];
  });
  return sentences.length ? [sentences.join(" ")] : [];
}
