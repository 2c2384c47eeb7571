import { distinct } from "../../../../core/lists.js";
import type { Battle } from "./battle.js";

/** The far edges of the range bands of all the weapons in a battle, merged, so that a range becomes one small number. */
export function edgesOf(battle: Battle): number[] {
  const ships = distinct(battle.sides.flatMap((side) => side.ships));
  const mounted = ships.flatMap((ship) => ship.mounts.map((it) => it.weapon));
  const armed = ships.some((ship) => ship.abilities.includes("torpedo"));
  const weapons = [...mounted, battle.pdaf, ...(armed ? [battle.torpedo] : [])];
  return distinct(weapons.flatMap((weapon) => weapon.bands)).sort((a, b) => a - b);
}
