/** Walker's alias method: `size` equally likely columns, each of which gives its own index or one other. */
export interface Aliases {
  /** By column: the chance of its own index, once it is chosen. */
  readonly shares: readonly number[];
  readonly others: readonly number[];
}

/** A column that is left whole has a share of 0, and itself as its other. */
export function aliasesOf(chances: readonly number[], size: number): Aliases {
  const likeliest = chances.indexOf(chances.reduce((a, b) => Math.max(a, b)));
  const left = Array.from({ length: size }, (_, column) => (chances[column] ?? 0) * size);
  const shares = left.map(() => 0);
  const others = left.map((share, column) => (share > 0 ? column : likeliest));
  const small = [...left.keys()].filter((column) => left[column] < 1);
  const large = [...left.keys()].filter((column) => left[column] >= 1);
  while (small.length && large.length) {
    const [short, tall] = [small.pop() as number, large.pop() as number];
    shares[short] = left[short];
    others[short] = tall;
    left[tall] -= 1 - left[short];
    (left[tall] < 1 ? small : large).push(tall);
  }
  return { shares, others };
}
