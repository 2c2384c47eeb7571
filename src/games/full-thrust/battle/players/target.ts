import type { Broadside } from "../odds/broadside.js";
import type { Declared } from "./declared.js";

/** One target of a ship's go, with all that a plan depends on. */
export interface Target {
  /** In targeting order. */
  readonly place: number;
  /** The weapons that bear on it. */
  readonly broadside: Broadside;
  /** With its exposure. */
  readonly defence: number;
  readonly boxes: number;
  readonly declared: Declared;
}
