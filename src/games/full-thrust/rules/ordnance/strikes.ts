// What missiles, plasma bolts and fighter groups do to a ship, once they have found it.
import { d } from "../../../../dice/roll/die.js";
import { asRoll, type Roll, roll } from "../../../../dice/roll/roll.js";
import { editionOf } from "../editions/editions.js";
import type { ClassicSalvo } from "../fire/classic.js";
import { batteryAt, type Fire, fireRuleOf } from "../fire/fire.js";
import type { Battery } from "../fire/rule.js";
import { D6, type FullThrustRules } from "../ruleset.js";
import type { FighterGroup, GroupRules } from "../ships/fighter-group.js";
import { type Gun, mostDiceOf } from "../ships/weapons.js";
import { type Attacker, attackerOf, CLOSE_BY, plusOne } from "./point-defence.js";

/** In inches: how near a missile's marker must be to a ship that moves by vectors. */
export const VECTOR_RADIUS = 3;

/** What the mods of a group do to its move and its endurance. */
const FAST = 1.5;
const LONG_RANGE = 1.5;

/** One salvo, heavy missile, plasma bolt or group. */
export interface Strike {
  readonly attacker: Attacker;
  /** Its missiles, its strength or its fighters. Point defence takes its kills off those that are on target. */
  readonly strength: number;
  /** What each one that is left throws, with this added to the die. */
  readonly gun: Gun;
  readonly plus: 0 | 1;
}

const FIGHTER_BEAM: Gun = {
  name: "fighter",
  bands: [CLOSE_BY],
  dice: [1],
  screened: true,
  torpedo: false,
  checkDice: 0,
};

const FIGHTER_TORPEDO: Gun = { ...FIGHTER_BEAM, screened: false, faces: [[0, 0, 0, 4, 5, 6]], effect: "warhead" };

/** For a weapon that has `ordnance`. */
export const strikeOf = (gun: Gun): Strike => ({
  attacker: gun.ordnance as Attacker,
  strength: mostDiceOf(gun),
  gun,
  plus: 0,
});

/** Undefined for a group that cannot hurt a ship. */
export function strikeOfGroup(group: FighterGroup): Strike | undefined {
  const { type, fighters } = group;
  if (type === "interceptor") return undefined;
  const gun = type === "torpedo" ? FIGHTER_TORPEDO : FIGHTER_BEAM;
  return { attacker: attackerOf(group), strength: fighters, gun, plus: type === "attack" ? 1 : 0 };
}

export const strikesOnce = ({ type }: FighterGroup): boolean => type === "torpedo";

export const moveOf = ({ mods }: FighterGroup, { move }: GroupRules): number =>
  mods.includes("fast") ? move * FAST : move;

export const enduranceOf = ({ mods }: FighterGroup, { endurance }: GroupRules): number =>
  mods.includes("long-range") ? endurance * LONG_RANGE : endurance;

/** Only a salvo throws a die for this. */
export const onTarget = ({ attacker, strength }: Pick<Strike, "attacker" | "strength">): Roll =>
  attacker === "salvo" && strength > 1 ? roll(d(strength), "missiles") : asRoll(strength);

/** The edition's own dice, which FMA and formulas leave alone. */
export const plainRules = (rules: FullThrustRules): FullThrustRules => ({
  ...rules,
  fire: editionOf(rules).groups.fire,
  salvo: undefined,
  total: undefined,
});

/** The die of one missile that hits, one point of a bolt's strength, or one fighter. */
export function oneHit({ gun, plus }: Strike, screens: number, ruleset: FullThrustRules): Fire {
  const rules = plainRules(ruleset);
  const battery = { ...(batteryAt(gun, 0, D6, rules) as Battery), dice: [D6] };
  const target = { hull: "cruiser", screens, ecm: null, rear: false, coasting: false } as const;
  const aimed = fireRuleOf(rules).aim({ batteries: [battery], firecons: 1 }, "regular", target, rules) as ClassicSalvo;
  // A reroll goes by the unscreened row, and so takes no modifier.
  const salvo: ClassicSalvo = plus ? { ...aimed, screened: plusOne(aimed.screened) } : aimed;
  return { fire: rules.fire, salvos: [salvo], modifier: 0 };
}
