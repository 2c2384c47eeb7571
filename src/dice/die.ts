/** One die and what is added to it, such as d12+2. */
export interface Die {
  readonly sides: number;
  readonly plus: number;
}

export const d = (sides: number, plus = 0): Die => ({ sides, plus });

export const LADDER: readonly number[] = [4, 6, 8, 10, 12];

/** Moves a die along the ladder, stopping at the ends. Add up all shifts before calling. */
export function shift(die: Die, steps: number, ladder: readonly number[]): Die {
  const ahead =
    steps > 0 ? ladder.filter((sides) => sides > die.sides) : ladder.filter((sides) => sides < die.sides).reverse();
  const moved = Math.min(Math.abs(steps), ahead.length);
  return moved === 0 ? die : d(ahead[moved - 1], die.plus);
}

export const showDie = ({ sides, plus }: Die): string => `d${sides}${plus > 0 ? "+" : ""}${plus || ""}`;

export const showDieOrNone = (die: Die | null): string => (die ? showDie(die) : "none");

/** Writes runs of like dice as `5d8`, in a form that can be typed back. */
export function showDice(dice: readonly Die[], between = " + "): string {
  const runs: { die: Die; count: number }[] = [];
  for (const die of dice) {
    const last = runs.at(-1);
    // "2d6+1" would read as a sum to a player, so dice with a modifier are written out.
    if (last && last.die.sides === die.sides && !last.die.plus && !die.plus) last.count++;
    else runs.push({ die, count: 1 });
  }
  return runs.map(({ die, count }) => `${count > 1 ? count : ""}${showDie(die)}`).join(between);
}
