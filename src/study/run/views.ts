import { InputError, placeOf, whileReading } from "../../core/errors.js";
import { distinct } from "../../core/lists.js";
import { listed, Names, quoted } from "../../core/words.js";
import type { Entry } from "../../input/entry.js";
import type { Placed } from "../../input/shape.js";
import type { CHART_TYPES, Scenario, WrittenChart, WrittenTable } from "../load/scenario.js";
import type { Measure } from "../settings/metrics.js";
import type { Cell, Cells } from "../sweep/cells.js";
import { type Figure, figureNamed } from "../sweep/figures.js";

/** A play sheet: one figure, with one setting down the side and another along the top. */
export interface Sheet {
  readonly rows: string | undefined;
  readonly columns: string | undefined;
  readonly figure: Figure;
  readonly cells: readonly Cell[];
}

export interface ChartPlan {
  readonly type: (typeof CHART_TYPES)[number];
  readonly title?: string;
  readonly subtitle?: string;
  readonly xTitle?: string;
  readonly yTitle?: string;
  readonly x?: string;
  readonly y?: string;
  readonly colour?: string;
  readonly panels: readonly string[];
  readonly figure: Figure;
  readonly measure: Measure;
  readonly cells: readonly Cell[];
}

export const showsDistribution = (type: ChartPlan["type"]): boolean =>
  ["distribution", "at-least", "at-most"].includes(type);

/** On a line or bar chart, people expect y to name the metric. */
const yIsMetric = ({ type, y, metric }: WrittenChart): boolean => (type === "line" || type === "bar") && !!y && !metric;

/** A chart whose keys do not suit its type is a slip in the chart itself, which no edit elsewhere can bring about. */
function checkKeys({ value: written, place }: Placed<WrittenChart>): void {
  const { type, x, colour, metric, measure } = written;
  const y = yIsMetric(written) ? undefined : written.y;
  const refuse = (message: string): InputError => new InputError(`a chart of type ${type} ${message}.`, place);
  if (showsDistribution(type) ? x || y || metric : measure)
    throw refuse(showsDistribution(type) ? "takes a measure, not x, y or metric" : "takes a metric, not a measure");
  if (!showsDistribution(type) && !x) throw refuse("needs x, the setting along the bottom");
  if (type === "heatmap" ? !y || colour : y)
    throw refuse(y && type === "heatmap" ? "has no colour setting" : y ? "takes y or metric, not both" : "needs y");
}

/** A slip in how a chart or table is laid out, as against a name in it that the scenario lacks. */
class BadLayout extends InputError {}

export interface PlannedViews {
  readonly sheet: Sheet | undefined;
  readonly tables: readonly Sheet[];
  readonly charts: readonly ChartPlan[] | undefined;
  /** What is left out, and why. */
  readonly notes: readonly string[];
}

/** Looks up the names in charts and play sheets before anything is run. */
export class Views {
  constructor(
    private readonly cells: Cells,
    private readonly figuresFor: (of: Entry | undefined) => Names<Figure>,
    private readonly usual: Figure,
  ) {}

  /** A chart or table that names what the scenario lacks is left out, so that an edit never costs a verdict. */
  of({ options, tables = [], charts }: Pick<Scenario, "options" | "tables" | "charts">): PlannedViews {
    const notes: string[] = [];
    const unlessLacking = <T extends Sheet | ChartPlan>(name: string, of: Entry | undefined, make: () => T): T[] => {
      try {
        const view = make();
        const missing = this.cells.missing(of, view.cells);
        if (missing.length) notes.push(`${name} does not show ${listed(missing, "or")}, where it has no cell.`);
        return [view];
      } catch (error) {
        if (!(error instanceof InputError) || error instanceof BadLayout) throw error;
        // A note goes into the report, which holds no path.
        notes.push(`${name} is left out: ${error.message.slice(placeOf(error).length)}`);
        return [];
      }
    };
    const axes = [options.rows, options.columns].filter((axis) => axis !== undefined);
    const sheet = (): Sheet => this.sheet(options);
    // Rows and columns that are not in a file are the question itself.
    const isAsked = axes.some(({ place }) => !place);
    return {
      sheet: isAsked ? sheet() : axes.length ? unlessLacking("The play sheet", undefined, sheet)[0] : undefined,
      tables: tables.flatMap(({ value }, at) => unlessLacking(`Table ${at + 1}`, value.of, () => this.sheet(value))),
      charts: charts?.flatMap((chart, at) => {
        checkKeys(chart);
        const { title, of } = chart.value;
        return unlessLacking(title ? `The chart ${quoted(title)}` : `Chart ${at + 1}`, of, () => this.chart(chart));
      }),
      notes,
    };
  }

  private sheet(written: Partial<WrittenTable>): Sheet {
    const [rows, columns] = (["rows", "columns"] as const).map((key) => this.dimension(written[key], key));
    if (rows === columns)
      throw new BadLayout(`rows and columns are both ${rows}. Choose two settings.`, written.rows?.place);
    const [figure, cells] = [this.figure(written.metric, written.of), this.cells.matching(written.of)];
    if (cells.every(({ words }) => words))
      throw new InputError(`a play sheet needs a figure. ${figure.metric.hint ?? ""}`.trim(), written.rows?.place);
    return { rows, columns, figure, cells };
  }

  private chart({ value: written, place }: Placed<WrittenChart>): ChartPlan {
    const { type, title, measure } = written;
    const [x, colour] = (["x", "colour"] as const).map((key) => this.dimension(written[key], key));
    const y = yIsMetric(written) ? undefined : this.dimension(written.y, "y");
    const panels = (written.panels ?? []).flatMap((word) => this.cells.dimensionsIn(word, "panels"));
    const used = [x, y, colour, ...panels].filter(Boolean);
    if (panels.length > 2 || distinct(used).length < used.length)
      throw new BadLayout(`a chart of type ${type} uses each setting once, and two panels at most.`, place);

    const { measures, name } = this.cells.kind;
    if (showsDistribution(type) && measures.length === 0)
      throw new BadLayout(`a chart of type ${type} needs a distribution, and ${name} has none.`, place);
    return {
      type,
      title,
      subtitle: written.subtitle,
      xTitle: written.x_title,
      yTitle: written.y_title,
      x,
      y,
      colour,
      panels,
      cells: this.cells.matching(written.of),
      figure: this.figure(yIsMetric(written) ? written.y : written.metric, written.of),
      measure: measure
        ? whileReading("measure", measure.place, () => Names.of("measure", measures).get(measure.value))
        : measures[0],
    };
  }

  private figure(word: Placed<string> | undefined, of: Entry | undefined): Figure {
    const figures = this.figuresFor(of);
    return word ? figureNamed(figures, word) : figures.get(this.usual.name);
  }

  private dimension(word: Placed<string> | undefined, key: string): string | undefined {
    return word && this.cells.dimension(word, key);
  }
}
