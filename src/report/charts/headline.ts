import { distinct, leastBy } from "../../core/lists.js";
import { bandAround, type Claim } from "../../study/claims/claims.js";
import { type ChartPlan, showsDistribution } from "../../study/run/views.js";
import { type Cell, type Cells, withTwins } from "../../study/sweep/cells.js";
import { unplaced } from "../tables/layout.js";
import { tidied } from "./axes.js";
import { MOST_SERIES } from "./looks.js";
import { asNumber } from "./panels.js";

const MOST_PANELS = 6;
const LEAST_ON_A_LINE = 5;

export interface Marked extends ChartPlan {
  /** For a lead chart: the headline claim, the cells that it judges, and where it turns false if this chart can mark that. */
  readonly headline?: { readonly claim: Claim; readonly cells: ReadonlySet<Cell>; readonly marks: readonly number[] };
}

export function marked<Chart extends ChartPlan>(chart: Chart, claim: Claim): Chart & Marked {
  const cells = new Set(claim.gather().groups.flat());
  const showsIt =
    chart.figure === claim.figure && !showsDistribution(chart.type) && chart.cells.some((cell) => cells.has(cell));
  return { ...chart, headline: { claim, cells, marks: showsIt && chart.type !== "heatmap" ? marksOf(claim) : [] } };
}

/** The line that a figure must pass, or the two that it must lie between. */
export function marksOf(claim: Claim): number[] {
  const { reference, relation, margin } = claim;
  if (typeof reference !== "number") return [];
  if (relation === "equals") return distinct(bandAround(reference, claim).map(tidied));
  return [tidied(relation === "above" ? reference + margin : reference - margin)];
}

/** A claim's figure over its cells, with their twins beside them in another colour. */
export function claimChart(cells: Cells, claim: Claim): ChartPlan {
  const { groups, twins } = claim.gather();
  const wanted = new Set(withTwins(groups.flat(), twins));
  const among = cells.all.filter((cell) => wanted.has(cell));
  const count = (name: string): number => cells.valuesOf(name, among).length;
  const varies = (name: string): boolean => count(name) > 1;
  // What the claim compares must have a place, or one side of it would be held still.
  const compared = [...(twins?.names ?? []), ...(claim.extreme ? [claim.extreme.over] : [])].filter(varies);
  const rest = cells.swept
    .filter((name) => varies(name) && !compared.includes(name))
    .sort((a, b) => count(b) - count(a));

  const axes: string[] = [];
  const tellsApart = (name: string): boolean =>
    unplaced(cells, among, axes) !== undefined &&
    cells.groups([...axes, name], among).length > cells.groups(axes, among).length;
  for (const name of distinct([...compared, ...rest])) if (tellsApart(name)) axes.push(name);
  const lone = cells.kind.settings.find(({ required }) => required) ?? cells.kind.settings[0];
  const whole = axes.find((name) => !compared.includes(name)) ?? axes.at(-1) ?? cells.swept[0] ?? lone.name;
  const others = axes.filter((name) => name !== whole);
  const preference = (name: string): number =>
    count(name) > MOST_SERIES ? 3 : compared.includes(name) ? 0 : cells.dimensions.get(name).isCompared ? 1 : 2;
  const colour = leastBy(others, preference);
  const panels: string[] = [];
  for (const name of others.filter((it) => it !== colour)) {
    const fits = [...panels, name].reduce((product, it) => product * count(it), 1) <= MOST_PANELS;
    if (panels.length < 2 && (fits || compared.includes(name))) panels.push(name);
  }
  const size = asNumber(cells, whole, among);
  const isLine = count(whole) >= LEAST_ON_A_LINE && typeof cells.valueOf(among[0], size) === "number";
  const [type, x] = isLine ? (["line", size] as const) : (["bar", whole] as const);
  return { type, x, colour, panels, figure: claim.figure, measure: cells.kind.measures[0], cells: among };
}
