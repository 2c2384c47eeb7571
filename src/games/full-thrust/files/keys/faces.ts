import { InputError } from "../../../../core/errors.js";
import { counted } from "../../../../core/words.js";
import type { Entry } from "../../../../input/entry.js";
import { later, recordOf, type Shape } from "../../../../input/shape.js";
import { D6, type Damage, MOST_SCREENS } from "../../rules/ruleset.js";
import type { Faces } from "../../rules/ships/weapons.js";
import { bracketAwareList } from "./bracketed.js";

export const LEVELS = Array.from({ length: MOST_SCREENS + 1 }, (_, level) => `${level}`);

/** A weapon's `faces`: a map by level of screens, a list of levels from 0 up, or the one list for level 0. */
export function facesShape(damage: Shape<Damage>): Shape<Faces> {
  const level = bracketAwareList(damage);
  const byLevel = recordOf(LEVELS, later(level.schema));

  function levelsIn(entry: Entry, name: string): readonly (Entry | undefined)[] {
    if (entry.type === "map") {
      const given = byLevel.read(entry, name);
      return LEVELS.map((key) => given[key]);
    }
    if (entry.type === "text" || entry.items.every((item) => item.type === "text")) return [entry];
    if (entry.items.length <= LEVELS.length) return entry.items;
    const wanted = `Give one list of ${D6.sides} values for each level of screens, from 0 to ${MOST_SCREENS} at most.`;
    throw new InputError(`${name} has ${entry.items.length} levels. ${wanted}`, entry.place);
  }

  function facesIn(entry: Entry, name: string): Damage[] {
    const faces = level.read(entry, name);
    if (faces.length === D6.sides) return faces;
    const wanted = `Give the damage of each of the ${D6.sides} faces, such as [0, 0, 0, 1, 1, 2].`;
    throw new InputError(`${name} has ${counted(faces.length, "value")}. ${wanted}`, entry.place);
  }

  return {
    schema: { anyOf: [byLevel.schema, { type: "array", items: level.schema }, damage.schema] },
    read(entry, name) {
      const levels = levelsIn(entry, name);
      if (!levels[0]) throw new InputError(`${name} needs level 0, for a target without screens.`, entry.place);
      return LEVELS.map((key, at) => {
        const given = levels[at];
        return given ? facesIn(given, given === entry ? name : `${name} for screens ${key}`) : null;
      });
    },
  };
}
