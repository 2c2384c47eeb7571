import type { Value } from "../../core/rows.js";
import { type Cell, showValue } from "../../study/cells.js";
import { distributionOf } from "../../study/rows.js";
import type { Result } from "../../study/run.js";
import { boundsAt, type Estimate, Z_95 } from "../../study/statistics.js";
import { type ChartPlan, showsDistribution } from "../../study/views.js";
import { showChance, showFigure } from "../numbers.js";
import { thresholdTag } from "../thresholds.js";
import type { Arrangement } from "./panels.js";

/** A distribution's axis ends where less than this is left, since a long empty tail would squash the rest. */
const TOO_SMALL_TO_SEE = 0.001;

/** One mark. Users' text is only ever a value here, never a field's name or part of an expression. */
export interface Point {
  readonly panel: number;
  readonly x: string | number;
  readonly y: string;
  readonly series: string;
  readonly value: number;
  readonly low: number;
  readonly high: number;
  readonly label: string;
  readonly figure: string;
  readonly cell: string;
}

export function pointsOf(result: Result, chart: ChartPlan, { panels, cells: shown }: Arrangement): Point[] {
  const { cells, source } = result;
  const required = cells.kind.settings.flatMap((setting) => (setting.required ? setting.name : []));
  const along = (cell: Cell, name: string | undefined): Value => (name ? cells.valueOf(cell, name) : "");
  const tails = showsDistribution(chart.type)
    ? shown.flatMap((cell) => distributionOf(cell, chart.measure, source))
    : [];
  const lastWorthDrawing = tails.reduce(
    (last, { value, atLeast }) =>
      typeof value === "number" && (atLeast?.value ?? 0) >= TOO_SMALL_TO_SEE ? Math.max(last, value) : last,
    0,
  );
  return panels.flatMap((panel, index) =>
    panel.cells.flatMap((cell) => {
      const point = (x: Value, estimate: Estimate, label: string, figure: string): Point => {
        const [low, high] = boundsAt(estimate, Z_95);
        return {
          panel: index,
          x: typeof x === "number" ? x : showValue(x),
          value: estimate.value,
          low,
          high,
          label,
          figure,
          y: showValue(along(cell, chart.y)),
          series: showValue(along(cell, chart.colour)),
          cell: [cells.describe(cell), cell.dice].filter(Boolean).join(": ") || cells.describe(cell, required),
        };
      };
      if (!showsDistribution(chart.type)) {
        const estimate = chart.figure.of(cell, source);
        if (!estimate) return [];
        return point(
          along(cell, chart.x),
          estimate,
          showFigure(chart.figure, estimate, "brief"),
          showFigure(chart.figure, estimate, "prose") + thresholdTag(chart.figure, cell),
        );
      }
      return distributionOf(cell, chart.measure, source).flatMap(({ value, probability, atLeast }) => {
        if (typeof value === "number" && value > lastWorthDrawing) return [];
        const chance = chart.type === "at-least" ? atLeast : probability;
        return chance ? point(value, chance, showChance(chance, "brief"), showChance(chance, "prose")) : [];
      });
    }),
  );
}
