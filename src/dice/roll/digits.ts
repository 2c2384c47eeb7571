/** A die such as d66, which wargamers throw as one die for each digit. */
export interface DigitDie {
  /** Its two readings, as a sentence. */
  readonly meanings: string;
  /** The digits' reading as arithmetic, and as a list of faces. */
  readonly sum: string;
  readonly faces: string;
}

/** Undefined for a size that can only mean so many sides. */
export function digitDie(sides: number): DigitDie | undefined {
  if (!/^([3468])\1\1?$/.test(`${sides}`)) return undefined;
  const die = sides % 10;
  const digits = Array.from({ length: die }, (_, at) => at + 1);
  const hasThree = sides > 100;
  const starts = hasThree ? digits.flatMap((first) => digits.map((second) => `${first}${second}`)) : digits;
  return {
    meanings: `d${sides} is a d${die} for each digit to a wargamer, and one die of ${sides} sides to a dice roller.`,
    sum: `${hasThree ? `100 * d${die} + ` : ""}10 * d${die} + d${die}`,
    faces: starts.map((start) => `${start}1..${start}${die}`).join(", "),
  };
}
