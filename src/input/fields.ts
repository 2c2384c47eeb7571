import { InputError } from "../core/errors.js";
import { parseWhole, parseYesNo } from "../core/values.js";
import { parseDie } from "../dice/roll/notation.js";
import type { Ties } from "../dice/roll/ties.js";
import { either, listOf, oneOf, recordOf, refined, type Shape, scalar, shared } from "./shape.js";

export const count = (least: number, most: Parameters<typeof parseWhole>[2]): Shape<number> =>
  scalar((text) => parseWhole(text, least, most), { type: ["integer", "string"] });

export const YES_NO = scalar(parseYesNo);

export const DIE = shared("die", scalar(parseDie, { type: "string", examples: ["d8", "d12+2"] }));

/** A list that must have something in it. Commas separate its items, in a flow list or not. */
export const some = <T>(item: Shape<T>, most = 100): Shape<T[]> =>
  refined(listOf(item, /,/), (items) => {
    if (items.length < 1 || items.length > most) throw new InputError(`give from 1 to ${most} values.`);
    return items;
  });

export const rising = (shape: Shape<number[]>): Shape<number[]> =>
  refined(shape, (numbers) => {
    if (numbers.some((number, at) => at > 0 && number <= numbers[at - 1])) {
      throw new InputError("each value must be higher than the one before.");
    }
    return numbers;
  });

export const TIES = oneOf<Ties>(["defender", "attacker"]);

/** A list replaces the parent's; a map from 0 up changes only the places that it names. */
export function numbered<T>(
  keys: readonly string[],
  item: Shape<T>,
  list = listOf(item),
): Shape<(parent: readonly T[], gap: T) => T[]> {
  return refined(either("map", recordOf(keys, item), list), (written) => (parent, gap) => {
    if (Array.isArray(written)) return written;
    const length = Math.max(parent.length, ...Object.keys(written).map((key) => Number(key) + 1));
    return Array.from({ length }, (_, at) => written[at] ?? parent[at] ?? gap);
  });
}
