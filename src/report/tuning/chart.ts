import type { Chart } from "../../core/blocks.js";
import { distinct } from "../../core/lists.js";
import { capitalised, grouped } from "../../core/words.js";
import type { Claim } from "../../study/claims/claims.js";
import { type Judgement, judgementsOf } from "../../study/claims/judging.js";
import type { Result } from "../../study/run/run.js";
import type { Cell } from "../../study/sweep/cells.js";
import { isInPercent } from "../../study/sweep/figures.js";
import { holdsAll, shortfallOf } from "../../study/tune/standing.js";
import type { Tuning } from "../../study/tune/tune.js";
import { type Bar, barPlot } from "../charts/bar-plot.js";
import { drawn } from "../charts/drawn.js";
import { marksOf } from "../charts/headline.js";
import { LOOKS } from "../charts/looks.js";
import { TUNING_CHART } from "../pages/record.js";
import { asWritten, showFigure } from "../words/numbers.js";
import { cellNounOf } from "../words/standing.js";
import { testText } from "./words.js";

const MOST_CASES = 10;

/** The judged cells of these claims, by what sets each apart. Claims may share a cell, so each has its own. */
function casesOf(
  { cells, claims, source }: Result,
  places: readonly number[],
): Map<string, Judgement & { claim: Claim }> {
  const cases = places.flatMap((at) => {
    const claim = claims[at];
    const judged = judgementsOf(claim, source);
    const among = judged.map(({ cell }) => cell);
    const apart = cells.swept.filter((name) => cells.valuesOf(name, among).length > 1);
    const nameOf = (cell: Cell): string => {
      if (apart.length === 0) return claim.says;
      const name = cells.isSubject(apart[0]) ? cells.phraseOf(cell, apart) : cells.describe(cell, apart);
      return places.length > 1 ? `${claim.says}: ${name}` : name;
    };
    return judged.map((it) => [nameOf(it.cell), { ...it, claim }] as const);
  });
  return new Map(cases);
}

/** The figure of the first claim that needs tuning, before and after, in the cases of every claim about that figure. */
export function tuningChart({ before, after, ranked: [winner] }: Tuning): Chart[] {
  const failing = before.verdicts.findIndex(({ verdict }) => verdict !== "holds");
  const { figure } = after.claims[Math.max(0, failing)];
  const places = [...after.claims.keys()].filter((at) => after.claims[at].figure.name === figure.name);
  const [olds, news] = [before, after].map((result) => casesOf(result, places));
  const claims = places.map((at) => after.claims[at]);
  const references = distinct(
    claims.map(({ reference }) => (typeof reference === "number" ? reference : reference.phrase)),
  );
  const [only] = references.length === 1 ? references : [];
  // One test against a number is a line or two. Anything else is a third bar.
  const marks = distinct(claims.map((claim) => `${marksOf(claim)}`)).length === 1 ? marksOf(claims[0]) : [];
  const tuned = holdsAll(winner) ? "tuned" : "at the nearest";
  const compared = typeof only === "string" ? only : "what the claim compares it with";
  const shortToday = (name: string): number => {
    const old = olds.get(name);
    return old ? shortfallOf(old.claim, old) : 0;
  };
  // Of many, an even spread from the worst today to the best shows more than the worst alone would.
  const byMiss = [...news.keys()].sort((a, b) => shortToday(b) - shortToday(a));
  const shown = new Set(byMiss.filter((_, at) => at % Math.ceil(byMiss.length / MOST_CASES) === 0));
  const bars = [...news].flatMap(([name, { own, other }]) => {
    const figures = {
      today: olds.get(name)?.own,
      [tuned]: winner.changes ? own : undefined,
      [compared]: marks.length ? undefined : other,
    };
    return Object.entries(figures).flatMap(([series, estimate]): Bar[] => {
      if (!estimate || !shown.has(name)) return [];
      const [label, whole] = (["brief", "table"] as const).map((room) => showFigure(figure, estimate, room));
      return [{ name, series, estimate, label, says: `${capitalised(name)}, ${series}: ${whole}` }];
    });
  });
  if (bars.length === 0) return [];

  const tests = distinct(places.map((at) => testText(after, at)));
  const looks = { today: LOOKS.grey, [tuned]: LOOKS.green, [compared]: LOOKS.blue };
  const sentences = [
    ...(tests.length === 1 ? tests : []),
    ...(shown.size < news.size
      ? [`These are ${shown.size} of ${grouped(news.size)}, spread from the worst today to the best.`]
      : []),
    ...(after.method === "exact" ? [] : ["Whiskers are 95% intervals."]),
  ];
  const plot = barPlot(
    {
      title: `${capitalised(figure.label)}, ${winner.changes ? `today and ${tuned}` : "today"}`,
      subtitles: sentences.length ? [sentences.join(" ")] : [],
      xTitle: places.length > 1 || news.size === 1 ? "claim" : cellNounOf(after),
      valueTitle: figure.label,
      seriesTitle: "values",
      middle: marks.at(-1),
    },
    new Map(Object.entries(looks).filter(([name]) => bars.some(({ series }) => series === name))),
    [{ title: "", bars }],
  );
  const lowest = Math.min(0, ...marks, ...plot.panels[0].points.map(({ low }) => low));
  const claim = marks.length ? { values: marks, texts: marks.map((it) => asWritten(figure, it)) } : undefined;
  const domain = [lowest, plot.domain[1] > lowest ? plot.domain[1] : 1] as const;
  const intervals = after.method !== "exact";
  return [drawn(TUNING_CHART, { ...plot, percent: isInPercent(figure), domain, claim, intervals }, true)];
}
