// The guns and turrets of an ftLibShip file.
import { InputError } from "../../../../core/errors.js";
import { total } from "../../../../core/lists.js";
import { count, YES_NO } from "../../../../input/fields.js";
import { type LooseRecord, strictList } from "../../../../input/loose.js";
import { oneOf, sentence } from "../../../../input/shape.js";
import { BUILDING } from "../../rules/fleet-book/ship-data.js";
import { type Arc, aboutTheBow, clockwiseFrom, SIX_ARCS } from "../../rules/fleet-book/six-arcs.js";
import { arcChoicesOf, bookPointsWith, chargedArcs, massWith, shippedWeapon } from "../../rules/fleet-book/weapons.js";
import type { Weapon } from "../../rules/ships/weapons.js";
import { FITTINGS, GUN_OPTIONS, GUNS, type UnplayedGun } from "./data.js";
import {
  type FittedGun,
  type ImportedShip,
  playedAsStandard,
  readersFor,
  type SystemReader,
  type TurretWeapon,
} from "./imported-ship.js";

const ALL = SIX_ARCS.length;
const ARC = oneOf(SIX_ARCS);
const ARC_COUNT = count(1, ALL);
export const CLASS = count(1, 100);
const RANGES = { none: 1, short: 1 / 2, long: 2 };
const LAST_KGUN = 6;

/** The builder changes a number of arcs that a weapon cannot have. They go by the first word of its name. */
const ALLOWED_ARCS: Readonly<Record<string, readonly number[]>> = {
  beam1: [6, 6, 6, 6, 6, 6],
  beam2: [2, 2, 3, 3, 3, 6],
  PT: [1, 2, 3, 3, 3, 3],
  kgun1: [6, 6, 6, 6, 6, 6],
  kgun2: [1, 2, 2, 2, 2, 2],
  ...Object.fromEntries(["kgun3", "kgun4", "kgun5", "kgun6", "mkp"].map((name) => [name, [1, 1, 1, 1, 1, 1]])),
  scattergun: [6, 6, 6, 6, 6, 6],
  pulser: [1, 3, 3, 6, 6, 6],
  plasma: [1, 2, 3, 3, 3, 3],
  missile: [3, 3, 3, 3, 3, 3],
  heavy: [3, 3, 3, 3, 3, 3],
};

/** It also fixes where a turret's arcs start, by their number. */
const TURRET_LEFT_ARCS: readonly Arc[] = ["F", "F", "FP", "FP", "AP", "AP"];

function arcsOf(ship: ImportedShip, system: LooseRecord, weapon: Weapon, usual?: number): string {
  const [one, left] = [system.maybe("arc", ARC), system.maybe("leftArc", ARC)];
  const written = system.maybe("numArcs", ARC_COUNT);
  if (left && !written && !one && !usual && !weapon.ordnance)
    throw new InputError(`${system.subject}: numArcs is missing.`, system.place);
  const asked = one ? 1 : (written ?? usual ?? arcChoicesOf(weapon)[0]);
  const allowed = ALLOWED_ARCS[weapon.name.split("-")[0]]?.[asked - 1] ?? asked;
  const isBroadside = weapon.name === "beam2" && allowed === 2;
  if (isBroadside && !ship.isBeta) return clockwiseFrom(left === "FS" ? left : "AP", allowed);
  const [from, covered] = [one ?? left, isBroadside ? 3 : allowed];
  return from ? clockwiseFrom(from, covered) : aboutTheBow(covered);
}

function costOf({ isBeta }: ImportedShip, { name, arcs }: FittedGun): [mass: number, points: number] {
  const weapon = shippedWeapon(name) as Weapon;
  const covered = chargedArcs({ weapon, arcs }, isBeta);
  return [massWith(weapon, covered), bookPointsWith(weapon, covered)];
}

/** `usual` is the number of arcs that the builder gives it where a file does not say. */
export function mounted(ship: ImportedShip, system: LooseRecord, name: string, usual?: number): Required<TurretWeapon> {
  const gun = { name, arcs: arcsOf(ship, system, shippedWeapon(name) as Weapon, usual) };
  ship.guns.push(gun);
  return { gun, mass: costOf(ship, gun)[0] };
}

/** A gun that may be built for short or long range. It fires as a standard one. */
function ranged(ship: ImportedShip, system: LooseRecord, name: string, noun: string): TurretWeapon {
  const { gun, mass: standard } = mounted(ship, system, name);
  const range = ship.chosen(system, "modifier", RANGES);
  if (range === "none") return { gun, mass: standard };
  const mass = name === "kgun1" && range === "short" ? GUN_OPTIONS.shortKgun1 : Math.ceil(standard * RANGES[range]);
  ship.carry(
    mass - standard,
    ((mass - standard) * costOf(ship, gun)[1]) / standard,
    playedAsStandard(`${range}-range ${noun}`),
  );
  return { gun, mass };
}

function hugeKgun(ship: ImportedShip, system: LooseRecord, size: number): TurretWeapon {
  const [lastMass, lastPoints] = costOf(ship, { name: `kgun${LAST_KGUN}`, arcs: "F" });
  const standard = lastMass + GUN_OPTIONS.kgunStep * (size - LAST_KGUN);
  const mass = Math.ceil(standard * RANGES[ship.chosen(system, "modifier", RANGES)]);
  return ship.carry(mass, (mass * lastPoints) / lastMass, `class ${size} K-gun`);
}

function unplayedGun(ship: ImportedShip, system: LooseRecord, gun: UnplayedGun, morePoints = 0): TurretWeapon {
  const { name, masses, points, arcs = ALL } = gun;
  const size = masses.length > 1 ? Math.min(system.maybe("class", CLASS) ?? 1, masses.length) : 1;
  const written = system.maybe("numArcs", ARC_COUNT) ?? arcs;
  // Half a unit of mass marks a broadside mounting, which a beta ship cannot have.
  const isWidened = ship.isBeta && !Number.isInteger(masses[size - 1][written - 1]);
  const mass = masses[size - 1][isWidened ? written : written - 1];
  return ship.carry(mass, mass * points + morePoints, masses.length > 1 ? `class ${size} ${name}` : name);
}

export const WEAPON_READERS: Readonly<Record<string, SystemReader>> = {
  ...readersFor<UnplayedGun>(GUNS, (gun) => (ship, system) => {
    // A fusion array's setting is free.
    for (const key of ["range", "mode"]) system.maybe(key, sentence);
    return unplayedGun(ship, system, gun);
  }),
  graser(ship, system) {
    const [isHeavy, isIntense] = ["heavy", "highIntensity"].map((key) => system.maybe(key, YES_NO));
    return unplayedGun(ship, system, {
      name: `${isHeavy ? "heavy " : ""}${isIntense ? "high-intensity " : ""}${GUNS.graser.name}`,
      masses: isHeavy ? GUN_OPTIONS.heavyGraser : GUNS.graser.masses,
      points: isIntense ? GUN_OPTIONS.intenseGraserPoints : GUNS.graser.points,
    });
  },
  phaser(ship, system) {
    const { more, advancedPoints } = GUN_OPTIONS.phaser;
    return ship.aboard("fireControl").some((it) => it.maybe("advanced", YES_NO))
      ? unplayedGun(ship, system, { ...GUNS.phaser, points: advancedPoints })
      : unplayedGun(ship, system, GUNS.phaser, more);
  },
  beam(ship, system) {
    const size = system.get("class", CLASS);
    return shippedWeapon(`beam${size}`) ? mounted(ship, system, `beam${size}`) : ship.stow(`class ${size} beam`);
  },
  kgun(ship, system) {
    const size = system.get("class", CLASS);
    return size > LAST_KGUN ? hugeKgun(ship, system, size) : ranged(ship, system, `kgun${size}`, `class ${size} K-gun`);
  },
  torpedoPulse: (ship, system) => ranged(ship, system, "PT", "pulse torpedo tube"),
  submunition: (ship, system) => mounted(ship, system, "submunition"),
  mkp: (ship, system) => mounted(ship, system, "mkp"),
  scatterGun: (ship, system) => mounted(ship, system, "scattergun"),
  pds(ship) {
    ship.counts.pdaf++;
    return { mass: BUILDING.pds.mass };
  },
  ads(ship, system) {
    const { masses, points, arcs } = GUN_OPTIONS.ads;
    const mass = masses[(system.maybe("numArcs", ARC_COUNT) ?? arcs) - 1];
    return ship.carry(mass, mass * points, "area defence system");
  },
  /** Its guns fire through its arcs, and are charged for their own. */
  turret(ship, system) {
    const covered = system.maybe("numArcs", ARC_COUNT) ?? 1;
    const arcs = clockwiseFrom(system.maybe("facingArc", ARC) ?? TURRET_LEFT_ARCS[covered - 1], covered);
    const weapons = (system.maybe("weapons", strictList(sentence)) ?? []).flatMap(
      (id) => ship.weaponsById.get(id) ?? [],
    );
    for (const gun of weapons.flatMap((it) => it.gun ?? [])) {
      const [before, after] = [costOf(ship, gun), costOf(ship, { ...gun, arcs })];
      ship.pay(before[0] - after[0], before[1] - after[1]);
      gun.arcs = arcs;
    }
    const mass = Math.ceil(total(weapons.map((it) => it.mass)) / FITTINGS.turretLoads[covered - 1]);
    return ship.carry(mass, mass * FITTINGS.turretPoints);
  },
};
