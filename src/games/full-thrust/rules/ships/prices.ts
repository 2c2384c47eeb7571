import { InputError } from "../../../../core/errors.js";
import { tidyPoints } from "../../../../core/values.js";
import type { Names } from "../../../../core/words.js";
import { showDie, showDieOrNone } from "../../../../dice/roll/die.js";
import { NO_RACE } from "../races.js";
import { checkShips } from "./faults.js";
import type { FighterGroup } from "./fighter-group.js";
import { type ChosenKit, type Kit, kitOf } from "./kit.js";
import type { Charge } from "./parts.js";
import type { Ship } from "./ship.js";
import { ARCS, type Weapon } from "./weapons.js";

export const MULTIPLIED = ["crew", "race", "beam", "ecm"] as const;
export type Multiplied = (typeof MULTIPLIED)[number];

/** By the name that a setting would show, such as `veteran`, `d10` or `none`. */
interface MultipliersOfSort extends ReadonlyMap<string, number> {
  /** The refusal for each that was written with two readings. */
  readonly doubts?: ReadonlyMap<string, string>;
}

export type Multipliers = Readonly<Record<Multiplied, MultipliersOfSort>>;

type Dice = Omit<Kit, "race">;

const partsOf = ({ crew, beam, ecm }: Dice): [Multiplied, string][] => [
  ["crew", crew],
  ["beam", showDie(beam)],
  ["ecm", showDieOrNone(ecm)],
];

/**
 * A race's multiplier pays for its own crew, beam die and ECM, so theirs count only for a change from those. A race
 * without one costs what those three do.
 */
export function multiplierOf(kit: Kit, multipliers: Multipliers): number {
  const ofParts = (dice: Dice): number =>
    partsOf(dice).reduce((product, [sort, name]) => product * (multipliers[sort].get(name) ?? 1), 1);
  const ofRace = multipliers.race.get(kit.race.name);
  return ofRace === undefined ? ofParts(kit) : (ofRace * ofParts(kit)) / ofParts(kit.race);
}

export const PRICINGS = ["npv", "cpv"] as const;
export type Pricing = (typeof PRICINGS)[number];

const priceWith = ({ points }: Ship, kit: Kit, multipliers: Multipliers): number | null =>
  points === null ? null : tidyPoints(points * multiplierOf(kit, multipliers));

/** What a list shows for a ship, which is never refused. */
export const listedPriceOf = (ship: Ship, multipliers: Multipliers): number | null =>
  priceWith(ship, kitOf(ship.own), multipliers);

/** What one ship costs on a side that has chosen these. It is not rounded, and is null for a ship without points. */
export function priceOf(ship: Ship, side: ChosenKit, multipliers: Multipliers): number | null {
  if (ship.points === null) return null;
  checkShips([ship], "price");
  const kit = kitOf(ship.own, side);
  const used = [["race", kit.race.name] as const, ...partsOf(kit), ...partsOf(kit.race)];
  const [doubt] = used.flatMap(([sort, name]) => multipliers[sort].doubts?.get(name) ?? []);
  if (doubt) throw new InputError(doubt);
  return priceWith(ship, kit, multipliers);
}

/** The multipliers that `multiplierOf` wanted and took as 1, such as "beam d10". A list that has none lacks none. */
export function unpricedIn(kit: Kit, multipliers: Multipliers): string[] {
  if (MULTIPLIED.every((sort) => multipliers[sort].size === 0)) return [];
  const [own, usual, standard] = [kit, kit.race, NO_RACE].map(partsOf);
  const hasRace = multipliers.race.has(kit.race.name);
  const wanted = own.flatMap((part, at) => {
    const parts = !hasRace ? [part] : part[1] === usual[at][1] ? [] : [part, usual[at]];
    // The standard is what the others are measured against, unless another has been given that place.
    const isBase = ([sort, name]: [Multiplied, string]): boolean =>
      name === standard[at][1] && ![...multipliers[sort].values()].includes(1);
    return parts.filter((it) => !isBase(it));
  });
  const lacking = wanted.filter(([sort, name]) => !multipliers[sort].has(name)).map((part) => part.join(" "));
  // A ship of no race is the standard too, unless a race has been given that place.
  const isOdd = kit.race === NO_RACE ? [...multipliers.race.values()].includes(1) : lacking.length > 0;
  const lacksRace = !hasRace && multipliers.race.size > 0 && isOdd;
  return [...(lacksRace ? [`race ${kit.race.name}`] : []), ...lacking];
}

/** The number of arcs that a weapon's single price is for. */
export const usualArcsOf = ({ torpedo }: Weapon): number => (torpedo ? 1 : ARCS.length);

/** Each group at the price of the weapon that stands for it, less what the book charges for that, which is counted elsewhere. */
export const groupCharges = (
  groups: readonly FighterGroup[],
  priced: Names<Weapon>,
  book: readonly Weapon[],
): Charge[] =>
  groups.flatMap(({ type, mods }) => {
    const entry = book.findLast(({ group }) => group?.type === type && group.mods.every((mod) => mods.includes(mod)));
    const weapon = entry && priced.exactly(entry.name);
    if (!weapon?.group) return [];
    return [
      { weapon, amount: 1, rate: weapon.points?.at(-1) as number },
      { amount: -1, rate: entry?.points?.at(-1) as number },
    ];
  });

/** Three prices are for one, two and three arcs. One is for the usual arcs, and the others keep their proportion. */
export function repriced(weapon: Weapon, prices: readonly number[]): Weapon {
  if (prices.length > 1) return { ...weapon, points: prices };
  const usual = weapon.points?.[usualArcsOf(weapon) - 1];
  const shares = [...ARCS].map((_, at) => (weapon.points && usual ? weapon.points[at] / usual : 1));
  return { ...weapon, points: shares.map((share) => tidyPoints(prices[0] * share)) };
}
