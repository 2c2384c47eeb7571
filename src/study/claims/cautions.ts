import { InputError, type Place } from "../../core/errors.js";
import { listed, quoted } from "../../core/words.js";
import type { Cells } from "../sweep/cells.js";
import { showValue } from "../sweep/cells.js";
import { type Figure, isInPercent } from "../sweep/figures.js";
import type { Claim } from "./claims.js";
import type { Goal } from "./solve.js";

/** `tuned` are the paths of a tuning, which may have labels too, as may the things that they name. */
export function idleLabels(cells: Cells, tuned: readonly string[]): string[] {
  const { settings, traits, metrics, measures } = cells.kind;
  const names = [
    ...[...settings, ...traits, ...metrics, ...measures].map(({ name }) => name),
    ...measures.flatMap(({ words = [] }) => words),
    ...tuned.flatMap((path) => [path, ...path.split(".")]),
  ];
  const idle = cells.labels.idle(names, (name) => cells.valuesOf(name).map(showValue), cells.dimensions.names());
  return idle.length ? [`labels: no setting, metric or value here is named ${listed(idle.map(quoted), "or")}.`] : [];
}

/** A chance of 50 is above every result, so the verdict would be about the slip and not the rules. */
function checkChances(subject: string, figure: Figure, numbers: readonly number[], place?: Place): void {
  const odd = numbers.find((number) => Math.abs(number) > 1);
  if (odd !== undefined && isInPercent(figure) && !figure.metric.isCount)
    throw new InputError(`${subject} uses ${odd}, but a chance runs from 0 to 1. Write ${odd}%.`, place);
}

export function checkTargets(claims: readonly Claim[], goal: Goal | undefined): void {
  for (const { says, figure, reference, margin, place } of claims)
    checkChances(`the claim "${says}"`, figure, typeof reference === "number" ? [reference, margin] : [margin], place);
  if (goal) checkChances("solve", goal.figure, [goal.target]);
}
