import type { Arena } from "../../balance/arena.js";
import { Forbidden } from "../../core/errors.js";
import { limitOf } from "../../core/limits.js";
import { cached, total } from "../../core/lists.js";
import { MOST_POINTS } from "../../study/definitions/prices.js";
import type { CellSettings } from "../../study/settings/cell-settings.js";
import { type Setting, whole } from "../../study/settings/settings.js";
import { peakOf, reachOf } from "../engine/judging.js";
import { HP, LABEL_FIELDS } from "../engine/rules.js";
import { farthestIn } from "../engine/setup.js";
import { storeFor } from "../engine/store.js";
import type { Unit, UnitGame } from "../units/game.js";
import { FIELD } from "../units/settings.js";
import { drawingUp, trialOf } from "./forces.js";
import type { Games } from "./shared.js";
import { withDefaults } from "./shared.js";

/** A budget buys about so many units of middling price, and so many of the dearest at least. */
const BUYS = { usual: 10, dearest: 3 };
const WITHOUT_POINTS = 100;

export const BUDGET: Setting<number> = {
  ...whole("budget", "The points of each force", 1, MOST_POINTS),
  defaultHelp: `enough for about ${BUYS.usual} units`,
  phrase: "at % points",
};

export function budgetFor(given: CellSettings, units: readonly Unit[]): number {
  const prices = units.flatMap(({ points }) => points || []);
  const enough = Math.max((BUYS.usual * total(prices)) / prices.length, BUYS.dearest * Math.max(...prices));
  return given.maybe(BUDGET) ?? (prices.length ? Math.ceil(Number(enough.toPrecision(2))) : WITHOUT_POINTS);
}

/** A fight that is cut short says nothing of a unit's worth, so these run longer than a skirmish does. */
export const TURN_LIMIT = { ...FIELD.turnLimit, default: 300 };

/** The cell with its game's defaults, and then that limit. */
export function toTheFinish(typed: CellSettings, game: UnitGame): CellSettings {
  const given = withDefaults(typed, game);
  return given.with({ [TURN_LIMIT.name]: given.get(TURN_LIMIT) });
}

export const withStat = (unit: Unit, stat: string, value: number): Unit => ({
  ...unit,
  sheet: new Map([...unit.sheet, [stat, value]]),
});

const OPENING = { turn: 1, friends: 1, enemies: 1, losses: 0 };

/** `foes` are the units that one must be able to hurt, if it is to have a price. */
export function arenaOf(given: CellSettings, games: Games, game: UnitGame, foes: readonly Unit[]): Arena<Unit> {
  const drawUp = drawingUp(given, game, "usual");
  const judged = new WeakMap<Unit, { strength: number; why?: string }>();
  const judge = (unit: Unit): { strength: number; why?: string } => {
    const { skirmish } = drawUp([[unit], foes]);
    const throws = storeFor(games.makers, skirmish.rules, farthestIn(skirmish)).forTrial();
    const [[own], others] = skirmish.sides.map(({ likes }) => likes.map(({ stats }) => throws.states.of(stats)));
    try {
      const aims = others.map((other) => throws.aimOf(throws.attackerOf(own, OPENING), other));
      const harm = (own.attacks * total(aims.map((aim) => peakOf(throws, aim)))) / aims.length;
      const strikes = own.attacks > 0 && aims.some((aim) => reachOf(throws, aim, 0) + reachOf(throws, aim, 1) > 0);
      // It may yet come to strike, if its upkeep changes it or its attack goes by how the fight stands.
      const mayChange = throws.upkeeps
        ?.get(own, OPENING, 0)
        .thrown?.outcomes.some(({ my }) => throws.states.after(own, my) !== own);
      const mayStrike =
        strikes || mayChange || Object.keys(OPENING).some((name) => throws.rules.attack.reads.has(name));
      return {
        strength: Math.sqrt((own.stats[HP] as number) * (0.01 + harm)),
        why: mayStrike ? undefined : `it can do nothing to any ${game.noun} that it would meet`,
      };
    } catch (error) {
      if (error instanceof Forbidden) return { strength: 1, why: error.message };
      throw error;
    }
  };
  return {
    noun: game.noun,
    force: "force",
    mostUnits: limitOf("units"),
    stalemateRemedy: "Lower range, let the units move, or raise turn_limit.",
    trial: (red, blue) => trialOf(drawUp([red, blue]).skirmish),
    labelFields: LABEL_FIELDS,
    winsIn({ counts }) {
      const [red, , mutual, stalemate] = counts.result.weights;
      return { red, mutual, stalemate };
    },
    cost: ({ points }) => points,
    roughStrength: (unit) => cached(judged, unit, () => judge(unit)).strength,
    withPart: (unit, stat) => withStat(unit, stat, (unit.sheet.get(stat) as number) + 1),
    whyUnfit: (unit) => cached(judged, unit, () => judge(unit)).why,
  };
}
