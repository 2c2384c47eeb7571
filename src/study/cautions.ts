import { listed, quoted } from "../core/words.js";
import type { Cells } from "./cells.js";
import { showValue } from "./cells.js";
import type { Claim } from "./claims.js";
import type { Figure } from "./figures.js";
import type { Goal } from "./solve.js";

/** Past this, looking for idle settings would slow a sweep that nobody reads row by row. */
const MOST_CELLS = 5000;

function idleSettings(cells: Cells): string[] {
  if (cells.all.length > MOST_CELLS) return [];
  return cells.swept.flatMap((name) => {
    const { needs } = cells.dimensions.get(name);
    if (!needs) return [];
    const groups = cells.groups(cells.swept.filter((other) => other !== name)).filter((group) => group.length > 1);
    const idle = groups.length > 0 && groups.every((group) => group.every(({ work }) => work === group[0].work));
    return idle ? `Sweeping ${name} changes nothing here. It matters only under ${needs}.` : [];
  });
}

function idleLabels(cells: Cells): string[] {
  const { settings, traits, metrics, measures } = cells.kind;
  const names = [
    ...[...settings, ...traits, ...metrics, ...measures].map(({ name }) => name),
    ...measures.flatMap(({ words = [] }) => words),
  ];
  const idle = cells.labels.idle(names, (name) => cells.valuesOf(name).map(showValue), cells.dimensions.names());
  return idle.length ? [`labels: no setting, metric or value here is named ${listed(idle.map(quoted), "or")}.`] : [];
}

const pastCertainty = ({ metric, form }: Figure, numbers: readonly number[]): number | undefined =>
  metric.type === "probability" && form !== "ratio" ? numbers.find((number) => Math.abs(number) > 1) : undefined;

const notAChance = (subject: string, number: number | undefined): string[] =>
  number === undefined ? [] : [`${subject} uses ${number}, but a chance runs from 0 to 1. Did you mean ${number}%?`];

/** Input that is valid, but would give an answer that is easy to misread. */
export function cautionsFor(cells: Cells, claims: readonly Claim[], goal: Goal | undefined): string[] {
  const aboutClaims = claims.flatMap(({ says, figure, reference, margin, unswept }) => [
    ...notAChance(
      `The claim "${says}"`,
      pastCertainty(figure, typeof reference === "number" ? [reference, margin] : [margin]),
    ),
    ...(unswept.length
      ? [`The claim "${says}" was not judged at ${listed(unswept, "or")}, where it has no cell.`]
      : []),
  ]);
  return [
    ...idleSettings(cells),
    ...idleLabels(cells),
    ...aboutClaims,
    ...notAChance("solve", goal && pastCertainty(goal.figure, [goal.target])),
  ];
}
