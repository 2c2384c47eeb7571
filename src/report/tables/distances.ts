import { mean } from "simple-statistics";
import { type Block, table, text } from "../../core/blocks.js";
import { leastBy } from "../../core/lists.js";
import { cellsInOrder } from "../../study/run/rows.js";
import type { Result } from "../../study/run/run.js";
import { showAmount, showGap } from "../words/numbers.js";
import { cellNounOf } from "../words/standing.js";
import { thresholdText } from "../words/thresholds.js";
import { summaryTable } from "./summary.js";

/** How far each value of the compared setting lies from the twins, over the whole sweep. Nearest first. */
export function distanceBlocks(result: Result): Block[] {
  const { against, cells, figures, source } = result;
  if (!against) return [];
  // An analysis has tables of its own, and its rows differ too much for a mean distance.
  if (result.analysisPages) {
    const twinned = cellsInOrder(result).filter((cell) => against.of(cell) !== cell);
    const kind = { ...cells.kind, headline: [] };
    return [summaryTable({ ...result, cells: cells.among(cells.all, kind) }, twinned, [source], "labels")];
  }
  const { name, label } = result.figure.metric;
  const [figure, delta] = [figures.get(name), figures.get(`${name}_delta`)];
  const others = cells.all.filter((cell) => against.of(cell) !== cell && delta.of(cell, source));
  // The cell with the fewest trials decides how many digits are shown.
  const { trials } = source.sampleOf(leastBy(cells.all, (cell) => source.sampleOf(cell).trials));
  const spreads = cells.groups(against.names, others).map((group) => {
    const gaps = group.map((cell) => delta.of(cell, source)?.value as number);
    return {
      group,
      lean: mean(gaps),
      distance: mean(gaps.map(Math.abs)),
      widest: leastBy(gaps, (gap) => -Math.abs(gap)),
    };
  });
  if (spreads.every(({ group }) => group.length < 2)) return [];
  const size = (value: number): string =>
    figure.metric.type === "probability"
      ? showAmount({ value, trials }, "brief", 100, "%")
      : showAmount({ value, trials }, "brief");
  const rows = spreads
    .sort((a, b) => a.distance - b.distance)
    .map(({ group, lean, distance, widest }) => [
      ...against.names.map((it) => cells.showIn(group[0], it)),
      `${group.length}`,
      size(distance),
      ...[lean, widest].map((value) => showGap(figure, { value, trials }, "brief")),
    ]);
  const about = `How far the ${label} lies from that ${against.phrase}. A distance counts gaps either way alike, and the nearest comes first.`;
  return [
    text([about, ...thresholdText(delta, others)].join(" ")),
    table(
      [
        ...against.names.map((it) => cells.labelOf(it)),
        `${cellNounOf(result)}s`,
        "mean distance",
        "mean gap",
        "widest gap",
      ],
      rows,
      against.names.length,
    ),
  ];
}
