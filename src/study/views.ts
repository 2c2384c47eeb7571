import { InputError, whileReading } from "../core/errors.js";
import { distinct } from "../core/lists.js";
import { Names } from "../core/words.js";
import type { Entry } from "../input/entry.js";
import type { Placed } from "../input/shape.js";
import type { Cell, Cells } from "./cells.js";
import { type Figure, figureNamed } from "./figures.js";
import type { Measure } from "./metrics.js";
import type { CHART_TYPES, WrittenChart, WrittenTable } from "./scenario.js";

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

/** Checks the names in charts and play sheets before anything is run. */
export class Views {
  constructor(
    private readonly cells: Cells,
    private readonly figuresFor: (of: Entry | undefined) => Names<Figure>,
    private readonly usual: Figure,
  ) {}

  sheet(written: Partial<WrittenTable>): Sheet {
    const [rows, columns] = (["rows", "columns"] as const).map((key) => this.dimension(written[key], key));
    if (rows === columns)
      throw new InputError(`rows and columns are both ${rows}. Choose two settings.`, written.rows?.place);
    const [figure, cells] = [this.figure(written.metric, written.of), this.cells.matching(written.of)];
    if (cells.every(({ words }) => words))
      throw new InputError(`a play sheet needs a figure. ${figure.metric.hint ?? ""}`.trim(), written.rows?.place);
    return { rows, columns, figure, cells };
  }

  chart({ value: written, place }: Placed<WrittenChart>): ChartPlan {
    const { type, title, measure } = written;
    const refuse = (message: string): InputError => new InputError(`a chart of type ${type} ${message}.`, place);
    // On a line or bar chart, people expect y to name the metric.
    const yIsMetric = (type === "line" || type === "bar") && written.y && !written.metric;
    const [x, colour] = (["x", "colour"] as const).map((key) => this.dimension(written[key], key));
    const y = yIsMetric ? undefined : this.dimension(written.y, "y");
    const panels = (written.panels ?? []).flatMap((word) => this.cells.dimensionsIn(word, "panels"));
    if (showsDistribution(type) ? x || y || written.metric : measure) {
      throw refuse(showsDistribution(type) ? "takes a measure, not x, y or metric" : "takes a metric, not a measure");
    }
    if (!showsDistribution(type) && !x) throw refuse("needs x, the setting along the bottom");
    if (type === "heatmap" ? !y || colour : y)
      throw refuse(y && type === "heatmap" ? "has no colour setting" : y ? "takes y or metric, not both" : "needs y");
    const used = [x, y, colour, ...panels].filter(Boolean);
    if (panels.length > 2 || distinct(used).length < used.length)
      throw refuse("uses each setting once, and two panels at most");

    const { measures, name } = this.cells.kind;
    if (showsDistribution(type) && measures.length === 0) throw refuse(`needs a distribution, and ${name} has none`);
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
      figure: this.figure(yIsMetric ? written.y : written.metric, written.of),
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
