// What is on the table besides ships.
import { BOLT } from "../../terms";
import { Course } from "./course";
import { Fleet, Unit } from "./fleet";
import { blankList, List } from "./list";
import { GroupClass, Strike } from "./ordnance";

/** A marker, or a fighter group. */
@unmanaged
export class Attacker {
  /** Only its place counts. */
  at: Course = new Course();
  fleet: Fleet = changetype<Fleet>(0);
  sort: i32 = 0;
  /** Null for a group that cannot hurt ships. */
  strike: Strike | null = null;
  /** A group's fighters. A marker has 1 until it is wasted or destroyed. */
  strength: i32 = 0;
  /** The ship that it was sent at, and later the one that it attacks. */
  target: Unit | null = null;
  /** This turn: the dice of point defence that it has drawn, and what those or a dogfight have killed. */
  dice: i32 = 0;
  hasScattergun: bool = false;
  kills: i32 = 0;

  /** Groups come first, red's before blue's. */
  constructor(public id: i32) {}

  startTurn(): void {
    this.target = null;
    this.dice = 0;
    this.hasScattergun = false;
    this.kills = 0;
  }

  get isBolt(): bool {
    return this.sort === BOLT;
  }
}

@unmanaged
export class Group extends Attacker {
  endurance: i32 = 0;
  /** The group at which it fires in this turn's dogfight. */
  foe: Group | null = null;

  constructor(
    id: i32,
    public groupClass: GroupClass,
    public carrier: Unit,
  ) {
    super(id);
    this.fleet = carrier.fleet;
    this.sort = groupClass.attacker;
  }

  reset(): void {
    this.strength = this.groupClass.fighters;
    this.endurance = this.groupClass.endurance;
    this.strike = this.groupClass.strike;
  }

  /** Returns the fighters that it had to lose. */
  lose(fighters: i32): i32 {
    const lost = min(fighters, this.strength);
    this.strength -= lost;
    this.fleet.fightersLost += lost;
    return lost;
  }
}

/** All of one battle's groups, and this turn's markers. */
@unmanaged
export class Attackers {
  groupCount: i32 = 0;
  groups: List<Group>;
  markerCount: i32 = 0;
  markers: List<Attacker>;
  /** Room for a list of any of them. */
  some: List<Attacker>;

  constructor(units: List<Unit>, size: i32) {
    let groupCount = 0;
    let mostMarkers = 0;
    for (let id = 0; id < size; id++) {
      const shipClass = units[id].shipClass;
      for (let it = shipClass.carried; it; it = it!.next) groupCount++;
      for (let it = shipClass.launchers; it; it = it!.next) mostMarkers += shipClass.guns.working[it.group];
    }
    const groups = blankList<Group>(groupCount);
    const markers = blankList<Attacker>(mostMarkers);
    for (let id = 0, at = 0; id < size; id++)
      for (let it = units[id].shipClass.carried; it; it = it!.next, at++) groups[at] = new Group(at, it, units[id]);
    for (let at = 0; at < mostMarkers; at++) markers[at] = new Attacker(groupCount + at);
    this.groups = groups;
    this.markers = markers;
    this.some = blankList<Attacker>(groupCount + mostMarkers);
    this.groupCount = groupCount;
  }

  get count(): i32 {
    return this.markerCount + this.groupCount;
  }

  /** Markers as they were placed, and then groups. */
  at(place: i32): Attacker {
    return place < this.markerCount ? this.markers[place] : this.groups[place - this.markerCount];
  }

  hasGroups(fleet: Fleet): bool {
    for (let at = 0; at < this.groupCount; at++)
      if (this.groups[at].fleet === fleet && this.groups[at].strength) return true;
    return false;
  }

  /** Whether it still has fighters, or anything to launch. */
  isThreat(fleet: Fleet): bool {
    for (let i = 0; i < fleet.size; i++) if (fleet.units[i].inPlay && fleet.units[i].guns.launches) return true;
    return this.hasGroups(fleet);
  }
}
