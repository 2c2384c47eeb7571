import { SIDES } from "../../../../balance/sides/sides.js";
import { InputError } from "../../../../core/errors.js";
import type { Values } from "../../../../core/rows.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import { editionOf } from "../../rules/editions/editions.js";
import { MOVEMENTS } from "../../rules/movement/movements.js";
import type { FullThrustRules } from "../../rules/ruleset.js";
import { isFighter, type Ship } from "../../rules/ships/ship.js";
import type { Weapon } from "../../rules/ships/weapons.js";
import { editionDefaults, editionIn } from "../shared/editions.js";
import { movementIn } from "./settings.js";

/** Murray's fighters bring both their fire and their movement. A setting that only one movement has brings that one. */
export function battleDefaults(
  isTyped: (name: string) => boolean,
  ships: readonly Ship[],
  weapons?: readonly Weapon[],
): Values {
  const isOwn = (name: string): boolean => MOVEMENTS.filter(({ settings }) => settings.includes(name)).length === 1;
  const isAsked = (name: string): boolean => [name, ...SIDES.map((side) => `${side}_${name}`)].some(isTyped);
  const implied = MOVEMENTS.find(({ settings }) => settings.some((name) => isOwn(name) && isAsked(name)));
  const hasFighters = ships.some(isFighter);
  return {
    ...(hasFighters ? { rules: "classic", movement: "vector" } : editionDefaults(ships, weapons)),
    ...(implied && { movement: implied.name }),
  };
}

export function checkEditions(ships: readonly Ship[], rules: FullThrustRules): void {
  const edition = editionOf(rules);
  const misfit = ships.find((ship) => editionOf(ship) !== edition);
  if (!misfit) return;
  const own = editionOf(misfit);
  const other = ships.find((ship) => editionOf(ship) !== own);
  if (other)
    throw new InputError(
      `${misfit.name} is a ${own.label} ship and ${other.name} a ${editionOf(other).label} one, and the two do not mix.`,
    );
  throw new InputError(
    `${misfit.name} is a ${own.label} ship, and cannot fight under ${rules.name} rules. Use ${own.defaults.rules ?? "fma or classic"} rules, or ${edition.label} ships such as ${edition.yardsticks[0]}.`,
  );
}

const IN_LINE =
  "Line movement keeps every enemy in the fore arc, which flatters fixed guns such as the Kra'Vak's, and weapons that cannot fire ahead never fire. The other movements use all six arcs.";

/** For any result that comes from battles. */
export const editionNotes = (given: CellSettings): string[] =>
  editionIn(given).hasFixedGuns && !movementIn(given).orders ? [IN_LINE] : [];

/** It is empty where there is only one way of pricing. */
export const pricingColumn = (given: CellSettings): Values =>
  editionIn(given).pricings.length > 1 ? {} : { pricing: null };
