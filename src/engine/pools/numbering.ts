/** Gives each different list of whole numbers a number of its own, from 0 up. Joining them as text is far slower. */
export class Numbering {
  readonly lists: (readonly number[])[] = [];
  private readonly newest = new Map<number, number>();
  /** By number: the list before it that has the same hash, or -1. */
  private readonly earlier: number[] = [];

  /** The list is copied if it is new, so the caller may go on changing it. */
  numberOf(list: readonly number[]): number {
    let hash = list.length;
    for (let at = 0; at < list.length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ list[at], 0x2c1b3c6d) + at;
    hash >>= 2;
    const newest = this.newest.get(hash) ?? -1;
    for (let number = newest; number >= 0; number = this.earlier[number]) {
      const known = this.lists[number];
      let at = 0;
      while (at < list.length && known[at] === list[at]) at++;
      if (at === list.length && at === known.length) return number;
    }
    this.newest.set(hash, this.lists.length);
    this.earlier.push(newest);
    return this.lists.push(list.slice()) - 1;
  }
}
