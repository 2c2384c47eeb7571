import { TOLERANCE } from "../../../rules/movement/clock";
import { List } from "./list";

/** The range bands of all the weapons in a battle, merged. */
@unmanaged
export class Bands {
  longest: f64;
  count: i32;
  edges: List<f64>;

  /** A range past every edge is in band `count`. */
  @inline
  at(range: f64): i32 {
    let band = 0;
    for (let edge = 0; edge < this.count; edge++) band += i32(range > this.edges[edge] + TOLERANCE);
    return band;
  }
}
