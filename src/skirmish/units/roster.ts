// Every game and unit that a question can name.

import { InputError, placeOf, whileReading } from "../../core/errors.js";
import { withinLimit } from "../../core/limits.js";
import { cached } from "../../core/lists.js";
import { plainText } from "../../core/plain.js";
import type { Row } from "../../core/rows.js";
import { tidyPoints } from "../../core/values.js";
import { listed, Names, suggest } from "../../core/words.js";
import { entryOf } from "../../input/entry.js";
import type { Catalog, CatalogSection } from "../../study/definitions/catalog.js";
import {
  checkNames,
  type Definable,
  type Definition,
  type Definitions,
  type Warn,
} from "../../study/definitions/definitions.js";
import { PRICES_KEY, partPricesIn, priceListOf, pricesOf, UNIT_PRICE } from "../../study/definitions/prices.js";
import { type GameFamily, type Sheet, showStat, type Unit, type UnitGame } from "./game.js";
import { UNITS_KEY, unitsDefinable, type WrittenUnit } from "./keys.js";
import { costIn, FLAT, withParts } from "./parts.js";
import { statsOf } from "./stats.js";

export interface Roster {
  readonly games: Names<UnitGame>;
  readonly units: Names<Unit>;
}

export const rosterIn = (catalog: Catalog): Roster => catalog.under<Roster>(UNITS_KEY);

export const unitsOf = (catalog: Catalog, game: UnitGame): Unit[] =>
  rosterIn(catalog)
    .units.values()
    .filter((unit) => unit.game === game);

/** A game's defaults, with these stats in their place. */
export function sheetOf(game: UnitGame, stats: Sheet): Sheet {
  const missing = [...game.keys].flatMap(([key, usual]) => (usual === undefined && !stats.has(key) ? key : []));
  if (missing.length > 0) throw new InputError(`${listed(missing)} ${missing.length > 1 ? "are" : "is"} missing.`);
  return new Map([...game.keys].map(([key, usual]) => [key, stats.get(key) ?? usual ?? 0]));
}

/** A price that a designer has set, and the stats that it was set for. */
interface SetPrice {
  readonly points: number | null;
  readonly sheet: Sheet;
}

interface Built {
  readonly unit: Unit;
  readonly price: SetPrice | undefined;
}

/** A set price moves with the stats, by as much as the game's own costs do. */
function pointsOf(game: UnitGame, sheet: Sheet, price: SetPrice | undefined): number | null {
  if (price && (price.sheet === sheet || price.points === null)) return price.points;
  const cost = costIn(game, sheet);
  const before = price && costIn(game, price.sheet);
  const points = price && (price.points as number) + (cost === null || before == null ? 0 : cost - before);
  return points === undefined ? cost : points >= 0 ? tidyPoints(points) : null;
}

class Builder {
  private readonly built = new Map<Definition<WrittenUnit>, Built>();
  private readonly shipped: Names<Definition<WrittenUnit>>;
  readonly all: Names<Definition<WrittenUnit>>;
  private readonly prices: ReadonlyMap<string, number>;
  private readonly variedPrices: readonly string[];

  constructor(
    private readonly games: Names<UnitGame>,
    definable: Definable<WrittenUnit>,
    definitions: Definitions,
    private readonly warn: Warn,
  ) {
    const shipped = (definable.shipped?.() ?? []).map((written) => {
      const entry = entryOf(written);
      return { name: written.name, place: undefined, entry, value: definable.shape.read(entry, written.name) };
    });
    this.shipped = Names.of("unit", shipped);
    this.all = Names.of("unit", [...shipped, ...checkNames(definitions.of(definable), this.shipped, warn)]);
    const nameOf = (typed: string): string => this.all.get(typed).name;
    this.prices = pricesOf(definitions, UNITS_KEY, UNIT_PRICE, nameOf, warn);
    this.variedPrices = (priceListOf(definitions, UNITS_KEY)?.varied?.keys ?? []).map(nameOf);
  }

  build(definition: Definition<WrittenUnit>, trail: readonly Definition<WrittenUnit>[] = []): Built {
    return cached(this.built, definition, () => {
      const { name, place, value, varied } = definition;
      const parent = this.parentOf(definition, [...trail, definition]);
      const game = this.gameOf(definition, parent?.unit);
      const read = (written: WrittenUnit, warn: Warn) => {
        const { stats, cost } = statsOf(name, written, game, warn);
        const inherited = parent?.unit.sheet ?? [];
        return {
          cost,
          sheet: whileReading(`unit ${name}`, place, () => sheetOf(game, new Map([...inherited, ...stats]))),
        };
      };
      const { cost, sheet } = read(value, this.warn);
      // A price was set for the unit as it was written, unless it is the price that is varied.
      const written = varied && (varied.from ?? this.shipped.exactly(name));
      const isRepriced = varied?.keys.includes("cost") === true;
      const setFor =
        written && !isRepriced && !this.variedPrices.includes(name) ? read(written.value, () => {}).sheet : sheet;
      const set = isRepriced ? cost : (this.prices.get(name) ?? cost);
      const price = set === undefined ? parent?.price : { points: set, sheet: setFor };
      const points = whileReading(`unit ${name}`, place, () => pointsOf(game, sheet, price));
      if (points === null && price?.points)
        this.warn(`${placeOf(definition)}${name} has no points: its changes take off more than its price.`);
      return { unit: { name, game, sheet, points }, price };
    });
  }

  private parentOf(definition: Definition<WrittenUnit>, trail: readonly Definition<WrittenUnit>[]): Built | undefined {
    if (!definition.value.extends) return undefined;
    const { value, place } = definition.value.extends;
    const named = whileReading("extends", place, () => this.all.get(value));
    // A replacement for a shipped unit may extend the one that it replaces.
    const parent = named === definition ? (this.shipped.exactly(value) ?? named) : named;
    if (trail.includes(parent))
      throw new InputError(
        `extends is circular: ${[...trail, parent].map(({ name }) => name).join(" extends ")}.`,
        place,
      );
    whileReading("extends", place, () => withinLimit("unitDepth", trail.length + 1));
    return this.build(parent, trail);
  }

  private gameOf({ name, place, value, varied }: Definition<WrittenUnit>, parent: Unit | undefined): UnitGame {
    const typed = value.game;
    const named = typed && whileReading(`unit ${name}`, typed.place, () => this.games.get(typed.value));
    if (named && parent && named !== parent.game)
      throw new InputError(
        `unit ${name} is of ${named.name}, and cannot extend ${parent.name}, which is of ${parent.game.name}.`,
        typed.place,
      );
    const file = (varied?.from?.value ?? value).place?.file;
    const own = this.games.values().filter(({ source }) => source);
    const [only] = [own.filter(({ source }) => source?.file === file), own].filter(({ length }) => length === 1);
    const game = named ?? parent?.game ?? only?.[0];
    if (game) return game;
    throw new InputError(`unit ${name} needs a game. ${suggest("", this.games.names())}`, place);
  }
}

export function rosterSection(families: readonly GameFamily[], otherGames: RegExp): CatalogSection<Roster> {
  const definable = unitsDefinable(
    families.flatMap(({ units = [] }) => units),
    otherGames,
  );
  return {
    definables: [...families.flatMap(({ definables = [] }) => definables), definable],
    build(definitions, warn) {
      const written = families.flatMap((family) => family.games(definitions, warn));
      const remedy = written.some(({ source }) => source)
        ? ""
        : "For a game of your own, include the file that has its rules.";
      const games = new Names<UnitGame>("game", [], remedy);
      // Any warning about these prices has been given once already.
      for (const game of withParts(
        written,
        partPricesIn(definitions, () => {}),
      )) {
        if (games.exactly(game.name)) throw new InputError(`${game.name} is a shipped game. Give yours another name.`);
        games.set(game.name, game);
      }
      const builder = new Builder(games, definable, definitions, warn);
      return {
        games,
        units: Names.of(
          "unit",
          builder.all.values().map((it) => builder.build(it).unit),
          remedy,
        ),
      };
    },
    partsIn: ({ games }) => ({
      used: games.values().flatMap(({ parts = [] }) => parts.flatMap(({ name }) => name ?? [])),
      known: games.values().flatMap(({ source, keys }) => (source ? [FLAT, ...keys.keys()] : [])),
    }),
    valuesOf({ units }, key, name) {
      const unit = key === UNITS_KEY ? units.exactly(name) : undefined;
      if (key !== PRICES_KEY || name !== UNITS_KEY) return unit && unitRow(unit);
      return Object.fromEntries(units.values().map((it) => [it.name, it.points]));
    },
  };
}

/** A row that loads again as the same unit. */
export const unitRow = ({ name, game, points, sheet }: Unit): Row => ({
  name,
  game: game.name,
  cost: points,
  ...Object.fromEntries([...sheet].map(([key, stat]) => [key, showStat(stat)])),
});

export const gameRow = (catalog: Catalog, game: UnitGame): Row => ({
  name: game.name,
  description: game.description,
  stats: [...game.keys.keys()].join(" "),
  units: unitsOf(catalog, game).length,
});

/** Each unit without the stats that all of its game's leave at their defaults. */
export const unitProfiles = (catalog: Catalog): Row[] =>
  rosterIn(catalog)
    .games.values()
    .flatMap((game) => {
      const units = unitsOf(catalog, game);
      const isUsual = (key: string): boolean =>
        units.every(({ sheet }) => plainText(sheet.get(key)) === plainText(game.keys.get(key)));
      const shown = [...game.keys.keys()].filter((key) => !isUsual(key));
      return units.map((unit) =>
        unitRow({ ...unit, sheet: new Map([...unit.sheet].filter(([key]) => shown.includes(key))) }),
      );
    });
