import { total } from "../../../core/lists.js";
import { Armour } from "./armour.js";
import { Condition } from "./condition.js";
import { Declared } from "./declared.js";
import { type Flag, flag } from "./flag.js";
import type { Bands } from "./geometry.js";
import type { Design } from "./guns.js";
import { Magazine } from "./magazine.js";
import { Queue, type Queued } from "./queue.js";
import { rank } from "./ranks.js";
import { allBoxesOf, type Battle, type Combatant, type Side } from "./setup.js";

/** A ship or fighter. One object serves every trial. */
export class Unit implements Queued<Unit> {
  precedence = 0;
  urgency = 0;
  behind: Unit | null = null;
  readonly fighter: Flag;
  /** Whether it has PDAF, and the enemy has fighters for it to fire at. */
  readonly firesPdaf: Flag;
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
  readonly sixArcs: Flag;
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
    this.fighter = flag(ship.hull === "fighter");
    this.firesPdaf = flag(ship.pdaf > 0 && battle.sides[1 - fleet.index].ships.some(({ hull }) => hull === "fighter"));
    this.armour = ship.fleetBook ? new Armour(ship.fleetBook.armour) : null;
    this.sixArcs = flag(ship.fleetBook !== undefined);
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
  /** The same in their order of fire. */
  readonly firers: readonly Unit[];
  readonly queue: Queue<Unit>;
  /** The same in the order of the side's ships. */
  readonly listed: readonly Unit[];
  readonly boxes: number;
  readonly concentrates: Flag;
  readonly seeksBest: Flag;
  /** Whether its ships allow for the fire that it has already declared. */
  readonly sharesOut: Flag;
  /** Whether its ships all put the enemy in the same order. */
  readonly ranksAsOne: Flag;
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
    const { doctrine } = this.side;
    this.concentrates = flag(doctrine === "concentrate");
    this.seeksBest = flag(doctrine === "best");
    this.sharesOut = flag(doctrine === "best" && battle.fire === "simultaneous");
    this.ranksAsOne = flag(battle.movement === "line" && !this.sharesOut);
    const firstId = index * battle.sides[0].ships.length;
    const ranked = rank(battle, index, bands);
    this.units = ranked.map(
      (it, place) => new Unit(this.side.ships[it.index], it.design, this, firstId + place, it.station, battle),
    );
    const listed = ranked.map((_, typed) => this.units[ranked.findIndex((it) => it.index === typed)]);
    this.listed = listed;
    this.firers = this.side.firingOrder === "listed" ? listed : this.units;
    const { targeting } = battle.sides[1 - index];
    this.queue = new Queue(targeting === "in-order" ? listed : this.units, targeting);
    this.boxes = total(this.side.ships.map(allBoxesOf));
  }

  reset(): void {
    for (let i = 0; i < this.units.length; i++) this.units[i].reset();
    this.left = this.units.length;
    this.overkill = 0;
    this.queue.unsort();
  }

  boxesLeft(): number {
    let boxes = 0;
    for (let i = 0; i < this.units.length; i++) if (this.units[i].now.active) boxes += this.units[i].now.boxes;
    return boxes;
  }
}
