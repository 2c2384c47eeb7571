// A unit as it is written. Its stats are left unread, since their meaning depends on its game.
import { InputError, type Place } from "../../core/errors.js";
import { isNone } from "../../core/values.js";
import { wordKey } from "../../core/words.js";
import type { Columns } from "../../input/columns.js";
import type { ExtraColumn, Pair } from "../../input/entry.js";
import {
  described,
  type Placed,
  pairsOf,
  record,
  SCALAR,
  type Shape,
  sentence,
  skippingBlanks,
} from "../../input/shape.js";
import type { Definable, WrittenThing } from "../../study/definitions/definitions.js";
import { WORD } from "../../study/definitions/options.js";
import { UNIT_PRICE } from "../../study/definitions/prices.js";

export const UNITS_KEY = "units";

/** Null for none. */
export const COST: Shape<number | null> = {
  schema: UNIT_PRICE.schema,
  read: (entry, name) => (entry.type === "text" && isNone(entry.text) ? null : UNIT_PRICE.read(entry, name)),
};

const KEYS = {
  name: sentence,
  description: sentence,
  game: described("Its game. It may be left out where the file defines just one", WORD),
  extends: described("The unit that this one changes", WORD),
  cost: described("Its points, in place of the game's formula", COST),
};

/** No stat may have one of these names. */
export const UNIT_KEYS = Object.keys(KEYS);

export interface WrittenUnit {
  readonly game?: Placed<string>;
  readonly extends?: Placed<string>;
  readonly cost?: number | null;
  readonly stats: readonly Pair[];
  readonly place: Place | undefined;
  /** For a spreadsheet's row: the columns that are not the unit's own keys. */
  readonly columns?: readonly ExtraColumn[];
}

const OWN_KEYS = record(KEYS);

const WITH_STATS: Shape<WrittenUnit> = {
  schema: { ...OWN_KEYS.schema, additionalProperties: SCALAR },
  read(entry, name) {
    const pairs = pairsOf(entry, name);
    const isOwn = ({ key }: Pair): boolean => UNIT_KEYS.includes(wordKey(key));
    const own = OWN_KEYS.read({ type: "map", place: entry.place, pairs: pairs.filter(isOwn) }, name);
    return { ...own, stats: pairs.filter((pair) => !isOwn(pair)), place: entry.place };
  },
};

const UNIT: Shape<WrittenUnit> = {
  schema: WITH_STATS.schema,
  read(entry, name) {
    const row = entry.type === "map" ? entry.row : undefined;
    const [unread] = row?.unread ?? [];
    if (unread) throw new InputError(`${name}: ${unread.why}.`, unread.place);
    return { ...skippingBlanks(WITH_STATS).read(entry, name), columns: row?.extras };
  },
};

const columnsOf = (otherGames: RegExp): Columns => ({
  known: ["name", "game", "extends", "cost"],
  required: ["name", "game"],
  aliases: { name: ["unit", "unit name"] },
  gameWords: [],
  marker: { column: "game", unless: otherGames },
  accepts: (column, cell) => column !== "cost" || /^\d/.test(cell),
});

/** `otherGames` matches the names of games whose spreadsheets are not lists of units. */
export const unitsDefinable = (shipped: readonly WrittenThing[], otherGames: RegExp): Definable<WrittenUnit> => ({
  key: UNITS_KEY,
  noun: "unit",
  description: "Units of your own games and of Dirtside, by name",
  shape: UNIT,
  sheet: columnsOf(otherGames),
  shipped: () => shipped,
});
