import type { ChartPlan } from "../../study/run/views.js";
import type { Hue } from "../../study/settings/hues.js";
import { type Cell, type Cells, showValue } from "../../study/sweep/cells.js";
import { LOOKS, type Look, looksFor, MOST_SERIES, PLAIN } from "./looks.js";
import { namingFor } from "./names.js";
import type { Along } from "./plot.js";

export interface Colouring {
  /** By the name of each series. */
  readonly looks: ReadonlyMap<string, Look>;
  /** Whether each bar is a series of its own, which needs no key. */
  readonly byX: boolean;
}

/** The colours that mean something elsewhere: the rulesets' always, and those of any other values that are swept. */
function spokenFor(cells: Cells): Hue[] {
  return cells.kind.settings.flatMap(({ name, hues, isCompared }) => {
    const swept = cells.swept.includes(name) ? cells.valuesOf(name) : [];
    return Object.entries(hues?.fixed ?? {}).flatMap(([value, hue]) =>
      isCompared || swept.includes(value) ? hue : [],
    );
  });
}

function hasOwnColours(cells: Cells, name: string, shown: readonly Cell[]): boolean {
  const values = cells.valuesOf(name, shown).map(showValue);
  const { fixed = {} } = cells.dimensions.get(name).hues ?? {};
  return values.length <= MOST_SERIES && values.some((value) => Object.hasOwn(fixed, value));
}

/** `spread` holds a distribution's values, as they are and as its axis names them. */
export function colouringOf(
  cells: Cells,
  { colour, x, figure, measure }: ChartPlan,
  shown: readonly Cell[],
  asBars: boolean,
  spread: { readonly values: readonly Along[]; readonly xs: readonly Along[] } | undefined,
): Colouring {
  // Bars of things that have colours of their own wear them.
  const name = colour ?? (asBars && x && hasOwnColours(cells, x, shown) ? x : undefined);
  if (name) {
    const [values, naming] = [cells.valuesOf(name, shown), namingFor(cells, name)];
    const { hues } = cells.dimensions.get(name);
    const looks = looksFor(values.map(showValue), cells.valuesOf(name).map(showValue), hues, spokenFor(cells));
    return { looks: new Map(values.map((value, at) => [naming.words(value), looks[at]])), byX: !colour };
  }
  if (asBars && spread && measure.hues) {
    const words = spread.values.map(String);
    return {
      looks: new Map(looksFor(words, words, measure.hues).map((look, at) => [`${spread.xs[at]}`, look])),
      byX: true,
    };
  }
  const hue = spread ? measure.hue : figure.form === "plain" ? figure.metric.hue : undefined;
  return { looks: new Map([["", hue ? LOOKS[hue] : PLAIN]]), byX: false };
}
