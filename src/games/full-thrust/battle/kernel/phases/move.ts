import { ESCAPED, LEFT_TABLE } from "../../terms";
import { isOffTable } from "../movement/manoeuvre";
import { Movement } from "../movement/movement";
import { battle, setup } from "../state/battle";
import { Fleet } from "../state/fleet";
import { remove } from "./damage";

function letThrough(fleet: Fleet): void {
  for (let i = fleet.size - fleet.side.convoy; i < fleet.size; i++)
    if (fleet.units[i].inPlay && Movement.isPastFarEdge(fleet.units[i])) remove(fleet.units[i], ESCAPED);
}

export function movePhase(): void {
  Movement.move();
  if (setup.hasStakes) {
    letThrough(battle.red);
    letThrough(battle.blue);
  }
  if (setup.halfWidth === Infinity) return;
  for (let id = 0; id < battle.size; id++) {
    const unit = battle.units[id];
    if (unit.inPlay && isOffTable(unit.course)) remove(unit, LEFT_TABLE);
  }
}
