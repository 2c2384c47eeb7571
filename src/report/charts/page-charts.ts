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
  const [lead, ...others] = chartsFor(result).flatMap((plan) => chartOf(result, plan) ?? []);
  return { lead, others };
}
