import { type Die, d } from "../../../dice/roll/die.js";
import type { Ties } from "../../../dice/roll/ties.js";
import type { OwnRule } from "../../../study/definitions/own-rule.js";
import { TO_HIT, type ToHitRules } from "./to-hit-data.js";

export const RANGES = ["close", "medium", "long"] as const;
export const ARMOUR_TYPES = ["standard", "ablative", "reactive"] as const;
export const FACINGS = ["front", "flank", "rear"] as const;
export const COLOURS = ["red", "yellow", "green"] as const;
export const SPECIAL_CHITS = ["boom", "mobility", "target", "firer"] as const;

/** From no effect to the worst. A roll's value is an index into this list. */
export const OUTCOMES = ["none", "special", "damaged", "destroyed"] as const;

/** The most sizes and armour levels that a house rule can have. */
export const MOST_LEVELS = 20;

export type Outcome = (typeof OUTCOMES)[number];
export type Colour = (typeof COLOURS)[number];
export type SpecialChit = (typeof SPECIAL_CHITS)[number];
export type ArmourType = (typeof ARMOUR_TYPES)[number];

/** The colours of chit that count. */
export const VALIDITY = {
  all: ["red", "yellow", "green"],
  red_yellow: ["red", "yellow"],
  red: ["red"],
  green: ["green"],
} as const;

export type Validity = keyof typeof VALIDITY;

/** What sets Bell's impact die: the colours that count, or a DFFG's range. */
export const IMPACTS = ["all", "red_yellow", "red", "green", "doubled", "halved"] as const;

export interface DirtsideWeapon {
  readonly name: string;
  /** At close, medium and long range. */
  readonly valid: readonly Validity[];
  readonly scale?: readonly number[];
  readonly special?: { readonly armour: ArmourType; readonly valid: Validity };
  /** For weapons that are not aimed as guns are: a guided missile, or one that always hits. */
  readonly aimed?: "guided" | "always";
  /** For weapons that have no class: the size of each model. */
  readonly models?: Readonly<Record<string, number>>;
}

const SHAPED_CHARGE = {
  valid: ["red_yellow", "red_yellow", "red_yellow"],
  special: { armour: "reactive", valid: "red" },
} as const;

export const DIRTSIDE_WEAPONS: readonly DirtsideWeapon[] = [
  { name: "RFAC", valid: ["red_yellow", "red", "green"] },
  { name: "HVC", valid: ["red_yellow", "red", "green"] },
  { name: "HKP", valid: ["all", "red_yellow", "red"] },
  { name: "MDC", valid: ["all", "red_yellow", "red"] },
  { name: "HEL", valid: ["red", "red", "red"], special: { armour: "ablative", valid: "green" } },
  { name: "DFFG", valid: ["all", "all", "all"], scale: [2, 1, 0.5] },
  { name: "SLAM", ...SHAPED_CHARGE },
  { name: "GMS", ...SHAPED_CHARGE, aimed: "guided", models: { L: 3, H: 5 } },
  { name: "IAVR", ...SHAPED_CHARGE, aimed: "always", models: { "": 2 } },
];

/** For each colour, the number of chits of each value from 0 up; then the number of each special chit. */
export type ChitPot = Readonly<Record<Colour, readonly number[]> & Record<SpecialChit, number>>;

export interface DirtsideRules {
  readonly game: "dirtside";
  readonly name: string;
  readonly description: string;
  readonly damage: "dice" | "dice-ranked" | "chits" | "bell" | "own";
  /** The formula that scores a hit, under a damage rule of the designer's own. */
  readonly hit?: OwnRule;
  readonly ties: Ties;
  /** For each weapon size and armour level, from 1 up. */
  readonly levelDice: readonly Die[];
  readonly effectivenessDice: Readonly<Record<Validity, Die>>;
  /** Special armour rolls its own die only against the weapons that it is made to stop. */
  readonly qualityDice: Readonly<Record<ArmourType, Die>>;
  /** Levels of armour lost on each facing. */
  readonly flankShift: number;
  readonly rearShift: number;
  readonly chitPot: ChitPot;
  readonly impactDice: Readonly<Record<(typeof IMPACTS)[number], Die>>;
  /** What each face of one more die does, when the higher of Bell's attack dice ties the armour die. */
  readonly tieRoll: readonly Outcome[];
  readonly toHit: ToHitRules;
}

export const BELLS_TIE_ROLL: readonly Outcome[] = [
  "none",
  ...new Array<Outcome>(5).fill("damaged"),
  ...new Array<Outcome>(4).fill("special"),
];

const DICE: DirtsideRules = {
  game: "dirtside",
  name: "dice",
  description: "Andrew Martin's opposed dice: each attack die against the defender's higher die",
  damage: "dice",
  ties: "defender",
  levelDice: [d(4), d(6), d(8), d(10), d(12), d(12, 1), d(12, 2)],
  effectivenessDice: { all: d(8), red_yellow: d(6), red: d(4), green: d(4, -1) },
  qualityDice: { standard: d(8), ablative: d(12), reactive: d(12) },
  flankShift: 1,
  rearShift: 2,
  chitPot: {
    red: [5, 20, 15, 10],
    yellow: [3, 10, 7, 5],
    green: [3, 10, 7, 5],
    boom: 5,
    mobility: 7,
    target: 5,
    firer: 2,
  },
  impactDice: { all: d(10), red_yellow: d(8), red: d(6), green: d(4), doubled: d(12), halved: d(6) },
  tieRoll: BELLS_TIE_ROLL,
  toHit: TO_HIT,
};

export const DIRTSIDE_RULES: readonly DirtsideRules[] = [
  DICE,
  {
    ...DICE,
    name: "dice-ranked",
    description: "The other reading of Martin's dice: higher against higher, lower against lower",
    damage: "dice-ranked",
  },
  {
    ...DICE,
    name: "chits",
    description: "Dirtside II by Ground Zero Games: chits drawn from a pot",
    damage: "chits",
    rearShift: 1,
  },
  {
    ...DICE,
    name: "bell",
    description: "Brian Bell's dice: a size die and an impact die against one armour die",
    damage: "bell",
    rearShift: 1,
  },
];
