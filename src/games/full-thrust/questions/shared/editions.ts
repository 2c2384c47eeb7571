// Which edition's ships and weapons a cell has.

import { Forbidden } from "../../../../core/errors.js";
import { distinct } from "../../../../core/lists.js";
import type { Values } from "../../../../core/rows.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import type { Cells } from "../../../../study/sweep/cells.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { EDITIONS, editionOf, editionOfWeapon } from "../../rules/editions/editions.js";
import { movementOf } from "../../rules/movement/movements.js";
import type { Edition } from "../../rules/ships/edition.js";
import type { Ship } from "../../rules/ships/ship.js";
import type { Weapon } from "../../rules/ships/weapons.js";
import { RULES } from "./settings.js";

export const editionIn = (given: CellSettings): Edition => editionOf(given.get(RULES));

/** Ships and weapons bring their rules with them. */
export const editionDefaults = (ships: readonly Ship[], weapons: readonly Weapon[] = []): Values =>
  Object.assign({}, ...[...ships.map(editionOf), ...weapons.map(editionOfWeapon)].map(({ defaults }) => defaults));

/** A name such as PT means another weapon in each edition. */
export function weaponUnder(given: CellSettings, { name }: Weapon): Weapon {
  const edition = editionIn(given);
  const weapon = given.catalog.from(SHIPYARD)[edition.arsenal].exactly(name);
  if (!weapon) throw new Forbidden(edition.lacks(name));
  return weapon;
}

/** Those that any of the cells is under, oldest first. */
export function editionsOf(cells: Cells): Edition[] {
  const used = cells.groups(["rules"]).map(([cell]) => editionIn(cells.settingsOf(cell)));
  return EDITIONS.filter((edition) => used.includes(edition));
}

export function creditsFor(cells: Cells): string {
  const ofEditions = editionsOf(cells)
    .toReversed()
    .map(({ credits }) => credits);
  const ofMovements = distinct(cells.all.flatMap(({ settings }) => movementOf(settings)?.credit ?? []));
  // The oldest edition's credits already name the authors of every movement.
  return [...ofEditions, ...(ofEditions.includes(EDITIONS[0].credits) ? [] : ofMovements)].join(" ");
}
