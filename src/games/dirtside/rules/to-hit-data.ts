import { type Die, d } from "../../../dice/roll/die.js";

export const QUALITIES = ["basic", "enhanced", "superior"] as const;
export const COVERS = ["soft", "evading", "hull-down", "turret-down"] as const;

export type Quality = (typeof QUALITIES)[number];
export type Cover = (typeof COVERS)[number];

/** The far edge in inches of close range, then of any medium and long range. */
export type Bands = readonly number[];

export interface ToHitRules {
  /** Also a missile's guidance. */
  readonly fireControlDice: Readonly<Record<Quality, Die>>;
  /** For each signature, from 1 up. */
  readonly signatureDice: readonly Die[];
  readonly coverDice: Readonly<Record<Cover, Die>>;
  readonly ecmDice: Readonly<Record<Quality | "none", Die>>;
  readonly pdsDice: Readonly<Record<Quality, Die>>;
  /** By a weapon's name, such as MDC/3, or by its type for every size. */
  readonly rangeBands: Readonly<Record<string, Bands>>;
  /** These two are rulings, which only `robust` changes. */
  readonly fastLowersGuidance: boolean;
  readonly severalHits: "worst" | "damage-adds" | "firer-voids-all";
}

/** Steps up the ladder for the firer's die: at close, medium and long range, and for moving fast. */
export const RANGE_SHIFTS = [1, 0, -1] as const;
export const FAST_SHIFT = -1;

const BY_QUALITY = { basic: d(6), enhanced: d(8), superior: d(10) };

export const TO_HIT: ToHitRules = {
  fireControlDice: BY_QUALITY,
  signatureDice: [d(12), d(10), d(8), d(6), d(4)],
  coverDice: { soft: d(6), evading: d(8), "hull-down": d(10), "turret-down": d(12) },
  ecmDice: { none: d(4), ...BY_QUALITY },
  pdsDice: BY_QUALITY,
  rangeBands: {
    "RFAC/1": [8, 12, 16],
    "RFAC/2": [12, 18, 24],
    "HVC/3": [16, 24, 32],
    "HVC/4": [18, 27, 36],
    "HVC/5": [20, 30, 40],
    "HKP/3": [18, 30, 42],
    "HKP/4": [24, 36, 48],
    "HKP/5": [30, 42, 54],
    "MDC/1": [8, 16, 24],
    "MDC/2": [12, 24, 36],
    "MDC/3": [24, 36, 48],
    "MDC/4": [30, 42, 54],
    "MDC/5": [36, 48, 60],
    HEL: [60],
    "DFFG/1": [4, 8, 12],
    "DFFG/2": [6, 12, 18],
    "DFFG/3": [8, 16, 24],
    "DFFG/4": [10, 20, 30],
    "DFFG/5": [12, 24, 36],
    "SLAM/3": [12, 24, 36],
    "SLAM/4": [12, 24, 36],
    "SLAM/5": [12, 24, 36],
    "GMS/L": [36],
    "GMS/H": [48],
    IAVR: [4],
  },
  fastLowersGuidance: false,
  severalHits: "worst",
};
