import { Attackers } from "./attackers";
import { Fleet, Unit } from "./fleet";
import { blankList, List } from "./list";
import { Setup } from "./setup";

/** Two fleets, and how their trial stands. */
@unmanaged
export class Battle {
  red: Fleet;
  blue: Fleet;
  size: i32;
  /** By id. */
  units: List<Unit>;
  attackers: Attackers = changetype<Attackers>(0);
  turn: i32 = 0;
  /** The side that has it this turn. Null where it is not rolled until the fire phase. */
  initiative: Fleet | null = null;
  /** How far from the middle a convoy must get. */
  farEdge: f64 = 0;
  /** The turn of the first kill, or 0. */
  firstKill: i32 = 0;
  /** Whether any shot this turn could have done damage. */
  dangerous: i32 = 0;
  /** The turns in a row in which none could. */
  quietTurns: i32 = 0;
  /** Under line movement: every ship's reach to every other, and by turn one more than the band. */
  reach: i32 = 0;
  bands: List<i16>;

  constructor(public setup: Setup) {
    const red = new Fleet(setup.red, setup.blue, 0, setup);
    const blue = new Fleet(setup.blue, setup.red, red.size, setup);
    red.enemy = blue;
    blue.enemy = red;
    this.bands = blankList<i16>(setup.turnLimit + 1);
    this.red = red;
    this.blue = blue;
    this.units = blankList<Unit>(red.size + blue.size);
    this.size = red.size + blue.size;
    for (let id = 0; id < this.size; id++) this.units[id] = id < red.size ? red.units[id] : blue.units[id - red.size];
    if (setup.ordnance) this.attackers = new Attackers(this.units, this.size);
  }
}

/** The battle in hand is copied to a fixed place, so that each field is one step away. */
export const battle = changetype<Battle>(memory.data(offsetof<Battle>(), 64));
export const setup = changetype<Setup>(memory.data(offsetof<Setup>(), 64));

export function takeUp(next: Battle): void {
  memory.copy(changetype<usize>(battle), changetype<usize>(next), offsetof<Battle>());
  memory.copy(changetype<usize>(setup), changetype<usize>(next.setup), offsetof<Setup>());
}
