import { BY_FIGHTERS, COASTING, ESCAPED, IN_PLAY, RAISED } from "../../terms";
import { Armour } from "./armour";
import { Course } from "./course";
import { blankList, List } from "./list";
import { Magazine, magazinesFor } from "./magazine";
import { Readiness } from "./readiness";
import { Menu, Setup, Ship, ShipClass, Side, Style } from "./setup";
import * as steps from "./steps";
import { stepIf } from "./steps";
import { Guns, OtherSystems } from "./systems";

/** Of the salvos declared at one target. It is more than a situation has room for. */
export const MOST_UNTOLD = 32;

/** All that a shooter can see of the damage to a unit. */
@unmanaged
export class Condition {
  fate: i32 = IN_PLAY;
  /** Of hull and armour together, which is what an enemy must get through. */
  boxes: i32 = 0;

  constructor(
    public guns: Guns,
    public systems: OtherSystems,
  ) {}

  @inline
  get inPlay(): bool {
    return this.fate === IN_PLAY;
  }

  @inline
  get isOut(): bool {
    return this.fate !== IN_PLAY;
  }

  copy(from: Condition): void {
    this.fate = from.fate;
    this.boxes = from.boxes;
    this.guns = from.guns;
    this.systems = from.systems;
  }
}

/** A ship or fighter, as it is now. One record serves every trial. */
@unmanaged
export class Unit extends Condition {
  /** What shooters go by: the unit itself, or under simultaneous fire a copy from the start of the turn. */
  seen: Condition = changetype<Condition>(0);
  shipClass: ShipClass;
  allBoxes: i32;
  rowsFilled: i32 = 0;
  /** Damage does nothing but fill boxes until the hull has only this many left. */
  nextMark: i32 = 0;
  armour: Armour;
  magazines: Magazine | null;
  readiness: Readiness = changetype<Readiness>(0);
  /** What its own movement adds to its defence. */
  exposure: i32;
  nextFirer: Unit | null = null;

  /** As a target: its place when nothing else decides, how it was last rated, and its neighbours in the queue. */
  precedence: i32 = 0;
  urgency: f64 = 0;
  ahead: Unit | null = null;
  behind: Unit | null = null;
  /** How many salvos have been declared at it this turn, how many of them the host knows of, and the latest ones' odds. */
  declared: i32 = 0;
  told: i32 = 0;
  tables: List<usize> = changetype<List<usize>>(0);
  /** The share of a salvo's worth that they leave. */
  opening: f64 = 1;
  /** Whether a hit can move it in the queue. */
  shifts: bool;
  /** Bits from `steps.ts`. */
  salvoSteps: i32;
  hitSteps: i32;
  goSteps: i32;
  /** Whether a go of one salvo needs no thought: all its guns fire, at the front of the enemy's queue. */
  firesAtFront: bool;
  /** For a convoy ship in line: the inches that it has come, and its speed. */
  run: f64 = 0;
  pace: f64 = 0;

  /** With manoeuvre: its orders, the course that the last ones left it on, and what they added to its velocity. */
  menu: Menu = changetype<Menu>(0);
  choice: i32 = 0;
  course: Course = changetype<Course>(0);
  gainX: f64 = 0;
  gainY: f64 = 0;
  /** What anyone at the table can foresee: its course with no orders, and with its most obvious ones. */
  drifting: Course = changetype<Course>(0);
  likely: Course = changetype<Course>(0);
  /** Its pilot's notes, which `weighing.ts` keeps. */
  notes: usize = 0;

  constructor(
    public ship: Ship,
    public fleet: Fleet,
    /** Its place among all the units of the battle, red first. */
    public id: i32,
    setup: Setup,
  ) {
    super(ship.shipClass.guns, ship.shipClass.systems);
    const shipClass = ship.shipClass;
    this.shipClass = shipClass;
    this.armour = new Armour(shipClass.layers, shipClass.armour);
    this.allBoxes = shipClass.hullBoxes - shipClass.damage + this.armour.left;
    this.magazines = magazinesFor(shipClass.limited);
    this.exposure = fleet.side.coasting ? COASTING : 0;
    this.shifts = fleet.keepsQueue && fleet.ranked;
    const isLimited = shipClass.limited !== null;
    this.salvoSteps =
      stepIf(setup.manoeuvres, steps.TAKE_BEARING) |
      stepIf(isLimited, steps.MARK_SHOTS) |
      stepIf(fleet.sharesOut, steps.DECLARE_FIRE) |
      stepIf(setup.watched, steps.TELL_AIM) |
      stepIf(setup.hasArmour, steps.MEET_ARMOUR);
    this.hitSteps = stepIf(shipClass.fighter, steps.CHECK_FIGHTER) | stepIf(setup.watched, steps.TELL_HIT);
    // Under simultaneous fire the first two wait for the end of the phase.
    this.goSteps =
      stepIf(isLimited && !setup.simultaneous, steps.SPEND_SHOTS) |
      stepIf(setup.hasArmour && !setup.simultaneous, steps.CHECK_ROWS) |
      stepIf(ship.firesPdaf, steps.FIRE_PDAF);
    this.firesAtFront = !setup.manoeuvres && !fleet.sharesOut && !setup.ordnance;
    if (setup.manoeuvres || setup.ordnance) {
      this.course = new Course();
      this.drifting = setup.manoeuvres ? new Course() : this.course;
      this.likely = setup.manoeuvres ? new Course() : this.course;
    }
    if (setup.ordnance) this.readiness = new Readiness(shipClass);
    if (setup.simultaneous) this.tables = blankList<usize>(MOST_UNTOLD);
    this.seen = setup.simultaneous ? new Condition(shipClass.guns, shipClass.systems) : this;
  }

  @inline
  reset(): void {
    const shipClass = this.shipClass;
    this.fate = IN_PLAY;
    this.boxes = this.allBoxes;
    this.guns = shipClass.guns;
    this.systems = shipClass.systems;
    this.rowsFilled = shipClass.rowsFilled;
    this.nextMark = shipClass.marks[shipClass.rowsFilled];
    for (let magazine = this.magazines; magazine; magazine = magazine!.next) magazine.refill();
    if (shipClass.layers) this.armour.reset();
  }

  /** Its defence with its exposure, but for a shot from the rear. */
  @inline
  defence(): i32 {
    return this.seen.systems.defence + this.exposure;
  }

  hullLeft(): i32 {
    return this.boxes - this.armour.left;
  }

  @inline
  get isLost(): bool {
    return (i32(this.isOut) & i32(this.fate !== ESCAPED)) !== 0;
  }

  get isShrouded(): bool {
    return this.systems.working[RAISED] > 0;
  }

  magazineOf(group: i32): Magazine | null {
    let magazine = this.magazines;
    while (magazine && magazine.weapons.group !== group) magazine = magazine.next;
    return magazine;
  }

  /** How many weapons of a group have run out of shots. */
  emptied(group: i32): i32 {
    const magazine = this.magazineOf(group);
    return magazine ? magazine.emptied : 0;
  }
}

function sharesOut(side: Side, setup: Setup): bool {
  return side.seeksBest && setup.simultaneous;
}

/** In place of a band, for a queue that is not in order. */
export const UNSORTED = -1;

@unmanaged
export class Fleet {
  size: i32;
  /** Strongest first, and by precedence. */
  units: List<Unit>;
  asTargets: List<Unit>;
  firstFirer: Unit | null = null;
  enemy: Fleet = changetype<Fleet>(0);
  /** Whether its ships allow for the fire that it has already declared. */
  sharesOut: bool;
  /** Whether the enemy takes its ships by urgency, and whether that goes by their threat or their boxes. */
  ranked: bool;
  byThreat: i32;
  /** Whether the enemy's ships all put it in one order, and whether that is kept up as fire lands. */
  queues: bool;
  keepsQueue: bool;
  /** The front of that queue, and the band at which it was put in order. */
  front: Unit | null = null;
  sortedAt: i32 = UNSORTED;
  /** Units still in the fight. */
  left: i32 = 0;
  /** Units that left the fight without being destroyed, and those of them that left the table. */
  withdrawn: i32 = 0;
  offTable: i32 = 0;
  /** Convoy ships that have got through, and those that were still on their way when the enemy lost. */
  escaped: i32 = 0;
  unopposed: i32 = 0;
  /** With ordnance: the fighters that its groups have lost, and by source the damage that it has taken short of overkill. */
  fightersLost: i32 = 0;
  damageTaken: List<i32> = blankList<i32>(BY_FIGHTERS + 1);
  /** The way along y in which it sets out. */
  forward: f64;
  /** With manoeuvre: its salvos, their ranges added up, and those that came from astern of their targets. */
  salvos: i32 = 0;
  inches: f64 = 0;
  fromAstern: i32 = 0;
  /** The style that it flies in this trial, and its place in the side's list. */
  style: Style = changetype<Style>(0);
  stylePlace: i32 = 0;
  /** Damage that this fleet dealt past a kill. */
  overkill: i32 = 0;

  constructor(
    public side: Side,
    enemy: Side,
    firstId: i32,
    setup: Setup,
  ) {
    this.units = blankList<Unit>(side.size);
    this.asTargets = blankList<Unit>(side.size);
    this.size = side.size;
    this.forward = firstId === 0 ? 1 : -1;
    this.sharesOut = sharesOut(side, setup);
    this.ranked = enemy.ranks;
    this.byThreat = i32(enemy.byThreat);
    this.queues = !setup.manoeuvres && !sharesOut(enemy, setup);
    this.keepsQueue = this.queues && !setup.simultaneous;
    for (let i = 0; i < side.size; i++) this.units[i] = new Unit(side.ships[i], this, firstId + i, setup);
    for (let i = side.size - 1; i >= 0; i--) {
      this.units[side.firers[i]].nextFirer = this.firstFirer;
      this.firstFirer = this.units[side.firers[i]];
      this.asTargets[i] = this.units[side.asTargets[i]];
      this.asTargets[i].precedence = i;
    }
  }

  reset(): void {
    for (let i = 0; i < this.size; i++) this.units[i].reset();
    this.left = this.size;
    this.overkill = 0;
    this.withdrawn = 0;
    this.offTable = 0;
    this.escaped = 0;
    this.sortedAt = UNSORTED;
  }
}
