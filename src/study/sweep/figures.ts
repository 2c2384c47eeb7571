import { whileReading } from "../../core/errors.js";
import { Names } from "../../core/words.js";
import type { Placed } from "../../input/shape.js";
import { difference, type Estimate } from "../../statistics/statistics.js";
import type { Method } from "../definitions/options.js";
import type { KindDescription } from "../settings/description.js";
import type { Metric, Sample } from "../settings/metrics.js";
import type { Cell, Twins } from "./cells.js";

/** A column of results: one of a kind's metrics, or its delta or ratio against a twin. */
export interface Figure {
  readonly name: string;
  readonly label: string;
  readonly metric: Metric;
  readonly form: "plain" | "delta" | "ratio";
  readonly hasInterval: boolean;
  /** What a delta or a ratio is against. */
  readonly twins?: Twins;
  of(cell: Cell, source: Source): Estimate | undefined;
}

/** A chance or a gap between two, and not their ratio. */
export const isInPercent = ({ metric, form }: Figure): boolean => metric.type === "probability" && form !== "ratio";

/** Where figures are read from: the exact odds, or the counts of a simulation. */
export interface Source {
  readonly method: Method;
  /** Cells that share their trials get the very same `odds`. */
  sampleOf(cell: Cell): Sample;
}

/** Twins are equal when they differ by no more than this share of the larger. */
const ROUNDING = 1e-9;

export const nearlyEqual = (a: number, b: number): boolean =>
  Math.abs(a - b) <= ROUNDING * Math.max(Math.abs(a), Math.abs(b));

/** A figure less its twin's. Where they share their trials, the same figure gives exactly 0, and others are paired. */
export function gapBetween(figure: Figure, cell: Cell, twin: Cell, source: Source): Estimate | undefined {
  const [own, other] = [figure.of(cell, source), figure.of(twin, source)];
  if (!own || !other) return undefined;
  const exact = !own.trials && !other.trials;
  if (exact && nearlyEqual(own.value, other.value)) return { value: 0, trials: 0 };
  // A metric that makes its own interval does not say what it counted, so only its value shows that it is the same.
  const opaque = own.interval && !own.counts && !own.terms;
  const same = opaque && own.value === other.value && source.sampleOf(cell).odds === source.sampleOf(twin).odds;
  return difference(own, same ? own : other);
}

function againstTwins(figure: Figure, twins: Twins): Figure[] {
  const { name, label, metric, hasInterval } = figure;
  const delta: Figure["of"] = (cell, source) => {
    const twin = twins.of(cell);
    return twin && gapBetween(figure, cell, twin, source);
  };
  const ratio: Figure["of"] = (cell, source) => {
    const twin = twins.of(cell);
    const [own, other] = [figure.of(cell, source), twin && figure.of(twin, source)];
    return own && other?.value ? { value: own.value / other.value, trials: own.trials } : undefined;
  };
  return [
    {
      name: `${name}_delta`,
      label: `gap in ${label} from that ${twins.phrase}`,
      metric,
      form: "delta",
      twins,
      hasInterval,
      of: delta,
    },
    {
      name: `${name}_ratio`,
      label: `ratio of ${label} to that ${twins.phrase}`,
      metric,
      form: "ratio",
      twins,
      hasInterval: false,
      of: ratio,
    },
  ];
}

export function figuresOf(kind: KindDescription, against: Twins | undefined): Names<Figure> {
  const plain = kind.metrics.map(
    (metric): Figure => ({
      name: metric.name,
      label: metric.label,
      metric,
      form: "plain",
      hasInterval: metric.type === "mean" || metric.type === "probability",
      of: (cell, source) => metric.read(source.sampleOf(cell)),
    }),
  );
  return Names.of("metric", [...plain, ...(against ? plain.flatMap((figure) => againstTwins(figure, against)) : [])]);
}

export const figureNamed = (figures: Names<Figure>, { value, place }: Placed<string>, subject = "metric"): Figure =>
  whileReading(subject, place, () => figures.get(value));
