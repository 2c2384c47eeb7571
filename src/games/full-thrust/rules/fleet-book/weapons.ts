import { repeated } from "../../../../core/lists.js";
import { ARCS, type Gun, type Weapon } from "../ships/weapons.js";
import { SIX_ARCS } from "./six-arcs.js";

/** What the book charges for a weapon. */
interface Mounting {
  /** For one arc up to six. */
  readonly masses: readonly number[];
  readonly pointsPerMass: number;
  /** The numbers of arcs that a new design may give it. The first is the usual one. */
  readonly arcs: readonly number[];
  /** The Kra'Vak's weapons, which no human ship may carry. */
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
  },
  { masses, pointsPerMass: 3, arcs },
];

const UNSCREENED = { screened: false, torpedo: false };
const AIMED = { ...UNSCREENED, bands: bandsOf(5, 6), dice: repeated(5, 1), toHit: [2, 3, 4, 5, 6] };
const ONE_SHOT = { ...UNSCREENED, shots: 1 };
const ONE_MASS = byArcs(() => 1);

const kgun = (size: number, masses: readonly number[], arcs: readonly number[]): Listing => [
  // A 6 never doubles the damage.
  { ...AIMED, name: `kgun${size}`, minor: size, major: size, doublesOn: Math.min(size, 5), effect: "piercing" },
  { masses, pointsPerMass: 4, arcs, isAlien: true },
];

const LISTINGS: readonly Listing[] = [
  beam(1, ONE_MASS, [6]),
  // Two arcs are a broadside mounting, which is lighter but cannot fire ahead.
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
    { masses: byArcs((arcs) => 3 + arcs), pointsPerMass: 3, arcs: [1, 3] },
  ],
  [
    { ...ONE_SHOT, name: "submunition", bands: bandsOf(3, 6), dice: [3, 2, 1], effect: "beam" },
    { masses: ONE_MASS, pointsPerMass: 3, arcs: [3] },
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
    { masses: ONE_MASS, pointsPerMass: 4, arcs: [1], isAlien: true },
  ],
  [
    { ...ONE_SHOT, name: "scattergun", bands: [6], dice: [1], effect: "normal", selfAimed: true },
    { masses: ONE_MASS, pointsPerMass: 5, arcs: [6], isAlien: true },
  ],
];

const MOUNTINGS = new Map(LISTINGS.map(([{ name }, mounting]) => [name, mounting]));

/** A weapon's `mass` and `points` are for its usual arcs. */
export const FLEET_BOOK_WEAPONS: readonly Weapon[] = LISTINGS.map(([gun, { masses, pointsPerMass, arcs }]) => {
  const mass = masses[arcs[0] - 1];
  return { ...gun, mass, points: repeated(ARCS.length, mass * pointsPerMass), checkDice: 0, tech: "low" };
});

export const shippedWeapon = (name: string): Weapon | undefined => FLEET_BOOK_WEAPONS.find((it) => it.name === name);

export const isAlien = ({ name }: Weapon): boolean => MOUNTINGS.get(name)?.isAlien === true;

/** The numbers of arcs that a design may give a weapon, the usual one first. */
export const arcChoicesOf = ({ name, torpedo }: Weapon): readonly number[] =>
  MOUNTINGS.get(name)?.arcs ?? (torpedo ? [1] : [3, 1]);

/** How much more a weapon takes with so many arcs than with its usual ones. */
function shareFor({ name }: Weapon, arcs: number): number {
  const mounting = MOUNTINGS.get(name);
  return mounting ? mounting.masses[arcs - 1] / mounting.masses[mounting.arcs[0] - 1] : 1;
}

export const massWith = (weapon: Weapon, arcs: number): number =>
  Number((weapon.mass * shareFor(weapon, arcs)).toFixed(9));

/** Of a weapon's three prices, the first is for one arc, the second for two or three, and the last for more. */
export const pointsWith = (weapon: Weapon, arcs: number): number =>
  (weapon.points?.[Math.min(arcs >> 1, ARCS.length - 1)] ?? Number.NaN) * shareFor(weapon, arcs);

const USUAL_POINTS_PER_MASS = 3;

/** What repairs go by. It ignores any price that was set, since prices never change how a ship fights. */
export const bookPointsWith = (weapon: Weapon, arcs: number): number =>
  massWith(weapon, arcs) * (MOUNTINGS.get(weapon.name)?.pointsPerMass ?? USUAL_POINTS_PER_MASS);
