import { blankList, List } from "./state/list";

/** Sums by a whole number that has no known limit. */
@unmanaged
export class Counts {
  /** One past the highest that is in use. */
  length: i32 = 0;
  sums: List<f64> = blankList<f64>(0);
  private room: i32 = 0;

  @inline
  add(at: i32, amount: f64): void {
    if (at >= this.length) this.reach(at);
    this.sums[at] += amount;
  }

  clear(): void {
    memory.fill(changetype<usize>(this.sums), 0, this.length * sizeof<f64>());
    this.length = 0;
  }

  private reach(at: i32): void {
    if (at >= this.room) {
      this.room = 2 * (at + 1);
      const sums = blankList<f64>(this.room);
      memory.copy(changetype<usize>(sums), changetype<usize>(this.sums), this.length * sizeof<f64>());
      this.sums = sums;
    }
    this.length = at + 1;
  }
}
