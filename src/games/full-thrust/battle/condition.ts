import type { Flag } from "./flag.js";
import type { Guns } from "./guns.js";
import type { Fittings } from "./systems.js";

/** All that fire can change about a unit. */
export class Condition {
  active: Flag = 1;
  /** Of hull and armour together, which is what an enemy must get through. */
  boxes = 0;
  rowsFilled = 0;
  /** Damage does nothing but fill boxes until the hull has only this many left. */
  nextMark = 0;

  constructor(
    public guns: Guns,
    public fittings: Fittings,
  ) {}

  copy(from: Condition): void {
    this.active = from.active;
    this.boxes = from.boxes;
    this.rowsFilled = from.rowsFilled;
    this.nextMark = from.nextMark;
    this.guns = from.guns;
    this.fittings = from.fittings;
  }
}
