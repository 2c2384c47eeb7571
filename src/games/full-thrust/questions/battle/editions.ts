import { InputError } from "../../../../core/errors.js";
import type { Values } from "../../../../core/rows.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import type { FullThrustRules } from "../../rules/ruleset.js";
import type { Ship } from "../../rules/ships/ship.js";
import type { Weapon } from "../../rules/ships/weapons.js";
import { editionDefaults, isFleetBook } from "../shared/editions.js";
import { movementIn } from "./settings.js";

/** Murray's fighters bring both their fire and their movement. */
export const battleDefaults = (ships: readonly Ship[], weapons?: readonly Weapon[]): Values =>
  ships.some(({ hull }) => hull === "fighter")
    ? { rules: "classic", movement: "vector" }
    : editionDefaults(ships, weapons);

export function checkEditions(ships: readonly Ship[], rules: FullThrustRules): void {
  const [newer, older] = [ships.find((it) => it.fleetBook), ships.find((it) => !it.fleetBook)];
  if (newer && older)
    throw new InputError(
      `${newer.name} is a Fleet Book ship and ${older.name} a 2nd-edition one, and the two do not mix.`,
    );
  if (newer && !rules.fleetBook)
    throw new InputError(
      `${newer.name} is a Fleet Book ship, and cannot fight under ${rules.name} rules. Use fleet-book, or a ruleset that extends it.`,
    );
  if (older && rules.fleetBook)
    throw new InputError(
      `${older.name} is a 2nd-edition ship, and cannot fight under ${rules.name} rules. Use Fleet Book ships, such as fb-destroyer.`,
    );
}

const IN_LINE =
  "Line movement keeps every enemy in the fore arc, which flatters fixed guns such as the Kra'Vak's, and weapons that cannot fire ahead never fire. Vector movement uses all six arcs.";

/** For any result that comes from battles. */
export const editionNotes = (given: CellSettings): string[] =>
  isFleetBook(given) && !movementIn(given).orders ? [IN_LINE] : [];

/** Only a Fleet Book battle has two ways of pricing. */
export const pricingColumn = (given: CellSettings): Values => (isFleetBook(given) ? {} : { pricing: null });
