import { distinct } from "../../../../core/lists.js";
import { facesUnder } from "../../rules/fire/fire.js";
import { FLEET_BOOK_RULINGS } from "../../rules/fleet-book/rulings.js";
import type { FullThrustRules } from "../../rules/ruleset.js";
import { LEFT_TO_A_FORMULA, RULINGS, SHARED_RULINGS } from "../../rules/rulings.js";
import type { Gun } from "../../rules/ships/weapons.js";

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
  const second = cells.filter(({ rules }) => !rules.fleetBook);
  const isRuled = (ruling: string): boolean =>
    second.some(({ rules }) => !rules.salvo || !LEFT_TO_A_FORMULA.includes(ruling));
  return distinct([
    ...RULINGS.salvo.filter(isRuled),
    ...(second.length < cells.length ? [...FLEET_BOOK_RULINGS.salvo, ...SHARED_RULINGS.salvo] : []),
    ...(own > 0 ? RULINGS.formula : []),
    ...(cells.some(({ rules }) => rules.total) ? RULINGS.total : []),
    ...(cells.some(({ rules }) => rules.total && rules.fleetBook) ? RULINGS.totalAndArmour : []),
    ...(any((weapon, rules) => weapon.majorByBand && !facesUnder(weapon, rules)) ? RULINGS.byBand : []),
    ...(any(facesUnder) ? RULINGS.faces : []),
  ]);
}
