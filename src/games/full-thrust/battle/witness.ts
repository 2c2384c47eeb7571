import type { Shot } from "./armoury.js";
import type { Condition } from "./condition.js";
import type { Unit } from "./fleet.js";
import type { Magazine } from "./magazine.js";
import type { SystemName } from "./systems.js";

export type Fate = "destroyed" | "pilot lost" | "withdrawn";

/** Told what happens in a trial that is being replayed. A batch has none. */
export interface Witness {
  moved(turn: number): void;
  fired(shooter: Unit, target: Unit, shot: Shot, defence: number, damage: number, pdaf: boolean): void;
  /** In place of `fired` under the Fleet Book, once the damage is marked off. `stopped` is the part on the armour. */
  struck(shooter: Unit, target: Unit, shot: Shot, defence: number, damage: number, stopped: number): void;
  /** A number is a place among the unit's guns. */
  repaired(unit: Unit, system: number | SystemName): void;
  /** Called once a shot is marked off, and before an empty weapon is taken away. */
  spent(unit: Unit, magazine: Magazine): void;
  /** Called before a check. */
  checking(unit: Unit): Condition;
  checked(unit: Unit, before: Condition, dice: number, lostOn: number): void;
  lost(unit: Unit, fate: Fate): void;
}
