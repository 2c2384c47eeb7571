import { parse } from "#csv-parse";
import { InputError } from "../core/errors.js";
import { limitOf, pastLimit } from "../core/limits.js";
import { leastBy } from "../core/lists.js";
import { isNone } from "../core/values.js";
import { listed, Names, nearestTo, quoted, suggest, tidy } from "../core/words.js";
import { type Entry, textEntry } from "./entry.js";

export interface Columns {
  readonly known: readonly string[];
  /** The first of these names each row. */
  readonly required: readonly string[];
  /** A column from which rows get their other values. A sheet that has it needs only the first of those required. */
  readonly inheriting?: string;
  /** Columns that older files used for other things. A cell that is nothing like one of its words is left out. */
  readonly loose?: Readonly<Record<string, readonly string[]>>;
}

interface Row {
  readonly cells: string[];
  readonly line: number;
}

const DELIMITERS = [",", ";", "\t", "|"];
/** Past this many, as in a file of results, the extra columns share one warning. */
const MOST_EXTRAS = 8;
const TOTALS = /^(sub ?|grand )?totals?:?$/i;
const MOST_TITLE_LINES = 100;

const headingOf = (cell: string): string => tidy(cell.slice(0, 200)).replace(/ ?[([].*[)\]]$|[:*]$/, "");

function rowsOf(text: string, delimiter: string, firstLine: number, file: string): Row[] {
  const rows: Row[] = [];
  let values = 0;
  try {
    parse(text, {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      ltrim: true,
      on_record(cells: string[], { lines }) {
        const line = firstLine + lines - 1;
        values += cells.length;
        if (values > limitOf("entries"))
          throw new InputError(`this is ${pastLimit("entries")}.`, { file, line, column: 1 });
        rows.push({ cells, line });
        return null;
      },
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    const place = { file, line: (rows.at(-1)?.line ?? firstLine) + 1, column: 1 };
    throw new InputError(`this is not valid CSV: ${(error as Error).message.split(":")[0].toLowerCase()}.`, place);
  }
  return rows;
}

/** The header is the line, and the delimiter the one, that gives the most known column names. */
function findHeader(lines: readonly string[], known: Names<string>): { line: number; delimiter: string } {
  const tries = lines.slice(0, MOST_TITLE_LINES).flatMap((text, line) =>
    DELIMITERS.map((delimiter) => {
      const cells = text.split(delimiter, 200).map((cell) => headingOf(cell.replace(/"/g, "")));
      return { line, delimiter, found: cells.filter((cell) => known.find(cell)).length };
    }),
  );
  return leastBy(tries, ({ found }) => -found);
}

/** Reads a spreadsheet's CSV as one map for each row. Blank cells are left out. */
export function parseSheet(text: string, file: string, columns: Columns, warn: (message: string) => void): Entry[] {
  const known = Names.words("column", columns.known);
  const lines = text.split("\n");
  const start = findHeader(lines, known);
  const [header = { cells: [], line: 1 }, ...rows] = rowsOf(
    lines.slice(start.line).join("\n"),
    start.delimiter,
    start.line + 1,
    file,
  );
  const headings = header.cells.map(headingOf);
  const names = headings.map((heading) => known.find(heading));

  const inherits = columns.inheriting !== undefined && names.includes(columns.inheriting);
  const required = inherits ? columns.required.slice(0, 1) : columns.required;
  const missing = required.filter((name) => !names.includes(name));
  if (missing.length > 0) {
    const needs = `The header row needs ${listed(required)}`;
    throw new InputError(`no column is named ${listed(missing, "or")}. ${needs}.`, {
      file,
      line: header.line,
      column: 1,
    });
  }
  const extras: string[] = [];
  for (const [at, name] of names.entries()) {
    const place = { file, line: header.line, column: at + 1 };
    if (name && names.indexOf(name) < at) throw new InputError(`two columns are named ${name}. Remove one.`, place);
    if (name || !(headings[at] || rows.some(({ cells }) => cells[at]?.trim()))) continue;
    const nearest = nearestTo(headings[at], columns.known);
    const hint = nearest && `Did you mean ${quoted(nearest)}?`;
    const which = headings[at] ? `the extra column ${quoted(headings[at])}` : `column ${at + 1}, which has no heading,`;
    extras.push(`${which} is ignored. ${hint}`.trim());
  }
  const unread = headings.filter((heading, at) => heading && !names[at]);
  const told =
    unread.length > MOST_EXTRAS ? [`${unread.length} extra columns are ignored: ${unread.join(", ")}.`] : extras;
  for (const extra of told) warn(`${file}:${header.line}: ${extra}`);

  const entries = rows.flatMap(({ cells, line }): Entry[] => {
    const place = (at: number): Entry["place"] => ({ file, line, column: at + 1 });
    const filled = cells.findLastIndex((cell) => cell.trim() !== "") + 1;
    if (filled === 0 || cells.every((cell, at) => headingOf(cell) === headings[at])) return [];
    if (TOTALS.test(cells[names.indexOf(columns.required[0])]?.trim() ?? "")) {
      warn(`${file}:${line}: this row of totals is ignored.`);
      return [];
    }
    if (filled > headings.length) {
      const counts = `this row has ${filled} cells, and the header has ${headings.length}`;
      throw new InputError(`${counts}. A value that holds ${quoted(start.delimiter)} needs quotes.`, place(filled - 1));
    }
    const pairs = cells.flatMap((cell, at) => {
      // The apostrophe is the one that a spreadsheet, or our own output, puts before a would-be formula.
      const value = cell.trim().replace(/^'(?=[=+@-])/, "");
      const key = names[at];
      const words = key && value ? columns.loose?.[key] : undefined;
      if (words && !isNone(value) && !nearestTo(value, words)) {
        warn(`${file}:${line}: ${key} ${quoted(value)} is ignored. ${suggest(value, words)}`);
        return [];
      }
      return key && value ? { key, place: place(at), value: textEntry(value, place(at)) } : [];
    });
    return pairs.length ? [{ type: "map", place: place(0), pairs }] : [];
  });
  if (entries.length === 0) warn(`${file} has a header, but no rows.`);
  return entries;
}
