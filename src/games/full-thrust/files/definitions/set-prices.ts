// A price that a designer has set, and what becomes of it when the ship changes.

import { attempt } from "../../../../core/errors.js";
import { unnamedText } from "../../../../core/plain.js";
import { isNone, parseNumber, tidyPoints } from "../../../../core/values.js";
import { grouped, Names, quoted, tidy } from "../../../../core/words.js";
import type { Entry } from "../../../../input/entry.js";
import { UNIT_PRICE } from "../../../../study/definitions/prices.js";
import { buildUnit, type Stores, withCost } from "../../rules/editions/build.js";
import { arsenalsOf, editionOf, pointsOf, pricedBy } from "../../rules/editions/editions.js";
import { type Fault, withFaults } from "../../rules/ships/faults.js";
import { listedPriceOf, type Multipliers, type Pricing, repriced } from "../../rules/ships/prices.js";
import { arcsOf, type Ship } from "../../rules/ships/ship.js";
import type { ShipSpec } from "../../rules/ships/spec.js";
import type { Mount, Weapon } from "../../rules/ships/weapons.js";
import { readEditionKeys } from "../keys/fleet-book.js";
import type { WrittenShip } from "../keys/ships.js";

const mountsText = ({ mounts, hull }: Ship, only = (_: Mount): boolean => true): string[] =>
  mounts.flatMap((it) => (only(it) ? `${it.count} ${it.weapon.name}:${arcsOf(it, hull)}` : [])).sort();

const withoutPoints = (ship: Ship): Ship => editionOf(ship).withPoints(ship, { npv: null, cpv: null });

/** A ship with only one price has none. */
const cpvOf = (ship: Ship): number | null | undefined =>
  editionOf(ship).pricings.includes("cpv") ? pointsOf(ship, "cpv") : undefined;

/** All that a price could depend on. Crew and race have multipliers instead. */
function designOf(ship: Ship): string {
  const { own, parent, cost, hasPoints, mounts, abilities, faults, damage, ...design } = withoutPoints(ship);
  return unnamedText([design, mountsText(ship), abilities.toSorted()]);
}

const freeIfUnpriced = (weapons: Names<Weapon>): Names<Weapon> =>
  Names.of(
    "weapon",
    weapons.values().map((weapon) => (weapon.points ? weapon : repriced(weapon, [0]))),
  );

const gapBetween = ([before, after]: readonly Ship[]): [number, number] | undefined =>
  before.points === null || after.points === null
    ? undefined
    : [after.points - before.points, (cpvOf(after) ?? 0) - (cpvOf(before) ?? 0)];

/** What the formula makes of a change, in points and CPV. A mount with no price cancels out, if both ships carry it. */
function differenceOf(
  specs: readonly ShipSpec[],
  ships: readonly Ship[],
  stores: Stores,
): [number, number] | undefined {
  const [before, after] = ships;
  if (designOf(before) === designOf(after)) return [0, 0];
  const [was, is] = ships.map((ship) =>
    mountsText(ship, (it) => !it.weapon.points || editionOf(ship).lacksMounting(it)).join(),
  );
  if (!was || was !== is) return gapBetween(ships);
  const free = { ...stores, ...arsenalsOf(({ arsenal }) => freeIfUnpriced(stores[arsenal])) };
  return gapBetween(specs.map((spec) => buildUnit({ ...spec, anyMounting: true }, free)));
}

/** `ship` is built from `to`. It gets the price of `priced`, which is for `from`, moved by the formula's difference. */
export function withMovedPrice(ship: Ship, priced: Ship, from: ShipSpec, to: ShipSpec, stores: Stores): Ship {
  const specs = [from, to].map((spec) => ({ ...spec, cost: null }));
  const ships = specs.map((spec) => buildUnit(spec, stores));
  const [more, moreCpv] = differenceOf(specs, ships, stores) ?? [];
  const [cost, cpv] = [priced.cost as number, cpvOf(priced)];
  if (more !== undefined && (more === 0 || cost + more > 0)) {
    const movedCpv = cpv && tidyPoints(cpv + (moreCpv ?? 0));
    return withCost(ship, tidyPoints(cost + more), typeof movedCpv === "number" && movedCpv < 0 ? null : movedCpv);
  }
  const why = more === undefined ? "the formula cannot price the change" : `the change takes off ${grouped(-more)}`;
  const cause = `its design is not the one whose price was set at ${grouped(cost)}, and ${why}. Give this design a cost of its own`;
  return withoutPrice(ship, cause);
}

export function withoutPrice({ cost, ...ship }: Ship, cause: string): Ship {
  return withFaults(withoutPoints(ship), [{ about: "price", cause }]);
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
 * Beside a `cost`, even a blank one, they set nothing: see `priceConflicts`.
 */
export function withWrittenPoints(ship: Ship, written: WrittenShip, usual: Ship): Ship | undefined {
  if (written.hasCost) return undefined;
  const { cpv } = readEditionKeys(written, editionOf(ship));
  const { points } = written;
  if (!points || agrees(points, usual.points))
    return cpv && cpv !== cpvOf(usual) && usual.points !== null ? withCost(ship, usual.points, cpv) : undefined;
  const cost = attempt(() => UNIT_PRICE.read(points, "points"));
  if (cost !== undefined) return withCost(ship, cost, cpv);
  const cause = `points are its price, and ${quoted(textOf(points))} is not one. Write plain digits, or leave it blank`;
  return withFaults(ship, [{ about: "design", cause, place: points.place }]);
}

/**
 * Beside a `cost`, `points` and `cpv` may repeat the price, or in one of our own lists record what `formula` gave. Any
 * other figure may be a new price or an old record, and only the designer knows which.
 */
export function priceConflicts(
  ship: Ship,
  written: WrittenShip,
  formula: () => Ship[],
  multipliers: Multipliers,
): Fault[] {
  if (!written.hasCost) return [];
  const { points, cost, has_points: inOurList } = written;
  const { cpv } = ship.cost === undefined ? readEditionKeys(written, editionOf(ship)) : {};
  const isKnown = (pricing: Pricing, matches: (price: number | null) => boolean): boolean => {
    const gives = (it: Ship): boolean => [it.points, listedPriceOf(it, multipliers)].some(matches);
    const mayBeRecord = inOurList !== undefined || typeof cost !== "number";
    return gives(pricedBy(ship, pricing)) || (mayBeRecord && formula().some((it) => gives(pricedBy(it, pricing))));
  };
  if (points && !isKnown("npv", (price) => agrees(points, price))) {
    const typed = quoted(textOf(points));
    const cause =
      typeof cost === "number"
        ? `its cost is ${grouped(cost)} and its points are ${typed}, and only one can be its price. Remove the other, or put "note" in that column's heading`
        : `its points are given as ${typed} beside a blank cost, but come to ${ship.points ?? "none"}. To set that price, put it under cost; otherwise clear its points`;
    return [{ about: "price", cause, place: points.place }];
  }
  if (!cpv || isKnown("cpv", (price) => price === cpv)) return [];
  const cause = `its cpv is given as ${cpv} beside a blank cost, but comes to ${cpvOf(ship) ?? "none"}. To set that price, fill in its cost too; otherwise clear its cpv`;
  return [{ about: "price", cause, place: written.cpv?.place }];
}
