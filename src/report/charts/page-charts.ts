import type { Chart } from "../../core/blocks.js";
import type { Result } from "../../study/run.js";
import { chartOf } from "./chart.js";
import { chartsFor } from "./choose.js";

export interface PageCharts {
  /** The one that shows the headline. It is not among the others. */
  readonly lead: Chart | undefined;
  readonly others: readonly Chart[];
}

export function pageChartsOf(result: Result): PageCharts {
  const charts: Chart[] = [];
  for (const plan of chartsFor(result)) {
    const chart = chartOf(result, plan, charts.length === 0);
    if (chart) charts.push(chart);
  }
  const [lead, ...others] = [...charts, ...(result.telling?.charts(result) ?? [])];
  return { lead, others };
}
