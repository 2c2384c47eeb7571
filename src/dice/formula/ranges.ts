import { isPool, type Pool, type Roll } from "../roll/nodes.js";
import { laidOut, ranksOf, sized } from "../roll/pool.js";
import { asRoll, boundsOf, within } from "../roll/roll.js";
import { mapped } from "./arithmetic.js";
import { type Coding, codeOf, type Face, faceOf, hasNumbers, placeOf, type Thrown, thrown, wordsOf } from "./values.js";

// What a loop carries must fit a fixed row of slots: one for a value, and one for each member that a pool can have.

/** What a carried value or pool can hold. With no numbers, `low` is above `high`. */
export interface Range {
  readonly low: number;
  readonly high: number;
  readonly words: readonly string[];
  readonly isPool: boolean;
  readonly fewest: number;
  readonly most: number;
}

type Bounds = Pick<Roll, "low" | "high">;

const NO_NUMBERS = { low: Number.POSITIVE_INFINITY, high: Number.NEGATIVE_INFINITY };

const onceEach = (words: readonly string[]): string[] => [
  ...new Map(words.map((word) => [word.toLowerCase(), word])).values(),
];

/** As far as its bounds tell. */
export function rangeOf(value: Thrown): Range {
  const { roll, coding } = value;
  const { fewest, most } = isPool(roll) ? roll : { fewest: 1, most: 1 };
  const numbers = { low: roll.low, high: coding ? Math.min(roll.high, coding.from - 1) : roll.high };
  const words = most > 0 ? wordsOf(value) : [];
  return { ...(most > 0 && hasNumbers(value) ? numbers : NO_NUMBERS), words, isPool: isPool(roll), fewest, most };
}

/** Just wide enough for each of these lists of members. */
export function rangeOfFaces(lists: readonly (readonly Face[])[], isPool: boolean): Range {
  const faces = lists.flat();
  const numbers = faces.filter((face) => typeof face === "number");
  const { low: fewest, high: most } = boundsOf(lists.map(({ length }) => length));
  const words = onceEach(faces.filter((face) => typeof face === "string"));
  return { ...(numbers.length ? boundsOf(numbers) : NO_NUMBERS), words, isPool, fewest, most };
}

export const widened = (a: Range, b: Range): Range => ({
  low: Math.min(a.low, b.low),
  high: Math.max(a.high, b.high),
  words: onceEach([...a.words, ...b.words]),
  isPool: a.isPool || b.isPool,
  fewest: Math.min(a.fewest, b.fewest),
  most: Math.max(a.most, b.most),
});

export const holds = (outer: Range, inner: Range): boolean =>
  JSON.stringify(widened(outer, inner)) === JSON.stringify(widened(outer, outer));

/** The slots for a range. A pool's members come first, and a slot that has none holds a value below them all. */
export class Slots {
  private readonly coding: Coding | undefined;
  private readonly codes: Bounds;

  constructor(private readonly range: Range) {
    const { low, high, words } = range;
    this.coding = words.length ? { from: low <= high ? high + 1 : 0, words } : undefined;
    this.codes = this.codesOf(range);
  }

  /** The bounds of each slot, when what they hold is known to be within a narrower range. */
  bounds(narrower = this.range): Bounds[] {
    if (!this.range.isPool) return [this.codesOf(narrower)];
    const { low, high } = this.codes;
    return Array.from({ length: this.range.most }, (_, at) => ({ low: low - Number(at >= narrower.fewest), high }));
  }

  /** What these slots hold, as a formula sees it. */
  read(slots: readonly Roll[], { fewest, most } = this.range): Thrown {
    if (!this.range.isPool) return thrown(slots[0], this.coding);
    const pool: Pool = { op: "join", inputs: [], ...sized(this.codes, fewest, most) };
    return thrown(laidOut(pool, slots.slice(0, most)), this.coding);
  }

  /** A roll for each slot. By its bounds a value may seem not to fit, though in every real throw it does. */
  filled({ roll, coding }: Thrown): Roll[] {
    const members = isPool(roll) ? ranksOf(roll) : [roll];
    return this.bounds().map(({ low, high }, at) => {
      const member = members[at];
      if (!member) return asRoll(low);
      if (!coding && member.low >= roll.low) return within(member, low, high);
      const moved = (code: number): number => (code < roll.low ? low : this.codeOf(faceOf(code, coding)));
      return mapped(member, (code) => Math.max(low, Math.min(high, moved(code))));
    });
  }

  /** The same for members that are known. */
  codesFor(faces: readonly Face[]): number[] {
    return Array.from({ length: this.range.most }, (_, at) =>
      at < faces.length ? this.codeOf(faces[at]) : this.codes.low - 1,
    );
  }

  private codeOf(face: Face): number {
    const { coding } = this;
    const isKnown = typeof face === "number" || (coding !== undefined && placeOf(face, coding) !== undefined);
    return isKnown ? codeOf(face, coding) : this.codes.low;
  }

  private codesOf({ low, high, words }: Range): Bounds {
    const codes = [...(low <= high ? [low, high] : []), ...words.map((word) => codeOf(word, this.coding))];
    return boundsOf(codes.length ? codes : [0]);
  }
}

/** Cuts one row into a piece of each length. */
export function pieces<T>(row: readonly T[], lengths: readonly number[]): T[][] {
  let at = 0;
  return lengths.map((length) => {
    at += length;
    return row.slice(at - length, at);
  });
}
