import { InputError, type Place, showPlace, whileReading } from "../../../../core/errors.js";
import { groupBy } from "../../../../core/lists.js";
import { parseAmount, parseNumber } from "../../../../core/values.js";
import { capitalised, Names, quoted, wordKey } from "../../../../core/words.js";
import { showDie, showDieOrNone } from "../../../../dice/roll/die.js";
import { parseDie, parseDieOrNone } from "../../../../dice/roll/notation.js";
import type { Pair } from "../../../../input/entry.js";
import { listOf, pairsOf, refined, type Shape, scalar } from "../../../../input/shape.js";
import type { Definable, Definition, Definitions, Warn } from "../../../../study/definitions/definitions.js";
import { NO_RACE, type Race } from "../../rules/races.js";
import { CREWS } from "../../rules/ruleset.js";
import { MULTIPLIED, type Multipliers, tidyPoints } from "../../rules/ships/prices.js";
import { ARCS } from "../../rules/ships/weapons.js";

const SORTS = Names.words("sort of price", ["ships", "weapons", ...MULTIPLIED] as const);
type Sort = ReturnType<typeof SORTS.get>;

export const CREW_NAMES = Names.words("crew", CREWS);
const MOST_POINTS = 10_000_000;
/** Past these, a multiplier may well have been meant as a percentage to add. */
const [LIKELY_LEAST_SHARE, LIKELY_MOST, LIKELY_MOST_FOR_CREW] = [0.5, 10, 4];
const [LEAST_MULTIPLIER, MOST_MULTIPLIER] = [0.01, 100];

export const POINTS = scalar((text) => parseAmount(text, 0, MOST_POINTS));

/** No ship costs 1.2 points written to three places, or 107,566 points, so here 1,200 and 107.566 each have one reading. */
export const SHIP_PRICE = scalar((text) => {
  const digits = text.replace(/ ?(pts?|points?)\.?$/i, "").replace(/^([1-9]),(?=\d{3}$)/, "$1");
  return parseAmount(digits.replace(/^\d{2,3}\.\d\d[1-9]$/, "$&0"), 0, MOST_POINTS);
});

export const POINTS_BY_ARCS = refined(listOf(POINTS), (prices) => {
  if (prices.length === 1 || prices.length === ARCS.length) return prices;
  throw new InputError("give one price, or a list of three: for one, two and three arcs.");
});

/** Nobody means a thousand by 1.125 here, so it is not refused as an amount would be. */
const MULTIPLIER = scalar((text) => {
  const number = parseNumber(text.replace(/^x ?| ?x$/i, "").replace(/^(\d),(?=\d+$)/, "$1."));
  // A price list shows its changes as +8%, so that is how people write them back.
  const multiplier = /^[-+−].*%$/.test(text) ? tidyPoints(1 + number) : number;
  if (multiplier >= LEAST_MULTIPLIER && multiplier <= MOST_MULTIPLIER) return { multiplier, text };
  const span = `from ${LEAST_MULTIPLIER} to ${MOST_MULTIPLIER}`;
  throw new InputError(`${quoted(text)} is not accepted. Use a multiplier ${span}, such as 1.08 for 8% dearer.`);
});

/** In a list of definitions, each has its sort under `name`. */
const isLabel = ({ key, value }: Pair): boolean =>
  wordKey(key) === "name" && value.type === "text" && SORTS.findSingularToo(value.text) !== undefined;

/** What a price must look like depends on its sort, so they are read later. */
const PRICE_LIST: Shape<Pair[]> = {
  schema: { type: "object", additionalProperties: listOf(POINTS).schema },
  read(entry, name) {
    if (entry.type === "text" && entry.text)
      throw new InputError("a price goes under its sort, as in prices: {ships: {destroyer: 100}}.", entry.place);
    return pairsOf(entry, name).filter((pair) => !isLabel(pair));
  },
};

/** One definition for each sort. Its entry has each name's last price, and its value has them all. */
function merged(definitions: readonly Definition<Pair[]>[]): Definition<Pair[]>[] {
  const sortOf = ({ name, place }: Definition<unknown>): Sort =>
    SORTS.findSingularToo(name) ?? whileReading("prices", place, () => SORTS.get(name));
  return [...groupBy(definitions, sortOf)].map(([name, same]) => {
    const value = same.flatMap((definition) => definition.value);
    const pairs = [...new Map(value.map((pair) => [wordKey(pair.key), pair])).values()];
    return { ...same[0], name, entry: { type: "map", pairs }, value };
  });
}

export const OWN_PRICES: Definable<Pair[]> = {
  key: "prices",
  noun: "price list",
  description: "Points for ships and weapons, and multipliers for crew, race, beam and ecm, each by name",
  shape: PRICE_LIST,
  merged,
  shipped: () => SORTS.names().map((name) => ({ name })),
};

/** The prices of one sort, under the names that `nameOf` gives. It refuses a name that is unknown. */
export function pricesOf<T>(
  definitions: Definitions,
  sort: Sort,
  shape: Shape<T>,
  nameOf: (written: string) => string,
  warn: Warn,
): Map<string, T> {
  const prices = new Map<string, T>();
  const places = new Map<string, Place | undefined>();
  for (const { key, place, value } of definitions.of(OWN_PRICES).find(({ name }) => name === sort)?.value ?? []) {
    const name = whileReading(`prices of ${sort}`, place, () => nameOf(key));
    const earlier = places.get(name);
    if (earlier && place)
      warn(`${showPlace(place)}: this price for ${sort} ${name} replaces the one at ${showPlace(earlier)}.`);
    prices.set(name, shape.read(value, `the price of ${name}`));
    places.set(name, place);
  }
  return prices;
}

/** `veteran: 8` and `veteran: 8%` are more likely to mean 8% dearer than what they say. */
function doubtOf(
  sort: Sort,
  name: string,
  { multiplier, text }: ReturnType<typeof MULTIPLIER.read>,
): string | undefined {
  const isLow = /^\d.*%$/.test(text) && multiplier < LIKELY_LEAST_SHARE;
  const isHigh = /^[\d+][\d.,]*$/.test(text) && multiplier >= (sort === "crew" ? LIKELY_MOST_FOR_CREW : LIKELY_MOST);
  if (!isLow && !isHigh) return undefined;
  const percent = `${text.replace(/^\+| ?%$/g, "")}%`;
  return `the price of ${sort} ${name}, ${text}, multiplies a ship's points by ${multiplier}. Write x${multiplier} if that is meant, or +${percent} for ${percent} dearer.`;
}

export function multipliersOf(definitions: Definitions, races: Names<Race>, warn: Warn): Multipliers {
  const read = (sort: Sort, nameOf: (written: string) => string): Map<string, number> => {
    const prices = [...pricesOf(definitions, sort, MULTIPLIER, nameOf, warn)];
    const doubts = new Map<string, string>();
    for (const [name, written] of prices) {
      const doubt = doubtOf(sort, name, written);
      if (!doubt) continue;
      doubts.set(name, doubt);
      warn(capitalised(doubt));
    }
    return Object.assign(new Map(prices.map(([name, { multiplier }]) => [name, multiplier])), { doubts });
  };
  return {
    crew: read("crew", (name) => CREW_NAMES.get(name)),
    race: read(
      "race",
      (name) => (wordKey(name) === NO_RACE.name ? (races.exactly(name) ?? NO_RACE) : races.get(name)).name,
    ),
    beam: read("beam", (name) => showDie(parseDie(name))),
    ecm: read("ecm", (name) => showDieOrNone(parseDieOrNone(name))),
  };
}
