import { overruledBySides } from "../../balance/sides/settings.js";
import type { CellSettings } from "../../study/settings/cell-settings.js";
import { type Unused, unusedAmong } from "../../study/settings/unused.js";
import type { UnitGame } from "../units/game.js";
import { FIELD } from "../units/settings.js";
import { hasField } from "./forces.js";
import { type Games, sidedIn, unusedIn, withDefaults } from "./shared.js";

// The settings that a skirmish takes no account of.

export function unusedInSkirmish(given: CellSettings, game: UnitGame, games: Games): Unused[] {
  const isAtOnce = withDefaults(given, game).get(FIELD.fire) === "simultaneous";
  const reason = { why: "nobody goes first under simultaneous fire", fix: "set fire to alternate or sides" };
  return [
    ...unusedIn(given, game, games),
    ...(isAtOnce ? unusedAmong(given, [FIELD.first], reason) : []),
    ...overruledBySides(given, sidedIn(games)),
  ];
}

/** A game that reads no range is the same from any, which one who typed it should be told. */
export function fieldNotes({ values }: CellSettings, game: UnitGame): string[] {
  const isTyped = Object.keys(values).some((name) => /^(range|depth|(red_|blue_)?tactics)$/.test(name));
  return isTyped && !hasField(game)
    ? [`No formula of ${game.name} reads range or moved, so range, depth and tactics change nothing.`]
    : [];
}
