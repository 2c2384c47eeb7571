import { facesUnder } from "../fire/fire.js";
import type { FullThrustRules } from "../ruleset.js";
import { RULINGS } from "../rulings.js";
import type { Gun } from "../ships/weapons.js";

/** The weapons of one cell, and its rules. */
interface Armed {
  readonly weapons: readonly Gun[];
  readonly rules: FullThrustRules;
}

/** The rulings on scoring that only some weapons call for. */
export function weaponRulings(cells: readonly Armed[]): string[] {
  const any = (has: (weapon: Gun, rules: FullThrustRules) => unknown): boolean =>
    cells.some(({ weapons, rules }) => weapons.some((weapon) => has(weapon, rules)));
  return [
    ...(any((weapon, rules) => weapon.majorByBand && !facesUnder(weapon, rules)) ? RULINGS.byBand : []),
    ...(any(facesUnder) ? RULINGS.faces : []),
  ];
}
