const SPAN = 2 ** 30;

/** The MurmurHash3 finaliser. */
function scramble(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return x ^ (x >>> 16);
}

/** xoshiro128++ (Blackman and Vigna). It draws fleets, apart from any battle's dice. */
export class Random {
  private a = 1;
  private b = 0;
  private c = 0;
  private d = 0;

  seed(key: Int32Array, stream = 0): void {
    this.a = scramble(scramble(stream ^ key[0]) ^ key[4]);
    this.b = scramble(scramble(stream ^ key[1]) ^ key[5]);
    this.c = scramble(scramble(stream ^ key[2]) ^ key[6]);
    this.d = scramble(scramble(stream ^ key[3]) ^ key[7]);
  }

  next(): number {
    const { a, b } = this;
    const sum = (a + this.d) | 0;
    const c = this.c ^ a;
    const d = this.d ^ b;
    this.a = a ^ d;
    this.b = b ^ c;
    this.c = c ^ (b << 9);
    this.d = (d << 11) | (d >>> 21);
    return (((sum << 7) | (sum >>> 25)) + a) | 0;
  }

  /** 0 to `count - 1`, exactly fairly. */
  below(count: number): number {
    const fair = SPAN - (SPAN % count);
    let drawn = this.next() >>> 2;
    while (drawn >= fair) drawn = this.next() >>> 2;
    return drawn % count;
  }
}
