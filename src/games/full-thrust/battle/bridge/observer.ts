import type { Shot } from "../odds/shots.js";
import type { Menu } from "../players/menus.js";
import type { State } from "./records.js";

export const FATES = ["destroyed", "pilot lost", "withdrawn", "left the table", "struck", "escaped"] as const;
export type Fate = (typeof FATES)[number];

export type Position = Readonly<Record<"x" | "y" | "speed" | "facing", number>>;

/**
 * Told what ordnance does. Groups and markers have ids of their own, and a marker's lasts one turn. A yes or no is 1 or 0.
 */
export interface OrdnanceObserver {
  shrouded(unit: number): void;
  /** `shotsLeft` is -1 where there is no limit. */
  launched(
    marker: number,
    unit: number,
    group: number,
    target: number,
    x: number,
    y: number,
    radius: number,
    shotsLeft: number,
  ): void;
  flew(group: number, x: number, y: number, fighters: number, isSecond: number): void;
  wentHome(group: number, isTired: number): void;
  wasted(marker: number): void;
  dogfought(group: number, enemy: number, dice: number, kills: number, left: number): void;
  /** One die. `system` is a group of guns, or else one of the other systems. */
  defended(unit: number, system: number, isGun: number, attacker: number, kills: number): void;
  shotDown(group: number, lost: number, left: number): void;
  caught(bolt: number, attacker: number, lost: number, left: number): void;
  /** `landed` follows these two. */
  strayed(unit: number, friend: number): void;
  striking(attacker: number, target: number, came: number, hits: number): void;
}

/** Told what happens in a trial that is being replayed. A batch has none. Units are given by their ids. */
export interface Observer {
  /** Whether it sits through every turn of a stalemate, which shows that stopping early changes nothing. */
  readonly isPatient?: boolean;
  readonly ordnance: OrdnanceObserver;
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
  /** Red is side 0. */
  broke(side: number): void;
  convoyEnded(side: number, isThrough: boolean): void;
  scored(red: number, blue: number): void;
}
