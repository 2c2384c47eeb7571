// Cells that differ only in prices share their trials, so a tally counts ships lost by price group and is priced afterwards.

import { distinct } from "../../../../core/lists.js";
import { type Battle, type Combatant, textOf } from "./battle.js";

/** Whether a ship's fate can depend on where it was typed. The side's ships are then in that order. */
const isAsTyped = ({ sides }: Battle, side: number): boolean =>
  sides[side].firingOrder === "listed" || sides[1 - side].targeting === "in-order";

/** The price group of each of a side's ships, from 0. Ships that fight alike are one price group, unless their places tell them apart. */
export function priceGroupsOf(
  battle: Battle,
  side: number,
  ships: readonly Combatant[] = battle.sides[side].ships,
): number[] {
  if (isAsTyped(battle, side)) return [...ships.keys()];
  const all = ships.map(textOf);
  const sorted = distinct(all).sort();
  return all.map((text) => sorted.indexOf(text));
}
