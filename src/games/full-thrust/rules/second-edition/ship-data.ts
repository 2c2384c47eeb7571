import type { ShipHull } from "../ruleset.js";
import { STANDARD_GROUP } from "../ships/fighter-group.js";
import type { ShipSpec } from "../ships/spec.js";

interface HullClass {
  readonly hull: ShipHull;
  readonly mostMass: number;
  readonly rows: number;
  readonly firecons: number;
  /** Points for each unit of mass × thrust. */
  readonly drive: number;
}

export const HULL_CLASSES: readonly HullClass[] = [
  { hull: "escort", mostMass: 18, rows: 2, firecons: 1, drive: 0.25 },
  { hull: "cruiser", mostMass: 36, rows: 3, firecons: 2, drive: 0.5 },
  { hull: "capital", mostMass: 100, rows: 4, firecons: 3, drive: 1 },
  { hull: "supership", mostMass: Number.POSITIVE_INFINITY, rows: 5, firecons: 3, drive: 2 },
];

/** A supership gains a row for each step or part over `rowsFrom`, and a fire control for each full step. */
export const SUPERSHIP = { step: 50, rowsFrom: 150, fireconsFrom: 100 };

export const CONSTRUCTION = {
  massPerBox: 2,
  hullPoints: 2,
  ftlPoints: 1,
  systemsShare: 0.5,
  systemsShareWithoutFtl: 0.75,
};

export const SYSTEMS = {
  screens: { mass: 3, points: 25 },
  pdaf: { mass: 1, points: 3 },
  adaf: { mass: 3, points: 10 },
  extraFirecons: { mass: 3, points: 10 },
  fighterGroups: { mass: 6, points: 20 },
};

export const STANDARD_SHIPS: readonly ShipSpec[] = [
  { name: "courier", mass: 2, thrust: 8, weapons: "C" },
  { name: "scout", mass: 4, thrust: 8, weapons: "C", pdaf: 1 },
  { name: "corvette", mass: 6, thrust: 8, weapons: "2C", pdaf: 1 },
  { name: "frigate", mass: 10, thrust: 6, weapons: "B+C", pdaf: 2 },
  { name: "destroyer", mass: 14, thrust: 6, weapons: "2B+C", pdaf: 2 },
  { name: "light-cruiser", mass: 22, thrust: 6, weapons: "3B", screens: 1, pdaf: 2 },
  { name: "escort-cruiser", mass: 26, thrust: 4, weapons: "3B", screens: 1, pdaf: 1, adaf: 1 },
  { name: "heavy-cruiser", mass: 32, thrust: 4, weapons: "A+3B", screens: 1, pdaf: 1, adaf: 1 },
  { name: "battlecruiser", mass: 40, thrust: 4, weapons: "A+A:FP+A:FS+B", screens: 2, pdaf: 3 },
  { name: "battleship", mass: 48, thrust: 4, weapons: "2A:FP+2A:FS+B", screens: 2, pdaf: 4 },
  {
    name: "battledreadnought",
    mass: 60,
    thrust: 2,
    weapons: "2A:FP+2A:FS+B",
    screens: 2,
    pdaf: 4,
    fighter_groups: [STANDARD_GROUP],
  },
  {
    name: "superdreadnought",
    mass: 80,
    thrust: 2,
    weapons: "A+2A:FP+2A:FS",
    screens: 3,
    pdaf: 4,
    fighter_groups: [STANDARD_GROUP, STANDARD_GROUP],
  },
];

/** Of our own design, for convoys. It has a merchant's thin hull. */
export const FREIGHTER: ShipSpec = {
  name: "freighter",
  mass: 32,
  thrust: 2,
  boxes: 8,
  weapons: "C",
  firecons: 1,
  pdaf: 1,
};

/** A design is measured by default against a fleet of each of these. */
export const YARDSTICKS: readonly string[] = ["corvette", "destroyer", "heavy-cruiser", "superdreadnought"];
