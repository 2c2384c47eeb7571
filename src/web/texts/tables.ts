// Ships and units as rows and columns, whether their file is a spreadsheet or YAML.
import { parse } from "#csv-parse";
import { distinct, leastBy } from "../../core/lists.js";
import { wordKey } from "../../core/words.js";
import { lineOf, outlineOf, type Path, partAt, textsIn, withKey, withValue } from "./outline.js";

type Cells = readonly string[];

/** Each change gives the file's whole text, in which nothing else has changed. */
export interface TextTable {
  readonly head: Cells;
  readonly rows: readonly Cells[];
  /** The column of names. */
  readonly names: number;
  /** It may have more columns and more rows. */
  with(head: Cells, rows: readonly Cells[]): string;
  without(row: number): string;
}

const isName = (heading: string): boolean => /^((ship|unit) )?name$|^unit$/i.test(heading.trim());

function recordsOf(text: string, delimiter: string): { record: string[]; raw: string }[] | undefined {
  try {
    return parse(text, { delimiter, raw: true, relax_column_count: true, relax_quotes: true }) as never;
  } catch {
    return undefined;
  }
}

export function tableOfSheet(text: string): TextTable | undefined {
  const headerOf = (delimiter: string): string[] =>
    text
      .split("\n", 100)
      .map((line) => line.replaceAll('"', "").split(delimiter))
      .find((cells) => cells.some(isName)) ?? [];
  const delimiter = leastBy([",", ";", "\t", "|"], (it) => -headerOf(it).length);
  const records = recordsOf(text, delimiter) ?? [];
  const top = records.findIndex(({ record }) => record.some(isName));
  if (top < 0) return undefined;
  const body = records.slice(top + 1).filter(({ raw }) => raw.trim());
  const head = records[top].record;
  const cellsOf = (record: Cells, width: number): Cells =>
    Array.from({ length: Math.max(width, record.length) }, (_, at) => record[at] ?? "");
  const lineOf = (cells: Cells): string =>
    `${cells.map((it) => (it.includes(delimiter) || /["\n]/.test(it) ? `"${it.replaceAll('"', '""')}"` : it)).join(delimiter)}\n`;
  const ended = (raw: string): string => (raw.endsWith("\n") ? raw : `${raw}\n`);
  return {
    head,
    rows: body.map(({ record }) => cellsOf(record, head.length)),
    names: head.findIndex(isName),
    with(newHead, rows) {
      const next = new Map([records[top], ...body].map((it, at) => [it, [newHead, ...rows][at]]));
      const lines = records.map((it) => {
        const cells = next.get(it);
        return !cells || lineOf(cells) === lineOf(cellsOf(it.record, head.length)) ? ended(it.raw) : lineOf(cells);
      });
      return [...lines, ...rows.slice(body.length).map(lineOf)].join("");
    },
    without: (row) => records.flatMap((it) => (it === body[row] ? [] : it.raw)).join(""),
  };
}

/** The things under a key, which are a map by name or a list of maps that each have one. */
export function tableOfKey(text: string, key: string): TextTable | undefined {
  const things = partAt(outlineOf(text), key);
  const isFlat = things?.items.every(({ part }) => part.type === "map");
  if (!things || things.type === "text" || !isFlat) return undefined;
  const isList = things.type === "list";
  const keys = things.items.flatMap(({ part }) => part.items.map((it) => it.key));
  const head = [...new Map(["name", ...keys].map((it) => [wordKey(it), it])).values()];
  const rows = things.items.map(({ key, part }) =>
    head.map((name, at) => {
      const value = partAt(part, name);
      return at === 0 && !isList ? key : value?.type === "list" ? textsIn(value).join(", ") : lineOf(value);
    }),
  );
  const changed = (now: string, newHead: Cells, cells: Cells, row: number): string => {
    const own = newHead.flatMap((name, at) => (cells[at] && (at > 0 || isList) ? [[name, cells[at]]] : []));
    if (row >= rows.length) {
      // A name that is taken must not replace its owner, so the row gets its name last.
      const added = withValue(now, [key, isList ? row : `row ${row} ${now.length}`], Object.fromEntries(own));
      return isList ? added : withKey(added, [key, row], cells[0]);
    }
    return newHead.reduce((it, name, at) => {
      const path: Path = [key, row, name];
      if (cells[at] === (rows[row][at] ?? "")) return it;
      return at === 0 && !isList ? withKey(it, [key, row], cells[0]) : withValue(it, path, cells[at] || undefined);
    }, now);
  };
  return {
    head,
    rows,
    names: 0,
    with: (newHead, next) => next.reduce((now, cells, row) => changed(now, newHead, cells, row), text),
    without: (row) => withValue(text, [key, row], undefined),
  };
}

/**
 * Cells copied from a spreadsheet, laid down from a row into these columns. With a row of headings they go by those instead, and a row
 * replaces the one that has its name.
 */
export function pasted(
  table: TextTable,
  head: Cells,
  clipboard: string,
  row: number,
  columns: readonly number[],
): string {
  const lines = (recordsOf(clipboard.replace(/\r\n?/g, "\n"), "\t") ?? [])
    .map(({ record }) => record.map((it) => it.trim()))
    .filter((cells) => cells.some(Boolean));
  const headings = lines[0]?.some(isName) ? lines.shift() : undefined;
  const placeOf = (all: Cells, heading: string): number =>
    isName(heading) ? table.names : all.findIndex((it) => wordKey(it) === wordKey(heading));
  const wider = [...head, ...distinct(headings ?? []).filter((it) => it && placeOf(head, it) < 0)];
  const width = Math.max(...lines.map((cells) => cells.findLastIndex(Boolean) + 1));
  if (!headings && width > columns.length)
    throw new Error(
      `${width} columns do not fit from there. Paste further left, or copy the row of headings with them.`,
    );
  const blank = wider.map(() => "");
  const rows = table.rows.map((cells) => Object.assign([...blank], cells));
  for (const [down, cells] of lines.entries()) {
    const name = headings && wordKey(cells[headings.findIndex(isName)] ?? "");
    const same = table.rows.findIndex((it) => wordKey(it[table.names]) === name);
    const at = !headings ? row + down : same < 0 ? rows.length : same;
    rows[at] ??= [...blank];
    for (const [across, cell] of cells.entries()) {
      const to = headings ? placeOf(wider, headings[across] ?? "") : columns[across];
      if (to >= 0 && to < wider.length) rows[at][to] = cell;
    }
  }
  return table.with(wider, rows);
}
