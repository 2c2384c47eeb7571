// The systems that still work on a ship. The host writes these records, field for field, in `records.ts`.
import { EXPOSURES } from "../terms";
import * as ask from "./ask";
import { Flag, List } from "./list";
import { Shot } from "./shots";

/** Guns or fittings. Ships in the same state share one record. */
@unmanaged
export class State {
  /** By system. */
  working: List<i32>;
  /** For each die of a check, the system that rolls it. */
  dice: i32;
  rolling: List<i32>;
  /** By system: the states with one less and one more. */
  lesser: List<usize>;
  greater: List<usize>;
  /** By a bit for each of the first handful of dice. */
  afterLosses: List<usize>;

  without(system: i32): State {
    if (!this.lesser[system]) this.lesser[system] = ask.changed(changetype<usize>(this), system, -1);
    return changetype<State>(this.lesser[system]);
  }

  mended(system: i32): State {
    if (!this.greater[system]) this.greater[system] = ask.changed(changetype<usize>(this), system, 1);
    return changetype<State>(this.greater[system]);
  }

  /** Without the system of each die that has a bit in `lost`, counting from die `first` of `rolling`. */
  withoutEach(rolling: List<i32>, first: i32, lost: i32): State {
    let state: State = this;
    for (let bits = lost; bits; bits &= bits - 1) state = state.without(rolling[first + ctz(bits)]);
    return state;
  }

  /** The same for its own first handful. */
  @inline
  after(lost: i32): State {
    if (!this.afterLosses[lost]) this.afterLosses[lost] = changetype<usize>(this.withoutEach(this.rolling, 0, lost));
    return changetype<State>(this.afterLosses[lost]);
  }
}

@unmanaged
export class Fittings extends State {
  defence: i32;
}

/** The working weapons that bear at one reach. */
@unmanaged
export class Broadside {
  bears: Flag;
  /** All the beams under all the fire controls. */
  whole: Shot | null;
}

@unmanaged
export class Guns extends State {
  firecons: i32;
  armed: Flag;
  oneSalvo: Flag;
  broadsides: List<usize>;
  outlooks: List<usize>;
  firepowers: usize;

  @inline
  broadside(reach: i32): Broadside {
    if (!this.broadsides[reach]) this.broadsides[reach] = ask.broadside(changetype<usize>(this), reach);
    return changetype<Broadside>(this.broadsides[reach]);
  }

  @inline
  firepower(band: i32): f64 {
    if (!this.firepowers) this.firepowers = ask.firepower(changetype<usize>(this));
    return changetype<List<f64>>(this.firepowers)[band];
  }

  /** Its mean damage against one defence, by `reach * EXPOSURES + exposure`. */
  outlook(defence: i32): List<f32> {
    const at = u32(defence) / EXPOSURES;
    if (!this.outlooks[at]) this.outlooks[at] = ask.outlook(changetype<usize>(this), defence);
    return changetype<List<f32>>(this.outlooks[at]);
  }
}
