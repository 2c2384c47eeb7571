import { distinct, total } from "../../core/lists.js";
import type { Value } from "../../core/rows.js";
import { capitalised } from "../../core/words.js";
import { boundsAt, type Estimate, Z_95 } from "../../statistics/statistics.js";
import { type Chance, distributionOf } from "../../study/run/rows.js";
import type { Result } from "../../study/run/run.js";
import type { Cell, Cells } from "../../study/sweep/cells.js";
import type { Figure } from "../../study/sweep/figures.js";
import { showChance, showFigure } from "../words/numbers.js";
import { thresholdTag } from "../words/thresholds.js";
import type { Marked } from "./headline.js";
import { namingFor, namingOf } from "./names.js";
import type { Along, Note, Point } from "./plot.js";

/** A distribution's axis ends where less than this is left, since a long empty tail would squash the rest. */
const TOO_SMALL_TO_SEE = 0.001;

/** A chance as a table has it, then without words, then to a whole percent. */
function chanceLabels(chance: Estimate): string[] {
  const brief = showChance(chance, "brief");
  const percent = Math.round(100 * chance.value);
  if (chance.value === 0 || chance.value === 1) return [brief, `${percent}%`, `${percent}%`];
  return [brief, brief, percent === 0 ? "<1%" : percent === 100 ? ">99%" : `${percent}%`];
}

function pointOf(cells: Cells, cell: Cell, estimate: Estimate, lines: readonly string[]) {
  const required = cells.kind.settings.flatMap((setting) => (setting.required ? setting.name : []));
  const which = cells.describe(cell) || cells.describe(cell, required);
  const [low, high] = boundsAt(estimate, Z_95);
  return {
    value: estimate.value,
    low,
    high,
    says: [...lines, which, cells.kind.reading ? "" : (cell.dice ?? "")].filter(Boolean).map(capitalised).join("\n"),
  };
}

/** The stretch around a value in which no edge falls. A value on an edge is in the band that ends there. */
function bandOf(cells: Cells, figure: Figure, cell: Cell, name: string): Point["band"] {
  const edgesOf = cells.kind.banded?.find(({ setting }) => setting === name)?.edges;
  const x = cells.valueOf(cell, name);
  if (!edgesOf || typeof x !== "number") return undefined;
  const edges = [cell, figure.twins?.of(cell) ?? cell].flatMap((it) => edgesOf(cells.settingsOf(it)));
  const beyond = edges.filter((edge) => edge >= x);
  const last = cells.valuesOf(name).at(-1) as number;
  return [Math.max(0, ...edges.filter((edge) => edge < x)), beyond.length ? Math.min(...beyond) : last];
}

/** The other side's chance and those of a draw, for a plain chance of winning. */
export function rivalsOf({ figures }: Result, { form, metric: { rivalry } }: Figure): Figure[] {
  return rivalry && form === "plain"
    ? [rivalry.rival, ...rivalry.draws.map(({ metric }) => metric)].map((it) => figures.get(it))
    : [];
}

export function figurePoints(result: Result, chart: Marked, panels: readonly (readonly Cell[])[]): Point[][] {
  const { cells, source } = result;
  const { figure } = chart;
  const x = chart.x as string;
  const [along, down, across] = [x, chart.y, chart.colour].map((name) => namingFor(cells, name));
  const rivals = rivalsOf(result, figure);
  const places = new Map(cells.all.map((cell, at) => [cell, at]));
  const pointsOf = (cell: Cell): Point[] => {
    const estimate = figure.of(cell, source);
    if (!estimate) return [];
    const read = (name: string | undefined): Value => (name ? cells.valueOf(cell, name) : "");
    const said = (it: Figure): string =>
      `${it.label}: ${showFigure(it, it.of(cell, source), "prose")}${thresholdTag(it, cell)}`;
    const [rival, ...draws] = rivals.map((it) => it.of(cell, source)?.value ?? 0);
    const brief = showFigure(figure, estimate, "brief");
    const isChance = figure.form === "plain" && figure.metric.type === "probability";
    const place = along.along(read(x));
    return [
      {
        ...pointOf(cells, cell, estimate, [figure, ...rivals.filter((it) => it.of(cell, source)?.value)].map(said)),
        x: place,
        cell: places.get(cell),
        y: down.words(read(chart.y)),
        series: across.words(read(chart.colour)),
        labels: isChance ? chanceLabels(estimate) : [brief, brief, brief],
        claimed: chart.headline?.cells.has(cell) ?? false,
        band: chart.type === "line" && typeof place === "number" ? bandOf(cells, figure, cell, x) : undefined,
        ...(rivals.length ? { lead: estimate.value - rival, draw: total(draws) } : {}),
      },
    ];
  };
  return panels.map((panel) => panel.flatMap(pointsOf));
}

/** The points of each panel, and the measure's values in order: numbers upwards, then words as it lists them. */
export function spreadPoints({ cells, source }: Result, chart: Marked, panels: readonly (readonly Cell[])[]) {
  const { measure, colour } = chart;
  const chances = new Map(panels.flat().map((cell) => [cell, distributionOf(cell, measure, source)]));
  const chanceIn = (it: Chance): Estimate | undefined =>
    chart.type === "at-least" ? it.atLeast : chart.type === "at-most" ? it.atMost : it.probability;
  const all = [...chances.values()].flat();
  const last = all.reduce(
    (most, { value, atLeast }) =>
      typeof value === "number" && (atLeast?.value ?? 0) >= TOO_SMALL_TO_SEE ? Math.max(most, value) : most,
    Number.NEGATIVE_INFINITY,
  );
  const seen = distinct(all.flatMap((it) => (chanceIn(it) ? it.value : [])));
  const words = seen.filter((it) => typeof it === "string");
  const naming = namingOf(cells, measure.name, words);
  const along = (value: Along): Along => (typeof value === "number" ? value : naming.words(value));
  const values = [
    ...seen
      .filter((it) => typeof it === "number")
      .filter((it) => it <= last)
      .sort((a, b) => a - b),
    ...words,
  ];
  const across = namingFor(cells, colour);
  const pointsOf = (cell: Cell): Point[] =>
    (chances.get(cell) ?? []).flatMap((it) => {
      const [{ value }, chance] = [it, chanceIn(it)];
      if (!chance || (typeof value === "number" && value > last)) return [];
      const event = `${measure.label} ${along(value)}${chart.type === "at-least" ? " or more" : chart.type === "at-most" ? " or less" : ""}`;
      return {
        ...pointOf(cells, cell, chance, [`${event}: ${showChance(chance, "prose")}`]),
        x: along(value),
        y: "",
        series: across.words(colour ? cells.valueOf(cell, colour) : ""),
        labels: chanceLabels(chance),
        claimed: chart.headline?.cells.has(cell) ?? false,
      };
    });
  return { points: panels.map((panel) => panel.flatMap(pointsOf)), values, xs: values.map(along) };
}

/** The chances that a distribution is drawn for, such as that of no damage, whose bars may be too short to see. */
export function notesOf(
  { cells, figures, source }: Result,
  chart: Marked,
  panel: readonly Cell[],
  most: number,
): Note[] {
  const { colour, measure, type } = chart;
  const across = namingFor(cells, colour);
  const inOrder = colour
    ? cells.valuesOf(colour, panel).flatMap((value) => panel.filter((it) => cells.valueOf(it, colour) === value))
    : panel;
  return (type === "distribution" ? (measure.noted ?? []) : []).slice(0, most).map((name) => {
    const figure = figures.get(name);
    const tags = inOrder.map((cell) => thresholdTag(figure, cell));
    const shared = tags.every((tag) => tag === tags[0]);
    return {
      words: capitalised(figure.label) + (shared && tags[0] ? ` (${tags[0].replace(" for ", "")})` : ""),
      figures: inOrder.map((cell, at) => {
        const series = across.words(colour ? cells.valueOf(cell, colour) : "");
        const chance = showFigure(figure, figure.of(cell, source), "brief") + (shared ? "" : tags[at]);
        return {
          series,
          figure: chance,
          whose: colour && /^[\d.]+$/.test(series) ? `${cells.labelOf(colour)} ${series}` : series,
        };
      }),
    };
  });
}
