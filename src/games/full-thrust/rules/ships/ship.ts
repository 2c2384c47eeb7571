import { InputError, whileReading } from "../../../../core/errors.js";
import { withinLimit } from "../../../../core/limits.js";
import { total } from "../../../../core/lists.js";
import { isNone } from "../../../../core/values.js";
import { type Names, wordKey } from "../../../../core/words.js";
import { type Hull, MOST_SCREENS } from "../ruleset.js";
import type { Fault } from "./faults.js";
import type { FleetBookDesign } from "./fleet-book-hull.js";
import type { ChosenKit } from "./kit.js";
import { CONSTRUCTION, HULL_CLASSES, SUPERSHIP, SYSTEMS } from "./ship-data.js";
import { arcsIn } from "./six-arcs.js";
import type { Ability, ShipSpec } from "./spec.js";
import { ARCS, type Mount, parseMounts, type Tech, type Weapon } from "./weapons.js";

export interface Ship {
  readonly name: string;
  readonly hull: Hull;
  readonly mass: number | null;
  readonly thrust: number;
  readonly mounts: readonly Mount[];
  readonly screens: number;
  readonly pdaf: number;
  readonly adaf: number;
  readonly firecons: number;
  readonly fighterGroups: number;
  readonly ftl: boolean;
  readonly boxes: number;
  /** The boxes in each damage row. */
  readonly rows: readonly number[];
  readonly tech: Tech | null;
  readonly abilities: readonly Ability[];
  /** False for a ship of a game without points, such as Vectored Thrust. */
  readonly hasPoints: boolean;
  /** Before any multiplier. Without a `cost`, null when it lacks `hasPoints` or carries a weapon that has no price. */
  readonly points: number | null;
  /** The price that was set for it, in place of the formula's. */
  readonly cost?: number;
  /** The name of the ship of which it is a variant. */
  readonly parent?: string;
  /** Its own crew, race and dice, which win over its side's. */
  readonly own?: ChosenKit;
  readonly faults?: readonly Fault[];
  /** How far its systems exceed the mass that they may fill. */
  readonly overMass: number;
  /** Set for a Fleet Book ship. Its `pdaf` are then PDS, its `adaf` ADFC, and its `screens` generators. */
  readonly fleetBook?: FleetBookDesign;
}

export const arcsOf = (mount: Mount, hull: Hull): string =>
  mount.arcs || (hull === "fighter" || mount.weapon.torpedo ? "F" : ARCS);

export const firesAhead = (mount: Mount, { hull, fleetBook }: Ship): boolean =>
  (fleetBook ? arcsIn(mount.arcs) : [...arcsOf(mount, hull)]).includes("F");

export function mountsOf(
  { weapons = "" }: ShipSpec,
  known: Names<Weapon>,
  arcsFrom?: (text: string) => string,
): Mount[] {
  const mounts = isNone(weapons) ? [] : whileReading("weapons", undefined, () => parseMounts(weapons, known, arcsFrom));
  const mostDice = ({ dice }: Weapon): number =>
    Math.max(...dice.map((it) => (typeof it === "number" ? it : it.length)));
  withinLimit("dice", total(mounts.map(({ count, weapon }) => count * mostDice(weapon))));
  return mounts;
}

/** Spare boxes go in the last rows. */
const damageRows = (boxes: number, rows: number): number[] =>
  Array.from({ length: rows }, (_, row) => Math.floor((boxes + row) / rows));

export function buildShip(spec: ShipSpec, weapons: Names<Weapon>): Ship {
  const { name, mass, thrust, screens = 0, pdaf = 0, adaf = 0, fighter_groups: fighterGroups = 0, ftl = true } = spec;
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
  const mounts = mountsOf(spec, weapons);

  const fitted = { screens, pdaf, adaf, fighterGroups, extraFirecons: Math.max(0, firecons - freeFirecons) };
  const systems = (cost: "mass" | "points"): number =>
    total(Object.entries(fitted).map(([system, count]) => count * SYSTEMS[system as keyof typeof fitted][cost]));
  const armament = total(
    mounts.map((it) => it.count * (it.weapon.points?.[arcsOf(it, hull).length - 1] ?? Number.NaN)),
  );
  const frame = mass * (CONSTRUCTION.hullPoints + (ftl ? CONSTRUCTION.ftlPoints : 0) + thrust * size.drive);
  const points = Math.ceil(frame + armament + systems("points") - 1e-9);
  // Files of format version 1 could say that a ship has no points only by this start to its name.
  const hasPoints = spec.has_points ?? !wordKey(name).startsWith("vt-");
  const room = mass * (ftl ? CONSTRUCTION.systemsShare : CONSTRUCTION.systemsShareWithoutFtl);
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
    ftl,
    boxes,
    rows: damageRows(boxes, size.rows + Math.ceil(steps(SUPERSHIP.rowsFrom))),
    tech: spec.tech ?? null,
    abilities: [],
    hasPoints,
    points: hasPoints && !Number.isNaN(points) ? points : null,
    overMass: Math.max(0, filled - room),
  };
}
