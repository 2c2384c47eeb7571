import { whileReading } from "../../../../core/errors.js";
import type { Names } from "../../../../core/words.js";
import type { Race } from "../races.js";
import type { Arsenals } from "../ships/arsenal.js";
import { doubtfulDice } from "../ships/digit-dice.js";
import { withFaults } from "../ships/faults.js";
import type { PartPrices } from "../ships/parts.js";
import type { Ship } from "../ships/ship.js";
import type { ShipSpec } from "../ships/spec.js";
import type { Weapon } from "../ships/weapons.js";
import { editionOf, editionOfSpec } from "./editions.js";

/** What a spec can name. A catalog's weapons already have their prices. */
export interface Stores extends Arsenals {
  readonly races: Names<Race>;
  readonly parts: PartPrices;
}

/** A price that is set serves as a Fleet Book ship's CPV too, unless that is given. */
export const withCost = (ship: Ship, cost: number, cpv: number | null = cost): Ship =>
  editionOf(ship).withPoints({ ...ship, cost }, { npv: cost, cpv });

/** The ship with one more of each weapon, in its usual arcs, or of each group. Its points stay as they were. */
export const withWeapons = (ship: Ship, weapons: readonly Weapon[]): Ship => ({
  ...ship,
  mounts: [
    ...ship.mounts,
    ...weapons.flatMap((weapon) =>
      weapon.group ? [] : { count: 1, weapon, arcs: editionOf(ship).usualArcs(weapon, ship) },
    ),
  ],
  fighterGroups: [...ship.fighterGroups, ...weapons.flatMap(({ group }) => group ?? [])],
});

/** A ship or a fighter, with its own crew, race and cost. */
export function buildUnit(spec: ShipSpec, stores: Stores): Ship {
  const { crew, race, cost } = spec;
  const edition = editionOfSpec(spec, stores);
  const design = edition.build(spec, stores[edition.arsenal], stores.parts);
  const own = {
    ...(crew ? { crew } : {}),
    ...(race ? { race: whileReading("race", undefined, () => stores.races.get(race)) } : {}),
  };
  const cause = own.race && doubtfulDice(`the dice of ${own.race.name}`, [own.race.beam, own.race.ecm]);
  const faults = [...(spec.faults ?? []), ...(cause ? [{ about: "race", cause } as const] : [])];
  const ship = withFaults<Ship>(crew || race ? { ...design, own } : design, faults);
  return typeof cost === "number" ? withCost(ship, cost, spec.cpv) : ship;
}
