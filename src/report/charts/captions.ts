import { distinct, groupBy } from "../../core/lists.js";
import { capitalised, counted, grouped, listed } from "../../core/words.js";
import type { Result } from "../../study/run/run.js";
import { showsDistribution } from "../../study/run/views.js";
import type { Cell, Cells } from "../../study/sweep/cells.js";
import { cellNounOf } from "../words/standing.js";
import type { Marked } from "./headline.js";
import { namingFor } from "./names.js";
import type { Arrangement } from "./panels.js";

const MOST_LISTED = 6;

export function titleOf(cells: Cells, chart: Marked): string {
  const by = (...names: (string | undefined)[]): string => {
    const labels = names.flatMap((it) => (it && !isSame(cells, it, chart.cells) ? cells.labelOf(it) : []));
    return labels.length ? `, by ${listed(labels)}` : "";
  };
  if (!showsDistribution(chart.type)) return capitalised(chart.figure.label) + by(chart.x, chart.y, chart.colour);
  const chance = `the chance of ${chart.type === "distribution" ? "" : `${chart.type.replace("-", " ")} `}each value`;
  return `${capitalised(chart.measure.label)}: ${chance}${by(chart.colour, ...chart.panels)}`;
}

const isSame = (cells: Cells, name: string, among: readonly Cell[]): boolean =>
  cells.valuesOf(name, among).length === 1;

/** What is the same in every cell of a chart, and is either swept elsewhere or not at its default. */
function heldIn(cells: Cells, { cells: shown, axes }: Arrangement): string[] {
  const { settings, traits } = cells.kind;
  const same = (name: string): boolean => !axes.includes(name) && isSame(cells, name, shown);
  return settings.flatMap(({ name, default: usual }) => {
    if (!same(name))
      return traits
        .filter((it) => !it.rank || it.words)
        .filter((it) => it.from[0] === name && same(it.name) && !axes.includes(name))
        .map((it) => it.name);
    return cells.swept.includes(name) || ![undefined, usual].includes(shown[0].given[name]) ? name : [];
  });
}

/** Settings with no place on the chart that still change across it, as they do in a scenario's cases. */
function unplacedSettings(cells: Cells, arrangement: Arrangement): string[] {
  const told = [...arrangement.axes, ...heldIn(cells, arrangement)];
  const inParts = cells.kind.traits.filter((it) => !it.isSize && it.from.length === 1 && told.includes(it.name));
  return cells.swept.filter(
    (name) =>
      !told.includes(name) && !isSame(cells, name, arrangement.cells) && !inParts.some(({ from }) => from[0] === name),
  );
}

const byPanel = (cells: Cells, { panels }: Arrangement, name: string): boolean =>
  panels.every((panel) => isSame(cells, name, panel));

/** The enemy that changes from bar to bar with the side along the axis, as in a scenario's cases. Each bar names both. */
export function enemyAlong(cells: Cells, { type, x }: Marked, arrangement: Arrangement): string | undefined {
  if (type !== "bar" || !x || !cells.isSubject(x)) return undefined;
  return unplacedSettings(cells, arrangement).find(
    (name) =>
      cells.dimensions.get(name).phrase === "against %" &&
      !byPanel(cells, arrangement, name) &&
      cells.groups([x], arrangement.cells).every((group) => isSame(cells, name, group)),
  );
}

export function panelTitles(cells: Cells, chart: Marked, arrangement: Arrangement): string[] {
  const names = [
    ...chart.panels,
    ...unplacedSettings(cells, arrangement).filter((name) => byPanel(cells, arrangement, name)),
  ];
  const namings = names.map((name) => namingFor(cells, name));
  const part = (cell: Cell, name: string, at: number): string[] => {
    const value = cells.valueOf(cell, name);
    const goesWithoutSaying = at >= chart.panels.length && value === cells.dimensions.get(name).default;
    return goesWithoutSaying ? [] : [`${cells.labelOf(name)}: ${namings[at].words(value)}`];
  };
  return arrangement.panels.map(([cell]) => names.flatMap((name, at) => part(cell, name, at)).join(", "));
}

function unplacedText(cells: Cells, { axes, cells: shown }: Arrangement, name: string): string {
  const label = capitalised(cells.labelOf(name));
  const axis = axes.find((it) => cells.groups([it], shown).every((group) => isSame(cells, name, group)));
  if (!axis) return `${label} also changes across the chart.`;
  if (shown.every((cell) => cells.valueOf(cell, name) === cells.valueOf(cell, axis)))
    return `${label} is the same as ${cells.labelOf(axis)}.`;
  const inOrder = cells
    .valuesOf(axis, shown)
    .map((value) => shown.find((it) => cells.valueOf(it, axis) === value) as Cell);
  const shownOf = (dimension: string) => (cell: Cell) => cells.showIn(cell, dimension);
  const groups = [...groupBy(inOrder, shownOf(name))];
  if (groups.length < inOrder.length) {
    if (inOrder.length > 2 * MOST_LISTED) return `${label} changes with ${cells.labelOf(axis)}.`;
    return `${label}: ${groups.map(([value, own]) => `${value} with ${listed(own.map(shownOf(axis)), "or")}`).join("; ")}.`;
  }
  const values = groups.map(([value]) => value);
  const said = values.length > MOST_LISTED ? `${values[0]} to ${values.at(-1)}` : listed(values);
  return `${label}, in order of ${cells.labelOf(axis)}: ${said}.`;
}

/** Sentences that say what was held still or left out, and how the figures were found. */
export function circumstances({ cells, method, trials }: Result, chart: Marked, arrangement: Arrangement): string[] {
  const { cells: shown, thinned } = arrangement;
  const noun = cellNounOf({ cells });
  const held = cells.phraseOf(shown[0], distinct(heldIn(cells, arrangement)));
  const claimed = chart.headline?.claim.figure === chart.figure && chart.x ? chart.headline.cells : new Set<Cell>();
  const drawn = shown.filter((cell) => claimed.has(cell)).length;
  return [
    ...(held ? [`${cells.kind.reading ? held : capitalised(held)}.`] : []),
    ...unplacedSettings(cells, arrangement)
      .filter((name) => !byPanel(cells, arrangement, name) && name !== enemyAlong(cells, chart, arrangement))
      .map((name) => unplacedText(cells, arrangement, name)),
    ...(drawn && drawn < claimed.size ? [`This shows ${drawn} of the claim's ${grouped(claimed.size)} ${noun}s.`] : []),
    ...thinned,
    method === "exact" ? "Exact odds." : `${counted(trials, "trial")}${shown.length > 1 ? ` for each ${noun}` : ""}.`,
  ];
}
