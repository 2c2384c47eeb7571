// The systems of an ftLibShip file, one at a time, as the keys of a ship of ours.
import { InputError } from "../../../core/errors.js";
import { parseAmount } from "../../../core/values.js";
import { wordKey } from "../../../core/words.js";
import { count, YES_NO } from "../../../input/fields.js";
import type { LooseRecord } from "../../../input/loose.js";
import { oneOf, scalar, sentence } from "../../../input/shape.js";
import { aboutTheBow, clockwiseFrom, SIX_ARCS } from "./arcs.js";
import { percentOf } from "./ship.js";
import { BUILDING } from "./ship-data.js";
import { byArcs, FLEET_BOOK_WEAPONS } from "./weapons.js";

const MOST = 100;
const CAPACITY = scalar((text) => parseAmount(text, 0, 100_000));

/** What is paid for but not played. `points` are for each unit of mass. */
const UNPLAYED = {
  launcher: { mass: 3, points: 3 },
  rack: { mass: 4, points: 3 },
  magazine: { massPerSalvo: 2, points: 3 },
  pulser: { masses: [2, 3, 3, 4, 4, 4], points: 5 },
  pbl: { massesPerClass: byArcs((arcs) => 2 + arcs), points: 3 },
  shroud: { percent: 5, points: 3 },
};

const BAY_MASS = { cargo: 1, passenger: 1 / 4, troop: 1 / 3, boat: 1.5 };

const COUNTED = [
  "screens",
  "pdaf",
  "adaf",
  "firecons",
  "fighter_groups",
  "hangars",
  "bay_mass",
  "other_mass",
  "other_points",
] as const;

/** A ship as its systems are read. */
export class Refit {
  readonly counts = Object.fromEntries(COUNTED.map((key) => [key, 0])) as Record<(typeof COUNTED)[number], number>;
  readonly weapons: string[] = [];
  /** One entry for each thing. */
  readonly unplayed: string[] = [];
  drive: { thrust: number; advanced_drive: boolean } | undefined;
  ftl = false;
  isPriced = true;

  constructor(readonly mass: number) {}

  /** For something that we can price but do not play. */
  carry(name: string, mass: number, pointsPerMass: number): void {
    this.unplayed.push(name);
    this.counts.other_mass += mass;
    this.counts.other_points += mass * pointsPerMass;
  }

  /** For something that we can neither play nor price. */
  stow(name: string): void {
    this.unplayed.push(name);
    this.isPriced = false;
  }
}

type Fitter = (ship: Refit, system: LooseRecord) => void;

const ARC = oneOf(SIX_ARCS);
const arcCount = (system: LooseRecord): number | undefined => system.maybe("numArcs", count(1, SIX_ARCS.length));

/** Empty for the weapon's usual ones. */
function arcsOf(system: LooseRecord): string {
  const [one, left, covered] = [system.maybe("arc", ARC), system.maybe("leftArc", ARC), arcCount(system)];
  if (one) return one;
  if (left && !covered) throw new InputError(`${system.subject}: numArcs is missing.`, system.place);
  if (!covered) return "";
  return left ? clockwiseFrom(left, covered) : aboutTheBow(covered);
}

const weapon =
  (name: string): Fitter =>
  (ship, system) => {
    const arcs = arcsOf(system);
    ship.weapons.push(arcs ? `${name}:${arcs}` : name);
  };

const classed =
  (name: string): Fitter =>
  (ship, system) => {
    const size = system.get("class", count(1, MOST));
    if (FLEET_BOOK_WEAPONS.some((it) => it.name === `${name}${size}`)) return weapon(`${name}${size}`)(ship, system);
    arcsOf(system);
    ship.stow(`class ${size} ${name}`);
  };

const oneMore =
  (key: keyof Refit["counts"]): Fitter =>
  (ship) => {
    ship.counts[key]++;
  };

const FITTERS: Readonly<Record<string, Fitter>> = {
  drive(ship, system) {
    if (ship.drive)
      throw new InputError(`${system.subject}: a ship has one drive, and this is a second.`, system.place);
    ship.drive = {
      thrust: system.get("thrust", count(0, MOST)),
      advanced_drive: system.maybe("advanced", YES_NO) ?? false,
    };
  },
  ftl(ship, system) {
    if (ship.ftl) ship.stow("second FTL drive");
    ship.ftl = true;
    const { percent, points, advancedPoints } = BUILDING.ftl;
    if (system.maybe("advanced", YES_NO))
      ship.counts.other_points += percentOf(ship.mass, percent) * (advancedPoints - points);
  },
  screen(ship, system) {
    ship.counts.screens += system.maybe("level", count(0, MOST)) ?? 1;
  },
  fireControl: oneMore("firecons"),
  adfc: oneMore("adaf"),
  pds: oneMore("pdaf"),
  hangar: oneMore("hangars"),
  bay(ship, system) {
    const usual = BAY_MASS[system.get("type", oneOf(Object.keys(BAY_MASS) as (keyof typeof BAY_MASS)[]))];
    const mass = system.get("capacity", CAPACITY) * (system.maybe("ratio", CAPACITY) ?? usual);
    ship.counts.bay_mass += Math.ceil(mass - 1e-9);
  },
  beam: classed("beam"),
  kgun: classed("kgun"),
  torpedoPulse: weapon("PT"),
  submunition: weapon("submunition"),
  mkp: weapon("mkp"),
  scatterGun: weapon("scattergun"),
  fighters(ship, system) {
    const type = system.maybe("type", sentence) ?? "standard";
    if (wordKey(type) === "standard") ship.counts.fighter_groups++;
    else ship.stow(`${type} fighter group`);
  },
  salvoLauncher(ship, system) {
    arcsOf(system);
    ship.carry("salvo missile launcher", UNPLAYED.launcher.mass, UNPLAYED.launcher.points);
  },
  salvo(ship, system) {
    arcsOf(system);
    ship.carry("salvo missile rack", UNPLAYED.rack.mass, UNPLAYED.rack.points);
  },
  magazine(ship, system) {
    const { massPerSalvo, points } = UNPLAYED.magazine;
    ship.carry("missile magazine", massPerSalvo * system.get("capacity", CAPACITY), points);
  },
  pulser(ship, system) {
    arcsOf(system);
    ship.carry("pulser", UNPLAYED.pulser.masses[(arcCount(system) ?? 1) - 1], UNPLAYED.pulser.points);
  },
  pbl(ship, system) {
    arcsOf(system);
    const { massesPerClass, points } = UNPLAYED.pbl;
    ship.carry(
      "plasma bolt launcher",
      system.get("class", count(1, MOST)) * massesPerClass[(arcCount(system) ?? 1) - 1],
      points,
    );
  },
  shroud: (ship) => ship.carry("vapour shroud", percentOf(ship.mass, UNPLAYED.shroud.percent), UNPLAYED.shroud.points),
};

const BY_NAME = new Map(Object.entries(FITTERS).map(([name, fitter]) => [wordKey(name), fitter]));

/** Labels, places on the ship's diagram, and links between systems that are not played. */
const COSMETIC = ["id", "x", "y", "notes", "class", "hangar", "magazine"];

/** A known system is played plain, and any option in use on it is named as unplayed. */
export function fit(ship: Refit, name: string, system: LooseRecord): void {
  const fitter = BY_NAME.get(wordKey(name));
  if (!fitter) {
    ship.stow(name);
    return;
  }
  fitter(ship, system);
  for (const option of system.othersInUse(COSMETIC)) ship.stow(`${option} on ${name}`);
}
