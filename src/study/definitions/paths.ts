import { InputError } from "../../core/errors.js";
import { Names, quoted } from "../../core/words.js";
import { entryOf } from "../../input/entry.js";
import { keysAlong } from "../../input/patch.js";
import type { Definable, Definition, Definitions } from "./definitions.js";

/** One value of one definition, such as `ships.raider.screens`. */
export interface Path {
  /** The one way in which it is written, which is also its column. */
  readonly name: string;
  readonly definable: Definable<unknown>;
  /** The user's definition, or a shipped thing written as one. */
  readonly thing: Omit<Definition<unknown>, "value">;
  readonly keys: readonly string[];
}

function thingsOf(definable: Definable<unknown>, definitions: Definitions): Names<Path["thing"]> {
  const shipped = (definable.shipped?.() ?? []).map((written) => ({
    name: written.name,
    place: undefined,
    entry: entryOf(written),
    isShipped: true,
  }));
  return Names.of<Path["thing"]>(definable.noun, [...shipped, ...definitions.of(definable)]);
}

export function parsePath(text: string, definitions: Definitions): Path {
  const [sort, ...steps] = text.split(".").map((step) => step.trim());
  const sorts = new Names(
    "sort of definition",
    definitions.definables.map((it) => [it.key, it]),
  );
  if (steps.length === 0 || [sort, ...steps].includes("")) {
    const form = `Write the sort (${sorts.names().join(", ")}), the name and the key, with dots between`;
    throw new InputError(`${quoted(text)} is not a path. ${form}.`);
  }
  const definable = sorts.find(`${sort}s`) ?? sorts.get(sort);
  const things = thingsOf(definable, definitions);
  if (things.names().length === 0) throw new InputError(`no ${definable.noun} is defined, so there is none to vary.`);
  // The longest name wins, since a user's name may itself hold a dot.
  const nameTo = (last: number): string => steps.slice(0, last + 1).join(".");
  const last = Math.max(
    0,
    steps.findLastIndex((_, at) => things.find(nameTo(at))),
  );
  const thing = things.get(nameTo(last));
  const keys = keysAlong(definable.shape.schema, `${definable.noun} ${thing.name}`, steps.slice(last + 1));
  return { name: [definable.key, thing.name, ...keys].join("."), definable, thing, keys };
}
