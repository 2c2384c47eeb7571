// All that is fixed about a battle. The host writes these records in `write-battle.ts`.
import { Bands } from "./bands";
import { List, strideOf } from "./list";
import { DefenceGun, GroupClass, Launcher, OrdnanceRules } from "./ordnance";
import { Shot } from "./shots";
import { Guns, OtherSystems } from "./systems";

/** A group of identical weapons that can run out. */
@unmanaged
export class LimitedWeapons {
  group: i32;
  weapon: i32;
  shots: i32;
  next: LimitedWeapons | null;
}

@unmanaged
export class ShipClass {
  guns: Guns;
  systems: OtherSystems;
  fighter: bool;
  hullBoxes: i32;
  /** The boxes that it starts without, and the rows that those fill. */
  damage: i32;
  rowsFilled: i32;
  /** For each damage row that has boxes: the boxes left once it is full, and the rolls that lose a system and the ship. */
  rows: i32;
  marks: List<i32>;
  lostOns: List<i32>;
  strikeOns: List<i32> | null;
  /** The boxes in each layer, outermost first. */
  layers: i32;
  armour: List<i32>;
  limited: LimitedWeapons | null;
  /** By band, one PDAF's shot. */
  pdafShots: List<Shot | null>;
  /** How far its six arcs are turned, in clock points. */
  skew: i32;
  /** How many groups of weapons it has, how many of them can be repaired, and their order of repair. */
  groups: i32;
  repairable: i32;
  dearestFirst: List<i32>;
  boxesPerParty: i32;
  launchers: Launcher | null;
  defenceGuns: DefenceGun | null;
  carried: GroupClass | null;
}

/** Four choices on a menu. `unpowered` is a comparison. */
@unmanaged
export class Choices {
  abeam: v128;
  ahead: v128;
  gainAbeam: v128;
  gainAhead: v128;
  bowX: v128;
  bowY: v128;
  unpowered: v128;
  exposure: v128;
}

/** One legal set of orders. `Move` in the host says what each field is. */
@unmanaged
export class Move {
  abeam: f64;
  ahead: f64;
  gainAbeam: f64;
  gainAhead: f64;
  turn: i32;
  speed: i32;
}

/** How far a way of stopping takes a unit from where it is, in each direction on the table. */
@unmanaged
export class Room {
  left: f32;
  right: f32;
  down: f32;
  up: f32;
}

/** The orders among which a pilot picks. */
@unmanaged
export class Menu {
  /** The longest move, and the most that one adds to the velocity. */
  furthest: f64;
  mostGain: f64;
  size: i32;
  /** How many of the first use no thrust. */
  unpowered: i32;
  /** The sharpest turn, in clock points either way. */
  mostTurn: i32;
  moves: usize;
  /** By facing, the room that each of STOPS ways of stopping takes. It is 0 until it has been asked for. */
  rooms: usize;
  /** The same in fours, with the last choice repeated to fill up. */
  fours: i32;
  inFours: usize;

  @inline
  move(choice: i32): Move {
    return changetype<Move>(this.moves + choice * strideOf<Move>());
  }

  @inline
  lanes(four: i32): Choices {
    return changetype<Choices>(this.inFours + four * strideOf<Choices>());
  }
}

@unmanaged
export class Ship {
  shipClass: ShipClass;
  /** Where it starts: so many inches to starboard of the middle of its line, and astern of it. */
  abeam: f64;
  astern: f64;
  /** What it counts for when its side tests its morale, and in a victory on points. */
  mass: f64;
  points: f64;
  /** What it adds to its urgency as a target. */
  priority: f64;
  priceGroup: i32;
  isConvoy: bool;
  /** Whether it has PDAF, and the enemy has fighters for it to fire at. */
  firesPdaf: bool;
  /** The menus that it and its sisters have had: MENU_SLOTS pairs of a situation and a menu. */
  menus: List<i32>;
}

/** A way of flying. `Style` in the host says what each field is. */
@unmanaged
export class Style {
  pilot: i32;
  spins: bool;
  range: i32;
  caution: f32;
  drift: f32;
  later: f32;
  turning: f32;
  wary: f32;
  waryLater: f32;
  closeIn: f32;
  backOff: f32;
  backOffSlower: f32;
  soon: f32;
  afterwards: f32;
  stern: f32;
  depth: f32;
  nose: f32;
  together: f32;
  slow: f32;
  matched: f32;
}

@unmanaged
export class Side {
  speed: f64;
  /** The mass that it must lose to break. */
  breakingMass: f64;
  size: i32;
  /** How many of its ships, which are the last, are a convoy. */
  convoy: i32;
  /** Strongest first. */
  ships: List<Ship>;
  /** Places in `ships`: in their order of fire, and as the enemy takes them when nothing else decides. */
  firers: List<i32>;
  asTargets: List<i32>;
  priceGroups: i32;
  concentrates: bool;
  seeksBest: bool;
  /** Whether it puts its targets in order of urgency, and whether that goes by their threat or their boxes. */
  ranks: bool;
  byThreat: bool;
  coasting: bool;
  /** The styles that it may fly, and the share of the trials in which it flies each. */
  styles: List<Style>;
  shares: List<f64>;
}

@unmanaged
export class Setup {
  range: f64;
  closing: f64;
  closest: f64;
  red: Side;
  blue: Side;
  bands: Bands;
  /** A reach is `(band << arcBits) + arc`: all that decides which weapons bear on a target. */
  arcBits: i32;
  /** Whether units have places and orders of their own, and not just one range. */
  manoeuvres: bool;
  facesCourse: bool;
  hasWholeSpeeds: bool;
  /** The most that a trial varies the distance and the offset. */
  jitter: f64;
  /** Half the table's width and length. Without edges, both are infinite. */
  halfWidth: f64;
  halfLength: f64;
  /** Without edges: how far past the enemy's start a convoy must go, and in line how far behind its own side it starts. */
  pastEnemy: f64;
  convoyAstern: f64;
  /** The styles by which a side's moves are foreseen: the second if it is the slower. */
  usualStyle: Style;
  waitingStyle: Style;
  /** The style of a side that is running out of turns. */
  closingStyle: Style;
  simultaneous: bool;
  largerFiresFirst: bool;
  turnLimit: i32;
  /** Null where no ship has missiles, bolts, groups or a shroud. */
  ordnance: OrdnanceRules | null;
  /** Whether a side can break or has a convoy, and whether points decide once the turns run out. */
  hasStakes: bool;
  scoresPoints: bool;
  fighterLostOn: i32;
  /** Whether damage meets armour, and its checks wait until the attack is over. */
  hasArmour: bool;
  hasSixArcs: bool;
  /** With six arcs: whether a ship may fire aft. */
  aftCoasting: bool;
  aftUnderThrust: bool;
  /** The most parties on one repair, or 0 where there are no repairs. */
  partiesAJob: i32;
  mostFirecons: i32;
  /** Whether a observer is told what happens, and whether it sits through a stalemate. */
  watched: bool;
  patient: bool;
}
