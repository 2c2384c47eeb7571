import { designsIn } from "../../balance/sides/fleets.js";
import { SIDES, type SideName } from "../../balance/sides/sides.js";
import { total } from "../../core/lists.js";
import type { Row } from "../../core/rows.js";
import { tidyPoints } from "../../core/values.js";
import type { Resolved } from "../../study/contract/kind.js";
import type { CellSettings } from "../../study/settings/cell-settings.js";
import { Trials } from "../engine/trials.js";
import type { Unit, UnitGame } from "../units/game.js";
import { type Drawn, drawingUp, FORCES, trialOf, unitsOfForce } from "./forces.js";
import { type Games, gameOf, skirmishColumns, withDefaults } from "./shared.js";
import { fieldNotes, unusedInSkirmish } from "./unused.js";

/** Past so many units in all, a skirmish gets a tenth of the usual trials. */
const LARGE = { units: 60, trials: 10_000 };

export const gameIn = (given: CellSettings): UnitGame =>
  gameOf(
    given,
    SIDES.flatMap((side) => designsIn(given.get(FORCES[side]))),
  );

export const drawnIn = (given: CellSettings): Drawn =>
  drawingUp(given, gameIn(given))(SIDES.map((side) => unitsOfForce(given.get(FORCES[side]))));

/** A side's points, and the mean price of each of its likes. */
function factsOf(side: SideName, likes: readonly (readonly Unit[])[]): Resolved["facts"] {
  const sums = likes.map((alike) => total(alike.map(({ points }) => points ?? Number.NaN)));
  const units = { [`units_${side}`]: likes.flat().length };
  if (Number.isNaN(total(sums))) return { ...units, [`points_${side}`]: null };
  const prices = sums.map((sum, like) => [`price_${side}_${like}`, sum / likes[like].length]);
  return { ...units, [`points_${side}`]: tidyPoints(total(sums)), ...Object.fromEntries(prices) };
}

export function resolveSkirmish(given: CellSettings, games: Games): Resolved {
  const [game, { skirmish, likes }] = [gameIn(given), drawnIn(given)];
  const forces = SIDES.map((side) => given.get(FORCES[side]));
  const facts: Record<string, number | null> = Object.assign(
    {
      turn_limit: skirmish.turnLimit,
      has_budget: Number(forces.some(({ squadrons }) => squadrons.some(({ isBudget }) => isBudget))),
    },
    ...SIDES.map((side, at) => factsOf(side, likes[at])),
  );
  const settings: Row = {
    ...given.values,
    ...skirmishColumns(withDefaults(given, game), game, games),
    points_ratio: facts.points_red && facts.points_blue ? facts.points_red / facts.points_blue : null,
  };
  for (const [at, side] of SIDES.entries()) {
    settings[`${side}_class`] = forces[at].classes;
    settings[`${side}_units`] = facts[`units_${side}`];
  }
  const { data, subject } = trialOf(skirmish);
  return {
    settings,
    dice: null,
    facts,
    trial: {
      data,
      subject() {
        // Setting up works out every opening attack, so a formula that cannot be thrown is refused before the run.
        new Trials(games.makers, skirmish).nextFight();
        return subject();
      },
    },
    trials: likes.flat(2).length > LARGE.units ? LARGE.trials : undefined,
    unused: unusedInSkirmish(given, game, games),
    notes: fieldNotes(given, game),
  };
}
