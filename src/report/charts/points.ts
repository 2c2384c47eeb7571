import { type Cell, showValue } from "../../study/cells.js";
import type { Value } from "../../study/kinds/kind.js";
import { distributionOf } from "../../study/rows.js";
import type { Result } from "../../study/run.js";
import { boundsAt, type Estimate, Z_95 } from "../../study/statistics.js";
import { type ChartPlan, showsDistribution } from "../../study/views.js";
import { showChance, showFigure } from "../numbers.js";
import type { Arrangement } from "./panels.js";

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

export function pointsOf(result: Result, chart: ChartPlan, { panels }: Arrangement): Point[] {
  const { cells, method } = result;
  const along = (cell: Cell, name: string | undefined): Value => (name ? cells.valueOf(cell, name) : "");
  return panels.flatMap((panel, index) =>
    panel.cells.flatMap((cell) => {
      const point = (x: Value, estimate: Estimate, label: string, figure: string): Point => {
        const [low, high] = boundsAt(estimate, Z_95);
        return {
          ...{
            panel: index,
            x: typeof x === "number" ? x : showValue(x),
            value: estimate.value,
            low,
            high,
            label,
            figure,
          },
          y: showValue(along(cell, chart.y)),
          series: showValue(along(cell, chart.colour)),
          cell: [cells.describe(cell), cell.dice].filter(Boolean).join(": ") || cells.describe(cell, ["red", "blue"]),
        };
      };
      if (!showsDistribution(chart.type)) {
        const estimate = chart.figure.of(cell, method);
        if (!estimate) return [];
        return point(
          along(cell, chart.x),
          estimate,
          showFigure(chart.figure, estimate, "brief"),
          showFigure(chart.figure, estimate, "prose"),
        );
      }
      return distributionOf(result, cell, chart.measure, method).flatMap(({ value, probability, atLeast }) => {
        const chance = chart.type === "at-least" ? atLeast : probability;
        return chance ? point(value, chance, showChance(chance, "brief"), showChance(chance, "prose")) : [];
      });
    }),
  );
}
