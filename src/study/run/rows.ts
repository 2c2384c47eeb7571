import { distinct } from "../../core/lists.js";
import type { Row, Rows } from "../../core/rows.js";
import { highestIn, lowestIn } from "../../dice/odds/odds.js";
import { chancesOf, type Estimate, Z_95 } from "../../statistics/statistics.js";
import type { KindDescription } from "../settings/description.js";
import type { Measure } from "../settings/metrics.js";
import type { Cell } from "../sweep/cells.js";
import type { Source } from "../sweep/figures.js";
import type { Result } from "./run.js";

export const settingColumns = (kind: KindDescription): string[] =>
  kind.settings.filter(({ sets }) => !sets).map(({ name }) => name);

export function settingsRow(cell: Cell, columns: readonly string[]): Row {
  const row: Row = {};
  for (const column of columns) row[column] = cell.settings[column];
  return row;
}

function put(row: Row, name: string, estimate: Estimate | undefined, withInterval: boolean): void {
  row[name] = estimate?.value ?? null;
  if (withInterval) [row[`${name}_low`], row[`${name}_high`]] = estimate?.interval?.(Z_95) ?? [null, null];
}

/** Nearest first when solving, and otherwise in the order of the sweep. */
export function cellsInOrder(result: Result): readonly Cell[] {
  const { solutions, cells, analysisPages } = result;
  const all = solutions.length
    ? solutions.flatMap((solution) => distinct([...solution.ranked.map(({ cell }) => cell), ...solution.cells]))
    : cells.all;
  return analysisPages?.columnsOf ? all.filter((cell) => analysisPages.columnsOf?.(cell, result)) : all;
}

export function summaryRows(result: Result): Rows {
  const { cells, sources, figures, goal, solutions } = result;
  const settings = settingColumns(cells.kind);
  const ranks = new Map(solutions.flatMap(({ ranked }) => ranked.map((it) => [it.cell, it])));
  const all = figures.values();
  const rowOf = (cell: Cell, source: Source): Row => {
    const found = result.analysisPages?.columnsOf?.(cell, result);
    const row: Row = found ? { ...found, ...settingsRow(cell, settings), ...found } : settingsRow(cell, settings);
    row.method = source.method;
    row.trials = source.sampleOf(cell).trials || null;
    for (const figure of all) put(row, figure.name, figure.of(cell, source), figure.hasInterval);
    if (goal) {
      const { rank = null, distance = null, tied = null } = (source === result.source && ranks.get(cell)) || {};
      Object.assign(row, { rank, distance, tied });
    }
    if (result.isAnalysis) return row;
    const tally = result.tallies.get(cell.work);
    return Object.assign(
      row,
      (tally && result.scenario.kind.lastColumns?.(tally)) ?? { [cells.kind.reading?.column ?? "dice"]: cell.dice },
    );
  };
  function* rows(): Generator<Row> {
    for (const cell of cellsInOrder(result)) for (const source of sources) yield rowOf(cell, source);
  }
  return { columns: Object.keys(rowOf(cellsInOrder(result)[0], sources[0])), rows: { [Symbol.iterator]: rows } };
}

export interface Chance {
  readonly value: number | string;
  readonly probability: Estimate;
  /** Undefined for "none", which is not in the order of the other values. */
  readonly atLeast: Estimate | undefined;
  /** Undefined where there is a "none", which would count as the least. */
  readonly atMost?: Estimate;
}

/** The chance of each value of a measure, up to the highest that is possible or was seen. */
export function distributionOf(cell: Cell, measure: Measure, source: Source): Chance[] {
  const { odds, trials } = source.sampleOf(cell);
  const found = odds[measure.name];
  if (!found) return [];
  const { words } = cell;
  if (words) {
    // Words have no order, and those in a formula's text may never come up.
    const chances = chancesOf(found, trials).filter(
      ({ value, probability }) => probability.value > 0 || !/^-?\d+$/.test(words[value]),
    );
    return chances.map(({ value, probability }) => ({ value: words[value], probability, atLeast: undefined }));
  }
  const isOutcome = measure.words && !measure.zeroIsNone;
  const low = isOutcome ? 0 : measure.startsAtLowest ? lowestIn(found) : found.low;
  const length = isOutcome ? measure.words.length : highestIn(found) + 1 - low;
  const weights = Array.from({ length }, (_, at) => found.weights[low + at - found.low] ?? 0);
  const chances = chancesOf({ low, weights }, trials).map(({ value, probability, atLeast, atMost }) => ({
    atMost: measure.zeroIsNone ? undefined : atMost,
    value: measure.words?.[value] ?? value,
    probability,
    atLeast: measure.zeroIsNone && value === 0 ? undefined : atLeast,
  }));
  return measure.zeroIsNone ? [...chances.slice(1), ...chances.slice(0, weights[0] > 0 ? 1 : 0)] : chances;
}

export function distributionRows(result: Result): Rows {
  const { kind } = result.cells;
  const settings = settingColumns(kind);
  function* rows(): Generator<Row> {
    for (const cell of cellsInOrder(result)) {
      for (const source of result.sources) {
        for (const measure of kind.measures) {
          for (const { value, probability, atLeast } of distributionOf(cell, measure, source)) {
            const row = settingsRow(cell, settings);
            Object.assign(row, {
              method: source.method,
              trials: probability.trials || null,
              measure: measure.name,
              value,
            });
            put(row, "probability", probability, true);
            put(row, "at_least", atLeast, true);
            yield row;
          }
        }
      }
    }
  }
  const figures = ["probability", "at_least"];
  const intervals = figures.flatMap((name) => [`${name}_low`, `${name}_high`]);
  return {
    columns: [...settings, "method", "trials", "measure", "value", ...figures, ...intervals],
    rows: { [Symbol.iterator]: rows },
  };
}
