import { InputError, placeOf } from "../../core/errors.js";
import { Names, quoted, suggest, wordKey } from "../../core/words.js";
import { isNothing } from "../../input/columns.js";
import { scalar } from "../../input/shape.js";
import type { Warn } from "../../study/definitions/definitions.js";
import type { Stat } from "../engine/rules.js";
import type { UnitGame } from "./game.js";
import { COST, UNIT_KEYS, type WrittenUnit } from "./keys.js";

/** Other words for `cost`, where the game has no stat of that name. */
const PRICES = ["points", "pts", "price"];

/** The stats that were written for a unit, and its cost under any name. */
export function statsOf(
  name: string,
  written: WrittenUnit,
  game: UnitGame,
  warn: Warn,
): { stats: Map<string, Stat>; cost: number | null | undefined } {
  const keys = Names.words("stat", [...game.keys.keys()]);
  const stats = new Map<string, Stat>();
  let { cost } = written;
  for (const { key, place, value } of written.stats) {
    const stat = keys.find(key);
    const column = written.columns?.find(({ heading }) => heading === key);
    if (stat) {
      if (stats.has(stat)) throw new InputError(`${stat} is given twice in unit ${name}. Remove one.`, place);
      // A dash is how a spreadsheet says that a stat is not for this unit.
      if (column && value.type === "text" && /^([-–—]|n\/a)$/i.test(value.text)) continue;
      const read = scalar((text) => game.read(stat, text)).read(value, `unit ${name}: ${stat}`);
      const doubt = game.doubtOf?.(stat, read);
      if (doubt) warn(`${placeOf({ place })}unit ${name}: ${doubt}`);
      stats.set(stat, read);
    } else if (PRICES.includes(wordKey(key))) {
      const points = COST.read(value, `unit ${name}: ${key}`);
      if (cost !== undefined && cost !== points)
        throw new InputError(
          `unit ${name} has both a cost and ${key}, and only one can be its price. Remove the other.`,
          place,
        );
      cost = points;
    } else if (!column?.isNote && !(column && value.type === "text" && isNothing(value.text))) {
      const declare = game.source ? " Or add it to the game's stats." : "";
      const note = column ? ' If the column is only a note, put "note" in its heading.' : "";
      const known = suggest(key, [...keys.names(), ...UNIT_KEYS.slice(2)]);
      throw new InputError(`unit ${name}: ${game.name} has no stat ${quoted(key)}. ${known}${declare}${note}`, place);
    }
  }
  return { stats, cost };
}
