/** Gives each different list of whole numbers a number of its own, from 0 up. Joining them as text is far slower. */
export class Numbering {
  readonly lists: (readonly number[])[] = [];
  private readonly hashes: number[] = [];
  /** Each list's number plus 1, at its hash or in the next free place. It is never over half full. */
  private places = new Int32Array(16);

  /** The list is copied if it is new, so the caller may go on changing it. */
  numberOf(list: readonly number[]): number {
    const { places, lists, hashes } = this;
    let hash = list.length;
    for (let at = 0; at < list.length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ list[at], 0x2c1b3c6d) ^ at;
    hash = (hash ^ (hash >>> 15)) & 0x3fffffff;
    let place = hash & (places.length - 1);
    for (; places[place] > 0; place = (place + 1) & (places.length - 1)) {
      const number = places[place] - 1;
      const known = lists[number];
      if (hashes[number] !== hash || known.length !== list.length) continue;
      let at = 0;
      while (at < list.length && known[at] === list[at]) at++;
      if (at === list.length) return number;
    }
    hashes.push(hash);
    places[place] = lists.push(list.slice());
    if (2 * lists.length > places.length) this.grow();
    return lists.length - 1;
  }

  private grow(): void {
    const places = new Int32Array(4 * this.places.length);
    for (let number = 0; number < this.hashes.length; number++) {
      let place = this.hashes[number] & (places.length - 1);
      while (places[place] > 0) place = (place + 1) & (places.length - 1);
      places[place] = number + 1;
    }
    this.places = places;
  }
}
