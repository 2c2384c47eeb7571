const BITS = 12;
const PLACES = 1 << BITS;

/**
 * Numbers that were lately worked out, each under four whole numbers. A newer one may take an older one's place, so it never
 * grows. The fight's inner loops use it, where a Map or a chain of objects would take most of their time.
 */
export class Recent {
  private readonly keys = new Int32Array(4 * PLACES).fill(-1);
  readonly values = new Float64Array(PLACES);

  /** The place of its value. If there is none, it gives ~place, and the value must then be set. */
  find(a: number, b: number, c: number, d: number): number {
    const { keys } = this;
    const mixed = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c, 0xc2b2ae35);
    const place = (mixed ^ Math.imul(d, 0x27d4eb2f)) >>> (32 - BITS);
    const at = 4 * place;
    return keys[at] === a && keys[at + 1] === b && keys[at + 2] === c && keys[at + 3] === d ? place : ~place;
  }

  set(place: number, a: number, b: number, c: number, d: number, value: number): void {
    const { keys } = this;
    const at = 4 * place;
    keys[at] = a;
    keys[at + 1] = b;
    keys[at + 2] = c;
    keys[at + 3] = d;
    this.values[place] = value;
  }
}
