const SPAN = 2 ** 30;

/** The MurmurHash3 finaliser. */
function scramble(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return x ^ (x >>> 16);
}

/** xoshiro128++ (Blackman and Vigna). It returns only small integers, which V8 passes without allocating. */
export class Random {
  private a = 1;
  private b = 0;
  private c = 0;
  private d = 0;

  /** Every trial has its own seed, so that any one can be replayed alone. Its number comes in two 30-bit halves. */
  seed(key: Int32Array, low: number, high: number): void {
    this.a = scramble(scramble(low ^ key[0]) ^ ((high + key[4]) | 0));
    this.b = scramble(scramble(low ^ key[1]) ^ ((high + key[5]) | 0));
    this.c = scramble(scramble(low ^ key[2]) ^ ((high + key[6]) | 0));
    this.d = scramble(scramble(low ^ key[3]) ^ ((high + key[7]) | 0));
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
