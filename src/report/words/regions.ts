import { total } from "../../core/lists.js";
import type { Value } from "../../core/rows.js";
import { counted, grouped, listed } from "../../core/words.js";
import type { Condition, Region } from "../../study/claims/where.js";
import { type Cells, showValue } from "../../study/sweep/cells.js";
import { cellNounOf } from "./standing.js";

/** Such as "0 to 3", or "escort or cruiser". */
function spanOf({ values, isRun }: Condition, show: (value: Value) => string): string {
  const names = values.map(show);
  const oneKind = new Set(values.map((value) => showValue(value).replace(/\d+ ?/g, ""))).size === 1;
  return names.length > 3 && isRun && oneKind ? `${names[0]} to ${names.at(-1)}` : listed(names, "or");
}

/** With the names that a user would type, such as "hull escort with screens 2 or 3". */
export function regionAsTyped({ clauses, more }: Region): string {
  const written = clauses.map(({ conditions }) => {
    const [first, ...rest] = conditions.map((it) => `${it.dimension} ${spanOf(it, showValue)}`);
    return rest.length ? `${first} with ${listed(rest)}` : first;
  });
  return [...written, ...(more ? [`and ${counted(more, "more cell")}`] : [])].join("; ");
}

/** Clauses after the first are told only while they all fit in so many characters. */
const ROOM = 180;

/** In players' words, such as "5 destroyers against a battleship" or "the cases with green crews". */
export function regionInWords(cells: Cells, { clauses, more }: Region): string {
  const said = clauses.map(({ conditions, count }, at) => {
    const words = cells.phrase(
      conditions.map((it) => [it.dimension, spanOf(it, (value) => cells.say(it.dimension, value))]),
    );
    const noun = cellNounOf({ cells });
    // A bare "5 destroyers" would borrow the enemy of the clause beside it.
    const isBare = conditions.length === 1 && clauses.some((it) => it.conditions.length > 1);
    if (cells.isSubject(conditions[0].dimension)) return isBare ? `every ${noun} with ${words}` : words;
    return `${count === 1 ? `the ${noun}` : at ? "those" : `the ${noun}s`} ${words}`;
  });
  const told = said.filter((_, at) => at === 0 || said.slice(0, at + 1).join("; ").length <= ROOM);
  const untold = more + total(clauses.slice(told.length).map(({ count }) => count));
  const parts = [...told, ...(untold ? [`${grouped(untold)} more`] : [])];
  return parts.length > 1 ? `${parts.slice(0, -1).join("; ")}; and ${parts.at(-1)}` : parts[0];
}
