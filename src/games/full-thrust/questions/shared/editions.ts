// Which edition's ships and weapons a cell has, and what a reader must know of a Fleet Book result.

import { Forbidden } from "../../../../core/errors.js";
import { distinct } from "../../../../core/lists.js";
import type { Values } from "../../../../core/rows.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import type { Cells } from "../../../../study/sweep/cells.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { FLEET_BOOK_CREDITS } from "../../rules/fleet-book/rulings.js";
import { movementOf } from "../../rules/movement/movements.js";
import { CREDITS } from "../../rules/rulings.js";
import { arsenalOf, wrongEdition } from "../../rules/ships/arsenal.js";
import type { Ship } from "../../rules/ships/ship.js";
import type { Weapon } from "../../rules/ships/weapons.js";
import { RULES } from "./settings.js";

export const isFleetBook = (given: CellSettings): boolean => given.get(RULES).fleetBook !== undefined;

/** Fleet Book ships and weapons bring their rules with them. */
export const editionDefaults = (ships: readonly Ship[], weapons: readonly Weapon[] = []): Values =>
  ships.some(({ fleetBook }) => fleetBook) || weapons.some(({ effect }) => effect) ? { rules: "fleet-book" } : {};

/** A name such as PT means another weapon in each edition. */
export function weaponUnder(given: CellSettings, { name }: Weapon): Weapon {
  const edition = isFleetBook(given) ? "fleet-book" : "second";
  const weapon = arsenalOf(given.catalog.from(SHIPYARD), edition).exactly(name);
  if (!weapon) throw new Forbidden(wrongEdition(name, edition));
  return weapon;
}

/** Whether any of the cells is under the 2nd edition, and whether any is under the Fleet Book. */
export function editionsIn(cells: Cells): { second: boolean; fleetBook: boolean } {
  const all = cells.groups(["rules"]).map(([cell]) => isFleetBook(cells.settingsOf(cell)));
  return { second: all.includes(false), fleetBook: all.includes(true) };
}

export function creditsFor(cells: Cells): string {
  const { second, fleetBook } = editionsIn(cells);
  const ofMovements = distinct(cells.all.flatMap(({ settings }) => movementOf(settings)?.credit ?? []));
  const older = second ? [CREDITS] : ofMovements;
  return [...(fleetBook ? [FLEET_BOOK_CREDITS] : []), ...older].join(" ");
}
