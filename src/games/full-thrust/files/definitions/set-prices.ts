// A price that a designer has set, and what becomes of it when the ship changes.
import { attempt } from "../../../../core/errors.js";
import { plainText } from "../../../../core/plain.js";
import { isNone, parseNumber } from "../../../../core/values.js";
import { grouped, Names, quoted, tidy } from "../../../../core/words.js";
import type { Entry } from "../../../../input/entry.js";
import { buildUnit, type Stores, withCost } from "../../rules/editions/build.js";
import { withFaults } from "../../rules/ships/faults.js";
import { listedPriceOf, type Multipliers, pricedBy, repriced, tidyPoints } from "../../rules/ships/prices.js";
import { arcsOf, type Ship } from "../../rules/ships/ship.js";
import type { ShipSpec } from "../../rules/ships/spec.js";
import type { Weapon } from "../../rules/ships/weapons.js";
import { readFleetBookKeys } from "../keys/fleet-book.js";
import { SHIP_PRICE } from "../keys/prices.js";
import type { WrittenShip } from "../keys/ships.js";

const mountsText = ({ mounts, hull }: Ship, only = (_: Weapon): boolean => true): string[] =>
  mounts.flatMap((it) => (only(it.weapon) ? `${it.count} ${it.weapon.name}:${arcsOf(it, hull)}` : [])).sort();

/** All that a price could depend on. Crew and race have multipliers instead. */
function designOf(ship: Ship): string {
  const { own, parent, cost, points, hasPoints, mounts, abilities, fleetBook, faults, ...design } = ship;
  return plainText([design, { ...fleetBook, cpv: null }, mountsText(ship), abilities.toSorted()]);
}

const freeIfUnpriced = (weapons: Names<Weapon>): Names<Weapon> =>
  Names.of(
    "weapon",
    weapons.values().map((weapon) => (weapon.points ? weapon : repriced(weapon, [0]))),
  );

/** What the formula makes of a change, in points and CPV. A weapon with no price cancels out, if both ships carry it. */
function differenceOf(
  specs: readonly ShipSpec[],
  ships: readonly Ship[],
  stores: Stores,
): [number, number] | undefined {
  const [before, after] = ships;
  if (designOf(before) === designOf(after)) return [0, 0];
  if (before.points !== null && after.points !== null)
    return [after.points - before.points, (after.fleetBook?.cpv ?? 0) - (before.fleetBook?.cpv ?? 0)];
  const [was, is] = ships.map((ship) => mountsText(ship, ({ points }) => !points).join());
  if (!was || was !== is) return undefined;
  const [weapons, fleetBookWeapons] = [stores.weapons, stores.fleetBookWeapons].map(freeIfUnpriced);
  const free = { ...stores, weapons, fleetBookWeapons };
  const priced = specs.map((spec) => buildUnit(spec, free));
  return differenceOf(specs, priced, free);
}

/** `ship` is built from `to`. It gets the price of `priced`, which is for `from`, moved by the formula's difference. */
export function withMovedPrice(ship: Ship, priced: Ship, from: ShipSpec, to: ShipSpec, stores: Stores): Ship {
  const specs = [from, to].map((spec) => ({ ...spec, cost: null }));
  const ships = specs.map((spec) => buildUnit(spec, stores));
  const [more, moreCpv] = differenceOf(specs, ships, stores) ?? [];
  const [cost, cpv] = [priced.cost as number, priced.fleetBook?.cpv];
  if (more !== undefined && (more === 0 || cost + more > 0)) {
    const movedCpv = cpv && tidyPoints(cpv + (moreCpv ?? 0));
    return withCost(ship, tidyPoints(cost + more), typeof movedCpv === "number" && movedCpv < 0 ? null : movedCpv);
  }
  const why = more === undefined ? "the formula cannot price the change" : `the change takes off ${grouped(-more)}`;
  const cause = `its design is not the one whose price was set at ${grouped(cost)}, and ${why}. Give this design a cost of its own`;
  return withoutPrice(ship, cause);
}

export function withoutPrice({ cost, ...ship }: Ship, cause: string): Ship {
  const unpriced = { ...ship, points: null, ...(ship.fleetBook && { fleetBook: { ...ship.fleetBook, cpv: null } }) };
  return withFaults<Ship>(unpriced, [{ about: "price", cause }]);
}

const textOf = (entry: Entry): string => (entry.type === "text" ? tidy(entry.text) : "a list");

/** Whether what is under `points` says nothing new. A spreadsheet may write 1250 as 1.250. */
function agrees(written: Entry, points: number | null): boolean {
  const text = textOf(written);
  const readings = [text, text.replace(/\.(?=\d{3}$)/, ""), text.replace(",", ".")];
  return isNone(text) || readings.some((it) => attempt(() => parseNumber(it)) === (points ?? 0));
}

/**
 * The ship with the `points` and `cpv` that were written for it as its price, unless they are what `usual` has anyway.
 * Beside a `cost`, even a blank one, they are only a record of what was computed, as in our own lists.
 */
export function withWrittenPoints(ship: Ship, written: WrittenShip, usual: Ship): Ship | undefined {
  if (written.hasCost) return undefined;
  const { cpv } = ship.fleetBook ? readFleetBookKeys(written) : {};
  const { points } = written;
  if (!points || agrees(points, usual.points))
    return cpv && cpv !== usual.fleetBook?.cpv && usual.points !== null ? withCost(ship, usual.points, cpv) : undefined;
  const cost = attempt(() => SHIP_PRICE.read(points, "points"));
  if (cost !== undefined) return withCost(ship, cost, cpv);
  const cause = `points are its price, and ${quoted(textOf(points))} is not one. Write plain digits, or leave it blank`;
  return withFaults(ship, [{ about: "design", cause, place: points.place }]);
}

/** Warnings for `points` and `cpv` that are out of date beside a `cost`. */
export function staleFigures(ship: Ship, written: WrittenShip, multipliers: Multipliers): string[] {
  if (!written.hasCost) return [];
  const { name, cost } = ship;
  const [price, cpvPrice] = [ship, pricedBy(ship, "cpv")].map((it) => listedPriceOf(it, multipliers));
  const { cpv } = ship.fleetBook && cost === undefined ? readFleetBookKeys(written) : {};
  const { points } = written;
  const instead = cost === undefined ? "To set a price, fill in its cost" : `Its price is set at ${cost}`;
  return [
    ...(points && !agrees(points, ship.points) && !agrees(points, price)
      ? [`${name} has ${price ?? "no"} points, and not the ${quoted(textOf(points))} listed for it. ${instead}.`]
      : []),
    ...(cpv && cpv !== ship.fleetBook?.cpv && cpv !== cpvPrice
      ? [`the cpv given for ${name}, ${cpv}, is ignored. It is computed, unless there is a cost.`]
      : []),
  ];
}
