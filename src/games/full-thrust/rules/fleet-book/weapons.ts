import { repeated } from "../../../../core/lists.js";
import { D6 } from "../ruleset.js";
import { type FighterGroup, GROUP_TYPES, STANDARD_GROUP } from "../ships/fighter-group.js";
import { EXTENDED_RANGE } from "../ships/fleet-book-hull.js";
import { ARCS, type Gun, groupWeapon, type Mount, type Weapon } from "../ships/weapons.js";
import { BUILDING, groupPoints } from "./ship-data.js";
import { arcsIn, SIX_ARCS, spanOf } from "./six-arcs.js";

/** What the book charges for a weapon. */
interface Mounting {
  /** For one arc up to six. */
  readonly masses: readonly number[];
  readonly pointsPerMass: number;
  /** The numbers of arcs that a new design may give it. The first is the usual one. */
  readonly arcs: readonly number[];
  /** The most that it can have, if not all six. */
  readonly mostArcs?: number;
  /** The weapons of the Kra'Vak and the Phalons, which no human ship may carry. */
  readonly isAlien?: boolean;
}

type Listing = readonly [Omit<Gun, "checkDice">, Mounting];

export const byArcs = (massOf: (arcs: number) => number): number[] => SIX_ARCS.map((_, at) => massOf(at + 1));

const bandsOf = (count: number, inches: number): number[] =>
  Array.from({ length: count }, (_, at) => inches * (at + 1));

const beam = (size: number, masses: readonly number[], arcs: readonly number[]): Listing => [
  {
    name: `beam${size}`,
    bands: bandsOf(size, 12),
    dice: Array.from({ length: size }, (_, band) => size - band),
    screened: true,
    torpedo: false,
    effect: "beam",
    ...(size === 1 && { defence: "beam" }),
  },
  { masses, pointsPerMass: 3, arcs },
];

const UNSCREENED = { screened: false, torpedo: false };
const AIMED = { ...UNSCREENED, bands: bandsOf(5, 6), dice: repeated(5, 1), toHit: [2, 3, 4, 5, 6] };
const ONE_SHOT = { ...UNSCREENED, shots: 1 };
const ONE_MASS = byArcs(() => 1);

const kgun = (size: number, masses: readonly number[], arcs: readonly number[]): Listing => [
  // A 6 never doubles the damage.
  {
    ...AIMED,
    name: `kgun${size}`,
    minor: size,
    major: size,
    doublesOn: Math.min(size, 5),
    effect: "piercing",
    ...(size === 1 && { defence: "kgun" }),
  },
  { masses, pointsPerMass: 4, arcs, mostArcs: Math.max(...arcs), isAlien: true },
];

const MISSILE_REACH = 24;
const PIPS = [1, 2, 3, 4, 5, 6];
const MISSILE = { ...UNSCREENED, bands: [MISSILE_REACH], effect: "warhead" } as const;
const SALVO = { ...MISSILE, ordnance: "salvo", dice: [6], faces: [PIPS, null, null, null] } as const;
const HEAVY = { ...MISSILE, ordnance: "heavy", dice: [1], toHit: [1], major: repeated(3, D6) } as const;

const missile = (gun: Listing[0], mass: number): Listing => [
  gun,
  { masses: byArcs(() => mass), pointsPerMass: 3, arcs: [3], mostArcs: 3 },
];

/** With its extended-range sort, which is one heavier. */
const racks = (name: string, gun: Omit<Listing[0], "name">, mass: number): Listing[] => [
  missile({ ...gun, name, shots: 1 }, mass),
  missile({ ...gun, name: `${name}-er`, shots: 1, bands: [MISSILE_REACH * EXTENDED_RANGE] }, mass + 1),
];

const pulser = (name: string, dice: number, reach: number): Listing => [
  { name, bands: [reach], dice: [dice], screened: true, torpedo: false, effect: "beam", defence: "pds" },
  { masses: [2, 3, 3, 4, 4, 4], pointsPerMass: 5, arcs: [3, 1, 6], isAlien: true },
];

/** Screens 1 cancel each 6, and screens 2 each 5 too. */
const BOLT_FACES = [...[6, 5, 4].map((most) => PIPS.map((face) => (face > most ? 0 : face))), null];

const bolt = (size: number): Listing => [
  {
    name: `plasma-bolt${size}`,
    ordnance: "bolt",
    bands: [30],
    dice: [size],
    faces: BOLT_FACES,
    screened: true,
    torpedo: false,
    effect: "normal",
  },
  {
    masses: byArcs((arcs) => size * (2 + Math.min(arcs, 3))),
    pointsPerMass: 3,
    arcs: [3, 1],
    mostArcs: 3,
    isAlien: true,
  },
];

const LISTINGS: readonly Listing[] = [
  beam(1, ONE_MASS, [6]),
  // The mass for two arcs is a broadside's.
  beam(2, [2, 1, 2, 3, 3, 3], [3, 6]),
  beam(
    3,
    byArcs((arcs) => 3 + arcs),
    [3, 1],
  ),
  beam(
    4,
    byArcs((arcs) => 6 + 2 * arcs),
    [3, 1],
  ),
  [
    { ...AIMED, name: "PT", torpedo: true, effect: "warhead" },
    { masses: byArcs((arcs) => 3 + arcs), pointsPerMass: 3, arcs: [1, 3], mostArcs: 3 },
  ],
  [
    { ...ONE_SHOT, name: "submunition", bands: bandsOf(3, 6), dice: [3, 2, 1], effect: "beam" },
    // ftLibShip gives it three arcs.
    { masses: ONE_MASS, pointsPerMass: 3, arcs: [1], mostArcs: 3 },
  ],
  kgun(
    1,
    byArcs(() => 2),
    [6],
  ),
  kgun(
    2,
    byArcs((arcs) => 2 + arcs),
    [1, 2],
  ),
  ...[3, 4, 5, 6].map((size) =>
    kgun(
      size,
      byArcs(() => 3 * size - 4),
      [1],
    ),
  ),
  [
    { ...ONE_SHOT, name: "mkp", bands: [12], dice: [1], minor: 4, major: 8, effect: "piercing" },
    { masses: ONE_MASS, pointsPerMass: 4, arcs: [1], mostArcs: 1, isAlien: true },
  ],
  [
    {
      ...ONE_SHOT,
      name: "scattergun",
      bands: [6],
      dice: [1],
      effect: "normal",
      selfAimed: true,
      defence: "scattergun",
    },
    { masses: ONE_MASS, pointsPerMass: 5, arcs: [6], isAlien: true },
  ],
  ...racks("missile-salvo", SALVO, 4),
  missile({ ...SALVO, name: "missile-launcher", isLauncher: true }, 3),
  ...racks("heavy-missile", HEAVY, 2),
  pulser("pulser", 2, 24),
  pulser("pulser-long", 1, 36),
  pulser("pulser-close", 6, 12),
  ...PIPS.map(bolt),
];

const GROUP_REACH = 30;

function group(name: string, sort: Partial<FighterGroup>): Weapon {
  const [it, { hangar }] = [{ ...STANDARD_GROUP, ...sort }, BUILDING];
  const points = hangar.mass * hangar.points + groupPoints([it])[0];
  return {
    ...groupWeapon(name, it, GROUP_REACH, hangar.mass, points),
    effect: it.type === "torpedo" ? "warhead" : "beam",
  };
}

const GROUPS = [
  group("fighter-group", {}),
  group("heavy-fighter-group", { mods: ["heavy"] }),
  ...GROUP_TYPES.slice(1).map((type) => group(`${type}-group`, { type })),
];

const MOUNTINGS = new Map(LISTINGS.map(([{ name }, mounting]) => [name, mounting]));

/** A weapon's `mass` and `points` are for its usual arcs. */
const MOUNTED = LISTINGS.map(([gun, { masses, pointsPerMass, arcs }]): Weapon => {
  const mass = masses[arcs[0] - 1];
  return { ...gun, mass, points: repeated(ARCS.length, mass * pointsPerMass), checkDice: 0, tech: "low" };
});

export const FLEET_BOOK_WEAPONS: readonly Weapon[] = [...MOUNTED, ...GROUPS];

export const shippedWeapon = (name: string): Weapon | undefined => FLEET_BOOK_WEAPONS.find((it) => it.name === name);

export const isAlien = ({ name }: Weapon): boolean => MOUNTINGS.get(name)?.isAlien === true;

/** The numbers of arcs that a design may give a weapon, the usual one first. */
export const arcChoicesOf = ({ name, torpedo }: Weapon): readonly number[] =>
  MOUNTINGS.get(name)?.arcs ?? (torpedo ? [1] : [3, 1]);

/** Only these have a class 2 beam's lighter mounting, and a beta ship's arcs make none. */
const BROADSIDES = ["AP/FP", "FS/AS"];

/** The arcs of the narrowest mounting that covers a mount's own, which is what it is charged for. */
export function chargedArcs({ weapon: { name }, arcs }: Omit<Mount, "count">, isBeta: boolean): number {
  if (!MOUNTINGS.has(name)) return arcsIn(arcs).length;
  const span = spanOf(arcs);
  return name === "beam2" && span === 2 && (isBeta || !BROADSIDES.includes(arcs)) ? 3 : span;
}

/** Of a weapon's three prices, the first is for one arc, the second for two or three, and the last for more. */
const priceFor = ({ points }: Weapon, arcs: number): number | undefined =>
  points?.[Math.min(arcs >> 1, ARCS.length - 1)];

/** Whether it is wider than any mounting in the book, and its weapon has been given no price for that. */
export function lacksMounting({ weapon, arcs }: Omit<Mount, "count">): boolean {
  const [span, most] = [spanOf(arcs), MOUNTINGS.get(weapon.name)?.mostArcs ?? SIX_ARCS.length];
  return span > most && priceFor(weapon, span) === priceFor(weapon, most);
}

/** How much more a weapon takes with so many arcs than with its usual ones. */
function shareFor({ name }: Weapon, arcs: number): number {
  const mounting = MOUNTINGS.get(name);
  return mounting ? mounting.masses[arcs - 1] / mounting.masses[mounting.arcs[0] - 1] : 1;
}

export const massWith = (weapon: Weapon, arcs: number): number =>
  Number((weapon.mass * shareFor(weapon, arcs)).toFixed(9));

export const pointsWith = (weapon: Weapon, arcs: number): number =>
  (priceFor(weapon, arcs) ?? Number.NaN) * shareFor(weapon, arcs);

const USUAL_POINTS_PER_MASS = 3;

/** What repairs go by. It ignores any price that was set, since prices never change how a ship fights. */
export const bookPointsWith = (weapon: Weapon, arcs: number): number =>
  massWith(weapon, arcs) * (MOUNTINGS.get(weapon.name)?.pointsPerMass ?? USUAL_POINTS_PER_MASS);
