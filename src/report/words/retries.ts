import { type TableBlock, table } from "../../core/blocks.js";
import { shortened } from "../../core/lists.js";
import { capitalised, counted, listed } from "../../core/words.js";
import type { Retry, Verdict } from "../../study/claims/judging.js";
import type { Result } from "../../study/run/run.js";
import { showFigure } from "./numbers.js";
import { cellNounOf, standingOf } from "./standing.js";

const withStanding = (retries: readonly Retry[], standing: Retry["standing"]): Retry[] =>
  retries.filter((it) => it.standing === standing);

export const flipsOf = ({ retries = [] }: Verdict): true | undefined =>
  withStanding(retries, "flips").length > 0 || undefined;

export function retryColumns(retries: readonly Retry[]): {
  tried: number;
  survives: number;
  flips_under: string | null;
  unsettled_under: string | null;
} {
  return {
    tried: retries.length,
    survives: withStanding(retries, "survives").length,
    flips_under:
      withStanding(retries, "flips")
        .map(({ label, verdict }) => `${label}: ${verdict}`)
        .join("; ") || null,
    unsettled_under:
      withStanding(retries, "unsettled")
        .map(({ label }) => label)
        .join("; ") || null,
  };
}

const MOST_FLIPS_TOLD = 3;

const STANDINGS = { survives: "the same", flips: "changes", unsettled: "unsettled" };

function survivalOf(retries: readonly Retry[]): string[] {
  const { length: same } = withStanding(retries, "survives");
  const share =
    same < retries.length ? `${same} of ${retries.length}` : same > 2 ? `all ${same}` : ["", "the one", "both"][same];
  const noun = retries.length > 1 ? "assumptions" : "assumption";
  return same ? [`The verdict is the same under ${share} other ${noun} about players and rulings.`] : [];
}

/** How a verdict stood up to the alternatives: where it changes, the rest in a sentence or two, and each in a table. */
export function retriesOf(
  result: Result,
  { retries: all, claim, verdict }: Verdict,
): { flips: string[]; others: string[]; table?: TableBlock } {
  if (!all) return { flips: [], others: [] };
  const retries = all.filter(({ isIdle }) => !isIdle);
  if (retries.length === 0) return { flips: [], others: ["No other ruling or model of players bears on it."] };
  const outcomeOf = (it: Retry): string[] => [
    standingOf(it, cellNounOf(result)),
    showFigure(claim.figure, it.average, "brief"),
  ];
  const flips = withStanding(retries, "flips").map((it) => `${it.phrase} (${outcomeOf(it).join("; ")})`);
  const told = shortened(flips, MOST_FLIPS_TOLD, (more) => `in ${counted(more, "more way")}`);
  const unsettled = withStanding(retries, "unsettled").map(({ phrase }) => phrase);
  const idle = all.length - retries.length;
  return {
    flips: told.length ? [`${verdict === "undecided" ? "It is decided" : "The verdict changes"} ${listed(told)}.`] : [],
    others: [
      ...survivalOf(retries),
      ...(idle ? [`${counted(idle, "more assumption")} cannot matter here.`] : []),
      ...(unsettled.length ? [`It is unsettled ${listed(unsettled)}.`] : []),
    ],
    table: table(
      ["Judged again", "Verdict", "The claim is", capitalised(claim.figure.label)],
      retries.map((it) => [it.phrase, STANDINGS[it.standing], ...outcomeOf(it)]),
      3,
    ),
  };
}
