import { plot } from "../movement/manoeuvre";
import { menuOf } from "../movement/menus";
import { writeOrders } from "../players/pilots";
import { battle } from "../state/battle";

/** Both sides write their orders before anything moves. */
export function ordersPhase(): void {
  for (let id = 0; id < battle.size; id++) {
    const unit = battle.units[id];
    if (unit.isOut) continue;
    unit.menu = menuOf(unit, unit.course, true);
    plot(unit, 0, unit.drifting);
  }
  writeOrders(battle.red, battle.blue);
}
