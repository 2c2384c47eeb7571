import { figuresOf } from "../sweep/figures.js";
import type { Plan } from "./plan.js";

/**
 * A plan for each quantity that it holds, such as each output of a formula. A chance and a total would be nonsense on
 * one axis or in one column. They stay together only where the user asked to compare them.
 */
export function partsOf<Whole extends Plan>(whole: Whole): Whole[] {
  const { cells, against, goal, scenario, figure } = whole;
  const { apart } = cells.kind;
  if (!apart || !cells.swept.includes(apart) || against?.names.includes(apart) || goal) return [whole];
  return cells.groups([apart]).map((group) => {
    const own = cells.among(group, { ...scenario.kind, ...scenario.kind.fittedTo?.(group) });
    const figures = figuresOf(own.kind, against);
    return { ...whole, cells: own, figures, figure: figures.get(figure.name) };
  });
}
