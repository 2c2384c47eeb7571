import { distinct } from "../../core/lists.js";
import { boundsAt, type Estimate, Z_95 } from "../../statistics/statistics.js";
import type { Look } from "./looks.js";
import type { Plot, Point } from "./plot.js";

export interface Bar {
  readonly name: string;
  readonly series: string;
  readonly estimate: Estimate;
  readonly label: string;
  readonly says: string;
}

const pointOf = ({ name, series, estimate, label, says }: Bar): Point => {
  const [low, high] = boundsAt(estimate, Z_95);
  return {
    x: name,
    y: "",
    series,
    value: estimate.value,
    low,
    high,
    labels: [label, label, label],
    says,
    claimed: false,
  };
};

type Words = Pick<Plot, "title" | "subtitles" | "xTitle" | "valueTitle" | "seriesTitle" | "middle">;

/** Bars with whiskers, in a panel for each title. */
export function barPlot(
  words: Words,
  looks: ReadonlyMap<string, Look>,
  panels: readonly { readonly title: string; readonly bars: readonly Bar[] }[],
): Plot {
  const drawn = panels.map(({ title, bars }) => ({
    title,
    points: bars.map(pointOf),
    xs: distinct(bars.map(({ name }) => name)),
    ys: [],
    notes: [],
  }));
  const top = Math.max(words.middle ?? 0, ...drawn.flatMap(({ points }) => points.map(({ high }) => high)));
  return {
    ...words,
    marks: "bars",
    panels: drawn,
    columns: 2,
    yTitle: "",
    looks,
    percent: false,
    domain: [0, top],
    claim: undefined,
    sides: undefined,
    intervals: true,
    stepped: false,
    counts: false,
  };
}
