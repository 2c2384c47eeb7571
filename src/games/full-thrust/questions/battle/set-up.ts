import { valueFor } from "../../../../balance/sides/settings.js";
import { SIDES } from "../../../../balance/sides/sides.js";
import { Forbidden } from "../../../../core/errors.js";
import type { CellSettings } from "../../../../study/settings/cell-settings.js";
import { longestRange, showTable } from "../../rules/movement/table.js";
import { BATTLE_SETTINGS as BATTLE, movementIn, rangeIn, SIDE_SETTINGS as SIDE, tableIn } from "./settings.js";

/** Refuses a start that the table or the movement does not allow. */
export function checkSetUp(given: CellSettings): void {
  const [table, { name, orders }] = [tableIn(given), movementIn(given)];
  if (table && rangeIn(given) > longestRange(table))
    throw new Forbidden(
      `a range of over ${longestRange(table)}" does not fit on a ${showTable(table)} table. Lower range, or set table to a larger size or to open`,
    );
  const speeds = SIDES.map((side) => valueFor(given, side, SIDE.speed));
  if (orders?.hasWholeSpeeds(given.get(BATTLE.rules)) && !speeds.every(Number.isInteger))
    throw new Forbidden(`these rules keep speeds in whole inches under ${name} movement. Give speed a whole number`);
}
