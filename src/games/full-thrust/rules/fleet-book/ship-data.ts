import { repeated, total } from "../../../../core/lists.js";
import type { ShipHull } from "../ruleset.js";
import { type FighterGroup, STANDARD_GROUP } from "../ships/fighter-group.js";
import type { ShipSpec } from "../ships/spec.js";

/** The Fleet Book's construction table. A `percent` is of the ship's mass, and `points` are for each unit of mass. */
export const BUILDING = {
  /** By the number of damage rows. */
  boxPoints: new Map([
    [3, 3],
    [4, 2],
    [5, 1.5],
    [6, 1],
  ]),
  rows: 4,
  boxesPercent: { usual: 30, least: 10 },
  /** For a box of the innermost layer. The second costs twice as much, and so on. */
  armourPoints: 2,
  drive: { percent: 5, points: 2, advancedPoints: 3 },
  ftl: { percent: 10, points: 2, advancedPoints: 3 },
  screen: { percent: 5, leastMass: 3, points: 3 },
  firecon: { mass: 1, points: 4 },
  adfc: { mass: 2, points: 4 },
  pds: { mass: 1, points: 3 },
  hangar: { mass: 9, points: 3, cpvPoints: 1 },
  /** For each salvo. */
  magazine: { mass: 2, extendedMass: 3, points: 3 },
  shroud: { percent: 5, points: 3 },
  /** The CPV charges the square of the fighting mass over this. */
  cpvDivisor: 100,
  massPerCrew: { military: 20, civilian: 50 },
};

type GroupPoints = readonly [npv: number, cpv: number];

/** What each type of group costs without its hangar, and what each mod adds, by ftLibShip's figures. */
export const GROUP_POINTS: Readonly<Record<FighterGroup["type"] | FighterGroup["mods"][number], GroupPoints>> = {
  standard: [18, 48],
  interceptor: [18, 48],
  attack: [24, 54],
  torpedo: [36, 66],
  heavy: [18, 18],
  fast: [6, 6],
  "long-range": [6, 18],
};

export function groupPoints(groups: readonly FighterGroup[]): GroupPoints {
  const parts = groups.flatMap(({ type, mods }) => [type, ...mods]).map((word) => GROUP_POINTS[word]);
  return [total(parts.map(([npv]) => npv)), total(parts.map(([, cpv]) => cpv))];
}

/** The book has no hull classes. These are ours, for a salvo formula to read. */
export const HULL_SIZES: readonly { readonly hull: ShipHull; readonly mostMass: number }[] = [
  { hull: "escort", mostMass: 40 },
  { hull: "cruiser", mostMass: 90 },
  { hull: "capital", mostMass: Number.POSITIVE_INFINITY },
];

const warship = (name: string, mass: number, firecons: number, weapons: string): ShipSpec => ({
  name: `fb-${name}`,
  edition: "fleet-book",
  mass,
  thrust: 4,
  armour: [mass / 10],
  firecons,
  weapons,
});

/**
 * Designs of our own, which differ in little but size. Each gives 30% of its mass to hull, 30% to drives, 10% to armour
 * and 30% to fire controls and short beams.
 */
export const FLEET_BOOK_SHIPS: readonly ShipSpec[] = [
  warship("frigate", 20, 1, "2 beam2 + beam1"),
  warship("destroyer", 30, 1, "3 beam2 + 2 beam1"),
  warship("light-cruiser", 50, 2, "5 beam2 + 3 beam1"),
  warship("heavy-cruiser", 80, 2, "9 beam2 + 4 beam1"),
  warship("battleship", 120, 3, "13 beam2 + 7 beam1"),
  warship("dreadnought", 160, 4, "18 beam2 + 8 beam1"),
  warship("superdreadnought", 200, 5, "22 beam2 + 11 beam1"),
];

/** More of our own, with the same shares of hull and drives, for battles with ordnance and for convoys. */
export const SPECIAL_SHIPS: readonly ShipSpec[] = [
  { ...warship("escort-cruiser", 50, 1, "3 beam2 + 3 beam1"), armour: [2], pdaf: 6, adaf: 1 },
  {
    ...warship("missile-cruiser", 80, 2, "2 missile-launcher + 2 beam2 + beam1"),
    armour: [2],
    pdaf: 3,
    magazine: [{ salvos: 6, isExtended: false }],
  },
  {
    ...warship("carrier", 140, 1, "2 beam2 + 2 beam1"),
    armour: [9],
    pdaf: 4,
    fighter_groups: repeated(4, STANDARD_GROUP),
  },
  { ...warship("freighter", 80, 1, "beam1"), thrust: 2, armour: [], boxes: 8, pdaf: 1, bay_mass: 53, civilian: true },
];

/** A design is measured by default against a fleet of each of these. */
export const FLEET_BOOK_YARDSTICKS: readonly string[] = ["fb-destroyer", "fb-heavy-cruiser", "fb-dreadnought"];
