import type { Shot } from "../odds/shots.js";
import type { Menu } from "../players/menus.js";
import type { State } from "./records.js";

export const FATES = ["destroyed", "pilot lost", "withdrawn", "left the table"] as const;
export type Fate = (typeof FATES)[number];

export type Position = Readonly<Record<"x" | "y" | "speed" | "facing", number>>;

/** Told what happens in a trial that is being replayed. A batch has none. Units are given by their ids. */
export interface Observer {
  /** Whether it sits through every turn of a stalemate, which shows that stopping early changes nothing. */
  readonly isPatient?: boolean;
  /** Turn 0 is the set-up. */
  turned(turn: number): void;
  /** Under line movement. */
  closed(range: number): void;
  moved(unit: number, menu: Menu, choice: number, to: Position): void;
  /** `landed` follows. */
  aimed(shooter: number, target: number, shot: Shot, defence: number, range: number, pdaf: boolean): void;
  /** `stopped` is the part of the damage that went on the armour. */
  landed(damage: number, boxesLeft: number, stopped: number, armourLeft: number): void;
  /** Once a shot is marked off, and before an empty weapon is taken away. */
  spent(unit: number, group: number, weapons: number, shotsLeft: number): void;
  /** `knockedOut` follows, for the guns and then for the systems. */
  checking(unit: number, dice: number, lostOn: number): void;
  knockedOut(before: State, after: State): void;
  repaired(unit: number, state: State, system: number): void;
  lost(unit: number, fate: Fate): void;
}
