import { type Block, table, text } from "../../core/blocks.js";
import type { Values } from "../../core/rows.js";
import { capitalised, counted, grouped } from "../../core/words.js";
import { barPlot } from "../../report/charts/bar-plot.js";
import { drawn } from "../../report/charts/drawn.js";
import { PLAIN } from "../../report/charts/looks.js";
import { showAmount } from "../../report/words/numbers.js";
import { boundsAt, Z_95 } from "../../statistics/statistics.js";
import type { AnalysisPages, FinishedRun } from "../../study/contract/kind.js";
import { trialsText } from "../../study/run/run.js";
import type { Cell, Cells } from "../../study/sweep/cells.js";
import { about, type Group, groupsOf, refusalsOf, sweptApart, titled } from "../groups.js";
import { type BestDesigns, type Winner, winnerIn } from "./design-space.js";

const CHART = "best-designs";
const MOST_PANELS = 4;

/** What a game gives to the pages of a design search. */
export interface DesignWords<Found extends Winner> {
  /** A design in a few words. */
  describe(winner: Found): string;
  /** A design's columns in the table, by heading. Words are set to the left, and numbers to the right. */
  columns(winner: Found): { words: Record<string, string>; numbers: Record<string, string> };
  /** What three or more designs share, in sentences. */
  inCommon(winners: readonly Found[], cell: Cell): string;
  sayFleet(fleet: string): string;
  /** A design as a row that loads again as a unit of this name. */
  rowOf(winner: Found, name: string, cell: Cell, cells: Cells): Values;
}

const winnersOf = <Found>(
  { source }: FinishedRun,
  { cells }: Group<BestDesigns<Found>>,
): (Found & { place: number })[] =>
  cells.flatMap((cell) => {
    const winner = winnerIn<Found>(source.sampleOf(cell));
    return winner ? [{ ...winner, place: cell.facts.place as number }] : [];
  });

function bestSentence<Found extends Winner>(
  game: DesignWords<Found>,
  group: Group<BestDesigns<Found>>,
  close: (sentence: string) => string,
): string {
  const [best] = group.found.winners;
  const [low, high] = boundsAt(best.worth, Z_95);
  const verdict =
    low > 1
      ? ""
      : high < 1
        ? " So none beats the enemies that it met."
        : " That is too close to 1 to call it a bargain.";
  const worth = `the best design (${game.describe(best)}) is worth ${showAmount(best.worth, "brief")} enemy points for each of its own`;
  return close(about(group, worth)) + verdict;
}

function blocksOf<Found extends Winner>(
  game: DesignWords<Found>,
  findings: FinishedRun,
  group: Group<BestDesigns<Found>>,
): Block[] {
  const { winners, tried, isExhaustive, undecided } = group.found;
  const rows = winnersOf(findings, group).map((it) => {
    const { words, numbers } = game.columns(it);
    const figures = [grouped(Number(it.points.toFixed(1))), grouped(it.count), showAmount(it.worth)];
    return [
      `${it.place}`,
      ...Object.values(words),
      game.sayFleet(it.hardestEnemy),
      ...Object.values(numbers),
      ...figures,
    ];
  });
  const { words, numbers } = game.columns(winners[0]);
  const left = ["place", ...Object.keys(words), "hardest enemy"];
  const head = [...left, ...Object.keys(numbers), "points", "count", "worth"];
  const searched = isExhaustive
    ? `All ${counted(tried, "legal design")} were tried.`
    : `${grouped(tried)} of the legal designs were tried, so a better one may exist.`;
  const stalemated = undecided
    ? [`${grouped(undecided)} of them could not be ranked, since most of their fights with some enemy were stalemates.`]
    : [];
  const common = winners.length > 2 ? [game.inCommon(winners, group.cells[0])] : [];
  return titled(group, [table(head, rows, left.length), text([...common, searched, ...stalemated].join(" "))]);
}

const LEGEND =
  "Worth is the enemy points that one of a design's points equals in an even fight, against its hardest enemy; 1 is fair. Count is how many the budget buys.";

export const designPages = <Found extends Winner>(game: DesignWords<Found>): AnalysisPages => ({
  summary: (findings, close) =>
    groupsOf<BestDesigns<Found>>(findings)
      .slice(0, 2)
      .map((group, at) => bestSentence(game, group, at === 0 ? close : (it) => `${it}.`))
      .join(" "),
  blocks: (findings) => [
    ...groupsOf<BestDesigns<Found>>(findings).flatMap((group) => blocksOf(game, findings, group)),
    text(LEGEND),
  ],
  more: () => [],
  notes: (findings) => [
    ...refusalsOf(findings),
    ...groupsOf<BestDesigns<Found>>(findings)
      .filter(({ found }) => found.tooCheap > 0)
      .map((group) =>
        about(
          group,
          `${counted(group.found.tooCheap, "design")} went untried because the budget would buy over ${group.found.mostUnits}, the most that a side may have. A lower budget lets them in.`,
        ),
      ),
  ],
  method: (findings) =>
    `Simulated: a search of about ${trialsText(findings, "battle")}, seed ${findings.seed}. Its winners were measured again on fresh battles; ± is a 95% margin.`,
  charts(findings) {
    const panels = groupsOf<BestDesigns<Found>>(findings).map((group) => ({
      title: capitalised(group.phrase),
      bars: winnersOf(findings, group).map((it) => ({
        name: `${it.place}. ${game.describe(it)}`,
        series: "",
        estimate: it.worth,
        label: showAmount(it.worth, "brief"),
        says: `${capitalised(game.describe(it))}\nWorth: ${showAmount(it.worth)}\nHardest enemy: ${game.sayFleet(it.hardestEnemy)}`,
      })),
    }));
    const words = {
      title: "The designs that buy the most for their points",
      subtitles: ["At the dashed line a design is fairly priced. Whiskers are 95% intervals."],
      xTitle: "design",
      valueTitle: "enemy points for each of its own",
      seriesTitle: undefined,
      middle: 1,
    };
    const shown = panels.filter(({ bars }) => bars.length > 0).slice(0, MOST_PANELS);
    return shown.length ? [drawn(CHART, barPlot(words, new Map([["", PLAIN]]), shown), true)] : [];
  },
  chartNames: () => [CHART],
  designs: (findings, name) =>
    groupsOf<BestDesigns<Found>>(findings).flatMap(({ cells, phrase }) =>
      cells.flatMap((cell) => {
        const winner = winnerIn<Found>(findings.source.sampleOf(cell));
        if (!winner) return [];
        const row = game.rowOf(winner, name, cell, findings.cells);
        return {
          cell,
          phrase,
          row,
          place: cell.facts.place as number,
          count: winner.count,
          enemies: winner.hardestEnemy,
        };
      }),
    ),
  columnsOf(cell, { cells, source }) {
    const winner = winnerIn<Found>(source.sampleOf(cell));
    if (!winner) return undefined;
    // Every row needs a name of its own, if the file is to load as units.
    const apart = sweptApart(cells);
    const search = cells.groups(apart).findIndex((group) => group.includes(cell)) + 1;
    const name = `design-${apart.length ? `${search}-` : ""}${cell.facts.place}`;
    return { ...game.rowOf(winner, name, cell, cells), hardest_enemy: winner.hardestEnemy };
  },
});
