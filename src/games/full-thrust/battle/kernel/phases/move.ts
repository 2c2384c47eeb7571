import { LEFT_TABLE } from "../../terms";
import { isOffTable } from "../movement/manoeuvre";
import { Movement } from "../movement/movement";
import { battle, setup } from "../state/battle";
import { remove } from "./damage";

export function movePhase(): void {
  Movement.move();
  if (setup.halfWidth === Infinity) return;
  for (let id = 0; id < battle.size; id++) {
    const unit = battle.units[id];
    if (unit.inPlay && isOffTable(unit.course)) remove(unit, LEFT_TABLE);
  }
}
