import { InputError } from "../../../../core/errors.js";
import { type Entry, textEntry } from "../../../../input/entry.js";
import { listOf, type Shape } from "../../../../input/shape.js";

const unclosedIn = (text: string): number => text.replace(/[^([{]/g, "").length - text.replace(/[^)\]}]/g, "").length;

/** YAML has already cut `[max(d6, 2), 1]` at every comma, so all text is cut alike and open brackets are then mended. */
function itemsOf(entry: Entry): Entry[] {
  const items: Entry[] = [];
  let open = 0;
  for (const item of entry.type === "list" ? entry.items : [entry]) {
    if (item.type !== "text" || item.text.trim().includes("\n")) {
      items.push(item);
      continue;
    }
    for (const text of item.text.split(",")) {
      const last = items.at(-1);
      if (open > 0 && last?.type === "text") items[items.length - 1] = textEntry(`${last.text},${text}`, last.place);
      else items.push(textEntry(text, item.place));
      open = Math.max(0, open + unclosedIn(text));
    }
  }
  return items;
}

/** A list with something in it. Commas separate its items, but for those inside brackets, as in `d{2, 2, 4}`. */
export const bracketAwareList = <T>(item: Shape<T>): Shape<T[]> => ({
  schema: listOf(item, /,/).schema,
  read(entry, name) {
    const items = itemsOf(entry);
    if (items.length === 0) throw new InputError(`${name} is an empty list.`, entry.place);
    return items.map((each) => item.read(each, name));
  },
});
