import { type Die, d, LADDER } from "../../../dice/roll/die.js";
import type { Ties } from "../../../dice/roll/ties.js";
import type { OwnRule } from "../../../study/definitions/own-rule.js";

export const CREWS = ["green", "regular", "veteran"] as const;
export const SHIP_HULLS = ["escort", "cruiser", "capital", "supership"] as const;
export const HULLS = [...SHIP_HULLS, "fighter"] as const;
export const FREE_ROTATIONS = ["coasting", "at-rest", "never"] as const;
export const SCREENS_ADD_TO = ["hull", "best"] as const;
export const MOST_SCREENS = 3;

/** The die of classic fire, of threshold checks and of a fighter's checks. */
export const D6 = d(6);

export type Crew = (typeof CREWS)[number];
export type ShipHull = (typeof SHIP_HULLS)[number];
export type Hull = (typeof HULLS)[number];

/** The ways of scoring weapon dice. */
export type Scoring = "fma" | "fma-unshared" | "classic" | "fleet-book" | "own-fma" | "own-classic" | "own-fleet-book";

/** Each has a `FireRule`. */
export type FireName = Scoring | `${Scoring}+total`;

/** Each edition has its own ships and weapons, and they do not mix. */
export const EDITION_NAMES = ["second", "fleet-book"] as const;
export type EditionName = (typeof EDITION_NAMES)[number];

export const AFT_FIRE = ["coasting", "never", "always"] as const;

export interface FleetBookRules {
  /** The least face of a beam die that rolls again. */
  readonly rerollOn: number;
  /** The most repair parties that can share one job. */
  readonly repairParties: number;
  /** When a ship may fire into its aft arc. */
  readonly aftFire: (typeof AFT_FIRE)[number];
}

/** A fixed number of boxes, dice to add up, or a formula. */
export type Damage = number | readonly Die[] | { readonly formula: string };

export interface FullThrustRules {
  readonly game: "full-thrust";
  readonly name: string;
  readonly description: string;
  readonly fire: FireName;
  /** The formula that scores a salvo, under a fire rule of the designer's own. */
  readonly salvo?: OwnRule;
  /** The formula that changes a whole salvo's damage, once its dice are scored. */
  readonly total?: OwnRule;
  readonly crewDice: Readonly<Record<Crew, Die>>;
  readonly hullDice: Readonly<Record<ShipHull, Die>>;
  readonly ladder: readonly number[];
  readonly ties: Ties;
  /** Under FMA: what each level of screens adds to the hull die. */
  readonly screenBonus: readonly number[];
  /** Under FMA with ECM: whether screens add to the hull die, or to the better of it and the ECM die. */
  readonly screensAddTo: (typeof SCREENS_ADD_TO)[number];
  /** Under classic fire: for each level of screens, whether each face misses (0) or is a minor (1) or major (2) hit. */
  readonly screenHits: readonly (readonly number[])[];
  readonly hitDamage: Readonly<Record<"minor" | "major" | "torpedo_minor" | "torpedo_major", Damage>>;
  /** The least roll that loses a system at each damage row. The last one serves for all later rows. */
  readonly thresholds: readonly number[];
  /** The least roll on which a ship surrenders at each row, in the same way. Without it, none ever does. */
  readonly strikeOn?: readonly number[];
  /** A fighter's check: the least roll that loses a system, and the dice of any weapon that differs from its own. */
  readonly fighterCheck: { readonly lostOn: number; readonly dice: ReadonlyMap<string, number> };
  readonly freeRotation: (typeof FREE_ROTATIONS)[number];
  /** Set under the Fleet Book, whose ships have armour, six arcs and repairs. */
  readonly fleetBook?: FleetBookRules;
}

/** Screens beyond these are spares. */
export const mostScreensUnder = ({ screenHits }: FullThrustRules): number => screenHits.length - 1;

const FMA: FullThrustRules = {
  game: "full-thrust",
  name: "fma",
  description: "Full Thrust FMA by BJ Cantwell: one crew die and one defence score serve the whole salvo",
  fire: "fma",
  crewDice: { green: d(6), regular: d(8), veteran: d(10) },
  hullDice: { escort: d(10), cruiser: d(8), capital: d(6), supership: d(4) },
  ladder: LADDER,
  ties: "defender",
  screenBonus: [0, 1, 2, 3],
  screensAddTo: "hull",
  screenHits: [
    [0, 0, 0, 1, 1, 2],
    [0, 0, 0, 0, 1, 2],
    [0, 0, 0, 0, 1, 1],
    [0, 0, 0, 0, 0, 1],
  ],
  hitDamage: { minor: 1, major: 2, torpedo_minor: [d(4)], torpedo_major: [d(8)] },
  thresholds: [6, 5, 4],
  fighterCheck: { lostOn: 6, dice: new Map() },
  freeRotation: "coasting",
};

export const FULL_THRUST_RULES: readonly FullThrustRules[] = [
  FMA,
  {
    ...FMA,
    name: "fma-unshared",
    description: "A control, not a game: FMA with crew and defence rolled afresh for each weapon die",
    fire: "fma-unshared",
  },
  {
    ...FMA,
    name: "classic",
    description: "Full Thrust 2nd edition by Ground Zero Games: a d6 for each beam die",
    fire: "classic",
    hitDamage: { ...FMA.hitDamage, torpedo_major: [D6] },
  },
  {
    ...FMA,
    name: "fleet-book",
    description:
      "Full Thrust's Fleet Books by Ground Zero Games: rerolled sixes, armour, repairs, missiles and fighter groups",
    fire: "fleet-book",
    screenHits: FMA.screenHits.slice(0, 3),
    hitDamage: { ...FMA.hitDamage, torpedo_major: [D6] },
    thresholds: [6, 5, 4, 3, 2],
    freeRotation: "never",
    fleetBook: { rerollOn: 6, repairParties: 3, aftFire: "coasting" },
  },
];
