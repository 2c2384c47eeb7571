import { InputError, type Place, showPlace, whileReading } from "../../core/errors.js";
import { cached, groupBy } from "../../core/lists.js";
import { parseAmount } from "../../core/values.js";
import { Names, quoted, suggest, wordKey } from "../../core/words.js";
import type { Pair } from "../../input/entry.js";
import { listOf, pairsOf, type Shape, scalar } from "../../input/shape.js";
import type { Definable, Definition, Definitions, Warn } from "./definitions.js";

export const PRICES_KEY = "prices";

/** The sort of price that every game shares: points for each part of a design. */
export const PARTS_KEY = "parts";

export const MOST_POINTS = 10_000_000;

export const POINTS = scalar((text) => parseAmount(text, 0, MOST_POINTS));

/** No unit costs 1.2 points written to three places, or 107,566 points, so here 1,200 and 107.566 each have one reading. */
export const UNIT_PRICE = scalar((text) => {
  const digits = text.replace(/ ?(pts?|points?)\.?$/i, "").replace(/^([1-9]),(?=\d{3}$)/, "$1");
  return parseAmount(digits.replace(/^\d{2,3}\.\d\d[1-9]$/, "$&0"), 0, MOST_POINTS);
});

/** In a list of definitions, each has its sort under `name`. */
const isLabel = ({ key, value }: Pair, sorts: Names<string>): boolean =>
  wordKey(key) === "name" && value.type === "text" && sorts.findSingularToo(value.text) !== undefined;

/** What a price must look like depends on its sort, so they are read later. */
const priceList = (sorts: Names<string>): Shape<Pair[]> => ({
  schema: { type: "object", additionalProperties: listOf(POINTS).schema },
  read(entry, name) {
    if (entry.type === "text" && entry.text)
      throw new InputError("a price goes under its sort, as in prices: {ships: {destroyer: 100}}.", entry.place);
    return pairsOf(entry, name).filter((pair) => !isLabel(pair, sorts));
  },
});

/** One definition for each sort. Its entry has each name's last price, and its value has them all. */
function merged(definitions: readonly Definition<Pair[]>[], sorts: Names<string>): Definition<Pair[]>[] {
  const sortOf = ({ name, place }: Definition<unknown>): string =>
    sorts.findSingularToo(name) ?? whileReading("prices", place, () => sorts.get(name));
  return [...groupBy(definitions, sortOf)].map(([name, same]) => {
    const value = same.flatMap((definition) => definition.value);
    const pairs = [...new Map(value.map((pair) => [wordKey(pair.key), pair])).values()];
    return { ...same[0], name, entry: { type: "map", pairs }, value };
  });
}

/** All games' prices stand under one key, by the sort of thing that they are for. */
export function priceLists(priced: readonly string[]): Definable<Pair[]> {
  const sorts = Names.words("sort of price", [...priced, PARTS_KEY]);
  return {
    key: PRICES_KEY,
    noun: "price list",
    description:
      "Points for ships, weapons, units and the parts of a design, and multipliers for crew, race, beam and ecm, each by name",
    shape: priceList(sorts),
    merged: (definitions) => merged(definitions, sorts),
    labelOf: (sort, [name]) => `the price of ${sort.endsWith("s") ? "the" : sort} ${name}`,
    shipped: () => sorts.names().map((name) => ({ name })),
  };
}

export function priceListOf(definitions: Definitions, sort: string): Definition<Pair[]> | undefined {
  const definable = definitions.definables.find(({ key }) => key === PRICES_KEY) as Definable<Pair[]>;
  return definitions.of(definable).find(({ name }) => name === sort);
}

/** The prices of one sort, under the names that `nameOf` gives. It refuses a name that is unknown. */
export function pricesOf<T>(
  definitions: Definitions,
  sort: string,
  shape: Shape<T>,
  nameOf: (written: string) => string,
  warn: Warn,
): Map<string, T> {
  const prices = new Map<string, T>();
  const places = new Map<string, Place | undefined>();
  for (const { key, place, value } of priceListOf(definitions, sort)?.value ?? []) {
    const name = whileReading(`prices of ${sort}`, place, () => nameOf(key));
    const earlier = places.get(name);
    if (earlier && place)
      warn(`${showPlace(place)}: this price for ${sort} ${name} replaces the one at ${showPlace(earlier)}.`);
    prices.set(name, shape.read(value, `the price of ${name}`));
    places.set(name, place);
  }
  return prices;
}

/** The parts that have prices, as they were typed. Each game takes those that it knows. */
export function partPricesIn(definitions: Definitions, warn: Warn): Map<string, number> {
  const spellings = new Map<string, string>();
  const nameOf = (typed: string): string => cached(spellings, wordKey(typed), () => typed);
  return pricesOf(definitions, PARTS_KEY, POINTS, nameOf, warn);
}

/** What a game made of the parts that have prices, and the names that it would know. */
export interface PartsRead {
  readonly used: readonly string[];
  readonly known: readonly string[];
}

/** Refuses a part that no game took. */
export function checkParts(definitions: Definitions, games: readonly PartsRead[]): void {
  const used = Names.words(
    "part",
    games.flatMap((it) => it.used),
  );
  const idle = priceListOf(definitions, PARTS_KEY)?.value.find(({ key }) => !used.exactly(key));
  if (!idle) return;
  const known = games.flatMap((it) => it.known).filter((name) => wordKey(name) !== wordKey(idle.key));
  throw new InputError(
    `prices of parts: no game that these prices are for has the part ${quoted(idle.key)}. ${suggest(idle.key, known)}`,
    idle.place,
  );
}
