import { capitalised } from "../../core/words.js";
import { type Bar, barPlot } from "../../report/charts/bar-plot.js";
import { drawn } from "../../report/charts/drawn.js";
import { LOOKS } from "../../report/charts/looks.js";
import type { Plot } from "../../report/charts/plot.js";
import type { Estimate } from "../../statistics/statistics.js";
import type { AnalysisPages, FinishedRun } from "../../study/contract/kind.js";
import type { Cells } from "../../study/sweep/cells.js";
import { type Group, groupsOf } from "../groups.js";
import { isInPoints, type Line, linesOf, listsIn, noFairList, type PriceWords, showPrice } from "./lines.js";
import type { ItemType, PriceList } from "./price-list.js";

const MOST_BARS = 24;
const MOST_PANELS = 4;

const typesOf = (game: PriceWords, cells: Cells): string[] =>
  Object.keys(game.types).filter((type) => cells.valuesOf("type").includes(type));

function barsOf({ type, name, points, fair }: Omit<Line, "cell">, fitted: string): Bar[] {
  const bar = (series: string, estimate: Estimate): Bar => {
    const label = showPrice(type, estimate.value);
    return { name, series, estimate, label, says: `${capitalised(name)}\n${capitalised(series)}: ${label}` };
  };
  return fair ? [...(points === null ? [] : [bar("today", { value: points, trials: 0 })]), bar(fitted, fair)] : [];
}

const FORMULA = "formula";

/** Parts have prices of very different sizes, so the chart is of what they add up to. */
function formulaPlot({ noun }: PriceWords, groups: readonly Group<PriceList>[]): Plot {
  const series = new Map([
    ["today", LOOKS.grey],
    ["by the formula", LOOKS.green],
  ]);
  const type: ItemType = { noun, role: "unit" };
  const panels = groups.map(({ phrase, found }) => ({
    title: capitalised(phrase),
    bars: (found.formula?.units ?? [])
      .slice(0, MOST_BARS)
      .flatMap(({ name, before, after }) =>
        barsOf({ type, name, points: before, fair: { value: after, trials: 0 } }, "by the formula"),
      ),
  }));
  const title = `What each ${noun} costs today, and by the formula`;
  const words = { title, subtitles: [], xTitle: noun, valueTitle: "points", seriesTitle: "price", middle: undefined };
  return { ...barPlot(words, series, panels), intervals: false };
}

export function priceCharts(game: PriceWords, findings: FinishedRun): ReturnType<AnalysisPages["charts"]> {
  const { cells } = findings;
  const groups = listsIn(findings);
  const hasFailed = groups.some(({ found }) => found.hasFailed);
  const series = new Map([
    ["today", LOOKS.grey],
    [hasFailed ? "best fit" : "fair", LOOKS.green],
  ]);
  const plots = typesOf(game, cells).flatMap((name) => {
    const type = game.types[name];
    const all = groups.map((group) => ({
      title: capitalised(group.phrase),
      lines: linesOf(game, cells, group).filter((it) => it.type === type && it.fair),
    }));
    const panels = all
      .filter(({ lines }) => lines.length > 0)
      .slice(0, MOST_PANELS)
      .map(({ title, lines }) => ({
        title,
        bars: lines.slice(0, MOST_BARS).flatMap((line) => barsOf(line, [...series.keys()][1])),
      }));
    const isPart = all.length > MOST_PANELS || all.some(({ lines }) => lines.length > MOST_BARS);
    const words = {
      title: `What each ${type.noun} costs today, and ${hasFailed ? "its best fit" : "what it should"}`,
      subtitles: [
        `${hasFailed ? `${capitalised(noFairList(game))}. ` : ""}Whiskers are 95% intervals.${isPart ? " Only the first are drawn: the tables have them all." : ""}`,
      ],
      xTitle: type.noun,
      valueTitle: isInPoints(type) ? "points" : "multiplier",
      seriesTitle: "price",
      middle: undefined,
    };
    return panels.length ? [{ name, plot: barPlot(words, series, panels) }] : [];
  });
  const formulas = groupsOf<PriceList>(findings).filter(({ found }) => found.formula);
  return [
    ...(formulas.length ? [{ name: FORMULA, plot: formulaPlot(game, formulas.slice(0, MOST_PANELS)) }] : []),
    ...plots,
  ].map(({ name, plot }, at) => drawn(`${name}-prices`, plot, at === 0));
}

export const priceChartNames = (game: PriceWords, cells: Cells): string[] =>
  [...(cells.valuesOf("parts").includes(true) ? [FORMULA] : []), ...typesOf(game, cells)].map(
    (type) => `${type}-prices`,
  );
