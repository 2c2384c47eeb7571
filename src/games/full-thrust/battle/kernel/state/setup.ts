// All that is fixed about a battle. The host writes these records in `write-battle.ts`.
import { Bands } from "./bands";
import { List, strideOf } from "./list";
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
  /** For each damage row that has boxes: the boxes left once it is full, and the roll that loses a system. */
  marks: List<i32>;
  lostOns: List<i32>;
  /** The boxes in each layer, outermost first. */
  layers: i32;
  armour: List<i32>;
  limited: LimitedWeapons | null;
  /** By band, one PDAF's shot. */
  pdafShots: List<Shot | null>;
  /** How far its six arcs are turned, in clock points. */
  skew: i32;
  /** How many groups of weapons it has, and their order of repair. */
  groups: i32;
  dearestFirst: List<i32>;
  boxesPerParty: i32;
}

/** Four choices on a menu. `unpowered` is a comparison. */
@unmanaged
export class Choices {
  abeam: v128;
  ahead: v128;
  bowX: v128;
  bowY: v128;
  unpowered: v128;
  exposure: v128;
}

/** The orders among which a pilot picks. `Menu` in the host says what each field is. */
@unmanaged
export class Menu {
  furthest: f64;
  size: i32;
  unpowered: i32;
  abeam: List<f64>;
  ahead: List<f64>;
  turn: List<i32>;
  /** The same in fours, with the last choice repeated to fill up. */
  fours: i32;
  inFours: usize;

  lanes(four: i32): Choices {
    return changetype<Choices>(this.inFours + four * strideOf<Choices>());
  }
}

@unmanaged
export class Ship {
  shipClass: ShipClass;
  /** Where it starts: so many inches to starboard of the middle of its line. */
  station: f64;
  priceGroup: i32;
  /** Whether it has PDAF, and the enemy has fighters for it to fire at. */
  firesPdaf: bool;
  /** The menus that it and its sisters have had: MENU_SLOTS pairs of a situation and a menu. */
  menus: List<i32>;
}

@unmanaged
export class Side {
  speed: f64;
  size: i32;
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
  pilot: i32;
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
  simultaneous: bool;
  turnLimit: i32;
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
