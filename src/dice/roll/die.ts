import { total } from "../../core/lists.js";
import { listed } from "../../core/words.js";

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

const showPlus = (plus: number): string => `${plus > 0 ? "+" : ""}${plus || ""}`;

export const showDie = ({ sides, plus }: Die): string => `d${sides}${showPlus(plus)}`;

export const showDieOrNone = (die: Die | null): string => (die ? showDie(die) : "none");

/** The least face that will do, as players write it: "4+", but "6" on a d6. */
export const showNeeded = (face: number, sides: number): string => `${face}${face < sides ? "+" : ""}`;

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

/** Writes dice that are added up, such as `2d6+1`, as `parseTotal` reads them. */
export const showTotal = (dice: readonly Die[]): string =>
  showDice(dice.map(({ sides }) => d(sides))) + showPlus(total(dice.map(({ plus }) => plus)));

/** Writes dice that are not added up, in words that nobody can take for a sum: "d8 (5 dice) and d12". */
export function showPool(dice: readonly Die[]): string {
  const names = dice.map(showDie);
  const starts = [...names.keys()].filter((at) => names[at] !== names[at - 1]);
  return listed(
    starts.flatMap((start, run) => {
      const alike = names.slice(start, starts[run + 1]);
      return alike.length > 2 ? `${alike[0]} (${alike.length} dice)` : alike;
    }),
  );
}
