import type { Game } from "../study/contract/game.js";
import type { RulesMakers } from "./engine/rules.js";
import { attackKind } from "./questions/attack.js";
import { exploitKind } from "./questions/exploit.js";
import { priceKind } from "./questions/price.js";
import type { Games } from "./questions/shared.js";
import { skirmishKind } from "./questions/skirmish.js";
import type { GameFamily } from "./units/game.js";
import { UNITS_KEY } from "./units/keys.js";
import { gameRow, rosterIn, rosterSection, unitProfiles, unitRow } from "./units/roster.js";

/** All the games whose units fight skirmishes, as one. `otherGames` matches the names of those whose units do not. */
export function skirmishes(families: readonly GameFamily[], makers: RulesMakers, otherGames: RegExp): Game {
  const games: Games = {
    makers,
    settings: families.flatMap(({ settings = [] }) => settings),
    sided: families.flatMap(({ sided = [] }) => sided),
    alternatives: families.flatMap(({ alternatives = [] }) => alternatives),
  };
  return {
    title: "Units, yours or Dirtside's",
    kinds: [
      attackKind(games),
      skirmishKind(games),
      { ...priceKind(games), chosenBy: ["units", "game"] },
      { ...exploitKind(games), chosenBy: ["game", "stats"] },
    ],
    section: rosterSection(families, otherGames),
    priced: [UNITS_KEY],
    profiles: { units: unitProfiles },
    lists: {
      units: (catalog) => rosterIn(catalog).units.values().map(unitRow),
      games: (catalog) =>
        rosterIn(catalog)
          .games.values()
          .map((game) => gameRow(catalog, game)),
    },
  };
}
