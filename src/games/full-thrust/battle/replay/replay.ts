import { RESULTS, SIDES } from "../../../../balance/sides/sides.js";
import { groupBy, total } from "../../../../core/lists.js";
import { topOf } from "../../../../dice/odds/odds.js";
import { showNeeded } from "../../../../dice/roll/die.js";
import { editionOf } from "../../rules/editions/editions.js";
import { showSalvos } from "../../rules/fire/fire.js";
import { CLOCK } from "../../rules/movement/clock.js";
import { movementOf } from "../../rules/movement/movements.js";
import { D6 } from "../../rules/ruleset.js";
import { type Gun, type Mount, showMounts } from "../../rules/ships/weapons.js";
import { Fight } from "../bridge/fight.js";
import type { Fate, Observer, Position } from "../bridge/observer.js";
import type { State } from "../bridge/records.js";
import type { Unit } from "../odds/ranks.js";
import type { Shot } from "../odds/shots.js";
import type { Menu } from "../players/menus.js";
import { stylesFor } from "../players/styles.js";
import { type Battle, type Combatant, layersOf } from "../setup/battle.js";
import { sharesIn } from "../tournament/tournament.js";
import { OrdnanceRecorder } from "./ordnance-recorder.js";
import type { BattleEvent, Happened, Story } from "./story.js";

/** A Fleet Book ship keeps like weapons apart by their arcs and their order, which a reader need not see. */
const byName = (mounts: readonly Mount<Gun>[]): Mount<Gun>[] =>
  [...groupBy(mounts, ({ weapon }) => (weapon.turn === undefined ? weapon : weapon.name)).values()].map((same) => ({
    ...same[0],
    count: total(same.map(({ count }) => count)),
  }));

class Recorder implements Observer {
  readonly events: BattleEvent[] = [];
  readonly fight: Fight;
  readonly ordnance: OrdnanceRecorder = new OrdnanceRecorder(this);
  private turn = 0;
  /** The attack that is about to land, and the losses of the check in hand. */
  private attack!: Extract<Happened, { damage: number }>;
  private losses: string[] = [];
  private spentTogether = 1;

  constructor(battle: Battle) {
    this.fight = new Fight(battle, { observer: this });
    this.ordnance.launchGroups();
  }

  get units(): readonly Unit[] {
    return this.fight.units;
  }

  note(event: Happened): void {
    this.events.push({ turn: this.turn, ...event });
  }

  expect(attack: Extract<Happened, { damage: number }>): void {
    this.attack = attack;
  }

  turned(turn: number): void {
    this.turn = turn;
  }

  closed(range: number): void {
    this.note({ event: "range", range });
  }

  moved(unit: number, menu: Menu, choice: number, to: Position): void {
    const { turn } = this;
    const facing = to.facing || CLOCK;
    const orders = turn > 0 ? menu.moves[choice].show(facing) : "";
    this.events.push({ turn, event: "move", unit, orders, ...to, facing });
  }

  aimed(unit: number, target: number, shot: Shot, defence: number, range: number, pdaf: boolean): void {
    const { shotCache } = this.fight.units[unit].shipClass;
    const fire = shotCache.fire(shot, defence);
    const { modifier } = fire;
    const weapons = pdaf ? "PDAF" : showMounts(byName(shotCache.mountsOf(shot)));
    const dice = `${showSalvos(fire)}${modifier ? `, ${modifier > 0 ? "+1" : "-1"} on one die` : ""}`;
    this.expect({ event: "fire", unit, target, weapons, dice, range, damage: 0, boxesLeft: 0 });
  }

  landed(damage: number, boxesLeft: number, stopped: number, left: number): void {
    this.note({ ...this.attack, damage, boxesLeft, ...(stopped + left > 0 && { armour: { stopped, left } }) });
  }

  spent(unit: number, group: number, count: number, shotsLeft: number): void {
    const { ship, shipClass } = this.fight.units[unit];
    const { weapon, arcs } = shipClass.groups[group];
    // A weapon that is lost has no shots to count, and the torpedo ability is known to give one.
    if (count === 0 || (ship.abilities.includes("torpedo") && group === shipClass.groups.length - 1)) return;
    // Only arcs tell one group of a weapon from another.
    const alone = ship.mounts.filter((mount) => mount.weapon.name === weapon.name).length === 1;
    const eventFor = (all: number): BattleEvent => {
      const weapons = showMounts([{ weapon, count: all, arcs: alone ? "" : arcs }]);
      return { turn: this.turn, event: "spent", unit, weapons, shotsLeft };
    };
    // Under the Fleet Book each weapon counts its own shots, but like ones are told of together.
    const isMore = JSON.stringify(this.events.at(-1)) === JSON.stringify(eventFor(this.spentTogether));
    if (isMore) this.events.pop();
    this.spentTogether = count + (isMore ? this.spentTogether : 0);
    this.events.push(eventFor(this.spentTogether));
  }

  checking(unit: number, dice: number, lostOn: number): void {
    const on = showNeeded(lostOn, D6.sides);
    const check = this.fight.units[unit].ship.hull === "fighter" ? `check with ${dice}d6` : `threshold check on ${on}`;
    this.losses = [];
    this.note({ event: "check", unit, check, lost: this.losses });
  }

  knockedOut(before: State, after: State): void {
    this.losses.push(...after.lostSince(before));
  }

  repaired(unit: number, state: State, system: number): void {
    this.note({ event: "repair", unit, system: state.nameOf(system) });
  }

  lost(unit: number, fate: Fate): void {
    this.note({ event: "lost", unit, fate });
  }

  broke(side: number): void {
    this.note({ event: "break", side: SIDES[side] });
  }

  convoyEnded(side: number, isThrough: boolean): void {
    this.note({ event: "convoy", side: SIDES[side], isThrough });
  }

  scored(red: number, blue: number): void {
    this.note({ event: "score", red, blue });
  }
}

/** The longest reach of a ship's guns in each of its arcs. */
function arcsOf(ship: Combatant): Story["units"][number]["arcs"] {
  const { clockwise, arcsIn } = editionOf(ship);
  const width = 360 / clockwise.length;
  return clockwise.flatMap((arc, at) => {
    const bearing = ship.mounts.filter(({ arcs, weapon }) => !weapon.ordnance && arcsIn(arcs).includes(arc));
    const reach = Math.max(0, ...bearing.flatMap(({ weapon }) => weapon.bands));
    return reach ? { from: (at - 0.5) * width, to: (at + 0.5) * width, reach } : [];
  });
}

/** Fights one trial again, numbered from 1, through the same kernel and seed as the batch, and writes it down. */
export function replayTrial(battle: Battle, key: Int32Array, trial: number): Story {
  const { fight, events, ordnance } = new Recorder(battle);
  const { counts } = fight.count({ key, first: trial - 1, trials: 1 }, sharesIn(battle));
  const units = fight.units.map((unit) => {
    const { name, boxes, damage = 0 } = unit.ship;
    const sisters = fight.units.filter((other) => other.side === unit.side && other.ship.name === name);
    const side = SIDES[unit.side];
    const number = sisters.length > 1 ? ` ${sisters.indexOf(unit) + 1}` : "";
    return {
      name: `${side} ${name}${number}`,
      ship: name,
      side,
      boxes: boxes - damage,
      armour: total(layersOf(unit.ship)),
      arcs: movementOf(battle).orders && arcsOf(unit.ship),
    };
  });
  const styles = stylesFor(movementOf(battle).orders);
  const flew = SIDES.flatMap((side) => styles[counts[`style_${side}`].weights.indexOf(1)]?.says ?? []);
  return {
    trial,
    units,
    attackers: ordnance.attackers,
    events,
    table: battle.table,
    flew,
    result: RESULTS[counts.result.weights.indexOf(1)],
    turns: topOf(counts.turns),
  };
}
