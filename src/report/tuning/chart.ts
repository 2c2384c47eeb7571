import type { Chart } from "../../core/blocks.js";
import { distinct } from "../../core/lists.js";
import { capitalised, grouped } from "../../core/words.js";
import type { Claim } from "../../study/claims/claims.js";
import { type Judgement, judgementsOf } from "../../study/claims/judging.js";
import type { Result } from "../../study/run/run.js";
import type { Cell } from "../../study/sweep/cells.js";
import { isInPercent } from "../../study/sweep/figures.js";
import { shortfallOf } from "../../study/tune/standing.js";
import type { Tuning } from "../../study/tune/tune.js";
import { type Bar, barPlot } from "../charts/bar-plot.js";
import { drawn } from "../charts/drawn.js";
import { LOOKS } from "../charts/looks.js";
import { TUNING_CHART } from "../pages/record.js";
import { asWritten, showFigure } from "../words/numbers.js";
import { cellNounOf } from "../words/standing.js";

const MOST_CASES = 10;
const SERIES = { today: LOOKS.grey, tuned: LOOKS.green, "compared with": LOOKS.blue };

/** The judged cells of these claims, by what sets each apart. */
function casesOf(
  { cells, claims, source }: Result,
  places: readonly number[],
): Map<string, Judgement & { claim: Claim }> {
  const judged = places.flatMap((at) => judgementsOf(claims[at], source).map((it) => ({ ...it, claim: claims[at] })));
  const among = judged.map(({ cell }) => cell);
  const apart = cells.swept.filter((name) => cells.valuesOf(name, among).length > 1);
  const nameOf = (cell: Cell): string =>
    apart.length && cells.isSubject(apart[0]) ? cells.phraseOf(cell, apart) : cells.describe(cell, apart);
  return new Map(judged.map((it) => [nameOf(it.cell) || it.claim.says, it]));
}

/** The first claim's figure before and after, in the cases of every claim about that figure. */
export function tuningChart({ before, after, ranked: [winner] }: Tuning): Chart[] {
  const [{ figure }] = after.claims;
  const places = [...after.claims.keys()].filter((at) => after.claims[at].figure.name === figure.name);
  const [olds, news] = [before, after].map((result) => casesOf(result, places));
  const shortToday = (name: string): number => {
    const old = olds.get(name);
    return old ? shortfallOf(old.claim, old) : 0;
  };
  // Of many, an even spread from the worst today to the best shows more than the worst alone would.
  const byMiss = [...news.keys()].sort((a, b) => shortToday(b) - shortToday(a));
  const shown = new Set(byMiss.filter((_, at) => at % Math.ceil(byMiss.length / MOST_CASES) === 0));
  const bars = [...news].flatMap(([name, { own, other, claim }]) => {
    const figures = {
      today: olds.get(name)?.own,
      tuned: winner.changes ? own : undefined,
      "compared with": typeof claim.reference === "number" ? undefined : other,
    };
    return Object.entries(figures).flatMap(([series, estimate]): Bar[] => {
      if (!estimate || !shown.has(name)) return [];
      const [label, whole] = (["brief", "table"] as const).map((room) => showFigure(figure, estimate, room));
      return [{ name, series, estimate, label, says: `${capitalised(name)}, ${series}: ${whole}` }];
    });
  });
  if (bars.length === 0) return [];

  const marks = distinct(places.map((at) => after.claims[at].reference));
  const mark = marks.length === 1 && typeof marks[0] === "number" ? marks[0] : undefined;
  const twins = distinct(marks.flatMap((it) => (typeof it === "number" ? [] : it.phrase)));
  const sentences = [
    ...(shown.size < news.size
      ? [`These are ${shown.size} of ${grouped(news.size)}, spread from the worst today to the best.`]
      : []),
    ...(twins.length === 1 ? [`Each is compared with the figure ${twins[0]}.`] : []),
    ...(after.method === "exact" ? [] : ["Whiskers are 95% intervals."]),
  ];
  const plot = barPlot(
    {
      title: `${capitalised(figure.label)}, ${winner.changes ? "today and tuned" : "today"}`,
      subtitles: sentences.length ? [sentences.join(" ")] : [],
      xTitle: cellNounOf(after),
      valueTitle: figure.label,
      seriesTitle: "values",
      middle: mark,
    },
    new Map(Object.entries(SERIES).filter(([name]) => bars.some(({ series }) => series === name))),
    [{ title: "", bars }],
  );
  const lowest = Math.min(0, mark ?? 0, ...plot.panels[0].points.map(({ low }) => low));
  const claim = mark === undefined ? undefined : { value: mark, text: asWritten(figure, mark) };
  const domain = [lowest, plot.domain[1] > lowest ? plot.domain[1] : 1] as const;
  const intervals = after.method !== "exact";
  return [drawn(TUNING_CHART, { ...plot, percent: isInPercent(figure), domain, claim, intervals }, true)];
}
