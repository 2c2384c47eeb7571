import type { Die } from "../../../dice/die.js";
import { fireRuleOf } from "../fire/fire.js";
import type { Crew, FullThrustRules } from "../ruleset.js";
import { arcsOf, type Ship } from "../ships/ship.js";
import type { Weapon } from "../ships/weapons.js";

export const SIDES = ["red", "blue"] as const;
export const DOCTRINES = ["best", "concentrate", "split"] as const;
export const TARGETINGS = ["threat", "weakest", "in-order"] as const;
export const PILOTS = ["pursue", "joust", "evade", "drift", "chase"] as const;
export const MOVEMENTS = ["line", "vector"] as const;
export const FIRE_ORDERS = ["alternate", "simultaneous"] as const;
export const RESULTS = ["red", "blue", "mutual", "stalemate"] as const;

export interface Side {
  readonly ships: readonly Ship[];
  readonly crew: Crew;
  readonly beam: Die;
  readonly ecm: Die | null;
  readonly doctrine: (typeof DOCTRINES)[number];
  readonly targeting: (typeof TARGETINGS)[number];
  readonly coasting: boolean;
  readonly pilot: (typeof PILOTS)[number];
  readonly speed: number;
}

/** A battle resolved to ships and dice, as plain data that can go to a worker thread. */
export interface Battle {
  readonly rules: FullThrustRules;
  readonly sides: readonly [Side, Side];
  readonly movement: (typeof MOVEMENTS)[number];
  readonly range: number;
  readonly closing: number;
  readonly closest: number;
  readonly fire: (typeof FIRE_ORDERS)[number];
  readonly turnLimit: number;
  /** What a PDAF fires as, and what the torpedo ability adds. */
  readonly pdaf: Weapon;
  readonly torpedo: Weapon;
}

const described = new WeakMap<object, string>();

function describeOnce(thing: object, describe: () => unknown): string {
  const text = described.get(thing) ?? JSON.stringify(describe());
  described.set(thing, text);
  return text;
}

const weaponKey = (weapon: Weapon): unknown[] => {
  const { bands, dice, toHit, minor, major, screened, torpedo, checkDice } = weapon;
  return [bands, dice, toHit, minor, major, screened, torpedo, checkDice];
};

const shipKey = (ship: Ship): string =>
  describeOnce(ship, () => [
    [ship.hull, ship.thrust, ship.screens, ship.pdaf, ship.firecons, ship.rows, ship.abilities.toSorted()],
    ship.mounts.map((mount) => [mount.count, arcsOf(mount, ship.hull), weaponKey(mount.weapon)]),
  ]);

const rulesKey = (rules: FullThrustRules): string =>
  describeOnce(rules, () => [
    [rules.fire, rules.crewDice, rules.hullDice, rules.ladder, rules.ties, rules.screenBonus, rules.screenHits],
    [rules.hitDamage, rules.thresholds, rules.fighterCheck.lostOn, [...rules.fighterCheck.dice], rules.freeRotation],
  ]);

/** Equal for battles that are fought alike, whatever their ships and rules are called. */
export function battleKey(battle: Battle): string {
  const line = battle.movement === "line";
  // A ruleset changes check dice by a weapon's name, which is otherwise left out.
  const { dice } = battle.rules.fighterCheck;
  const checks = (ship: Ship): unknown[] => ship.mounts.map(({ weapon }) => dice.get(weapon.name));
  const sides = battle.sides.map((side) => [
    ...(dice.size ? [side.ships.map(checks)] : []),
    side.ships.map(shipKey).join(),
    [side.doctrine, side.targeting],
    fireRuleOf(battle.rules).readsCrews ? [side.crew, side.beam, side.ecm, line && side.coasting] : [],
    line ? [] : [side.pilot, side.speed],
  ]);
  const approach = line ? [battle.closing, battle.closest] : [];
  const extras = [battle.pdaf, battle.torpedo].map(weaponKey);
  return JSON.stringify([rulesKey(battle.rules), sides, battle.range, approach, battle.fire, battle.turnLimit, extras]);
}
