import { Forbidden, InputError } from "../../../core/errors.js";
import { Names, quoted, tidy } from "../../../core/words.js";
import { type Die, d } from "../../../dice/roll/die.js";
import {
  type ArmourType,
  DIRTSIDE_WEAPONS,
  type DirtsideRules,
  type DirtsideWeapon,
  type FACINGS,
  RANGES,
  type Validity,
} from "./data.js";

export interface SizedWeapon {
  /** As players write it: MDC/3, GMS/H or IAVR. */
  readonly name: string;
  readonly type: DirtsideWeapon;
  readonly size: number;
}

export interface Hit {
  readonly weapon: SizedWeapon;
  readonly range: (typeof RANGES)[number];
  readonly armour: number;
  readonly armourType: ArmourType;
  readonly facing: (typeof FACINGS)[number];
}

const TYPES = Names.of("weapon", DIRTSIDE_WEAPONS);

export const modelName = (type: DirtsideWeapon, model: string | number): string =>
  model === "" ? type.name : `${type.name}/${model}`;

/** The size of each model of a weapon. */
const modelsOf = (type: DirtsideWeapon, largest: number): Readonly<Record<string, number>> =>
  type.models ?? Object.fromEntries(Array.from({ length: largest }, (_, i) => [i + 1, i + 1]));

export const sizedWeaponNames = (largest: number): string[] =>
  DIRTSIDE_WEAPONS.flatMap((type) => Object.keys(modelsOf(type, largest)).map((model) => modelName(type, model)));

export function parseSizedWeapon(text: string, largest: number): SizedWeapon {
  const typed = tidy(text).toUpperCase();
  const [, word, model = ""] = /^([A-Z]+) ?[/ -]? ?(\d+|(?<![A-Z])[A-Z]+)?$/.exec(typed) ?? [typed, typed];
  const type = TYPES.get(word);
  const models = modelsOf(type, largest);
  if (Object.hasOwn(models, model)) return { name: modelName(type, model), type, size: models[model] };
  const names = Object.keys(models).map((it) => modelName(type, it));
  const accepted = type.models ? names.join(" or ") : `${names[0]} to ${names.at(-1)}; a longer level_dice adds more`;
  throw new InputError(`${quoted(text)} is not a size of ${type.name}. Use ${accepted}.`);
}

/** The armour level that the hit meets, which may be below 1. */
export const levelStruck = ({ armour, facing }: Hit, rules: DirtsideRules): number =>
  armour - { front: 0, flank: rules.flankShift, rear: rules.rearShift }[facing];

/** The dice for the weapon's size and for the armour that it meets. Below level 1, the first die loses 1 a level. */
export function levelDiceOf(hit: Hit, rules: DirtsideRules): { size: Die; level: Die } {
  const { levelDice } = rules;
  if (Math.max(hit.weapon.size, hit.armour) > levelDice.length) {
    throw new Forbidden(`the level_dice of ${rules.name} stop at size and armour ${levelDice.length}`);
  }
  const level = levelStruck(hit, rules);
  return {
    size: levelDice[hit.weapon.size - 1],
    level: levelDice[level - 1] ?? d(levelDice[0].sides, levelDice[0].plus + level - 1),
  };
}

export const bandOf = (hit: Hit): number => RANGES.indexOf(hit.range);

export const scaleOf = (hit: Hit): number => hit.weapon.type.scale?.[bandOf(hit)] ?? 1;

export const meetsSpecialArmour = (hit: Hit): boolean => hit.weapon.type.special?.armour === hit.armourType;

/** The colours of chit that count, after any special armour. */
export function validityOf(hit: Hit): Validity {
  const { special, valid } = hit.weapon.type;
  return special && meetsSpecialArmour(hit) ? special.valid : valid[bandOf(hit)];
}
