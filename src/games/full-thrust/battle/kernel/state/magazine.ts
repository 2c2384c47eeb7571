import { LimitedWeapons } from "./setup";

/**
 * The shots left to one group of identical weapons on one unit. They share arcs and a ship fires all that bear on its
 * targets, so they always fire together, and one count is the count of each. The unit's other magazines follow it.
 */
@unmanaged
export class Magazine {
  left: i32 = 0;
  /** How many of the weapons have run out, which no repair can undo. */
  emptied: i32 = 0;
  /** Has fired this turn, and the shot is not yet marked off. */
  fired: bool = false;

  constructor(
    public weapons: LimitedWeapons,
    public next: Magazine | null,
  ) {}

  refill(): void {
    this.left = this.weapons.shots;
    this.emptied = 0;
    this.fired = false;
  }

  /** The working weapons have run out. One that was knocked out before it fired still has its shot. */
  empty(weapons: i32): void {
    this.emptied += weapons;
    this.left = this.weapons.shots;
  }

  /** Marks off this turn's shot, and says whether there was one. */
  markOff(): bool {
    if (!this.fired) return false;
    this.fired = false;
    this.left--;
    return true;
  }
}

export function magazinesFor(weapons: LimitedWeapons | null): Magazine | null {
  return weapons ? new Magazine(weapons, magazinesFor(weapons.next)) : null;
}
