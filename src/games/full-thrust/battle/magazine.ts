import type { Gun, Mount } from "../ships/weapons.js";
import type { Shot } from "./armoury.js";

/**
 * The shots left to one group of identical weapons on one unit. They share arcs and a ship fires all that bear on its
 * targets, so they always fire together, and one count is the count of each.
 */
export class Magazine {
  left = 0;
  /** How many of the weapons have run out, which no repair can undo. */
  emptied = 0;
  /** Has fired this turn, and the shot is not yet marked off. */
  private fired = false;

  private constructor(
    /** Its place among the design's groups. */
    readonly group: number,
    readonly weapon: Gun,
    private readonly shots: number,
  ) {}

  /** One for each group whose shots are limited, or null when none is. */
  static allFor(groups: readonly Mount<Gun>[]): Magazine[] | null {
    const all = groups.flatMap(({ weapon }, group) => (weapon.shots ? new Magazine(group, weapon, weapon.shots) : []));
    return all.length > 0 ? all : null;
  }

  refill(): void {
    this.left = this.shots;
    this.emptied = 0;
    this.fired = false;
  }

  /** The working weapons have run out. One that was knocked out before it fired still has its shot. */
  empty(weapons: number): void {
    this.emptied += weapons;
    this.left = this.shots;
  }

  notice(shot: Shot): void {
    if (shot.includes(this.weapon)) this.fired = true;
  }

  /** Marks off this turn's shot, and says whether there was one. */
  markOff(): boolean {
    if (!this.fired) return false;
    this.fired = false;
    this.left--;
    return true;
  }
}
