// All that is fixed about missiles, plasma bolts, fighter groups and point defence. The host writes these records in
// `write-ordnance.ts`.
import { ATTACKERS } from "../../terms";
import { List } from "./list";
import { Table, WeaponDice } from "./shots";

/** What one salvo, missile, bolt or group does to a ship. */
@unmanaged
export class Strike {
  attacker: i32;
  /** How many are on target, before point defence. A group has its fighters instead. */
  onTarget: Table;
  /** By screens, the die of each one that is left. */
  hits: List<WeaponDice>;
}

/** A group of like weapons that place markers. A ship's others follow it, in the order in which it uses them. */
@unmanaged
export class Launcher {
  group: i32;
  /** The group that holds its shots, which is its magazine or itself, and how many each holds. 0 is no limit. */
  store: i32;
  shots: i32;
  strike: Strike;
  reach: f64;
  /** A bit for each arc. */
  arcs: i32;
  next: Launcher | null;
}

/** A group of like guns that can be used as point defence. */
@unmanaged
export class DefenceGun {
  group: i32;
  defence: i32;
  arcs: i32;
  /** Its longest range against ships, and whether it is worth more against one of those. */
  reach: f64;
  prefersShips: bool;
  isOneShot: bool;
  next: DefenceGun | null;
}

/** One of the fighter groups that a ship carries. */
@unmanaged
export class GroupClass {
  fighters: i32;
  move: f64;
  endurance: i32;
  attacker: i32;
  /** Null if it cannot hurt ships. */
  strike: Strike | null;
  strikesOnce: bool;
  /** By attacker, what one of its fighters kills in a dogfight. */
  dogfight: List<Table | null>;
  next: GroupClass | null;
}

@unmanaged
export class OrdnanceRules {
  /** In inches: how near things must be to attack or to cover one another, and a missile to a ship. */
  closeBy: f64;
  missileRadius: f64;
  /** `GroupRules` in the host says what these are. */
  secondMove: f64;
  movesAfterShips: bool;
  adafFire: bool;
  kills: List<Table | null>;

  /** Null where that defence can do nothing. An outcome's penetrating part is what it does to a friend that it covers. */
  killsBy(defence: i32, attacker: i32): Table | null {
    return this.kills[defence * ATTACKERS + attacker];
  }
}
