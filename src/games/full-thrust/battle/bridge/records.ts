import { cached } from "../../../../core/lists.js";
import { CLOCK } from "../../rules/movement/clock.js";
import { HEADING_X, HEADING_Y } from "../../rules/movement/headings.js";
import type { Move, Orders } from "../../rules/movement/movement.js";
import type { Gun } from "../../rules/ships/weapons.js";
import type { Broadside } from "../odds/broadside.js";
import type { DamageTable, WeaponDice } from "../odds/damage-table.js";
import { Guns, type ShipClass } from "../odds/guns.js";
import type { Shot } from "../odds/shots.js";
import type { OtherSystems } from "../odds/systems.js";
import type { Menu } from "../players/menus.js";
import type { Style } from "../players/styles.js";
import { COASTING, EXPOSURES, HANDFUL, LANES, MENU_SLOTS } from "../terms.js";
import { type Address, bitsOf, type Fields, type Memory } from "./memory.js";

export type State = Guns | OtherSystems;

/** Copies what has been worked out about ships into the kernel, once each. */
export class Records {
  private readonly addresses = new Map<object, Address>();
  private readonly originals = new Map<Address, object>();
  private readonly weapons = new Map<Gun, number>();
  private readonly slots = new Map<Orders, Map<ShipClass, Address>>();

  constructor(readonly memory: Memory) {}

  /** What a record was copied from. */
  original<T extends object>(address: Address): T {
    return this.originals.get(address) as T;
  }

  once(original: object, write: () => Address): Address {
    return cached(this.addresses, original, () => {
      const address = write();
      this.originals.set(address, original);
      return address;
    });
  }

  /** From 1. */
  numberOf(weapon: Gun): number {
    return cached(this.weapons, weapon, () => this.weapons.size + 1);
  }

  table(table: DamageTable): Address {
    const { memory } = this;
    return this.once(table, () => {
      const wounds = table.wounds.map(({ penetrating, rollsAgain = false, pilotLost, checks }) => ({
        penetrating,
        rollsAgain,
        pilotLost,
        checkCount: checks.length,
        checks: checks.length && memory.words(checks),
      }));
      const { lastColumn, odds } = table;
      const fields = { mean: odds.mean, canHurt: odds.mean > 0, lastColumn, wounds: memory.records("Wound", wounds) };
      return memory.recordWithRow("Table", fields, "Column", table.columns());
    });
  }

  weaponDice(all: readonly WeaponDice[]): Address {
    const records = all.map(({ table, dice, pierces, throws }) => ({
      table: this.table(table),
      dice,
      pierces,
      mostRerolls: throws?.mostRerolls ?? 0,
      first: throws ? this.table(throws.first) : 0,
      reroll: throws ? this.table(throws.reroll) : 0,
    }));
    return this.memory.chain("WeaponDice", records);
  }

  shot(shot: Shot | null): Address {
    const { memory } = this;
    if (shot === null) return 0;
    return this.once(shot, () => {
      const limited = memory.words([...shot.limitedWeapons().map((weapon) => this.numberOf(weapon)), 0]);
      return memory.record("Shot", { byWeapon: memory.blank(shot.defences), limited }, shot.defences);
    });
  }

  broadside(broadside: Broadside): Address {
    return this.once(broadside, () =>
      this.memory.record("Broadside", { address: 0, bears: broadside.bears, whole: this.shot(broadside.whole) }),
    );
  }

  state(state: State): Address {
    const { memory } = this;
    const { working, rolling } = state;
    return this.once(state, () => {
      const shared = {
        working: memory.words(working),
        dice: rolling.length,
        rolling: memory.words(rolling),
        lesser: memory.blank(working.length),
        greater: memory.blank(working.length),
        afterLosses: memory.blank(1 << Math.min(HANDFUL, rolling.length)),
      };
      if (!(state instanceof Guns)) {
        const { defence, thrust, screens, ownScreens } = state;
        return memory.record("OtherSystems", { ...shared, defence, thrust, screens, ownScreens });
      }
      const { firecons, armed, launches, hasReusable, oneSalvo, shipClass } = state;
      const outlooks = memory.blank(shipClass.shotCache.defences / EXPOSURES);
      const fields = { ...shared, firecons, armed, launches, hasReusable, oneSalvo, outlooks, firepowers: 0 };
      return memory.record("Guns", fields, memory.sizeOf("Broadside") * shipClass.reaches);
    });
  }

  menu(menu: Menu): Address {
    const { memory } = this;
    const { moves } = menu;
    const fours = Math.ceil(moves.length / LANES);
    const most = (of: (move: Move) => number): number => Math.max(...moves.map(of));
    return this.once(menu, () =>
      memory.record("Menu", {
        furthest: most(({ abeam, ahead }) => Math.sqrt(abeam * abeam + ahead * ahead)),
        mostGain: most(({ gainAbeam, gainAhead }) => Math.sqrt(gainAbeam * gainAbeam + gainAhead * gainAhead)),
        size: moves.length,
        unpowered: moves.filter(({ isPowered }) => !isPowered).length,
        mostTurn: most(({ turn }) => Math.min(turn, CLOCK - turn)),
        moves: memory.records(
          "Move",
          moves.map(({ show: _words, isPowered: _counted, ...move }) => move),
        ),
        rooms: 0,
        fours,
        inFours: memory.records(
          "Choices",
          Array.from({ length: fours }, (_, four) => choicesFrom(moves, four * LANES)),
        ),
      }),
    );
  }

  /** Where a class of ship keeps its menus under one movement. */
  menuSlots(orders: Orders, shipClass: ShipClass): Address {
    const byClass = cached(this.slots, orders, () => new Map());
    return cached(byClass, shipClass, () => this.memory.blank(2 * MENU_SLOTS));
  }

  style(style: Style): Address {
    const { name: _name, says: _says, competes: _competes, ...fields } = style;
    return this.once(style, () => this.memory.record("Style", fields));
  }
}

function choicesFrom(moves: readonly Move[], first: number): Fields {
  const choices = Array.from({ length: LANES }, (_, lane) => Math.min(first + lane, moves.length - 1));
  const fractions = (of: (move: Move) => number): Int32Array => bitsOf(choices.map((choice) => of(moves[choice])));
  return {
    abeam: fractions(({ abeam }) => abeam),
    ahead: fractions(({ ahead }) => ahead),
    gainAbeam: fractions(({ gainAbeam }) => gainAbeam),
    gainAhead: fractions(({ gainAhead }) => gainAhead),
    bowX: fractions(({ turn }) => HEADING_X[turn]),
    bowY: fractions(({ turn }) => HEADING_Y[turn]),
    unpowered: choices.map((choice) => (moves[choice].isPowered ? 0 : -1)),
    exposure: choices.map((choice) => (choice === 0 ? COASTING : 0)),
  };
}
