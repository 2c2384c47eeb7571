import { distinct } from "../../../core/lists.js";
import type { Cells } from "../../../study/cells.js";
import type { Given } from "../../../study/given.js";
import { FLEET_BOOK_RULINGS, SHARED_RULINGS } from "../fleet-book/rulings.js";
import { RULINGS } from "../rulings.js";
import type { Ship } from "../ships/ship.js";
import { isFighter, weaponsIn } from "./battle-cell.js";
import { BATTLE_SETTINGS } from "./battle-settings.js";
import { editionsIn } from "./editions.js";
import { salvoRulings } from "./weapon-rulings.js";

/** The rulings that bear on some cells' battles. `sidesOf` gives the designs on each side. */
export function battleRulings(cells: Cells, sidesOf: (given: Given) => readonly (readonly Ship[])[]): string[] {
  const movements = cells.valuesOf("movement");
  const armed = cells.all.map((cell) => {
    const given = cells.givenOf(cell);
    const sides = sidesOf(given).map((ships) => distinct(ships));
    return { sides, weapons: weaponsIn(given, sides), rules: given.get(BATTLE_SETTINGS.rules) };
  });
  const { second, fleetBook } = editionsIn(cells);
  return distinct([
    ...salvoRulings(armed),
    ...(second ? RULINGS.battle : []),
    ...(fleetBook ? [...FLEET_BOOK_RULINGS.battle, ...SHARED_RULINGS.battle] : []),
    ...(fleetBook && movements.includes("vector") ? FLEET_BOOK_RULINGS.vector : []),
    ...(armed.some(({ weapons }) => weapons.some(({ shots }) => shots)) ? RULINGS.shots : []),
    ...(cells.valuesOf("fire").includes("simultaneous") ? RULINGS.simultaneous : []),
    ...(movements.includes("line") ? RULINGS.line : []),
    ...(movements.includes("vector") ? RULINGS.vector : []),
    ...(armed.some(({ sides }) => sides.flat().some(isFighter)) ? RULINGS.fighter : []),
  ]);
}
