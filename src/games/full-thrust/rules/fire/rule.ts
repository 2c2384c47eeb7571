import { total } from "../../../../core/lists.js";
import type { Die } from "../../../../dice/roll/die.js";
import type { Roll } from "../../../../dice/roll/roll.js";
import type { Crew, Damage, EditionName, FullThrustRules, Hull } from "../ruleset.js";
import type { Effect, Faces } from "../ships/weapons.js";

/** One weapon as it fires at some range under some rules. */
export interface Battery {
  readonly dice: readonly Die[];
  readonly toHit: number | undefined;
  readonly minor: Damage;
  readonly major: Damage;
  /** Its own damage for each face, under rules that read it. `minor` and `major` are then 0. */
  readonly faces?: Faces;
  readonly screened: boolean;
  readonly torpedo: boolean;
  readonly checkDice: number;
  /** Its range band, from 1, under rules that read it. */
  readonly band?: number;
  /** These three are set only under the Fleet Book. */
  readonly effect?: Effect;
  readonly doublesOn?: number;
  readonly selfAimed?: boolean;
}

export const diceIn = (batteries: readonly Battery[]): number => total(batteries.map((battery) => battery.dice.length));

export interface Target {
  readonly hull: Hull;
  readonly screens: number;
  readonly ecm: Die | null;
  readonly rear: boolean;
  readonly coasting: boolean;
}

/** The batteries under one or more fire controls, before they are aimed at anything. */
export interface Commitment {
  readonly batteries: readonly Battery[];
  readonly firecons: number;
}

/** A salvo resolved to dice: plain data that holds everything which decides its odds, and nothing else. */
export interface Salvo {
  readonly batteries: readonly Battery[];
}

/** What some weapon dice do. */
export type Hits = {
  /** Boxes of damage, in all. */
  readonly damage: Roll;
  /** How many of the dice hit, unless a formula does not say. */
  readonly hits?: Roll;
  /** The part of the damage that skips the outer layer of armour at least, under rules that have such a part. */
  readonly penetrating?: Roll;
  /** How many hits are of each kind, under rules that tell them apart. */
  readonly minor?: Roll;
  readonly major?: Roll;
};

/** One throw of a die that may roll again. */
export interface Throw {
  readonly damage: Roll;
  /** 1 if it earns a reroll. */
  readonly again: Roll;
}

/** A die's throws one by one, since each reroll starts a layer of armour deeper than the last. */
export interface Throws<Each = Throw> {
  readonly first: Each;
  readonly reroll: Each;
  readonly mostRerolls: number;
}

/** One battery's dice, for rules that look at single faces. */
export interface ThrownBattery extends Hits {
  readonly battery: Battery;
  readonly faces: readonly Roll[];
  /** The kind of hit on each face, from 1 up. */
  readonly hitOn: readonly number[];
  /** The damage of each face, when all the battery's damage is fixed. */
  readonly worthOn: readonly number[] | undefined;
}

/** What a fire rule may go by, in the words that a salvo formula has for it: the weapon's, and then the salvo's. */
export const SALVO_GIVENS = [
  ...(["dice", "beam", "minor", "major", "screens", "band", "torpedo"] as const),
  ...(["crew", "hull", "ecm", "grade", "class", "firecons", "rear", "coasting"] as const),
];

export type SalvoGiven = (typeof SALVO_GIVENS)[number];

/** A way of scoring fire. Salvos and battles know a ruleset's way only through this. */
export interface FireRule<Aimed extends Salvo = Salvo> {
  readonly edition: EditionName;
  /** The keys of a house rule that matter to this way of scoring. */
  keys(rules: FullThrustRules): readonly string[];
  /** What a house rule's `screens` gives for each level. */
  readonly screens: "bonus" | "hits";
  /** Whether this can reach the dice. */
  reads(given: SalvoGiven, rules: FullThrustRules): boolean;
  /** Each battery's own dice, which a fighter's checks and abilities need; or why there can be no fighters. */
  readonly fighters: { thrown(salvos: readonly Aimed[]): ThrownBattery[] } | { readonly refused: string };
  /** What a weapon throws, given its dice and its to-hit number in one range band, and its own faces. */
  arm(dice: readonly Die[], toHit: number | undefined, faces?: Faces): Pick<Battery, "dice" | "toHit" | "faces">;
  aim(commitment: Commitment, crew: Crew, target: Target, rules: FullThrustRules): Aimed;
  score(salvos: readonly Aimed[]): Hits;
  /** For a rule whose dice share nothing: a salvo of each die alone. */
  dieByDie?(salvo: Aimed): Aimed[];
  /** For a salvo of one such die, if it can roll again. */
  throwByThrow?(die: Aimed): Throws | undefined;
  /** The most that the salvo could do to an unscreened target. */
  mostDamage(salvo: Aimed): number;
  /** The dice as a player would pick them up, such as "d12 + 5d8 against d6+2". */
  show(salvo: Aimed): string;
}
