import { chosenFor, valueFor } from "../../../../balance/sides/settings.js";
import type { SideName } from "../../../../balance/sides/sides.js";
import { withinLimit } from "../../../../core/limits.js";
import { distinct, total } from "../../../../core/lists.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import type { Side } from "../../battle/setup/battle.js";
import { SHIPYARD } from "../../files/definitions/shipyard.js";
import { pricedBy } from "../../rules/editions/editions.js";
import { shipsIn } from "../../rules/ships/fleets.js";
import { type ChosenKit, kitOf, withKit } from "../../rules/ships/kit.js";
import { priceOf } from "../../rules/ships/prices.js";
import type { Ship } from "../../rules/ships/ship.js";
import { breaksAt, withRoles } from "./endings.js";
import { movementIn, BATTLE_SETTINGS as SETTINGS, SIDE_SETTINGS as SIDE, tableIn } from "./settings.js";

/** The race, crew, beam die and ECM that a side was given. */
export const sideKit = (given: CellSettings, side: SideName): ChosenKit => ({
  race: valueFor(given, side, SIDE.race),
  crew: chosenFor(given, side, SIDE.crew),
  beam: chosenFor(given, side, SIDE.beam),
  ecm: chosenFor(given, side, SIDE.ecm),
});

/** What a ship costs on this side. */
export function priceFor(given: CellSettings, side: SideName): (ship: Ship) => number | null {
  const [chosen, { multipliers }] = [sideKit(given, side), given.catalog.from(SHIPYARD)];
  return (ship) => priceOf(pricedBy(ship, given.get(SETTINGS.pricing)), chosen, multipliers);
}

/** A side's fleet, with its budgets spent. */
export const fleetOf = (given: CellSettings, side: SideName): Ship[] =>
  shipsIn(given.get(SETTINGS[side]), priceFor(given, side));

/** These ships and any convoy, under a side's settings. Any that has something of its own now has its whole kit. */
export function sideOf(given: CellSettings, side: SideName, fleet: readonly Ship[]): Side<Ship> {
  const ships = withRoles(given, side, fleet, priceFor(given, side));
  withinLimit("groups", total(ships.map(({ fighterGroups }) => fighterGroups.length)));
  const chosen = sideKit(given, side);
  const { crew, beam, ecm } = kitOf({}, chosen);
  const kitted = new Map(distinct(ships).map((it) => [it, it.own ? withKit(it, kitOf(it.own, chosen)) : it]));
  const wouldDriftOff = movementIn(given).orders && tableIn(given) && ships.some(({ thrust }) => thrust === 0);
  return {
    ships: ships.map((ship) => kitted.get(ship) as Ship),
    crew,
    beam,
    ecm,
    doctrine: valueFor(given, side, SIDE.doctrine),
    targeting: valueFor(given, side, SIDE.targeting),
    firingOrder: valueFor(given, side, SIDE.firingOrder),
    coasting: valueFor(given, side, SIDE.coasting),
    pilot: valueFor(given, side, SIDE.pilot),
    speed: wouldDriftOff ? (chosenFor(given, side, SIDE.speed) ?? 0) : valueFor(given, side, SIDE.speed),
    breaksAt: breaksAt(given, side),
  };
}
