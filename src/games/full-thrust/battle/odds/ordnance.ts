// The tables from which battles draw what ordnance and point defence do. `anorak salvo` adds up the same rolls.
import { cached } from "../../../../core/lists.js";
import { unnamedText } from "../../../../core/plain.js";
import { lookUp, roll } from "../../../../dice/roll/roll.js";
import { type KillDie, killsOf, STRAY_FACE } from "../../rules/ordnance/point-defence.js";
import { oneHit, onTarget, type Strike, strikeOf } from "../../rules/ordnance/strikes.js";
import { D6, type FullThrustRules } from "../../rules/ruleset.js";
import type { Gun } from "../../rules/ships/weapons.js";
import { type DamageTable, rollTable, throwTables, twoPartTable, type WeaponDice } from "./damage-table.js";

export const onTargetTable = (strike: Strike): DamageTable =>
  rollTable(`on target ${strike.attacker} ${strike.strength}`, () => ({ damage: onTarget(strike) }));

/** The die of one hit. */
export function hitDie(strike: Strike, screens: number, rules: FullThrustRules): WeaponDice {
  const fire = oneHit(strike, screens, rules);
  return { table: twoPartTable(fire), dice: 1, pierces: strike.gun.effect === "piercing", throws: throwTables(fire) };
}

/** A weapon in a battle is made afresh for each ruleset, so it is a key by itself. */
const means = new WeakMap<Gun, number[]>();

/** If it finds a ship that has no point defence. */
export function meanOfLaunch(weapon: Gun, screens: number, rules: FullThrustRules): number {
  const [byScreens, strike] = [cached(means, weapon, (): number[] => []), strikeOf(weapon)];
  byScreens[screens] ??= onTargetTable(strike).odds.mean * hitDie(strike, screens, rules).table.odds.mean;
  return byScreens[screens];
}

/** An outcome's damage is its kills. Where a die `strays`, its penetrating part says that it has hit a friend too. */
export const killTable = (die: KillDie, strays = false): DamageTable =>
  rollTable(`kills ${unnamedText([die, strays])}`, () => {
    const face = roll(D6, "defence");
    const penetrating = strays ? lookUp([face], (shown) => Number(shown === STRAY_FACE)) : undefined;
    return { damage: killsOf(die, face), penetrating };
  });
