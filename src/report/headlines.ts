import { leastBy } from "../core/lists.js";
import { capitalised, counted, grouped } from "../core/words.js";
import type { Verdict } from "../study/judging.js";
import type { Result } from "../study/run.js";
import { showFigure, showWithin } from "./numbers.js";
import { cellNounOf, subjectOf } from "./standing.js";

/** For a scenario that judges no claim: its break-even, or else the span of its main figure. */
export function summaryOf(result: Result): string {
  const { cells, figure, source, solutions } = result;
  const crossings = solutions.flatMap((solution) => solution.crossings).filter(({ at }) => at !== null);
  if (crossings.length > 0) {
    const [{ at, interval, along, held, between }] = crossings;
    const [place] = showWithin(at as number, interval ?? [0, 0]);
    const where = held.length ? ` (${cells.describe(between[0].cell, held)})` : "";
    const more = crossings.length > 1 ? `, one of ${grouped(crossings.length)} break-evens` : "";
    return `${capitalised(cells.labelOf(along))} at break-even: ${place}${where}${more}.`;
  }
  const known = cells.all.flatMap((cell) => figure.of(cell, source) ?? []);
  if (known.length === 0) return `${capitalised(subjectOf(figure))} has no meaning here.`;
  const room = known.length > 1 ? "brief" : "prose";
  const [least, most] = [1, -1].map((sign) =>
    showFigure(
      figure,
      leastBy(known, ({ value }) => sign * value),
      room,
    ),
  );
  const over = known.length > 1 ? ` over ${counted(known.length, cellNounOf(result))}` : "";
  return `${capitalised(subjectOf(figure))} ${least === most ? `is ${least}` : `runs from ${least} to ${most}`}${over}.`;
}

/** A scenario's verdicts in the order that a reader meets them. */
export function leadingAndRest(result: Result): [leading: Verdict[], rest: Verdict[]] {
  return [
    result.verdicts.filter(({ claim }) => claim.headline),
    result.verdicts.filter(({ claim }) => !claim.headline),
  ];
}
