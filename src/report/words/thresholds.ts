// The chance of reaching a threshold means nothing without the threshold, so it goes wherever the chance does.
import { distinct } from "../../core/lists.js";
import { capitalised, grouped } from "../../core/words.js";
import type { Result } from "../../study/run/run.js";
import type { Metric, Threshold } from "../../study/settings/metrics.js";
import { type Cell, withTwins } from "../../study/sweep/cells.js";
import type { Figure } from "../../study/sweep/figures.js";

const levelsOf = ({ fact }: Threshold, cells: readonly Cell[]): number[] =>
  distinct(cells.map(({ facts }) => facts[fact] as number));

function spanOf(threshold: Threshold, cells: readonly Cell[]): string {
  const levels = levelsOf(threshold, cells).sort((a, b) => a - b);
  const [least, most] = [levels[0], levels[levels.length - 1]].map(grouped);
  return `${least === most ? `at least ${least}` : `from ${least} to ${most}`} ${threshold.unit}`;
}

export const thresholdsDiffer = ({ metric: { threshold }, twins }: Figure, cells: readonly Cell[]): boolean =>
  threshold !== undefined && levelsOf(threshold, withTwins(cells, twins)).length > 1;

/** To follow one cell's figure, such as " for 9+ damage". Empty for a figure that has no threshold. */
export function thresholdTag({ metric: { threshold }, twins }: Figure, cell: Cell): string {
  if (!threshold) return "";
  const levels = levelsOf(threshold, withTwins([cell], twins)).map((level) => `${grouped(level)}+`);
  return ` for ${levels.join(" against ")} ${threshold.unit}`;
}

/** A sentence to go with the figures of some cells, or none. */
export function thresholdText(figure: Figure, cells: readonly Cell[]): string[] {
  const { threshold } = figure.metric;
  if (!threshold || cells.length === 0) return [];
  const varies = thresholdsDiffer(figure, cells) ? ", depending on the case" : "";
  return [`${capitalised(threshold.event)} takes ${spanOf(threshold, withTwins(cells, figure.twins))}${varies}.`];
}

/** Thresholds that the user set apart on purpose need no warning. */
const differByDefault = (threshold: Threshold, cells: readonly Cell[]): boolean =>
  levelsOf(threshold, cells).length > 1 && cells.some(({ given }) => given[threshold.setting] === undefined);

const remedy = ({ setting }: Threshold): string => `Set ${setting} to compare like with like.`;

/** For the legend of a table that has a row for each of these cells. */
export function unlikeRows({ name, metric: { threshold } }: Figure, cells: readonly Cell[]): string[] {
  if (!threshold || !differByDefault(threshold, cells)) return [];
  return [`${threshold.fact} differs between rows, so ${name} does not measure one thing. ${remedy(threshold)}`];
}

/** Each set of cells whose chances the run sets against one another. */
function* comparisons(result: Result, metric: Metric): Generator<readonly Cell[]> {
  const { claims, goal, solutions, against, figure, cells, sheet, tables, charts = [] } = result;
  for (const { figure, gather } of claims) {
    if (figure.metric !== metric) continue;
    const { groups, twins } = gather();
    for (const group of groups) yield withTwins(withTwins(group, twins), figure.twins);
  }
  if (goal?.figure.metric === metric) for (const { cells } of solutions) yield withTwins(cells, goal.figure.twins);
  else if (figure.metric === metric && !against) yield cells.all;
  const inSummary = !sheet && tables.length === 0;
  if (against && (inSummary || [result, ...tables, ...charts].some((view) => view.figure.metric === metric))) {
    for (const cell of cells.all) yield withTwins([cell], against);
  }
}

export function thresholdCautions(result: Result): string[] {
  return result.cells.kind.metrics.flatMap((metric) => {
    const { name, threshold } = metric;
    if (!threshold) return [];
    const unlike = [...comparisons(result, metric)].filter((cells) => differByDefault(threshold, cells)).flat();
    if (unlike.length === 0) return [];
    const fault = `${name} is compared between cells in which ${threshold.event} takes ${spanOf(threshold, unlike)}.`;
    return `${fault} ${threshold.caution} ${remedy(threshold)}`;
  });
}
