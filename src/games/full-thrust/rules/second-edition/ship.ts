import { InputError } from "../../../../core/errors.js";
import { withinLimit } from "../../../../core/limits.js";
import { total } from "../../../../core/lists.js";
import { roundedUp } from "../../../../core/values.js";
import type { Names } from "../../../../core/words.js";
import { type Hull, MOST_SCREENS } from "../ruleset.js";
import { nameOfGroup } from "../ships/fighter-group.js";
import { type Charge, charge, NO_PART_PRICES, totalOf } from "../ships/parts.js";
import { groupCharges } from "../ships/prices.js";
import { arcsOf, armamentOf, damageOn, type Ship } from "../ships/ship.js";
import type { ShipSpec } from "../ships/spec.js";
import type { Weapon } from "../ships/weapons.js";
import { CONSTRUCTION, HULL_CLASSES, SUPERSHIP, SYSTEMS } from "./ship-data.js";
import { parseArcs, WEAPONS } from "./weapons.js";

/** Spare boxes go in the last rows. */
const damageRows = (boxes: number, rows: number): number[] =>
  Array.from({ length: rows }, (_, row) => Math.floor((boxes + row) / rows));

/** The mass of systems that a hull holds. */
export const roomIn = (mass: number, ftl: boolean): number =>
  Math.ceil(mass * (ftl ? CONSTRUCTION.systemsShare : CONSTRUCTION.systemsShareWithoutFtl));

const sizeOf = (hull: Hull) => HULL_CLASSES.find((it) => it.hull === hull) as (typeof HULL_CLASSES)[number];

/** How many steps a supership is over some mass. */
const stepsOver = (from: number, hull: Hull, mass: number): number =>
  hull === "supership" ? Math.max(0, mass - from) / SUPERSHIP.step : 0;

const freeFireconsOf = (hull: Hull, mass: number): number =>
  sizeOf(hull).firecons + Math.floor(stepsOver(SUPERSHIP.fireconsFrom, hull, mass));

export function billOf(ship: Omit<Ship, "points" | "overMass">, weapons: Names<Weapon>): Charge[] {
  const { hull, screens, fighterGroups } = ship;
  const mass = ship.mass as number;
  return [
    charge("ship", 1, 0),
    charge("mass", mass, CONSTRUCTION.hullPoints),
    charge("boxes", ship.boxes, 0),
    charge("drive", mass * ship.thrust, sizeOf(hull).drive),
    charge("ftl", ship.ftl ? mass : 0, CONSTRUCTION.ftlPoints),
    charge("screens", screens, SYSTEMS.screens.points),
    charge("screened_mass", screens * mass, 0),
    charge("firecons", Math.max(0, ship.firecons - freeFireconsOf(hull, mass)), SYSTEMS.extraFirecons.points),
    charge("pdaf", ship.pdaf, SYSTEMS.pdaf.points),
    charge("adaf", ship.adaf, SYSTEMS.adaf.points),
    ...ship.mounts.map((mount) => {
      const [{ weapon, count }, arcs] = [mount, arcsOf(mount, hull).length];
      return { weapon, arcs, amount: count, rate: weapon.points?.[arcs - 1] ?? Number.NaN };
    }),
    { amount: fighterGroups.length, rate: SYSTEMS.fighterGroups.points },
    ...groupCharges(fighterGroups, weapons, WEAPONS),
  ];
}

export function buildShip(spec: ShipSpec, weapons: Names<Weapon>, prices = NO_PART_PRICES): Ship {
  const { name, mass, thrust, screens = 0, pdaf = 0, adaf = 0, ftl = true } = spec;
  if (mass === undefined) throw new InputError("mass is missing. Give it one, or write hull: fighter for a fighter.");
  if (thrust === undefined) throw new InputError("thrust is missing.");
  if (screens > MOST_SCREENS)
    throw new InputError(`screens is ${screens}, and a 2nd-edition ship has ${MOST_SCREENS} at most.`);
  if (spec.abilities?.length) throw new InputError("only fighters have abilities. Add hull: fighter, or remove them.");

  const [{ hull, ...size }] = HULL_CLASSES.filter((it) => (spec.hull ? it.hull === spec.hull : mass <= it.mostMass));
  const freeFirecons = freeFireconsOf(hull, mass);
  const firecons = spec.firecons ?? freeFirecons;
  const boxes = withinLimit("boxes", spec.boxes ?? Math.ceil(mass / CONSTRUCTION.massPerBox));
  const { mounts, fighterGroups } = armamentOf(spec, weapons, parseArcs);
  const special = fighterGroups.find(({ type, mods }) => type !== "standard" || mods.length > 0);
  if (special)
    throw new InputError(`the 2nd edition has no ${nameOfGroup(special)}s. Use standard ones, or edition: fleet-book.`);

  const fitted = {
    screens,
    pdaf,
    adaf,
    fighterGroups: fighterGroups.length,
    extraFirecons: Math.max(0, firecons - freeFirecons),
  };
  const { has_points: hasPoints = true } = spec;
  const systems = Object.entries(fitted).map(([system, count]) => count * SYSTEMS[system as keyof typeof fitted].mass);
  const filled = total(systems) + total(mounts.map(({ count, weapon }) => count * weapon.mass));

  const ship = {
    name,
    hull,
    mass,
    thrust,
    mounts,
    screens,
    pdaf,
    adaf,
    firecons,
    fighterGroups,
    ...damageOn(spec, boxes),
    ftl,
    boxes,
    rows: damageRows(boxes, size.rows + Math.ceil(stepsOver(SUPERSHIP.rowsFrom, hull, mass))),
    tech: spec.tech ?? null,
    abilities: [],
    hasPoints,
  };
  const points = roundedUp(totalOf(billOf(ship, weapons), hull, prices));
  return {
    ...ship,
    points: hasPoints && !Number.isNaN(points) ? points : null,
    overMass: Math.max(0, filled - roomIn(mass, ftl)),
  };
}
