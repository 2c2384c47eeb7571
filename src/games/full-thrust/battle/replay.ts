import { groupBy, repeated, total } from "../../../core/lists.js";
import { CLOCK, showOrders } from "../fighters/orders.js";
import { showSalvos } from "../fire/fire.js";
import { type Gun, type Mount, showMounts } from "../ships/weapons.js";
import type { Shot } from "./armoury.js";
import { Condition } from "./condition.js";
import { Fight } from "./fight.js";
import type { Unit } from "./fleet.js";
import type { Magazine } from "./magazine.js";
import { type Battle, RESULTS, SIDES } from "./setup.js";
import type { SystemName } from "./systems.js";
import { seedTrial } from "./tally.js";
import { VectorMovement } from "./vector.js";
import type { Fate, Witness } from "./witness.js";

/** Units are given by their place in the story's list. Turn 0 is the set-up. */
export type BattleEvent = { readonly turn: number } & (
  | { readonly event: "range"; readonly range: number }
  | {
      readonly event: "move";
      readonly unit: number;
      readonly orders: string;
      readonly x: number;
      readonly y: number;
      readonly speed: number;
      readonly facing: number;
    }
  | {
      readonly event: "fire";
      readonly unit: number;
      readonly target: number;
      readonly weapons: string;
      readonly dice: string;
      readonly range: number;
      readonly damage: number;
      readonly boxesLeft: number;
      /** For a target that had armour: the damage that it stopped, and its boxes left. */
      readonly armour?: { readonly stopped: number; readonly left: number };
    }
  | { readonly event: "spent"; readonly unit: number; readonly weapons: string; readonly shotsLeft: number }
  | { readonly event: "check"; readonly unit: number; readonly check: string; readonly lost: readonly string[] }
  | { readonly event: "repair"; readonly unit: number; readonly system: string }
  | { readonly event: "lost"; readonly unit: number; readonly fate: Fate }
);

export interface Story {
  readonly trial: number;
  readonly units: readonly {
    readonly name: string;
    readonly ship: string;
    readonly side: (typeof SIDES)[number];
    readonly boxes: number;
  }[];
  readonly events: readonly BattleEvent[];
  readonly result: (typeof RESULTS)[number];
  readonly turns: number;
}

function systemsLost({ now, design }: Unit, before: Condition): string[] {
  const gunNames = [...design.groups.map((group) => group.weapon.name), "fire control"];
  return [
    ...gunNames.flatMap((name, system) => repeated(before.guns.working[system] - now.guns.working[system], name)),
    ...now.fittings.lostSince(before.fittings),
  ];
}

const FITTING_WORDS: Readonly<Record<SystemName, string>> = {
  drive: "drive hit",
  ecm: "ECM",
  screens: "screen",
  pdaf: "PDAF",
};

/** A Fleet Book ship keeps like weapons apart by their arcs and their order, which a reader need not see. */
const byName = (mounts: readonly Mount<Gun>[]): Mount<Gun>[] =>
  [...groupBy(mounts, ({ weapon }) => (weapon.turn === undefined ? weapon : weapon.name)).values()].map((same) => ({
    ...same[0],
    count: total(same.map(({ count }) => count)),
  }));

class Scribe implements Witness {
  readonly events: BattleEvent[] = [];
  readonly fight: Fight;
  private turn = 0;

  constructor(battle: Battle) {
    this.fight = new Fight(battle, this);
  }

  moved(turn: number): void {
    const { movement, units } = this.fight;
    this.turn = turn;
    if (!(movement instanceof VectorMovement)) {
      if (turn > 0) this.events.push({ turn, event: "range", range: movement.range(units[0], units[1]) });
      return;
    }
    const { x, y, vx, vy, facing } = movement.tabletop;
    for (const unit of units.filter(({ now }) => now.active)) {
      const { id } = unit;
      const orders = turn > 0 ? showOrders(movement.ordersOf(unit)) : "";
      const speed = Math.sqrt(vx[id] * vx[id] + vy[id] * vy[id]);
      this.events.push({
        turn,
        event: "move",
        unit: id,
        orders,
        x: x[id],
        y: y[id],
        speed,
        facing: facing[id] || CLOCK,
      });
    }
  }

  fired(shooter: Unit, target: Unit, shot: Shot, defence: number, damage: number, pdaf: boolean): void {
    const boxesLeft = target.now.active ? Math.max(0, target.now.boxes - damage) : 0;
    this.events.push({
      ...this.firing(shooter, target, shot, defence, damage),
      ...(pdaf && { weapons: "PDAF" }),
      boxesLeft,
    });
  }

  struck(shooter: Unit, target: Unit, shot: Shot, defence: number, damage: number, stopped: number): void {
    const left = target.armour?.left ?? 0;
    const armour = stopped + left > 0 && { armour: { stopped, left } };
    this.events.push({
      ...this.firing(shooter, target, shot, defence, damage),
      boxesLeft: Math.max(0, target.hullLeft()),
      ...armour,
    });
  }

  repaired({ id, design }: Unit, system: number | SystemName): void {
    const name =
      typeof system === "string" ? FITTING_WORDS[system] : (design.groups[system]?.weapon.name ?? "fire control");
    this.events.push({ turn: this.turn, event: "repair", unit: id, system: name });
  }

  private firing(
    shooter: Unit,
    target: Unit,
    shot: Shot,
    defence: number,
    damage: number,
  ): Omit<Extract<BattleEvent, { event: "fire" }>, "boxesLeft"> {
    const { armoury } = shooter.design;
    const fire = armoury.fire(shot, defence);
    const { nudge } = fire;
    return {
      turn: this.turn,
      event: "fire",
      unit: shooter.id,
      target: target.id,
      damage,
      weapons: showMounts(byName(armoury.mountsOf(shot))),
      dice: `${showSalvos(fire)}${nudge ? `, ${nudge > 0 ? "+1" : "-1"} on one die` : ""}`,
      range: this.fight.movement.range(shooter, target),
    };
  }

  spent({ id, now, ship, design }: Unit, { group, weapon, left }: Magazine): void {
    const count = now.guns.working[group];
    // A weapon that is lost has no shots to count, and the torpedo ability is known to give one.
    if (!now.active || count === 0 || (group >= ship.mounts.length && !ship.fleetBook)) return;
    // Only arcs tell one group of a weapon from another.
    const alone = ship.mounts.filter((mount) => mount.weapon.name === weapon.name).length === 1;
    const weapons = showMounts([{ weapon, count, arcs: alone ? "" : design.groups[group].arcs }]);
    this.events.push({ turn: this.turn, event: "spent", unit: id, weapons, shotsLeft: left });
  }

  checking(unit: Unit): Condition {
    const before = new Condition(unit.now.guns, unit.now.fittings);
    before.copy(unit.now);
    return before;
  }

  checked(unit: Unit, before: Condition, dice: number, lostOn: number): void {
    const on = `${lostOn}${lostOn < 6 ? "+" : ""}`;
    const check = unit.fighter ? `check with ${dice}d6` : `threshold check on ${on}`;
    this.events.push({ turn: this.turn, event: "check", unit: unit.id, check, lost: systemsLost(unit, before) });
  }

  lost(unit: Unit, fate: Fate): void {
    this.events.push({ turn: this.turn, event: "lost", unit: unit.id, fate });
  }
}

/** Fights one trial again, numbered from 1, through the same loop and seed as the batch, and writes it down. */
export function replayTrial(battle: Battle, key: Int32Array, trial: number): Story {
  const { fight, events } = new Scribe(battle);
  seedTrial(fight, key, trial - 1);
  const result = RESULTS[fight.run()];
  const units = fight.units.map((unit) => {
    const sisters = unit.fleet.units.filter((other) => other.ship.name === unit.ship.name);
    const side = SIDES[unit.fleet.index];
    const number = sisters.length > 1 ? ` ${sisters.indexOf(unit) + 1}` : "";
    return { name: `${side} ${unit.ship.name}${number}`, ship: unit.ship.name, side, boxes: unit.ship.boxes };
  });
  return { trial, units, events, result, turns: fight.turns };
}
