// Salvos and their odds. The host writes these records in `records.ts`.
import { DAMAGE_BITS } from "../../terms";
import * as ask from "./ask";
import { List, strideOf, tailOf } from "./list";
import { Random } from "./random";

export function damageIn(outcome: i32): i32 {
  return outcome & ((1 << DAMAGE_BITS) - 1);
}

/** What an outcome does besides its damage. */
@unmanaged
export class Wound {
  penetrating: i32;
  rollsAgain: bool;
  pilotLost: bool;
  /** The dice of each check that a fighter must make. */
  checkCount: i32;
  checks: List<i32>;
}

@unmanaged
export class Column {
  threshold: u32;
  below: i32;
  above: i32;
}

/** One salvo's exact outcomes, drawn in constant time by Walker's alias method. Its columns follow it. */
@unmanaged
export class Table {
  mean: f64;
  canHurt: bool;
  lastColumn: i32;
  wounds: usize;

  @inline
  draw(): i32 {
    const word = Random.next();
    const column = changetype<Column>(
      changetype<usize>(tailOf<Table, i32>(this)) + (word & this.lastColumn) * strideOf<Column>(),
    );
    return select<i32>(column.below, column.above, word < column.threshold);
  }

  woundOf(outcome: i32): Wound {
    return changetype<Wound>(this.wounds + (outcome >> DAMAGE_BITS) * strideOf<Wound>());
  }
}

/** One weapon's fire at armour, as so many draws from a table. The shot's other weapons follow it. */
@unmanaged
export class WeaponDice {
  table: Table;
  dice: i32;
  pierces: bool;
  /** Unless this is 0, a die can also be drawn a throw at a time. */
  mostRerolls: i32;
  first: Table;
  reroll: Table;
  next: WeaponDice | null;
}

/** Its tables follow it, by defence. */
@unmanaged
export class Shot {
  /** By defence. */
  byWeapon: List<usize>;
  /** The numbers of its weapons that can run out, and then 0. */
  limited: List<i32>;

  @inline
  at(defence: i32): Table {
    const tables = tailOf<Shot, usize>(this);
    let table = tables[defence];
    if (!table) {
      table = ask.table(changetype<usize>(this), defence);
      tables[defence] = table;
    }
    return changetype<Table>(table);
  }

  weaponDice(defence: i32): WeaponDice | null {
    if (!this.byWeapon[defence]) this.byWeapon[defence] = ask.weaponDice(changetype<usize>(this), defence);
    return changetype<WeaponDice | null>(this.byWeapon[defence]);
  }

  includes(weapon: i32): bool {
    for (let at = 0; this.limited[at]; at++) if (this.limited[at] === weapon) return true;
    return false;
  }
}
