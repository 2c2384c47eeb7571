import { whileReading } from "../../../core/errors.js";
import type { Names } from "../../../core/words.js";
import { buildFighter } from "../fighters/fighters.js";
import type { Race } from "../races.js";
import { buildShip, type Ship } from "./ship.js";
import type { ShipSpec } from "./spec.js";
import type { Weapon } from "./weapons.js";

/** What a spec can name. A catalog's weapons already have their prices. */
export interface Stores {
  readonly weapons: Names<Weapon>;
  readonly races: Names<Race>;
}

export const withCost = (ship: Ship, cost: number): Ship => ({ ...ship, cost, points: cost });

/** A ship or a fighter, with its own crew, race and cost. */
export function buildUnit(spec: ShipSpec, { weapons, races }: Stores): Ship {
  const { hull, mass, tech, abilities, crew, race, cost } = spec;
  const fighter = hull ? hull === "fighter" : mass === undefined && !!(tech || abilities?.length);
  const design = fighter ? buildFighter(spec, weapons) : buildShip(spec, weapons);
  const own = {
    ...(crew ? { crew } : {}),
    ...(race ? { race: whileReading("race", undefined, () => races.get(race)) } : {}),
  };
  const ship = crew || race ? { ...design, own } : design;
  return typeof cost === "number" ? withCost(ship, cost) : ship;
}
