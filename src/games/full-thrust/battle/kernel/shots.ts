// Salvos and their odds. The host writes these records, field for field, in `records.ts`.
import { DAMAGE_BITS } from "../terms";
import * as ask from "./ask";
import { Flag, List } from "./list";
import { Random } from "./random";

export function damageIn(outcome: i32): i32 {
  return outcome & ((1 << DAMAGE_BITS) - 1);
}

/** What an outcome does besides its damage. */
@unmanaged
export class Wound {
  penetrating: i32;
  pilotLost: Flag;
  /** The dice of each check that a fighter must make. */
  checkCount: i32;
  checks: List<i32>;
}

/** One salvo's exact outcomes, drawn in constant time by Walker's alias method. */
@unmanaged
export class Table {
  mean: f64;
  canHurt: Flag;
  bits: i32;
  /** For each column: its threshold, then the outcome below it and the outcome above it. */
  columns: List<i32>;
  wounds: usize;

  @inline
  draw(): i32 {
    const word = Random.next();
    const at = (word & ((1 << this.bits) - 1)) * 3;
    return this.columns[at + 1 + i32(i32(word >> this.bits) >= this.columns[at])];
  }

  woundOf(outcome: i32): Wound {
    return changetype<Wound>(this.wounds + (outcome >> DAMAGE_BITS) * offsetof<Wound>());
  }
}

/** One weapon's fire at armour, as so many draws from a table. The shot's other weapons follow it. */
@unmanaged
export class Strike {
  table: Table;
  dice: i32;
  pierces: Flag;
  next: Strike | null;
}

@unmanaged
export class Shot {
  /** These two go by defence. */
  tables: List<usize>;
  struck: List<usize>;
  /** The numbers of its weapons that can run out, and then 0. */
  limited: List<i32>;

  @inline
  at(defence: i32): Table {
    if (!this.tables[defence]) this.tables[defence] = ask.table(changetype<usize>(this), defence);
    return changetype<Table>(this.tables[defence]);
  }

  strikes(defence: i32): Strike | null {
    if (!this.struck[defence]) this.struck[defence] = ask.strikes(changetype<usize>(this), defence);
    return changetype<Strike | null>(this.struck[defence]);
  }

  includes(weapon: i32): bool {
    for (let at = 0; this.limited[at]; at++) if (this.limited[at] === weapon) return true;
    return false;
  }
}
