// A die such as d66 has two readings, so nothing is fired with one.

import type { Die } from "../../../../dice/roll/die.js";
import { type DigitDie, digitDie } from "../../../../dice/roll/digits.js";
import type { Damage } from "../ruleset.js";

function digitsAmong(dice: readonly (Die | null)[]): (DigitDie & { sides: number }) | undefined {
  for (const die of dice) {
    const digits = die && digitDie(die.sides);
    if (digits) return { ...digits, sides: die.sides };
  }
  return undefined;
}

/** Why some dice that are compared, and not added up, cannot be thrown. It has no full stop. */
export function doubtfulDice(what: string, dice: readonly (Die | null)[]): string | undefined {
  const digits = digitsAmong(dice);
  return (
    digits &&
    `in ${what}, ${digits.meanings} Use a die of another size, or a salvo formula with ${digits.sum} for the digits or d(${digits.sides}) for the one die`
  );
}

export function doubtfulDamage(what: string, damages: readonly (Damage | undefined)[]): string | undefined {
  const digits = digitsAmong(damages.flatMap((damage) => (Array.isArray(damage) ? damage : [])));
  return (
    digits && `in ${what}, ${digits.meanings} Write ${digits.sum} for the digits, or d(${digits.sides}) for the one die`
  );
}
