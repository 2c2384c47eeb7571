import { distinct } from "../../../../core/lists.js";
import { EDITIONS, editionOf } from "../../rules/editions/editions.js";
import { facesUnder } from "../../rules/fire/fire.js";
import type { FullThrustRules } from "../../rules/ruleset.js";
import { LEFT_TO_A_FORMULA, RULINGS } from "../../rules/rulings.js";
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
  const ofScoring = EDITIONS.flatMap((edition) =>
    edition.rulings.salvo.filter((ruling) =>
      cells.some(({ rules }) => editionOf(rules) === edition && (!rules.salvo || !LEFT_TO_A_FORMULA.includes(ruling))),
    ),
  );
  return distinct([
    ...ofScoring,
    ...(own > 0 ? RULINGS.formula : []),
    ...(cells.some(({ rules }) => rules.total) ? RULINGS.total : []),
    ...cells.flatMap(({ rules }) => (rules.total ? editionOf(rules).rulings.total : [])),
    ...(any((weapon, rules) => weapon.majorByBand && !facesUnder(weapon, rules)) ? RULINGS.byBand : []),
    ...(any(facesUnder) ? RULINGS.faces : []),
  ]);
}
