import { groupBy } from "../../../core/lists.js";
import type { CellSettings } from "../../../study/settings/cell-settings.js";
import { showParts } from "../../../study/settings/settings.js";
import type { AnalysisContext } from "../../../study/sweep/analysis.js";
import { battleBetween, trialOf } from "../questions/battle/cell.js";
import { movementIn } from "../questions/battle/settings.js";
import type { Ship } from "../rules/ships/ship.js";

/** Two fleets, to be fought some number of times. */
export interface Bout {
  readonly red: readonly Ship[];
  readonly blue: readonly Ship[];
  /** Tells it from every other bout of its analysis, and so gives it its own luck. */
  readonly label: string;
}

export interface Outcome {
  /** Red's share of the wins, with a draw as half. */
  readonly score: number;
  readonly stalemates: number;
}

export async function fought(
  context: AnalysisContext,
  given: CellSettings,
  bouts: readonly Bout[],
  trials: number,
  first = 0,
): Promise<Outcome[]> {
  const jobs = bouts.map(({ red, blue, label }) => ({
    key: `${context.key} ${label}`,
    subject: () => trialOf(battleBetween(given, red, blue)).subject(),
  }));
  return (await context.run(jobs, trials, first)).map(({ counts }) => {
    const [red, , mutual, stalemate] = counts.result.weights;
    return { score: (red + (mutual + stalemate) / 2) / trials, stalemates: stalemate / trials };
  });
}

/** A fleet as it would be typed. */
export const showFleet = (ships: readonly Ship[]): string =>
  showParts([...groupBy(ships, ({ name }) => name)].map(([name, same]) => ({ name, count: same.length })));

/** Past this share of stalemates, wins say nothing about worth. */
export const MOST_STALEMATES = 0.5;

export function neverMeet(given: CellSettings, share: number): string {
  const remedy = movementIn(given).orders
    ? "Choose pilots that close with the enemy"
    : "Lower range or closest, or raise closing";
  return `the fleets never come to a decision: ${Math.round(100 * share)}% of their battles are stalemates, so there is no price to give. ${remedy}, or raise turn_limit.`;
}
