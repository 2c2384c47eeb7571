// When a grid renames or removes a row, the study in its file and the price lists in use follow it.
import { useRef } from "preact/hooks";
import { listed, wordKey } from "../../core/words.js";
import type { TextFile } from "../../report/pages/explorer.js";
import { isSheet } from "../../study/load/host.js";
import { mentions, withoutPrice, withRenamed } from "../texts/names.js";
import { outlineOf, partAt } from "../texts/outline.js";
import { tableOfKey, tableOfSheet } from "../texts/tables.js";
import { usedDrafts } from "./drafts.js";
import { fileText, setText } from "./editing.js";
import { say } from "./notices.js";
import { view } from "./view.js";

const inHand = (): string => (view.value.type === "file" ? view.value.name : "");

const isIn = (names: readonly string[], name: string): boolean => names.some((it) => wordKey(it) === wordKey(name));

/** The other drafts in use that hold prices of this sort. A link's file sees none of them. */
const priceLists = (sort: string): TextFile[] =>
  view.value.type === "file" && !view.value.guests
    ? usedDrafts.value.filter(
        ({ name, text }) => name !== inHand() && /\.ya?ml$/i.test(name) && partAt(outlineOf(text), "prices", sort),
      )
    : [];

/** Makes one change to the new text of the file in hand, and to each price list. Gives the lists that it changed. */
function setAll(text: string, sort: string, changed: (text: string) => string): string[] {
  const lists = priceLists(sort).flatMap((it) => {
    const next = changed(it.text);
    return next === it.text ? [] : { name: it.name, text: next };
  });
  setText(isSheet(inHand()) ? text : changed(text), lists);
  return lists.map(({ name }) => name);
}

/** For a change to whole rows, which had these names. A price for one that has gone would spoil its whole list. */
export function setRows(text: string, sort: string, names: readonly string[]): void {
  const table = isSheet(inHand()) ? tableOfSheet(text) : tableOfKey(text, sort);
  const kept = table?.rows.map((cells) => cells[table.names]) ?? names;
  const gone = names.filter((it) => !isIn(kept, it));
  const lists = setAll(text, sort, (it) => gone.reduce((now, name) => withoutPrice(now, sort, name), it));
  if (lists.length) say(`${listed(lists)} no longer has a price for ${listed(gone)}.`);
}

/** A name is typed letter by letter, and may be empty or another thing's on the way. Nothing follows it there. */
export function useRenaming(sort: string, names: readonly string[]): (text: string, row: number, to: string) => void {
  const waiting = useRef({ row: -1, from: "", typed: "" });
  return (text, row, to) => {
    const last = waiting.current;
    const from = last.row === row && last.typed === names[row] ? last.from : names[row];
    const [others, texts] = [names.toSpliced(row, 1), [fileText.value, ...priceLists(sort).map((it) => it.text)]];
    const isTaken = wordKey(to) !== wordKey(from) && (isIn(others, to) || texts.some((it) => mentions(it, sort, to)));
    const canFollow = /^\p{L}[^+,]*$/u.test(to) && !isTaken && !isIn(others, from);
    waiting.current = { row, from: canFollow ? to : from, typed: to };
    setAll(text, sort, (it) => (canFollow ? withRenamed(it, sort, from, to) : it));
  };
}
