import { InputError } from "../../../../core/errors.js";
import { withinLimit } from "../../../../core/limits.js";
import { total } from "../../../../core/lists.js";
import type { Names } from "../../../../core/words.js";
import { MOST_SCREENS } from "../ruleset.js";
import { nameOfGroup } from "../ships/fighter-group.js";
import { surchargeOn } from "../ships/prices.js";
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

export function buildShip(spec: ShipSpec, weapons: Names<Weapon>): Ship {
  const { name, mass, thrust, screens = 0, pdaf = 0, adaf = 0, ftl = true } = spec;
  if (mass === undefined) throw new InputError("mass is missing. Give it one, or write hull: fighter for a fighter.");
  if (thrust === undefined) throw new InputError("thrust is missing.");
  if (screens > MOST_SCREENS)
    throw new InputError(`screens is ${screens}, and a 2nd-edition ship has ${MOST_SCREENS} at most.`);
  if (spec.abilities?.length) throw new InputError("only fighters have abilities. Add hull: fighter, or remove them.");

  const [{ hull, ...size }] = HULL_CLASSES.filter((it) => (spec.hull ? it.hull === spec.hull : mass <= it.mostMass));
  const steps = (from: number): number => (hull === "supership" ? Math.max(0, mass - from) / SUPERSHIP.step : 0);
  const freeFirecons = size.firecons + Math.floor(steps(SUPERSHIP.fireconsFrom));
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
  const systems = (cost: "mass" | "points"): number =>
    total(Object.entries(fitted).map(([system, count]) => count * SYSTEMS[system as keyof typeof fitted][cost]));
  const armament = total(
    mounts.map((it) => it.count * (it.weapon.points?.[arcsOf(it, hull).length - 1] ?? Number.NaN)),
  );
  const frame = mass * (CONSTRUCTION.hullPoints + (ftl ? CONSTRUCTION.ftlPoints : 0) + thrust * size.drive);
  const points = Math.ceil(frame + armament + systems("points") + surchargeOn(fighterGroups, weapons, WEAPONS) - 1e-9);
  const { has_points: hasPoints = true } = spec;
  const filled = systems("mass") + total(mounts.map(({ count, weapon }) => count * weapon.mass));

  return {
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
    rows: damageRows(boxes, size.rows + Math.ceil(steps(SUPERSHIP.rowsFrom))),
    tech: spec.tech ?? null,
    abilities: [],
    hasPoints,
    points: hasPoints && !Number.isNaN(points) ? points : null,
    overMass: Math.max(0, filled - roomIn(mass, ftl)),
  };
}
