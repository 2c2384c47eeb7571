import type { Chart } from "../../core/blocks.js";
import type { Result } from "../../study/run/run.js";
import { chartOf } from "./chart.js";
import { chartsFor, type NamedChart } from "./choose.js";
import { undrawn } from "./figure.js";

export interface PageCharts {
  /** The one that shows the headline. It is not among the others. */
  readonly lead: Chart | undefined;
  readonly others: readonly Chart[];
  /** A note for each chart that could not be made. */
  readonly faults: readonly string[];
}

/** These charts, without any that fails. */
export function chartsOf(result: Result, plans: readonly NamedChart[], leads: boolean, faults: string[]): Chart[] {
  const charts: Chart[] = [];
  for (const plan of plans) {
    try {
      const chart = chartOf(result, plan, leads && charts.length === 0);
      if (chart) charts.push(chart);
    } catch (error) {
      faults.push(undrawn(plan.title ?? plan.name, error));
    }
  }
  return charts;
}

export function pageChartsOf(result: Result): PageCharts {
  const faults: string[] = [];
  const charts = chartsOf(result, chartsFor(result), !result.analysisPages?.rows, faults);
  try {
    // A scenario's own charts show a tuning's winner alone, so they cannot lead.
    charts.splice(result.analysisPages?.rows ? 0 : charts.length, 0, ...(result.analysisPages?.charts(result) ?? []));
  } catch (error) {
    faults.push(undrawn(result.scenario.title, error));
  }
  const [lead, ...others] = charts;
  return { lead, others, faults };
}
