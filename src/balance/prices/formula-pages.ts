// How a construction formula is shown.
import { type Block, heading, table, text } from "../../core/blocks.js";
import { counted, grouped, listed } from "../../core/words.js";
import { showAmount } from "../../report/words/numbers.js";
import { boundsAt, type Estimate, Z_95 } from "../../statistics/statistics.js";
import type { Cell } from "../../study/sweep/cells.js";
import { type FittedFormula, type PriceList, roundedPrice, UNBROKEN } from "./price-list.js";

interface Words {
  readonly noun: string;
  readonly force: string;
  sayFleet(fleet: string): string;
}

const NOT_A_SUM =
  "A sum cannot follow parts that multiply one another, as long range and many attacks do. Allow fewer designs, or price some combinations apart.";

/** A gap is so many wins in 100. */
export const inHundred = (gap: Estimate | undefined): string => (gap ? `${Math.round(100 * gap.value)}` : "");

/** The best design that is left, and then the gap. */
export function formulaSentences({ force }: Words, { fairPrices }: PriceList, { best }: FittedFormula): string[] {
  const worth = `(${best.description}) is worth ${showAmount(best.worth, "brief")} enemy points for each of its own`;
  const { gap_before: before, gap_after: after } = fairPrices[0] ?? {};
  const today = before ? `, against ${inHundred(before)} at today's prices` : "";
  return [
    best.worth.value > UNBROKEN.limit
      ? `no formula was found that holds: under the best that was tried, a design ${worth}`
      : `under this formula, the best design that the search can find ${worth}`,
    ...(after ? [`fresh ${force}s of equal points miss an even fight by ${inHundred(after)} wins in 100${today}`] : []),
  ];
}

export function formulaBlocks(
  words: Words,
  cells: readonly Cell[],
  { fairPrices }: PriceList,
  formula: FittedFormula,
): Block[] {
  const { terms, free, best, worths, units } = formula;
  const show = (price: number | null): string => (price === null ? "" : grouped(Number(price.toPrecision(6))));
  const lines = cells.map(({ facts, settings }) => {
    const at = facts.item_number as number;
    const ends = boundsAt(fairPrices[at]?.fair as Estimate, Z_95).map((end) => show(roundedPrice("part", end)));
    const { per, price } = terms[at];
    return [`${settings.item}`, per, show(facts.points), show(price), price ? ends.join(" to ") : ""];
  });
  // A game that has no prices for its parts has nothing under "today".
  const shown = (line: string[]): string[] => (lines.some(([, , today]) => today) ? line : line.toSpliced(2, 1));
  const history = worths.map((worth) => worth.toFixed(2));
  const attacks =
    worths.length > 1
      ? `The search attacked ${worths.length} times, and its best designs were worth ${listed(history)}. The last attack was on this formula.`
      : "The first formula withstood the search, and was not fitted again.";
  const softest = Math.max(...best.worths);
  const hardest = `The best design costs ${counted(best.points, "point")}, and is worth ${showAmount(best.worth)} against its hardest enemy, ${words.sayFleet(best.hardestEnemy)}.${best.worths.length > 1 ? ` Against its easiest it is worth about ${softest.toFixed(1)}.` : ""}`;
  const rest = free.length
    ? `${listed(free)} costs nothing, and anything else keeps its price.`
    : "Nothing else costs points.";
  return [
    table(shown(["part", "for each", "today", "points", "95% range"]), lines.map(shown), 2),
    text(`Add these up for each ${words.noun}. Round the total as the rules say, or up if they do not. ${rest}`),
    text(`${attacks} ${hardest}`),
    ...(best.worth.value > UNBROKEN.limit ? [text(NOT_A_SUM)] : []),
    heading(`What the ${words.noun}s then cost`, 3),
    table(
      [words.noun, "today", "by the formula"],
      units.map(({ name, before, after }) => [name, show(before), show(after)]),
      1,
    ),
  ];
}
