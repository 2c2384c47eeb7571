import { type Block, fold, list, table, text } from "../../core/blocks.js";
import { distinct, groupBy } from "../../core/lists.js";
import { type Row, type Rows, rowsOf } from "../../core/rows.js";
import { capitalised, listed } from "../../core/words.js";
import type { Stop } from "../../study/claims/series.js";
import type { Crossing, Goal, Solution } from "../../study/claims/solve.js";
import type { Result } from "../../study/run/run.js";
import { asWritten, showFigure, showWithin, tenths } from "../words/numbers.js";
import { subjectOf } from "../words/standing.js";
import { thresholdTag } from "../words/thresholds.js";
import type { Heads } from "./summary.js";

const MOST_SHOWN = 60;

/** Says whose solution it is. One that every item shares needs no item's name. */
function forGroup({ cells }: Result, { per, items: [item] }: Goal, solution: Solution): string {
  const items = item && !per.includes(item) ? cells.valuesOf(item, solution.cells) : [];
  const isSome = items.length > 0 && items.length < cells.valuesOf(item).length;
  const parts = [
    ...(per.length ? [cells.describe(solution.cells[0], per)] : []),
    ...(isSome ? [`${cells.labelOf(item)} ${listed(items.map((it) => cells.show(item, it)))}`] : []),
  ];
  return parts.length ? `for ${parts.join(", ")}, ` : "";
}

/** Says so when a target lies outside all the values of the cells that were to be ranked. */
export function outsideNotes(result: Result): string[] {
  const { goal, solutions } = result;
  return solutions.flatMap((solution) => {
    if (!goal || !solution.outside) return [];
    const lies = `the target, ${goal.figure.name} = ${goal.target}, lies outside the cells' values (${solution.outside} them all)`;
    const luck = solution.crossings.length ? ", though by no more than luck" : "";
    return `${capitalised(forGroup(result, goal, solution) + lies)}${luck}. Widen the sweep to reach it.`;
  });
}

function nearestLine(result: Result, goal: Goal, solution: Solution): string[] {
  const [nearest, ...rest] = solution.ranked;
  if (!nearest) return [];
  const { cells } = result;
  const varying = cells.swept.filter(
    (name) => !goal.items.includes(name) && cells.valuesOf(name, solution.cells).length > 1,
  );
  const ties = distinct(rest.flatMap(({ tied, rank }) => (tied && rank > 1 ? rank : []))).length;
  const which = `${forGroup(result, goal, solution)}the nearest is ${cells.describe(nearest.cell, varying) || "the only cell"}`;
  const figure = showFigure(goal.figure, nearest.estimate, "prose") + thresholdTag(goal.figure, nearest.cell);
  return [`${capitalised(which)}: ${figure}${ties ? `, tied with ${ties} more` : ""}.`];
}

const crossingsIn = ({ solutions }: Result): Crossing[] => solutions.flatMap((solution) => solution.crossings);

/** Every break-even as data. Undefined when there is none. */
export function crossingRows(result: Result): Rows | undefined {
  const { atBreakEven } = result.cells.kind;
  const rows = crossingsIn(result).map(
    ({ held, between, along, beside, at, interval, runsOff, times, trait }): Row => ({
      ...Object.fromEntries(held.map((name) => [name, result.cells.valueOf(between[0].cell, name)])),
      along,
      break_even: at,
      break_even_low: interval?.[0] ?? null,
      break_even_high: interval?.[1] ?? null,
      ...(atBreakEven && { [atBreakEven.trait]: trait }),
      beside,
      runs_off: runsOff.length > 1 ? "both" : (runsOff[0] ?? null),
      crossings: times,
    }),
  );
  return rows.length ? rowsOf(rows) : undefined;
}

const hasRange = ({ interval }: Crossing): boolean => interval !== undefined && interval[1] > interval[0];

/** The break-even and its range, in words. */
function placeOf(crossing: Crossing, simulated: boolean): [at: string, range: string] {
  const { at, interval, runsOff, times } = crossing;
  if (!interval) return [`about ${tenths(at as number)}`, ""];
  const [middle, low, high] = showWithin(at ?? interval[0], interval);
  const again = simulated && times > 1 ? ` (crosses ${times} times)` : "";
  const beyond = runsOff.length ? `, or ${runsOff.join(" or ")} the sweep` : "";
  return [at === null ? "not reached" : middle + again, hasRange(crossing) ? `${low} to ${high}${beyond}` : ""];
}

/** For crossings that lie along the same thing. */
function crossingTable({ cells, source }: Result, { figure }: Goal, crossings: readonly Crossing[]): Block {
  const [{ held, along }] = crossings;
  const simulated = source.method === "simulate";
  const showStop = ({ cell, position }: Stop): string =>
    `${position} (${showFigure(figure, figure.of(cell, source), "brief")}${thresholdTag(figure, cell)})`;
  const column = (wanted: boolean, head: string, read: (crossing: Crossing) => string) =>
    wanted ? [{ head, read }] : [];
  const labels = [
    ...held.flatMap((name) => column(true, cells.labelOf(name), ({ between }) => cells.showIn(between[0].cell, name))),
    ...column(
      crossings.some(({ beside }) => beside),
      "beside",
      ({ beside }) => beside ?? "",
    ),
    ...column(true, "between", ({ between }) => distinct(between).map(showStop).join(" and ")),
  ];
  const columns = [
    ...labels,
    ...column(true, `${cells.labelOf(along)} at break-even`, (it) => placeOf(it, simulated)[0]),
    ...column(crossings.some(hasRange), simulated ? "95% range" : "on target from", (it) => placeOf(it, simulated)[1]),
    ...column(
      crossings.some(({ trait }) => trait !== null),
      cells.labelOf(cells.kind.atBreakEven?.trait ?? ""),
      ({ trait }) => trait?.toFixed(2) ?? "",
    ),
  ];
  const rows = crossings.map((crossing) => columns.map(({ read }) => read(crossing)));
  return table(
    columns.map(({ head }) => head),
    rows,
    labels.length,
  );
}

function crossingBlocks(result: Result, goal: Goal): Block[] {
  const all = crossingsIn(result);
  if (all.length === 0) return [];
  const shown = all.slice(0, MOST_SHOWN);
  const simulated = result.source.method === "simulate";
  const lines = [
    `Break-even: where ${subjectOf(goal.figure)} reaches ${asWritten(goal.figure, goal.target)}, on a straight line between the two nearest results.`,
    simulated && shown.some(hasRange) && "The range allows for the luck of the trials, not for a bend between them.",
    shown.some(({ runsOff }) => runsOff.length) && "Where it runs off the sweep, widen the sweep to find its end.",
    all.length > shown.length && `The first ${shown.length} of ${all.length}; a report's break-even.csv has them all.`,
  ];
  const alike = groupBy(shown, ({ along, held }) => JSON.stringify([along, held]));
  return [text(lines.filter(Boolean).join(" ")), ...[...alike.values()].map((it) => crossingTable(result, goal, it))];
}

export function solutionBlocks(result: Result, heads: Heads = "names"): Block[] {
  const { goal, solutions } = result;
  if (!goal) return [];
  const lines = solutions.slice(0, MOST_SHOWN).flatMap((solution) => nearestLine(result, goal, solution));
  const crossings = crossingBlocks(result, goal);
  if (heads === "names") return [text(`Nearest to ${goal.figure.name} = ${goal.target}:`), list(lines), ...crossings];
  const title = `Where ${subjectOf(goal.figure)} is nearest to ${asWritten(goal.figure, goal.target)}`;
  return crossings.length ? [...crossings, fold(title, [list(lines)])] : [text(`${title}:`), list(lines)];
}
