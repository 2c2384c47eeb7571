// Which edition's ships and weapons a cell has, and what a reader must know of a Fleet Book result.
import { Forbidden, InputError } from "../../../core/errors.js";
import type { Values } from "../../../core/rows.js";
import type { Cells } from "../../../study/cells.js";
import type { Given } from "../../../study/given.js";
import { SHIPYARD } from "../definitions/shipyard.js";
import { FLEET_BOOK_CREDITS } from "../fleet-book/rulings.js";
import type { FullThrustRules } from "../ruleset.js";
import { CREDITS } from "../rulings.js";
import { arsenalOf, wrongEdition } from "../ships/arsenal.js";
import type { Ship } from "../ships/ship.js";
import type { Weapon } from "../ships/weapons.js";
import { BATTLE_SETTINGS } from "./battle-settings.js";
import { RULES } from "./settings.js";

export const isFleetBook = (given: Given): boolean => given.get(RULES).fleetBook !== undefined;

/** Fleet Book ships and weapons bring their rules with them. */
export const editionDefaults = (ships: readonly Ship[], weapons: readonly Weapon[] = []): Values =>
  ships.some(({ fleetBook }) => fleetBook) || weapons.some(({ effect }) => effect) ? { rules: "fleet-book" } : {};

/** Murray's fighters bring both their fire and their movement. */
export const battleDefaults = (ships: readonly Ship[], weapons?: readonly Weapon[]): Values =>
  ships.some(({ hull }) => hull === "fighter")
    ? { rules: "classic", movement: "vector" }
    : editionDefaults(ships, weapons);

/** A name such as PT means another weapon in each edition. */
export function weaponUnder(given: Given, { name }: Weapon): Weapon {
  const edition = isFleetBook(given) ? "fleet-book" : "second";
  const weapon = arsenalOf(given.catalog.from(SHIPYARD), edition).exactly(name);
  if (!weapon) throw new Forbidden(wrongEdition(name, edition));
  return weapon;
}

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
export const editionNotes = (given: Given): string[] =>
  isFleetBook(given) && given.get(BATTLE_SETTINGS.movement) === "line" ? [IN_LINE] : [];

/** Only a Fleet Book battle has two ways of pricing. */
export const pricingColumn = (given: Given): Values => (isFleetBook(given) ? {} : { pricing: null });

/** Whether any of the cells is under the 2nd edition, and whether any is under the Fleet Book. */
export function editionsIn(cells: Cells): { second: boolean; fleetBook: boolean } {
  const all = cells.groups(["rules"]).map(([cell]) => isFleetBook(cells.givenOf(cell)));
  return { second: all.includes(false), fleetBook: all.includes(true) };
}

export function creditsFor(cells: Cells): string {
  const { second, fleetBook } = editionsIn(cells);
  const flies = cells.all.some(({ settings }) => settings.movement === "vector");
  const older = second ? [CREDITS] : flies ? ["Vectored Thrust is by Stuart Murray."] : [];
  return [...(fleetBook ? [FLEET_BOOK_CREDITS] : []), ...older].join(" ");
}
