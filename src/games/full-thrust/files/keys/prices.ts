import { InputError } from "../../../../core/errors.js";
import { parseNumber, tidyPoints } from "../../../../core/values.js";
import { capitalised, Names, quoted, wordKey } from "../../../../core/words.js";
import { showDie, showDieOrNone } from "../../../../dice/roll/die.js";
import { parseDie, parseDieOrNone } from "../../../../dice/roll/notation.js";
import { listOf, refined, scalar } from "../../../../input/shape.js";
import type { Definitions, Warn } from "../../../../study/definitions/definitions.js";
import { POINTS, partPricesIn, pricesOf } from "../../../../study/definitions/prices.js";
import { NO_RACE, type Race } from "../../rules/races.js";
import { CREWS, SHIP_HULLS } from "../../rules/ruleset.js";
import { PARTS, type PartPrices } from "../../rules/ships/parts.js";
import { MULTIPLIED, type Multipliers } from "../../rules/ships/prices.js";
import { ARCS } from "../../rules/ships/weapons.js";

export const PRICED = ["ships", "weapons", ...MULTIPLIED] as const;
type Sort = (typeof PRICED)[number];

export const CREW_NAMES = Names.words("crew", CREWS);
/** Past these, a multiplier may well have been meant as a percentage to add. */
const [LIKELY_LEAST_SHARE, LIKELY_MOST, LIKELY_MOST_FOR_CREW] = [0.5, 10, 4];
const [LEAST_MULTIPLIER, MOST_MULTIPLIER] = [0.01, 100];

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

/** Each part, for every ship and for each class of hull. */
export const PART_NAMES = Names.words(
  "part",
  Object.keys(PARTS).flatMap((part) => [part, ...SHIP_HULLS.map((hull) => `${hull}_${part}`)]),
);

/** A list with a flat charge for a unit, and none for a ship, is another game's, though it may have screens too. */
export function partsOf(definitions: Definitions, warn: Warn): PartPrices {
  const all = new Names("part", partPricesIn(definitions, warn));
  if (all.exactly("unit") !== undefined && all.exactly("ship") === undefined) return new Map();
  return new Map(
    PART_NAMES.names().flatMap((name) =>
      all.exactly(name) === undefined ? [] : [[name, all.exactly(name) as number]],
    ),
  );
}
