import { cached } from "../core/lists.js";

/** From here on the series in 1 / freedom is right to nine digits, as far out as z = 7. */
const MANY = 1000;

/** The chance that a normal value is above z, keeping its digits however small it is. */
function normalTail(z: number): number {
  const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  let sum = 0;
  if (z < 2) {
    for (let term = z, odd = 3; sum + term !== sum; term *= (z * z) / odd, odd += 2) sum += term;
    return 0.5 - density * sum;
  }
  // Laplace's continued fraction, from its far end.
  for (let depth = 200; depth > 0; depth--) sum = depth / (z + sum);
  return density / (z + sum);
}

/** The regularised incomplete beta function, given the complete one. Its continued fraction is taken from the far end. */
function incompleteBeta(x: number, a: number, b: number, complete: number): number {
  if (x > (a + 1) / (a + b + 2)) return 1 - incompleteBeta(1 - x, b, a, complete);
  let rest = 0;
  for (let m = 100; m >= 0; m--) {
    rest = (-(a + m) * (a + b + m) * x) / ((a + 2 * m) * (a + 2 * m + 1)) / (1 + rest);
    if (m > 0) rest = (m * (b - m) * x) / ((a + 2 * m - 1) * (a + 2 * m)) / (1 + rest);
  }
  return (x ** a * (1 - x) ** b) / (a * complete * (1 + rest));
}

/** Bisects on Student's tail, since no series holds at a few degrees of freedom. */
function inverted(z: number, freedom: number): number {
  // B(freedom / 2, 1 / 2), built up from B(1 / 2, 1 / 2) or B(1, 1 / 2).
  let beta = freedom % 2 ? Math.PI : 2;
  for (let n = 2 - (freedom % 2); n < freedom; n += 2) beta *= n / (n + 1);
  const tail = normalTail(z);
  // One degree of freedom has the longest tail, and there t is under 1 / tail.
  let [low, high] = [z, 1 / tail];
  for (let step = 0; step < 60; step++) {
    const t = Math.sqrt(low * high);
    if (incompleteBeta(freedom / (freedom + t * t), freedom / 2, 0.5, beta) / 2 > tail) low = t;
    else high = t;
  }
  return low;
}

/** The Cornish-Fisher series (Abramowitz and Stegun, 26.7.5). */
function series(z: number, freedom: number): number {
  const s = z * z;
  const terms = [
    (s + 1) / 4,
    ((5 * s + 16) * s + 3) / 96,
    (((3 * s + 19) * s + 17) * s - 15) / 384,
    ((((79 * s + 776) * s + 1482) * s - 1920) * s - 945) / 92_160,
  ];
  return z * (1 + terms.reduceRight((sum, term) => (sum + term) / freedom, 0));
}

const known = new Map<string, number>();

/** Student's t that leaves the same tail as `z` does under the normal curve. `freedom` is a whole number, 1 or more. */
export const studentFor = (z: number, freedom: number): number =>
  freedom >= MANY ? series(z, freedom) : cached(known, `${z} ${freedom}`, () => inverted(z, freedom));
