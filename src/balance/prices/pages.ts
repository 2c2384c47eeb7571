// A price list in sentences and tables.
import { type Block, section, table, text } from "../../core/blocks.js";
import { distinct, groupBy, leastBy } from "../../core/lists.js";
import { capitalised, counted, grouped } from "../../core/words.js";
import { showAmount, showChance } from "../../report/words/numbers.js";
import { boundsAt, type Estimate, Z_95 } from "../../statistics/statistics.js";
import type { AnalysisPages, FinishedRun } from "../../study/contract/kind.js";
import { trialsText } from "../../study/run/run.js";
import type { Cells } from "../../study/sweep/cells.js";
import { about, type Group, groupsOf, refusalsOf, titled } from "../groups.js";
import { priceChartNames, priceCharts } from "./charts.js";
import { priceFileNames } from "./file-names.js";
import { formulaBlocks, formulaSentences, inHundred } from "./formula-pages.js";
import { isInPoints, type Line, linesOf, listsIn, noFairList, type PriceWords, showPrice } from "./lines.js";
import type { ItemType, PriceList } from "./price-list.js";
import { luckIn, proofBattles } from "./proof.js";

function changeOf({ fair, points }: Line): string {
  if (!fair || !points) return "";
  const [low, high] = boundsAt(fair, Z_95);
  if (low === points && high === points) return "none";
  const percent = Math.round(100 * (fair.value / points - 1));
  return percent === 0 || (low <= points && points <= high) ? "about right" : `${percent > 0 ? "+" : ""}${percent}%`;
}

function tableOf(type: ItemType, lines: readonly Line[], hasFailed: boolean): Block {
  const wins = (share: Estimate | undefined): string => (share ? `${Math.round(100 * share.value)}%` : "");
  const range = (fair: Estimate): string =>
    distinct(boundsAt(fair, Z_95).map((it) => showPrice(type, it))).join(" to ");
  const rows = lines.map((line) => [
    line.name,
    line.points === null
      ? "none"
      : isInPoints(type)
        ? grouped(Number(line.points.toFixed(1)))
        : showPrice(type, line.points),
    line.fair ? showPrice(type, line.fair.value) : "no price",
    // The range says how well the best list is known, which would pass for how fair it is.
    ...(hasFailed ? [] : [line.fair ? range(line.fair) : ""]),
    changeOf(line),
    ...[line.wins_before, line.wins_after].map(wins),
    ...(type.role === "unit" ? [] : [line.gap_before, line.gap_after].map(inHundred)),
  ]);
  const [prices, then] = hasFailed ? [["best fit"], "at best"] : [["fair", "95% range"], "if fair"];
  const gaps = type.role === "unit" ? [] : ["gap today", `gap ${then}`];
  return table([type.noun, "today", ...prices, "change", "wins today", `wins ${then}`, ...gaps], rows, 1);
}

function gapSentence(game: PriceWords, { fairPrices, hasFailed, pairings }: PriceList): string | undefined {
  // The units come first, and all have the same gaps.
  const { gap_before: before, gap_after: after } = (pairings && fairPrices.find((it) => it?.gap_after)) || {};
  if (!after) return undefined;
  const miss = `fresh ${game.force}s of equal points miss an even fight by`;
  if (hasFailed) {
    const today = before ? ` (${inHundred(before)} at today's)` : "";
    return `${noFairList(game)}: even at the best prices, ${miss} ${inHundred(after)} wins in 100${today}`;
  }
  return before
    ? `${miss} ${inHundred(before)} wins in 100 at today's prices, and by ${inHundred(after)} at fair ones`
    : `${miss} ${inHundred(after)} wins in 100 at fair prices`;
}

/** The item whose price is furthest from fair. */
function worstSentence(lines: readonly Line[]): string | undefined {
  const off = lines.filter((line) => !["", "none", "about right"].includes(changeOf(line)));
  if (off.length === 0) return undefined;
  const { type, name, fair, points } = leastBy(
    off,
    (it) => -Math.abs(Math.log((it.fair as Estimate).value / (it.points as number))),
  );
  const prices = [(fair as Estimate).value, points as number].map((it) => showPrice(type, it));
  return `the furthest out is ${type.role === "unit" ? "the" : type.noun} ${name}, which should cost ${prices[0]} and not ${prices[1]}`;
}

const legendOf = ({ force }: PriceWords): string =>
  `Wins are the share that goes to the ${force} with more of the item, against one of equal points; 50% is fair. The gap is how many wins in 100 such ${force}s lie from an even fight, on average.`;

function blocks(game: PriceWords, findings: FinishedRun): Block[] {
  const groups = groupsOf<PriceList>(findings).flatMap((group, at) => {
    const { formula } = group.found;
    if (formula) return titled(group, formulaBlocks(game, group.cells, group.found, formula));
    const lines = linesOf(game, findings.cells, group);
    // The answer's own sentence gives the first list's gap.
    const gap = at > 0 && gapSentence(game, group.found);
    const tables = [...groupBy(lines, ({ type }) => type)].flatMap(([type, own]) => [
      tableOf(type, own, group.found.hasFailed),
      ...(type.role === "unit" && gap ? [text(`${capitalised(gap)}.`)] : []),
    ]);
    return titled(group, tables);
  });
  return listsIn(findings).length ? [...groups, text(legendOf(game))] : groups;
}

function mismatchBlocks(game: PriceWords, group: Group<PriceList>): Block[] {
  const clear = group.found.mismatches.filter(({ wins }) => boundsAt(wins, Z_95)[0] > 0.5);
  if (clear.length === 0 && group.found.mismatches.length > 0)
    return titled(group, [text("None of them was lopsided by more than luck.")]);
  const rows = clear.map(({ fleets, points, wins }) => [
    ...fleets.map(game.sayFleet),
    points.map((it) => grouped(Math.round(it))).join(" v "),
    showChance(wins),
  ]);
  return rows.length ? titled(group, [table(["favourite", "against", "fair points", "wins"], rows, 2)]) : [];
}

function sizeBlocks(game: PriceWords, cells: Cells, group: Group<PriceList>): Block[] {
  const own = { budget: group.cells[0].settings.budget as number, fair: group.found.fairPrices.map((it) => it?.fair) };
  const sizes = [...group.found.sizes, own].sort((a, b) => a.budget - b.budget);
  const rows = linesOf(game, cells, group).flatMap(({ cell, type, name, fair }) => {
    const prices = sizes.map((size) => size.fair[cell.facts.item_number as number]);
    const shown = prices.map((it) => (it ? `${isInPoints(type) ? "" : "×"}${showAmount(it)}` : ""));
    return fair ? [[type.role === "unit" ? name : `${type.noun} ${name}`, ...shown]] : [];
  });
  const head = ["fair price of", ...sizes.map(({ budget }) => `at ${grouped(budget)} points`)];
  return sizes.length > 1 ? titled(group, [table(head, rows, 1)]) : [];
}

function more(game: PriceWords, findings: FinishedRun): Block[] {
  const groups = listsIn(findings);
  const withText = (words: string, some: Block[]): Block[] => (some.length ? [text(words), ...some] : []);
  return [
    ...section(
      "What no price list can even out",
      withText(
        `A ${game.noun} is worth more against some enemies than others, and one price cannot follow that. These were the most lopsided of the fresh pairings at fair prices, fought again. Prices that evened them would unbalance others.`,
        groups.flatMap((group) => mismatchBlocks(game, group)),
      ),
    ),
    ...section(
      "Prices and the size of the battle",
      withText(
        `The same prices, fitted again for smaller and larger ${game.force}s, with fewer battles. Where one moves by more than its margins, no single price suits every game.`,
        groups.flatMap((group) => sizeBlocks(game, findings.cells, group)),
      ),
    ),
    ...section("Using these prices", [
      text(`Include this report's ${[...game.files(findings).keys()].join(" or ")} in any question or scenario.`),
    ]),
  ];
}

export const pricePages = (game: PriceWords): AnalysisPages => ({
  summary(findings, close) {
    const groups = groupsOf<PriceList>(findings);
    const failedFirst = groups.toSorted((a, b) => Number(b.found.hasFailed) - Number(a.found.hasFailed));
    const [first = "No price is measurably out", ...others] = failedFirst.slice(0, 2).flatMap((group) => {
      const { formula, hasFailed } = group.found;
      const worst = hasFailed || formula ? undefined : worstSentence(linesOf(game, findings.cells, group));
      const sentences = formula
        ? formulaSentences(game, group.found, formula)
        : [gapSentence(game, group.found), worst].flatMap((it) => it ?? []);
      return sentences.map((it, at) => (at === 0 ? about(group, it) : capitalised(it)));
    });
    return [close(first), ...others.map((it) => `${it}.`)].join(" ");
  },
  caveats: (findings, cells) =>
    groupsOf<PriceList>(findings)
      .filter((group) => group.cells.some((cell) => cells.includes(cell)))
      .flatMap(({ phrase, found }) =>
        [...(found.hasFailed ? [noFairList(game)] : []), ...found.doubts].map(
          (it) => `${phrase && `${phrase}, `}${it}`,
        ),
      ),
  blocks: (findings) => blocks(game, findings),
  more: (findings) => more(game, findings),
  notes: (findings) => [
    ...refusalsOf(findings),
    ...groupsOf<PriceList>(findings).flatMap(({ phrase, found }) =>
      found.notes.map((note) => (phrase ? `${capitalised(phrase)}: ${note}` : note)),
    ),
  ],
  method(findings) {
    const [{ found, cells }] = groupsOf<PriceList>(findings);
    const battles = proofBattles(findings.source.sampleOf(cells[0]).trials);
    const proof = `${counted(found.pairings, "fresh pairing")} of ${battles} battles each, after which luck alone leaves a gap of ${Math.round(100 * luckIn(battles))}`;
    return `Simulated: about ${trialsText(findings, "battle")} for ${found.formula ? "the first fit and for each search" : `a list of ${game.noun}s`}, seed ${findings.seed}.${found.pairings ? ` It was proved on ${proof}.` : ""}`;
  },
  charts: (findings) => priceCharts(game, findings),
  chartNames: (cells) => priceChartNames(game, cells),
  files: game.files,
  priceLists(findings) {
    const groups = groupsOf(findings);
    return [...game.files(findings)].map(([name, text], at) => ({ name, text, phrase: groups[at].phrase }));
  },
  fileNames: priceFileNames,
});
