import { distinct } from "../../../../core/lists.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import type { Cells } from "../../../../study/sweep/cells.js";
import { MOVEMENTS } from "../../rules/movement/movements.js";
import { RULINGS } from "../../rules/rulings.js";
import type { Ship } from "../../rules/ships/ship.js";
import { editionsOf } from "../shared/editions.js";
import { salvoRulings } from "../shared/weapon-rulings.js";
import { isFighter, weaponsIn } from "./cell.js";
import { BATTLE_SETTINGS } from "./settings.js";

/** The rulings that bear on some cells' battles. `sidesOf` gives the designs on each side. */
export function battleRulings(cells: Cells, sidesOf: (given: CellSettings) => readonly (readonly Ship[])[]): string[] {
  const movements = MOVEMENTS.filter(({ name }) => cells.valuesOf("movement").includes(name));
  const armed = cells.all.map((cell) => {
    const given = cells.settingsOf(cell);
    const sides = sidesOf(given).map((ships) => distinct(ships));
    return { sides, weapons: weaponsIn(given, sides), rules: given.get(BATTLE_SETTINGS.rules) };
  });
  const editions = editionsOf(cells);
  return distinct([
    ...salvoRulings(armed),
    ...editions.flatMap(({ rulings }) => rulings.battle),
    ...editions.flatMap(({ rulings }) => (movements.some(({ orders }) => orders) ? rulings.manoeuvre : [])),
    ...(armed.some(({ weapons }) => weapons.some(({ shots }) => shots)) ? RULINGS.shots : []),
    ...(cells.valuesOf("fire").includes("simultaneous") ? RULINGS.simultaneous : []),
    ...movements.flatMap(({ rulings }) => rulings),
    ...(armed.some(({ sides }) => sides.flat().some(isFighter)) ? RULINGS.fighter : []),
  ]);
}
