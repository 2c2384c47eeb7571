// Vehicles, and their points by the book.
import { total } from "../../../core/lists.js";
import type { ArmourType } from "../rules/data.js";
import type { SizedWeapon } from "../rules/hit.js";
import { QUALITIES, type Quality } from "../rules/to-hit-data.js";

/** Each as a percentage of the base. */
export const POWER = { CFE: 20, HMT: 40, FGP: 60 };

export const MOBILITY = {
  "low-wheeled": { percent: 10, inches: 10 },
  "high-wheeled": { percent: 30, inches: 10 },
  "slow-tracked": { percent: 20, inches: 8 },
  "fast-tracked": { percent: 40, inches: 12 },
  "slow-gev": { percent: 40, inches: 12 },
  "fast-gev": { percent: 60, inches: 15 },
  grav: { percent: 100, inches: 15 },
  walker: { percent: 100, inches: 12 },
};

const POINTS = {
  size: 5,
  armourPercent: { standard: 20, ablative: 30, reactive: 30 },
  /** For each barrel, times its size. */
  guns: { RFAC: 5, HVC: 8, HKP: 10, MDC: 10, HEL: 12, SLAM: 12, DFFG: 15 } as Record<string, number | undefined>,
  /** These are for basic, enhanced and superior. Fire control is times the gun's size. */
  fireControl: [2, 4, 6],
  ecm: [15, 30, 45],
  pds: [30, 45, 60],
  missiles: { "GMS/H": [30, 45, 60], "GMS/L": [20, 30, 40] } as Record<string, number[] | undefined>,
  /** For each level, times the vehicle's size. */
  stealth: 20,
  backupsPercent: 30,
};

export interface Vehicle {
  readonly size: number;
  readonly armour: number;
  readonly armour_type: ArmourType;
  readonly weapon: string;
  readonly barrels: number;
  readonly fire_control: Quality;
  readonly stealth: number;
  readonly ecm: Quality | "none";
  readonly pds: Quality | "none";
  readonly backups: "yes" | "no";
  readonly mobility: keyof typeof MOBILITY;
  readonly power: keyof typeof POWER;
}

const percentOf = (points: number, percent: number): number => Math.floor((points * percent + 50) / 100);

const byQuality = (points: readonly number[], quality: Quality | "none"): number =>
  quality === "none" ? 0 : points[QUALITIES.indexOf(quality)];

/** Null for a weapon that the book does not sell for vehicles. */
export function pointsOf(vehicle: Vehicle, weapon: SizedWeapon): number | null {
  const { size, armour, barrels, fire_control } = vehicle;
  const [gun, missile] = [POINTS.guns[weapon.type.name], POINTS.missiles[weapon.name]];
  if (!gun && !missile) return null;
  const base = percentOf(POINTS.size * size, 100 + POINTS.armourPercent[vehicle.armour_type] * armour);
  const systems = total([
    missile ? barrels * byQuality(missile, fire_control) : weapon.size * byQuality(POINTS.fireControl, fire_control),
    byQuality(POINTS.ecm, vehicle.ecm),
    POINTS.stealth * size * vehicle.stealth,
  ]);
  return total([
    base,
    percentOf(base, POWER[vehicle.power]),
    percentOf(base, MOBILITY[vehicle.mobility].percent),
    barrels * weapon.size * (gun ?? 0),
    systems,
    byQuality(POINTS.pds, vehicle.pds),
    vehicle.backups === "yes" ? percentOf(systems, POINTS.backupsPercent) : 0,
  ]);
}

/** Our own designs. */
export const VEHICLES = [
  {
    name: "scout-car",
    size: 1,
    armour: 1,
    weapon: "RFAC/1",
    fire_control: "basic",
    mobility: "high-wheeled",
    power: "CFE",
  },
  { name: "light-tank", size: 2, armour: 2, weapon: "MDC/2" },
  { name: "medium-tank", size: 3, armour: 3, weapon: "HKP/3" },
  { name: "heavy-tank", size: 4, armour: 4, weapon: "MDC/4", mobility: "slow-tracked" },
  { name: "missile-carrier", size: 2, armour: 1, weapon: "GMS/H", mobility: "fast-gev" },
  { name: "grav-tank", size: 3, armour: 3, weapon: "DFFG/3", fire_control: "superior", mobility: "grav", power: "FGP" },
].map((vehicle) => ({ ...vehicle, game: "dirtside" }));
