import type { Value } from "../core/rows.js";
import { counted, grouped, listed } from "../core/words.js";
import { type Cells, showValue } from "../study/cells.js";
import type { Condition, Region } from "../study/where.js";

/** Such as "0 to 3", or "escort or cruiser". */
function spanOf({ values, isRun }: Condition, show: (value: Value) => string): string {
  const names = values.map(show);
  const oneKind = new Set(values.map((value) => showValue(value).replace(/\d+ ?/g, ""))).size === 1;
  return names.length > 3 && isRun && oneKind ? `${names[0]} to ${names.at(-1)}` : listed(names, "or");
}

/** With the names that a user would type, such as "hull escort with screens 2 or 3". */
export function regionAsTyped({ clauses, more }: Region): string {
  const written = clauses.map((clause) => {
    const [first, ...rest] = clause.map((it) => `${it.dimension} ${spanOf(it, showValue)}`);
    return rest.length ? `${first} with ${listed(rest)}` : first;
  });
  return [...written, ...(more ? [`and ${counted(more, "more cell")}`] : [])].join("; ");
}

/** In players' words, such as "5 destroyers against a battleship". */
export function regionInWords(cells: Cells, { clauses, more }: Region): string {
  const said = clauses.map((clause) =>
    cells.phrase(clause.map((it) => [it.dimension, spanOf(it, (value) => cells.say(it.dimension, value))])),
  );
  return [...said, ...(more ? [`and ${grouped(more)} more`] : [])].join("; ");
}
