import { InputError } from "../core/errors.js";
import { limitOf } from "../core/limits.js";
import { parseWhole, parseYesNo } from "../core/values.js";
import { parseDice, parseDie } from "../dice/notation.js";
import type { Damage } from "../games/full-thrust/ruleset.js";
import { listOf, refined, type Shape, scalar } from "./shape.js";

export const count = (least: number, most: Parameters<typeof parseWhole>[2]): Shape<number> =>
  scalar((text) => parseWhole(text, least, most), { type: ["integer", "string"] });

export const YES_NO = scalar(parseYesNo);

export const DIE = scalar(parseDie, { type: "string", examples: ["d8", "d12+2"] });

export const DAMAGE = scalar<Damage>((text) =>
  /d/i.test(text) ? parseDice(text) : parseWhole(text, 0, limitOf("value")),
);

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
