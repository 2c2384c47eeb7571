// The systems that still work on a ship. The host writes these records in `records.ts`.
import { EXPOSURES } from "../../terms";
import * as ask from "./ask";
import { List, strideOf, tailOf } from "./list";
import { Shot } from "./shots";

/** Guns, or other systems. Ships in the same state share one record. */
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
    const known = this.afterLosses[lost];
    return known ? changetype<State>(known) : this.remember(lost);
  }

  private remember(lost: i32): State {
    const state = this.withoutEach(this.rolling, 0, lost);
    this.afterLosses[lost] = changetype<usize>(state);
    return state;
  }
}

@unmanaged
export class OtherSystems extends State {
  defence: i32;
  /** What its drive still gives. */
  thrust: i32;
  /** The level of its screens, with a raised shroud and without. */
  screens: i32;
  ownScreens: i32;
}

/** The working weapons that bear at one reach. */
@unmanaged
export class Broadside {
  /** Of the host's record, which all the reaches with the same weapons share. 0 until it has been asked for. */
  address: usize;
  bears: bool;
  /** All the beams under all the fire controls. */
  whole: Shot | null;
}

/** Its broadsides follow it, by reach. */
@unmanaged
export class Guns extends State {
  firecons: i32;
  armed: bool;
  oneSalvo: bool;
  launches: bool;
  hasReusable: bool;
  outlooks: List<usize>;
  firepowers: usize;

  @inline
  broadside(reach: i32): Broadside {
    const broadside = changetype<usize>(tailOf<Guns, i32>(this)) + reach * strideOf<Broadside>();
    if (!changetype<Broadside>(broadside).address) this.bringToBear(reach, broadside);
    return changetype<Broadside>(broadside);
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

  private bringToBear(reach: i32, broadside: usize): void {
    const address = ask.broadside(changetype<usize>(this), reach);
    memory.copy(broadside, address, offsetof<Broadside>());
    changetype<Broadside>(broadside).address = address;
  }
}
