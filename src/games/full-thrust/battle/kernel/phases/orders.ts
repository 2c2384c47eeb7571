import { menuOf } from "../movement/menus";
import { writeOrders } from "../players/pilots";
import { battle } from "../state/battle";

/** Both sides write their orders before anything moves. */
export function ordersPhase(): void {
  for (let id = 0; id < battle.size; id++)
    if (battle.units[id].inPlay) battle.units[id].menu = menuOf(battle.units[id]);
  writeOrders(battle.red);
  writeOrders(battle.blue);
}
