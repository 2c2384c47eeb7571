// A game's points by its stats, in place of its own costs.
import { attempt } from "../../core/errors.js";
import { total } from "../../core/lists.js";
import { roundedUp } from "../../core/values.js";
import { Names, wordKey } from "../../core/words.js";
import type { Stat } from "../engine/rules.js";
import { type Part, type Sheet, showStat, type UnitGame } from "./game.js";

/** The part that every unit has one of. */
export const FLAT = "unit";

/** Reads `hp`, `move over 5`, `save under 7` or `weapon lance`. Undefined for what is none of this game's. */
export function partNamed(name: string, game: UnitGame): Omit<Part, "points"> | undefined {
  if (wordKey(name) === FLAT) return {};
  const stats = Names.words("stat", [...game.keys.keys()]);
  const whole = stats.exactly(name);
  const isNumber = (stat: string): boolean =>
    typeof (game.keys.get(stat) ?? attempt(() => game.read(stat, "1"))) === "number";
  if (whole) return isNumber(whole) ? { stat: whole, over: 0 } : undefined;
  const [, first, way, mark] = /^(.+)[ _](over|under)[ _](-?\d+)$/i.exec(name) ?? [];
  const counted = first && stats.exactly(first);
  if (counted) return isNumber(counted) ? { stat: counted, [way.toLowerCase()]: Number(mark) } : undefined;
  const [, word = "", value] = /^(\S+) (.+)$/.exec(name) ?? [];
  const stat = stats.exactly(word);
  const is = stat ? attempt(() => showStat(game.read(stat, value))) : undefined;
  return is === undefined ? undefined : { stat, is };
}

export function amountOf({ stat, over, under, is }: Omit<Part, "points">, sheet: Sheet): number {
  if (!stat) return 1;
  const value = sheet.get(stat) as Stat;
  if (is !== undefined) return Number(showStat(value) === is);
  const number = typeof value === "number" ? value : 0;
  return Math.max(0, under === undefined ? number - (over ?? 0) : under - number);
}

/** Null where the game has no way to price a unit. */
export const costIn = (game: UnitGame, sheet: Sheet): number | null =>
  game.parts ? roundedUp(total(game.parts.map((it) => it.points * amountOf(it, sheet)))) : game.costOf(sheet);

/**
 * The games, with these prices given to those that they were written for: the ones that know the most of their names.
 * Games that are not skirmishes have parts too, so a shipped game needs the flat charge to be among them.
 */
export function withParts(games: readonly UnitGame[], prices: ReadonlyMap<string, number>): UnitGame[] {
  // A flat charge for a ship, and none for a unit, marks them as another game's.
  const flats = new Names("part", prices);
  if (flats.exactly("ship") !== undefined && flats.exactly(FLAT) === undefined) return [...games];
  const read = games.map((game) =>
    [...prices].flatMap(([name, points]): Part[] => {
      const part = partNamed(name, game);
      return part ? [{ ...part, points, name }] : [];
    }),
  );
  const scores = games.map(({ source }, at) => {
    const stats = read[at].filter(({ stat }) => stat).length;
    return source ? stats && stats + 0.5 : stats < read[at].length ? stats : 0;
  });
  const best = Math.max(...scores);
  return games.map((game, at) =>
    best > 0 && scores[at] === best
      ? Object.assign(Object.create(Object.getPrototypeOf(game)), game, { parts: read[at] })
      : game,
  );
}
