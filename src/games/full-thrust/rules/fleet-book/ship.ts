import { InputError } from "../../../../core/errors.js";
import { withinLimit } from "../../../../core/limits.js";
import { total } from "../../../../core/lists.js";
import { counted, listed, type Names } from "../../../../core/words.js";

import type { FleetBookDesign, Magazine } from "../ships/fleet-book-hull.js";
import { type Charge, charge, NO_PART_PRICES, type PartName, totalOf } from "../ships/parts.js";
import { groupCharges } from "../ships/prices.js";
import { armamentOf, damageOn, type Ship } from "../ships/ship.js";
import type { ShipSpec } from "../ships/spec.js";
import { showMounts, type Weapon } from "../ships/weapons.js";
import { BUILDING, groupPoints, HULL_SIZES } from "./ship-data.js";
import { aboutTheBow, parseSixArcs } from "./six-arcs.js";
import { arcChoicesOf, chargedArcs, FLEET_BOOK_WEAPONS, lacksMounting, massWith, pointsWith } from "./weapons.js";

/** Halves round up, and nothing that is fitted weighs nothing. */
export const percentOf = (mass: number, percent: number): number =>
  percent === 0 ? 0 : Math.max(1, Math.round((mass * percent) / 100));

export const screenMass = (mass: number): number =>
  Math.max(BUILDING.screen.leastMass, percentOf(mass, BUILDING.screen.percent));

export const usualArcs = (weapon: Weapon): string => aboutTheBow(arcChoicesOf(weapon)[0]);

/** Spare boxes go in the first rows. */
const damageRows = (boxes: number, rows: number): number[] =>
  Array.from({ length: rows }, (_, row) => Math.ceil((boxes - row) / rows) + 0);

function armed(spec: ShipSpec, weapons: Names<Weapon>): Pick<Ship, "mounts" | "fighterGroups"> {
  const { mounts, fighterGroups } = armamentOf(spec, weapons, parseSixArcs);
  const lost = mounts.find(({ magazine }) => magazine !== undefined && !spec.magazine?.[magazine]);
  if (lost)
    throw new InputError(
      `weapons: ${showMounts([lost])} draws on a magazine that is not there, as the ship has ${counted(spec.magazine?.length ?? 0, "magazine")}.`,
    );
  return { mounts: mounts.map((mount) => ({ ...mount, arcs: mount.arcs || usualArcs(mount.weapon) })), fighterGroups };
}

export const magazineMass = ({ salvos, isExtended }: Magazine): number =>
  salvos * (isExtended ? BUILDING.magazine.extendedMass : BUILDING.magazine.mass);

/** A line of the bill, with the mass that it takes up. */
type Part = Charge & { readonly mass: number };

const byMass = (mass: number, rate: number, part?: PartName): Part => ({ part, amount: mass, rate, mass });

const several = (part: PartName, count: number, { mass, points }: { mass: number; points: number }): Part => ({
  ...charge(part, count, mass * points),
  mass: count * mass,
});

type Hull = Omit<Ship, "points" | "overMass">;
type Design = Omit<FleetBookDesign, "cpv">;

/** Everything that the NPV and the CPV charge alike. */
function partsOf(ship: Hull, design: Design, weapons: Names<Weapon>): Part[] {
  const { drive, ftl, screen, shroud, boxPoints } = BUILDING;
  const mass = ship.mass as number;
  const weightless = [
    charge("ship", 1, 0),
    charge("screened_mass", ship.screens * mass, 0),
    ...groupCharges(ship.fighterGroups, weapons, FLEET_BOOK_WEAPONS),
  ];
  return [
    ...weightless.map((it) => ({ ...it, mass: 0 })),
    // The book rounds the hull's points by themselves.
    byMass(ship.boxes, Math.round(ship.boxes * (boxPoints.get(ship.rows.length) as number)) / ship.boxes, "boxes"),
    ...design.armour.map((boxes, layer) => ({
      ...charge("armour", boxes * (layer + 1), BUILDING.armourPoints),
      mass: boxes,
    })),
    byMass(percentOf(mass, drive.percent * ship.thrust), drive.points, "drive"),
    {
      ...byMass(
        percentOf(mass, drive.percent * ship.thrust),
        design.advancedDrive ? drive.advancedPoints - drive.points : 0,
      ),
      mass: 0,
    },
    byMass(ship.ftl ? percentOf(mass, ftl.percent) : 0, ftl.points, "ftl"),
    byMass(ship.screens * screenMass(mass), screen.points, "screens"),
    several("firecons", ship.firecons, BUILDING.firecon),
    several("adaf", ship.adaf, BUILDING.adfc),
    several("pdaf", ship.pdaf, BUILDING.pds),
    byMass(total((design.magazines ?? []).map(magazineMass)), BUILDING.magazine.points),
    byMass((design.shrouds ?? 0) * percentOf(mass, shroud.percent), shroud.points),
    ...ship.mounts.map(({ count, weapon, arcs }): Part => {
      const covered = chargedArcs({ weapon, arcs }, design.beta);
      return { weapon, amount: count, rate: pointsWith(weapon, covered), mass: count * massWith(weapon, covered) };
    }),
  ];
}

/** What the NPV alone charges. */
const npvCharges = ({ mass, fighterGroups }: Hull, { hangars, otherPoints }: Design): Charge[] => [
  charge("mass", mass as number, 1),
  {
    amount: 1,
    rate: hangars * BUILDING.hangar.mass * BUILDING.hangar.points + groupPoints(fighterGroups)[0] + otherPoints,
  },
];

export function billOf(ship: Ship, weapons: Names<Weapon>): Charge[] {
  const design = ship.fleetBook as FleetBookDesign;
  return [...partsOf(ship, design, weapons), ...npvCharges(ship, design)];
}

/** Halves round up, whatever dust the sum has gathered. */
export const rounded = (points: number): number => Math.round(points + 1e-9);

function checked({ mass, thrust, hull, abilities, rows = BUILDING.rows }: ShipSpec): {
  mass: number;
  thrust: number;
  rows: number;
} {
  if (hull === "fighter" || abilities?.length)
    throw new InputError("the Fleet Book has no single fighters. Give their carrier fighter_groups.");
  if (mass === undefined) throw new InputError("mass is missing.");
  if (thrust === undefined) throw new InputError("thrust is missing.");
  if (BUILDING.boxPoints.has(rows)) return { mass, thrust, rows };
  throw new InputError(`rows is ${rows}. Use ${listed([...BUILDING.boxPoints.keys()].map(String), "or")}.`);
}

function unplayedOn({ unplayed = [], fighter_groups: groups }: ShipSpec): string[] {
  // A list of format version 1 names its groups and its empty hangars here too.
  const isCounted = (thing: string): boolean => groups !== undefined && /^\d+ fighter groups?$/.test(thing);
  return unplayed.filter((thing) => !isCounted(thing) && !/^\d+ empty hangars?$/.test(thing));
}

/** What the CPV charges for size. The mass is without hangars and bays. */
export const sizeCpv = (mass: number): number => Math.max(1, Math.round(mass ** 2 / BUILDING.cpvDivisor));

/** Its `points` are the NPV. */
export function buildFleetBookShip(spec: ShipSpec, weapons: Names<Weapon>, prices = NO_PART_PRICES): Ship {
  const { mass, thrust, rows } = checked(spec);
  const { mounts, fighterGroups } = armed(spec, weapons);
  const { civilian = false, has_points: hasPoints = true } = spec;
  const hangars = Math.max(spec.hangars ?? 0, fighterGroups.length);
  const { hangar, massPerCrew } = BUILDING;
  const boxes = withinLimit("boxes", spec.boxes ?? percentOf(mass, BUILDING.boxesPercent.usual));
  const crew = Math.ceil(mass / (civilian ? massPerCrew.civilian : massPerCrew.military));
  const design = {
    armour: spec.armour?.some(Boolean) ? spec.armour : [],
    boxesPerParty: Math.ceil(boxes / crew),
    beta: spec.orientation === "beta",
    unplayed: unplayedOn(spec),
    civilian,
    advancedDrive: spec.advanced_drive ?? false,
    hangars,
    bayMass: spec.bay_mass ?? 0,
    otherMass: spec.other_mass ?? 0,
    otherPoints: spec.other_points ?? 0,
    otherCpv: spec.other_cpv,
    magazines: spec.magazine?.length ? spec.magazine : undefined,
    shrouds: spec.shroud || undefined,
  };
  withinLimit("boxes", total(design.armour));
  const ship = {
    name: spec.name,
    hull: spec.hull ?? HULL_SIZES.filter(({ mostMass }) => mass <= mostMass)[0].hull,
    mass,
    thrust,
    mounts,
    screens: spec.screens ?? 0,
    pdaf: spec.pdaf ?? 0,
    adaf: spec.adaf ?? 0,
    firecons: spec.firecons ?? 1,
    fighterGroups,
    ...damageOn(spec, boxes),
    ftl: spec.ftl ?? true,
    boxes,
    rows: damageRows(boxes, rows),
    tech: null,
    abilities: [],
    hasPoints,
  };

  const parts = partsOf(ship, design, weapons);
  const hangarMass = design.hangars * hangar.mass;
  const idleMass = hangarMass + design.bayMass;
  const isPriced = hasPoints && (spec.anyMounting || !ship.mounts.some(lacksMounting));
  const priced = (more: number): number | null => {
    const points = rounded(more + totalOf(parts, ship.hull, prices));
    if (points < 0) throw new InputError(`its points come to ${points}. Raise other_points or other_cpv.`);
    return isPriced && !Number.isNaN(points) ? points : null;
  };
  const { otherMass, otherPoints, otherCpv = otherPoints } = design;
  const [, groupsCpv] = groupPoints(fighterGroups);
  const cpv = priced(sizeCpv(mass - idleMass) + hangarMass * hangar.cpvPoints + groupsCpv + otherCpv);
  return {
    ...ship,
    points: priced(totalOf(npvCharges(ship, design), ship.hull, prices)),
    overMass: Math.max(0, Number((total(parts.map((it) => it.mass)) + otherMass + idleMass - mass).toFixed(6))),
    fleetBook: { ...design, cpv },
  };
}
