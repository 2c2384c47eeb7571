import { whileReading } from "../../../../core/errors.js";
import type { Names } from "../../../../core/words.js";
import { buildFleetBookShip, usualArcs } from "../fleet-book/ship.js";
import type { Race } from "../races.js";
import { buildFighter } from "../second-edition/fighters.js";
import { type Arsenals, editionOf } from "../ships/arsenal.js";
import { doubtfulDice } from "../ships/digit-dice.js";
import { withFaults } from "../ships/faults.js";
import { arcsOf, buildShip, type Ship } from "../ships/ship.js";
import type { ShipSpec } from "../ships/spec.js";
import type { Mount, Weapon } from "../ships/weapons.js";

/** What a spec can name. A catalog's weapons already have their prices. */
export interface Stores extends Arsenals {
  readonly races: Names<Race>;
}

/** A price that is set serves as a Fleet Book ship's CPV too, unless that is given. */
export const withCost = (ship: Ship, cost: number, cpv: number | null = cost): Ship => ({
  ...ship,
  cost,
  points: cost,
  ...(ship.fleetBook && { fleetBook: { ...ship.fleetBook, cpv } }),
});

/** One of a weapon, with the arcs that it usually has on such a ship. */
export function usualMount(weapon: Weapon, { hull, fleetBook }: Ship): Mount {
  const mount = { count: 1, weapon, arcs: "" };
  return { ...mount, arcs: fleetBook ? usualArcs(weapon) : arcsOf(mount, hull) };
}

/** A ship or a fighter, with its own crew, race and cost. */
export function buildUnit(spec: ShipSpec, stores: Stores): Ship {
  const { weapons, fleetBookWeapons, races } = stores;
  const { hull, mass, tech, abilities, crew, race, cost } = spec;
  const fighter = hull ? hull === "fighter" : mass === undefined && !!(tech || abilities?.length);
  const design =
    editionOf(spec, stores) === "fleet-book"
      ? buildFleetBookShip(spec, fleetBookWeapons)
      : fighter
        ? buildFighter(spec, weapons)
        : buildShip(spec, weapons);
  const own = {
    ...(crew ? { crew } : {}),
    ...(race ? { race: whileReading("race", undefined, () => races.get(race)) } : {}),
  };
  const cause = own.race && doubtfulDice(`the dice of ${own.race.name}`, [own.race.beam, own.race.ecm]);
  const faults = [...(spec.faults ?? []), ...(cause ? [{ about: "race", cause } as const] : [])];
  const ship = withFaults<Ship>(crew || race ? { ...design, own } : design, faults);
  return typeof cost === "number" ? withCost(ship, cost, spec.cpv) : ship;
}
