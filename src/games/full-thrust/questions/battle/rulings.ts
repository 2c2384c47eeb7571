import { SIDES } from "../../../../balance/sides/sides.js";
import { distinct } from "../../../../core/lists.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import type { Cells } from "../../../../study/sweep/cells.js";
import { MOVEMENTS } from "../../rules/movement/movements.js";
import { ENDING_RULINGS, ORDNANCE_RULINGS } from "../../rules/ordnance/rulings.js";
import { RULINGS } from "../../rules/rulings.js";
import { isFighter, type Ship } from "../../rules/ships/ship.js";
import { editionsOf } from "../shared/editions.js";
import { salvoRulings } from "../shared/weapon-rulings.js";
import { weaponsIn } from "./cell.js";
import { breaksAt, scoresPoints } from "./endings.js";
import { BATTLE_SETTINGS, CONVOYS } from "./settings.js";

function ordnanceRulings(ships: readonly Ship[]): string[] {
  const sorts = ships.flatMap(({ mounts }) => mounts.flatMap(({ weapon }) => weapon.ordnance ?? []));
  const hasGroups = ships.some(({ fighterGroups }) => fighterGroups.length > 0);
  const flies = hasGroups || sorts.length > 0;
  const isPhalon = ({ fleetBook, mounts }: Ship): unknown =>
    fleetBook?.shrouds || mounts.some(({ weapon }) => weapon.defence === "pds" || weapon.ordnance === "bolt");
  return [
    ...(flies ? ORDNANCE_RULINGS.any : []),
    ...(sorts.length > 0 ? ORDNANCE_RULINGS.missiles : []),
    ...(hasGroups ? ORDNANCE_RULINGS.groups : []),
    ...(flies && ships.some(({ fleetBook }) => fleetBook) ? ORDNANCE_RULINGS.fleetBook : []),
    ...(ships.some(isPhalon) ? ORDNANCE_RULINGS.phalons : []),
  ];
}

const endingRulings = (given: CellSettings): string[] => [
  ...(SIDES.some((side) => breaksAt(given, side)) ? ENDING_RULINGS.breaking : []),
  ...(given.get(BATTLE_SETTINGS.rules).strikeOn ? ENDING_RULINGS.striking : []),
  ...(scoresPoints(given) ? ENDING_RULINGS.points : []),
  ...(SIDES.some((side) => given.maybe(CONVOYS[side])) ? ENDING_RULINGS.convoy : []),
];

/** The rulings that bear on some cells' battles. `sidesOf` gives the designs on each side. */
export function battleRulings(cells: Cells, sidesOf: (given: CellSettings) => readonly (readonly Ship[])[]): string[] {
  const movements = MOVEMENTS.filter(({ name }) => cells.valuesOf("movement").includes(name));
  const armed = cells.all.map((cell) => {
    const given = cells.settingsOf(cell);
    const sides = sidesOf(given).map((ships) => distinct(ships));
    return { given, sides, weapons: weaponsIn(given, sides), rules: given.get(BATTLE_SETTINGS.rules) };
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
    ...ordnanceRulings(distinct(armed.flatMap(({ sides }) => sides.flat()))),
    ...armed.flatMap(({ given }) => endingRulings(given)),
  ]);
}
