import { type Block, heading, list, table, text } from "../../core/blocks.js";
import type { Row, Rows } from "../../core/rows.js";
import { counted, grouped } from "../../core/words.js";
import { boundsAt, Z_95 } from "../../statistics/statistics.js";
import { holdsAll, type Standing } from "../../study/tune/standing.js";
import type { Tuning } from "../../study/tune/tune.js";
import { figureOf } from "../pages/verdicts.js";
import { cellNounOf, standingOf } from "../words/standing.js";
import { changeText, conflictTexts, edgeTexts, showMiss, showValue, testText, tooCloseIn } from "./words.js";

const MOST_RIVALS = 6;

/** A row for each set of values that was tried, best first. */
export function tuningRows({ space, ranked, confirmed, after }: Tuning): Rows {
  const rows = ranked.map((standing, place): Row => {
    const { choice, holds, miss, changes, trials } = standing;
    const [low, high] = miss.interval ? boundsAt(miss, Z_95) : [null, null];
    return {
      place: place + 1,
      ...Object.fromEntries(space.tunables.map(({ name }, at) => [name, space.valueOf(choice, at)])),
      holds,
      miss: miss.value,
      miss_low: low,
      miss_high: high,
      changes,
      method: after.method,
      trials: trials || null,
      confirmed: confirmed.has(standing),
    };
  });
  return { columns: Object.keys(rows[0]), rows };
}

const holdsText = ({ holds, claims }: Standing): string => `${holds} of ${claims.length}`;

/** Each claim as it stands today, and with the winner's values. */
function claimBlocks({ before, after, ranked: [winner] }: Tuning): Block[] {
  const runs = winner.changes
    ? ([
        ["Today", before],
        [holdsAll(winner) ? "Tuned" : "At the nearest", after],
      ] as const)
    : ([["Today", after]] as const);
  return after.claims.flatMap(({ says, caveat }, at) => [
    heading(says, 3),
    list([
      ...runs.map(([when, result]) => {
        const verdict = result.verdicts[at];
        return `${when}, ${standingOf(verdict, cellNounOf(result))}: ${figureOf(result, verdict)}.`;
      }),
      testText(after, at),
      ...(caveat ? [caveat] : []),
    ]),
  ]);
}

type Line = [label: string, show: (standing: Standing) => string];

function rivalBlocks(tuning: Tuning): Block[] {
  const { space, ranked, confirmed, today } = tuning;
  const best = ranked.filter((it) => confirmed.has(it)).slice(0, MOST_RIVALS);
  const shown = best.includes(today) ? best : [...best, today];
  const placeOf = (it: Standing): string => `${grouped(ranked.indexOf(it) + 1)}${it === today ? " (today)" : ""}`;
  const lines: Line[] = [
    ...space.tunables.map(({ label }, at): Line => [label, ({ choice }) => showValue(space.valueOf(choice, at))]),
    ["changes", ({ changes }) => `${changes}`],
    ["claims that hold", holdsText],
    ...(shown.some(tooCloseIn) ? [["too close to call", (it) => `${tooCloseIn(it)}`] satisfies Line] : []),
    ["miss", (it) => showMiss(tuning, it, "brief")],
  ];
  const isOutdone = !holdsAll(ranked[0]) && shown.some(({ miss }) => miss.value < ranked[0].miss.value);
  const working = ranked.filter((it) => confirmed.has(it) && holdsAll(it)).length;
  // There may be a dozen paths with long names, so each has a row, and each rival a column.
  return [
    heading("The near rivals", 3),
    table(
      ["Place", ...shown.map(placeOf)],
      lines.map(([label, show]) => [label, ...shown.map(show)]),
      1,
    ),
    text(
      [
        "The miss is how far a typical case falls short of its claim, where one that is true counts as 0.",
        ...(isOutdone
          ? ["A rival with a lower miss is not first, since it may have been lucky or fails a claim outright."]
          : []),
        ...(working > 1
          ? [
              `${tuning.after.method === "exact" ? "" : "At least "}${counted(working, "set")} of the values tried make every claim hold, and those that change least come first.`,
            ]
          : []),
      ].join(" "),
    ),
  ];
}

/** The winner without each of its changes in turn. */
function matterBlocks(tuning: Tuning): Block[] {
  const { space, undone, ranked } = tuning;
  if (undone.size < 2) return [];
  const harmOf = (without: Standing | undefined): number => without?.miss.value ?? Number.MAX_VALUE;
  const rows = [...undone]
    .sort(([, a], [, b]) => harmOf(b) - harmOf(a))
    .map(([at, without]) => [
      `${changeText(space, ranked[0], at)}, from ${showValue(space.tunables[at].today)}`,
      ...(without ? [holdsText(without), showMiss(tuning, without)] : ["cannot be played", ""]),
    ]);
  return [
    heading("Which changes matter most", 3),
    table(["Change", "Claims that hold without it", "Miss without it"], rows, 1),
  ];
}

export function tuningBlocks(tuning: Tuning): Block[] {
  const why = [...conflictTexts(tuning), ...edgeTexts(tuning)];
  return [...why.map(text), ...claimBlocks(tuning), ...matterBlocks(tuning), ...rivalBlocks(tuning)];
}
