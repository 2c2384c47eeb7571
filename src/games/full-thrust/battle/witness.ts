import type { Shot } from "./armoury.js";
import type { Condition, Unit } from "./fleet.js";
import type { Magazine } from "./magazine.js";

export type Fate = "destroyed" | "pilot lost" | "withdrawn";

/** Told what happens in a trial that is being replayed. A batch has none. */
export interface Witness {
  moved(turn: number): void;
  fired(shooter: Unit, target: Unit, shot: Shot, defence: number, damage: number, pdaf: boolean): void;
  /** Called once a shot is marked off, and before an empty weapon is taken away. */
  spent(unit: Unit, magazine: Magazine): void;
  /** Called before a check. */
  checking(unit: Unit): Condition;
  checked(unit: Unit, before: Condition, dice: number, lostOn: number): void;
  lost(unit: Unit, fate: Fate): void;
}
