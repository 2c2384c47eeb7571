import type { SideName } from "../../balance/sides/sides.js";
import { type Alternative, otherValues } from "../../study/contract/alternatives.js";
import type { CellSettings } from "../../study/settings/cell-settings.js";
import type { Setting } from "../../study/settings/settings.js";
import { FIRE_ORDERS } from "../engine/setup.js";
import type { UnitGame } from "../units/game.js";
import { FIELD, PLAYERS } from "../units/settings.js";
import { hasField } from "./forces.js";
import type { Games } from "./shared.js";

const OTHER_RANGES = [12, 36];

/** Other players and other ways to take turns. `players` are the settings through which a kind changes its sides. */
export function alternativesFor(
  games: Games,
  gameIn: (given: CellSettings) => UnitGame,
  sides: readonly (SideName | "both")[],
): Alternative[] {
  const ofPlayers = (
    setting: typeof PLAYERS.tactics | typeof PLAYERS.targeting,
    values: readonly string[],
  ): Alternative[] =>
    sides.flatMap((side) =>
      otherValues(setting[side], values, setting.both).map((it) =>
        unlessInEffect(it, [setting[side].name, setting.both.name], setting.usual),
      ),
    );
  const ofField = (setting: Setting, values: readonly (string | number)[]): Alternative[] =>
    otherValues(setting, values).map((it) => unlessInEffect(it, [setting.name], setting));
  /** What a game has made its own default is one of its rules, and no choice of ours. */
  const unlessInEffect = (alternative: Alternative, names: readonly string[], usual: Setting): Alternative => ({
    ...alternative,
    applies: (cells, chosen) =>
      alternative.applies(cells, chosen) &&
      alternative.change(cells[0]).values[names[0]] !== usual.default &&
      cells.every((given) => names.every((name) => !(name in gameIn(given).defaults))) &&
      (!/range|tactics/.test(usual.name) || cells.some((given) => hasField(gameIn(given)))),
  });
  return [
    ...ofPlayers(PLAYERS.tactics, ["advance"]),
    ...ofPlayers(PLAYERS.targeting, ["weakest", "random"]),
    ...ofField(FIELD.fire, FIRE_ORDERS),
    ...ofField(FIELD.range, OTHER_RANGES),
    ...games.alternatives,
  ];
}
