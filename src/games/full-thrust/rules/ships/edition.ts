import type { Values } from "../../../../core/rows.js";
import type { Names } from "../../../../core/words.js";
import type { EditionName, FleetBookRules, FullThrustRules, Scoring } from "../ruleset.js";
import type { Arsenals } from "./arsenal.js";
import type { GroupRules } from "./fighter-group.js";
import type { Charge, PartPrices } from "./parts.js";
import type { Pricing } from "./prices.js";
import type { Ship } from "./ship.js";
import type { FleetBookSpec, ShipSpec } from "./spec.js";
import type { Gun, Mount, Weapon } from "./weapons.js";

/** All that sets one edition apart. Code asks this, and not which edition is in play. */
export interface Edition {
  readonly name: EditionName;
  /** As in "a Fleet Book ship". */
  readonly label: string;
  /** The settings that its ships and weapons bring with them. */
  readonly defaults: Values;
  readonly credits: string;
  /** What it adds to each question's rulings. `total` is for a total formula, and `manoeuvre` for battles with it. */
  readonly rulings: Readonly<Record<"salvo" | "total" | "battle" | "manoeuvre" | "exploit", readonly string[]>>;
  /** The keys of a ruleset, and of a ship, that not every edition has. */
  readonly rulesetKeys: readonly string[];
  readonly shipKeys: readonly (keyof FleetBookSpec)[];

  /** Whether FMA is one of its ways of firing. */
  readonly hasFma: boolean;
  /** How a salvo formula is scored, in a ruleset whose screens add a bonus or change the hits. */
  formulaScoring(screens: "bonus" | "hits"): Scoring;

  /** The shipped weapons. */
  readonly weapons: readonly Weapon[];
  /** Where a catalog keeps its weapons, with the user's on top. */
  readonly arsenal: keyof Arsenals;
  /** Why a weapon of another edition cannot be used. */
  lacks(weapon: string): string;
  /** Whether a new design may carry it, unless it is asked for by name. */
  isForSale(weapon: Weapon): boolean;
  usualArcs(weapon: Weapon, ship: Ship): string;
  /** Whether its books have no mounting with these arcs, so that the ship has no points. */
  lacksMounting(mount: Mount): boolean;
  /** What a fire rule is told of a weapon, beyond its dice and damage. */
  effects(weapon: Gun): Partial<Pick<Gun, "torpedo" | "effect" | "doublesOn" | "selfAimed">>;

  /** Every shipped ship; those that a price list is for by default; and those that a design is measured against. */
  readonly ships: readonly ShipSpec[];
  readonly standardShips: readonly ShipSpec[];
  readonly yardsticks: readonly string[];
  /** What its books call these systems. */
  readonly systemNames: Readonly<Record<"pdaf" | "adaf", string>>;
  build(spec: ShipSpec, weapons: Names<Weapon>, prices?: PartPrices): Ship;
  /** What the formula charges a ship for, and how it rounds the total. A fighter has no bill. */
  billOf(ship: Ship, weapons: Names<Weapon>): Charge[];
  rounded(points: number): number;
  /** The boxes in each layer, innermost first. */
  armourOf(ship: Ship): readonly number[];
  /** What a ship carries that could affect a battle against these enemies, and is not played. */
  unplayedOn(ship: Ship, enemies: readonly Ship[]): readonly string[];
  /** The further cells of a ship's row in a list. `scale` is its multiplier for its own crew and race. */
  listCells(ship: Ship, scale: number): Values;

  readonly pricings: readonly Pricing[];
  /** Under a pricing that it does not have, a ship has its usual points. */
  pointsOf(ship: Ship, pricing: Pricing): number | null;
  withPoints(ship: Ship, points: Readonly<Record<Pricing, number | null>>): Ship;

  /** In the order in which the battle kernel numbers them. */
  readonly arcs: readonly string[];
  /** The same as they lie round a ship, from the bow. */
  readonly clockwise: readonly string[];
  /** The arcs into which a mount fires, from the way that they are written. */
  arcsIn(written: string): readonly string[];
  /** Whether many of its guns fire in one arc alone, which line movement flatters. */
  readonly hasFixedGuns: boolean;
  aftFire(rules: FullThrustRules): FleetBookRules["aftFire"];
  /** Whether damage meets armour, and its checks wait until the attack is over. */
  readonly hasArmour: boolean;
  /** Whether the side with more ships fires first. Otherwise initiative is a coin. */
  readonly largerFiresFirst: boolean;
  readonly groups: GroupRules;
  readonly repairs: boolean;
  /** The most parties that can share one repair, or 0. */
  repairParties(rules: FullThrustRules): number;
}
