// Writes down what missiles, bolts, fighter groups and point defence do in a trial that is being replayed.

import { SIDES } from "../../../../balance/sides/sides.js";
import { editionOf } from "../../rules/editions/editions.js";
import { nameOfGroup } from "../../rules/ships/fighter-group.js";
import type { OrdnanceObserver } from "../bridge/observer.js";
import type { Unit } from "../odds/ranks.js";
import { ADAF } from "../terms.js";
import type { BattleEvent, Happened, StoryAttacker } from "./story.js";

/** What it needs of the recorder of the whole trial. */
interface Log {
  readonly events: BattleEvent[];
  readonly units: readonly Unit[];
  note(event: Happened): void;
  /** For damage that is about to land. */
  expect(event: Extract<Happened, { event: "strike" | "stray" }>): void;
}

const MARKERS = { salvo: "salvo", heavy: "heavy missile", bolt: "plasma bolt" };

export class OrdnanceRecorder implements OrdnanceObserver {
  /** Each group, and then each marker that has been placed. */
  readonly attackers: StoryAttacker[] = [];
  /** The kernel uses its markers again each turn. */
  private readonly places = new Map<number, number>();

  constructor(private readonly log: Log) {}

  /** Call it before the trial. */
  launchGroups(): void {
    for (const [unit, { ship }] of this.log.units.entries())
      for (const group of ship.fighterGroups ?? [])
        this.enlist(this.attackers.length, unit, "group", nameOfGroup(group));
  }

  shrouded(unit: number): void {
    this.log.note({ event: "shroud", unit });
  }

  launched(...[marker, unit, group, target, x, y, radius, left]: Parameters<OrdnanceObserver["launched"]>): void {
    const { weapon } = this.log.units[unit].shipClass.groups[group];
    const { ordnance = "salvo", isLauncher, shots = 0 } = weapon;
    const attacker = this.enlist(marker, unit, ordnance, MARKERS[ordnance]);
    const shotsLeft = isLauncher || shots > 1 ? left : undefined;
    this.log.note({ event: "launch", unit, attacker, weapons: weapon.name, target, x, y, radius, shotsLeft });
  }

  flew(attacker: number, x: number, y: number, fighters: number, isSecond: number): void {
    this.log.note({ event: "fly", attacker, x, y, fighters, isSecond: isSecond !== 0 });
  }

  wentHome(attacker: number, isTired: number): void {
    this.log.note({ event: "home", attacker, isTired: isTired !== 0 });
  }

  wasted(marker: number): void {
    this.log.note({ event: "wasted", attacker: this.placeOf(marker) });
  }

  dogfought(attacker: number, enemy: number, dice: number, kills: number, fighters: number): void {
    this.log.note({ event: "dogfight", attacker, enemy, dice, kills, fighters });
  }

  /** A ship's like dice at one attacker are told of together. */
  defended(unit: number, system: number, isGun: number, id: number, kills: number): void {
    const { ship, shipClass } = this.log.units[unit];
    const { pdaf, adaf } = editionOf(ship).systemNames;
    const weapons = isGun ? shipClass.groups[system].weapon.name : system === ADAF ? adaf : pdaf;
    const { events } = this.log;
    const attacker = this.placeOf(id);
    for (let at = events.length - 1; at >= 0; at--) {
      const last = events[at];
      if (last.event !== "defence" || last.unit !== unit) break;
      if (last.attacker !== attacker || last.weapons !== weapons) continue;
      events[at] = { ...last, dice: last.dice + 1, kills: last.kills + kills };
      return;
    }
    this.log.note({ event: "defence", unit, weapons, attacker, dice: 1, kills });
  }

  strayed(unit: number, target: number): void {
    this.log.expect({ event: "stray", unit, target, damage: 0, boxesLeft: 0 });
  }

  shotDown(attacker: number, kills: number, fighters: number): void {
    this.log.note({ event: "shot down", attacker, kills, fighters });
  }

  caught(bolt: number, id: number, kills: number, fighters: number): void {
    this.log.note({ event: "blast", attacker: this.placeOf(id), enemy: this.placeOf(bolt), kills, fighters });
  }

  striking(id: number, target: number, came: number, hits: number): void {
    this.log.expect({ event: "strike", attacker: this.placeOf(id), target, came, hits, damage: 0, boxesLeft: 0 });
  }

  private placeOf(id: number): number {
    return this.places.get(id) as number;
  }

  private enlist(id: number, unit: number, sort: StoryAttacker["sort"], noun: string): number {
    const side = SIDES[this.log.units[unit].side];
    const number = 1 + this.attackers.filter((it) => it.side === side && it.sort === sort).length;
    this.places.set(id, this.attackers.length);
    return this.attackers.push({ name: `${side} ${noun} ${number}`, side, sort, unit }) - 1;
  }
}
