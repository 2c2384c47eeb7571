import { InputError } from "../../core/errors.js";
import { total } from "../../core/lists.js";
import { tidyPoints } from "../../core/values.js";
import type { Kind } from "../../study/contract/kind.js";
import { type Setting, whole } from "../../study/settings/settings.js";
import type { Analysis } from "../../study/sweep/analysis.js";
import type { Named } from "../arena.js";
import { showFleet } from "../matchups.js";
import { type BestDesigns, type Enemy, type SearchRequest, WINNERS, type Winner } from "./design-space.js";
import { designMetrics } from "./metrics.js";

// What every game's form of `exploit` has.

export const PLACE: Setting<number> = {
  ...whole("place", "Show only the designs in these places", 1, WINNERS),
  defaultHelp: `1..${WINNERS}`,
  phrase: "in place %",
};

/** `noun` and `force` are the game's words for a unit and for a side's units. */
export const designSearch = (noun: string, force: string) =>
  ({
    name: "exploit",
    cellNoun: "design",
    traits: [],
    metrics: designMetrics(noun, force),
    headline: ["worth", "count"],
    measures: [],
    items: [PLACE.name],
    methods: ["simulate"],
    trials: 100_000,
    // A row for each winner, unless one was asked for.
    cellsOf: ({ values }) =>
      values.place ? [values] : Array.from({ length: WINNERS }, (_, at) => ({ ...values, place: at + 1 })),
  }) satisfies Partial<Kind>;

export function enemyOf<Unit extends Named>(
  units: readonly Unit[],
  pointsOf: (unit: Unit) => number | null,
): Enemy<Unit> {
  const free = units.find((unit) => !pointsOf(unit));
  if (free)
    throw new InputError(`blue: ${free.name} has no points, so nothing can be measured against it. Give it a cost.`);
  return { name: showFleet(units), units, points: tidyPoints(total(units.map((unit) => pointsOf(unit) as number))) };
}

/** `forPages` adds what the game's own pages must know of a winner. */
export const searchAnalysis = <Design, Unit extends Named, Found extends Winner<Design, Unit>>(
  request: SearchRequest<Design, Unit>,
  forPages: (winner: Winner<Design, Unit>) => Found,
): Analysis => ({
  size: ({ trials }) => 1.2 * trials,
  async run(context): Promise<BestDesigns<Found>> {
    const found = await (await import("./search.js")).bestDesigns(context, request);
    return { ...found, winners: found.winners.map(forPages) };
  },
});
