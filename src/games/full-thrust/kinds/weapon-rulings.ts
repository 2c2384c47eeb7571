import { facesUnder } from "../fire/fire.js";
import type { FullThrustRules } from "../ruleset.js";
import { LEFT_TO_A_FORMULA, RULINGS } from "../rulings.js";
import type { Gun } from "../ships/weapons.js";

/** The weapons of one cell, and its rules. */
interface Armed {
  readonly weapons: readonly Gun[];
  readonly rules: FullThrustRules;
}

/** The rulings on scoring that these weapons and rules call for. */
export function salvoRulings(cells: readonly Armed[]): string[] {
  const any = (has: (weapon: Gun, rules: FullThrustRules) => unknown): boolean =>
    cells.some(({ weapons, rules }) => weapons.some((weapon) => has(weapon, rules)));
  const own = cells.filter(({ rules }) => rules.salvo).length;
  return [
    ...RULINGS.salvo.filter((ruling) => own < cells.length || !LEFT_TO_A_FORMULA.includes(ruling)),
    ...(own > 0 ? RULINGS.formula : []),
    ...(any((weapon, rules) => weapon.majorByBand && !facesUnder(weapon, rules)) ? RULINGS.byBand : []),
    ...(any(facesUnder) ? RULINGS.faces : []),
  ];
}
