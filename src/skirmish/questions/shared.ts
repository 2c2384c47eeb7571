// What the four kinds of question share.
import { allOf, type Sided } from "../../balance/sides/settings.js";
import { SIDES } from "../../balance/sides/sides.js";
import { Forbidden, InputError } from "../../core/errors.js";
import { distinct } from "../../core/lists.js";
import type { Values } from "../../core/rows.js";
import { suggest } from "../../core/words.js";
import type { Alternative } from "../../study/contract/alternatives.js";
import type { KindOutput } from "../../study/contract/kind.js";
import type { Catalog } from "../../study/definitions/catalog.js";
import type { CellSettings } from "../../study/settings/cell-settings.js";
import { named, type Setting } from "../../study/settings/settings.js";
import { type Unused, unusedAmong } from "../../study/settings/unused.js";
import type { Cells } from "../../study/sweep/cells.js";
import type { RulesMakers } from "../engine/rules.js";
import type { Unit, UnitGame } from "../units/game.js";
import { rosterIn, unitsOf } from "../units/roster.js";
import { FIELD, PLAYERS } from "../units/settings.js";

/** What all the families of games bring between them. */
export interface Games {
  readonly makers: RulesMakers;
  readonly settings: readonly Setting[];
  readonly sided: readonly Sided<unknown>[];
  readonly alternatives: readonly Alternative[];
}

export const UNIT = named("unit", "A unit", (catalog) => rosterIn(catalog).units);

export const GAME: Setting<UnitGame> = {
  ...named("game", "The game", (catalog) => rosterIn(catalog).games),
  defaultHelp: "that of the units",
  phrase: "in %",
};

/** For a form: a question for each game that has units, from its name and theirs. */
export const forEachGame =
  (opening: (game: string, units: readonly string[]) => Record<string, string>) =>
  (catalog: Catalog): Record<string, string>[] =>
    rosterIn(catalog)
      .games.values()
      .flatMap((game) => {
        const units = unitsOf(catalog, game).map(({ name }) => name);
        return units.length ? [opening(game.name, units)] : [];
      });

/** A cell is given only what was typed, since each game has its own defaults. */
export const leftOpen = <T>(setting: Setting<T>): Setting<T> => ({
  ...setting,
  default: undefined,
  defaultHelp: `${setting.defaultHelp ?? setting.default}, or the game's own`,
});

/** The game of these units. Without any, it is the one that was named, or the only one of the user's own. */
export function gameOf(given: CellSettings, units: readonly Unit[]): UnitGame {
  const { games } = rosterIn(given.catalog);
  const own = games.values().filter(({ source }) => source);
  const game = given.maybe(GAME) ?? units[0]?.game ?? (own.length === 1 ? own[0] : undefined);
  if (!game) throw new InputError(`name some units, or a game. ${suggest("", games.names())}`);
  const misfit = units.find((unit) => unit.game !== game);
  if (misfit) throw new Forbidden(`${misfit.name} is of ${misfit.game.name}, and cannot fight in ${game.name}`);
  return game;
}

/** The cell with its game's defaults. What was typed for both sides wins over the game's default for one. */
export function withDefaults(given: CellSettings, { defaults }: UnitGame): CellSettings {
  const isTyped = (name: string): boolean => name in given.values || name.replace(/^(red|blue)_/, "") in given.values;
  return given.with(Object.fromEntries(Object.entries(defaults).filter(([name]) => !isTyped(name))));
}

/** The value in effect of each of these settings, or null where it belongs to other games. */
export function columnsOf(
  given: CellSettings,
  game: UnitGame,
  games: Games,
  settings: readonly Setting[],
  sided: readonly Sided<unknown>[],
): Values {
  const foreign = foreignTo(game, games).map(({ name }) => name);
  const { values } = given;
  const all = [
    ...settings.map(({ name, default: usual }) => [name, values[name] ?? usual ?? null] as const),
    ...sided.flatMap((it) =>
      [...SIDES.map((side) => it[side]), it.both].map(
        ({ name }) => [name, values[name] ?? values[it.both.name] ?? it.usual.default ?? null] as const,
      ),
    ),
  ];
  return {
    game: game.name,
    ...Object.fromEntries(all.map(([name, value]) => [name, foreign.includes(name) ? null : value])),
  };
}

/** Every setting of a skirmish that a side may have a value of its own for. */
export const sidedIn = (games: Games): Sided<unknown>[] => [...Object.values(PLAYERS), ...games.sided];

export const skirmishColumns = (given: CellSettings, game: UnitGame, games: Games): Values =>
  columnsOf(given, game, games, [...Object.values(FIELD), ...games.settings], sidedIn(games));

const foreignTo = (game: UnitGame, { settings, sided }: Games): Setting[] =>
  [...settings, ...sided.flatMap(allOf)].filter(({ name }) => !game.settingNames.includes(name));

/** The settings of other games, and those that this one's rules do not read. */
export const unusedIn = (given: CellSettings, game: UnitGame, games: Games): Unused[] => [
  ...unusedAmong(given, foreignTo(game, games), {
    why: `${game.name} has no such setting`,
    fix: "use the units of a game that has",
  }),
  ...(game.unused?.(given) ?? []),
];

/** The credits and rulings of the games in some cells, after those that hold for any. */
export function outputFor(rulings: readonly string[]): Pick<KindOutput, "credits" | "rulings"> {
  const ofGames = <T>(cells: Cells, read: (game: UnitGame, all: CellSettings[]) => T): T[] =>
    cells.groups(["game"]).map((own) =>
      read(
        rosterIn(cells.catalog).games.get(`${own[0].settings.game}`),
        own.map((cell) => cells.settingsOf(cell)),
      ),
    );
  return {
    credits: (cells) =>
      ofGames(cells, (game, all) => game.credits(all))
        .filter(Boolean)
        .join(" "),
    rulings: (cells) => distinct([...rulings, ...ofGames(cells, (game, all) => game.rulings(all)).flat()]),
  };
}
