export type Matrix = readonly (readonly number[])[];

export const square = (size: number): number[][] => Array.from({ length: size }, () => new Array(size).fill(0));

/** Below this share of its diagonal, a pivot is only rounding. */
const DUST = 1e-12;

/** The lower triangle L with L Lᵀ equal to a symmetric matrix (Cholesky). A direction with no spread gets zeros. */
export function rootOf(matrix: Matrix): number[][] {
  const root = square(matrix.length);
  for (let row = 0; row < matrix.length; row++) {
    for (let column = 0; column <= row; column++) {
      let rest = matrix[row][column];
      for (let at = 0; at < column; at++) rest -= root[row][at] * root[column][at];
      if (column < row) root[row][column] = root[column][column] ? rest / root[column][column] : 0;
      else root[row][row] = rest > DUST * matrix[row][row] ? Math.sqrt(rest) : 0;
    }
  }
  return root;
}

/** The x for which L Lᵀ x is `wanted`. */
export function solved(root: Matrix, wanted: readonly number[]): number[] {
  const x = [...wanted];
  for (let row = 0; row < x.length; row++) {
    for (let at = 0; at < row; at++) x[row] -= root[row][at] * x[at];
    x[row] /= root[row][row];
  }
  for (let row = x.length - 1; row >= 0; row--) {
    for (let at = row + 1; at < x.length; at++) x[row] -= root[at][row] * x[at];
    x[row] /= root[row][row];
  }
  return x;
}
