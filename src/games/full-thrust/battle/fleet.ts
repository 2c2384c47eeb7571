import { total } from "../../../core/lists.js";
import { Armour } from "./armour.js";
import { Declared } from "./declared.js";
import type { Bands } from "./geometry.js";
import type { Design, Guns } from "./guns.js";
import { Magazine } from "./magazine.js";
import { rank } from "./ranks.js";
import { allBoxesOf, type Battle, type Combatant, type Side } from "./setup.js";
import type { Fittings } from "./systems.js";

/** All that fire can change about a unit. */
export class Condition {
  active = true;
  /** Of hull and armour together, which is what an enemy must get through. */
  boxes = 0;
  rowsFilled = 0;
  /** Damage does nothing but fill boxes until the hull has only this many left. */
  nextMark = 0;

  constructor(
    public guns: Guns,
    public fittings: Fittings,
  ) {}

  copy(from: Condition): void {
    this.active = from.active;
    this.boxes = from.boxes;
    this.rowsFilled = from.rowsFilled;
    this.nextMark = from.nextMark;
    this.guns = from.guns;
    this.fittings = from.fittings;
  }
}

/** A ship or fighter. One object serves every trial. */
export class Unit {
  readonly fighter: boolean;
  /** Whether it has PDAF, and the enemy has fighters for it to fire at. */
  readonly firesPdaf: boolean;
  readonly now: Condition;
  /** What shooters go by: `now` itself, or under simultaneous fire a copy from the start of the turn. */
  readonly seen: Condition;
  /** For each damage row that has boxes: the boxes left once it is full, and the roll that loses a system. */
  readonly thresholds: readonly { readonly boxesLeft: number; readonly lostOn: number }[];
  readonly declared: Declared;
  /** Null when it has no weapon that can run out. */
  readonly magazines: readonly Magazine[] | null;
  /** Null under the 2nd edition. */
  readonly armour: Armour | null;
  readonly sixArcs: boolean;
  readonly arcBits: number;
  /** How far its arcs are turned, in clock points. */
  readonly skew: number;
  private readonly aftFire: { readonly coasting: boolean; readonly underThrust: boolean };
  private readonly intact: Condition;

  constructor(
    readonly ship: Combatant,
    readonly design: Design,
    readonly fleet: Fleet,
    /** Its place among all the units of the battle, red first. */
    readonly id: number,
    /** Its place in line abreast, from the left. */
    readonly station: number,
    battle: Battle,
  ) {
    this.fighter = ship.hull === "fighter";
    this.firesPdaf = ship.pdaf > 0 && battle.sides[1 - fleet.index].ships.some(({ hull }) => hull === "fighter");
    this.armour = ship.fleetBook ? new Armour(ship.fleetBook.armour) : null;
    this.sixArcs = ship.fleetBook !== undefined;
    this.arcBits = design.arcBits;
    this.skew = ship.fleetBook?.beta ? 1 : 0;
    const aftFire = battle.rules.fleetBook?.aftFire;
    this.aftFire = { coasting: aftFire !== "never", underThrust: aftFire === "always" };
    this.declared = new Declared(allBoxesOf(ship));
    this.magazines = Magazine.allFor(design.groups);
    this.intact = new Condition(design.intact, design.fittings);
    this.intact.boxes = allBoxesOf(ship);
    this.now = new Condition(design.intact, design.fittings);
    this.seen = battle.fire === "simultaneous" ? new Condition(design.intact, design.fittings) : this.now;

    const { thresholds } = battle.rules;
    let boxesLeft = ship.boxes;
    this.thresholds = ship.rows.flatMap((boxes, row) => {
      boxesLeft -= boxes;
      return boxes ? { boxesLeft, lostOn: thresholds[Math.min(row, thresholds.length - 1)] } : [];
    });
    this.intact.nextMark = this.thresholds[0].boxesLeft;
  }

  reset(): void {
    const { magazines } = this;
    this.now.copy(this.intact);
    if (magazines !== null) for (let i = 0; i < magazines.length; i++) magazines[i].refill();
    if (this.armour !== null) this.armour.reset();
  }

  hullLeft(): number {
    return this.now.boxes - (this.armour === null ? 0 : this.armour.left);
  }

  firesAft(coasting: boolean): boolean {
    return coasting ? this.aftFire.coasting : this.aftFire.underThrust;
  }

  /** How many weapons of a group have run out of shots. */
  emptied(group: number): number {
    const { magazines } = this;
    if (magazines !== null)
      for (let i = 0; i < magazines.length; i++) if (magazines[i].group === group) return magazines[i].emptied;
    return 0;
  }

  thrust(): number {
    return (this.ship.thrust * this.now.fittings.left.drive) >> 1;
  }
}

export class Fleet {
  readonly side: Side;
  /** Strongest first. */
  readonly units: readonly Unit[];
  /** The same in their order of fire, and in the order in which the enemy takes them when nothing else decides. */
  readonly firers: readonly Unit[];
  readonly asTargets: readonly Unit[];
  /** The same in the order of the side's ships. */
  readonly listed: readonly Unit[];
  readonly boxes: number;
  /** The side's settings as flags, since comparing words on every shot is slow. */
  readonly concentrates: boolean;
  readonly seeksBest: boolean;
  readonly ranksTargets: boolean;
  readonly weakestFirst: boolean;
  /** Whether its ships allow for the fire that it has already declared. */
  readonly sharesOut: boolean;
  enemy: Fleet = this;
  /** Units still in the fight. */
  left = 0;
  /** Damage that this fleet dealt past a kill. */
  overkill = 0;

  constructor(
    battle: Battle,
    /** 0 for red, 1 for blue. */
    readonly index: number,
    bands: Bands,
  ) {
    this.side = battle.sides[index];
    const { doctrine, targeting } = this.side;
    this.concentrates = doctrine === "concentrate";
    this.seeksBest = doctrine === "best";
    this.ranksTargets = targeting !== "in-order" && battle.sides[1 - index].ships.length > 1;
    this.sharesOut = this.seeksBest && battle.fire === "simultaneous";
    this.weakestFirst = targeting === "weakest";
    const firstId = index * battle.sides[0].ships.length;
    const ranked = rank(battle, index, bands);
    this.units = ranked.map(
      (it, place) => new Unit(this.side.ships[it.index], it.design, this, firstId + place, it.station, battle),
    );
    const listed = ranked.map((_, typed) => this.units[ranked.findIndex((it) => it.index === typed)]);
    this.listed = listed;
    this.firers = this.side.firingOrder === "listed" ? listed : this.units;
    this.asTargets = battle.sides[1 - index].targeting === "in-order" ? listed : this.units;
    this.boxes = total(this.side.ships.map(allBoxesOf));
  }

  reset(): void {
    for (let i = 0; i < this.units.length; i++) this.units[i].reset();
    this.left = this.units.length;
    this.overkill = 0;
  }

  boxesLeft(): number {
    let boxes = 0;
    for (let i = 0; i < this.units.length; i++) if (this.units[i].now.active) boxes += this.units[i].now.boxes;
    return boxes;
  }
}
