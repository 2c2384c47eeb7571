import { parse } from "#csv-parse";
import { attempt, InputError, type Place } from "../core/errors.js";
import { limitOf, pastLimit } from "../core/limits.js";
import { leastBy } from "../core/lists.js";
import { listed, nearestTo, quoted } from "../core/words.js";
import { type Columns, columnCalled, Headings, headingOf, isGameData, isNothing, saysNote } from "./columns.js";
import { type Entry, type ExtraColumn, type Pair, textEntry } from "./entry.js";

interface Row {
  readonly cells: string[];
  readonly line: number;
}

interface Column {
  readonly heading: string;
  /** The known column that it is. */
  readonly name?: string;
  /** Whether it has that column's own name, and not another for it. */
  readonly isNamed: boolean;
}

const DELIMITERS = [",", ";", "\t", "|"];
const TOTALS = /^(sub ?|grand )?totals?:?$/i;
/** Our own results have these columns. Their figures are about the rows, and are no part of them. */
const RESULTS = ["method", "trials"];
const MOST_TITLE_LINES = 100;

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
        // The apostrophe is the one that a spreadsheet, or our own output, puts before a would-be formula.
        rows.push({ cells: cells.map((cell) => cell.trim().replace(/^'(?=[=+@-])/, "")), line });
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
function findHeader(lines: readonly string[], known: Headings): { line: number; delimiter: string } {
  const tries = lines.slice(0, MOST_TITLE_LINES).flatMap((text, line) =>
    DELIMITERS.map((delimiter) => {
      const cells = text.split(delimiter, 200).map((cell) => headingOf(cell.replace(/"/g, "")));
      return { line, delimiter, found: cells.filter((cell) => known.meant(cell)).length };
    }),
  );
  return leastBy(tries, ({ found }) => -found);
}

function columnsOf({ cells, line }: Row, known: Headings, wanted: Columns, file: string): Column[] {
  const columns = cells.map(headingOf).map((heading) => ({
    heading,
    name: known.meant(heading),
    isNamed: known.named(heading) !== undefined,
  }));
  const has = (name: string | undefined): boolean => name !== undefined && columns.some((it) => it.name === name);
  const required = has(wanted.inheriting) ? wanted.required.slice(0, 1) : wanted.required;
  const missing = required.filter((name) => !has(name));
  if (missing.length > 0) {
    const needs = `The header row needs ${listed(required)}${wanted.otherwise ? `, or ${wanted.otherwise}` : ""}`;
    throw new InputError(`no column is named ${listed(missing, "or")}. ${needs}.`, { file, line, column: 1 });
  }
  const seen = new Set<string | undefined>();
  for (const [at, { name, isNamed }] of columns.entries()) {
    if (!isNamed || name === wanted.continued) continue;
    if (seen.has(name))
      throw new InputError(`two columns are named ${name}. Remove one.`, { file, line, column: at + 1 });
    seen.add(name);
  }
  return columns;
}

/** Whether a line above the header is one of the rows, as after a sort, and not a title. */
function isRow({ cells }: Row, columns: readonly Column[], { required, inheriting, accepts }: Columns): boolean {
  const filled = columns.flatMap(({ name }, at) => (name && cells[at] ? { name, cell: cells[at] } : []));
  const values = filled.filter(({ name }) => name !== required[0]);
  if (values.length === filled.length) return false;
  const fitting = values.filter(({ name, cell }) => accepts(name, cell));
  const inherits = cells.length === columns.length && fitting.some(({ name }) => name === inheriting);
  return (inherits || fitting.length > 1) && 2 * fitting.length > values.length;
}

/** A row such as `Cruisers,,,,,`: words in the name's column or the first, and nothing in any other that is known. */
function isSubheading(
  cells: readonly string[],
  columns: readonly Column[],
  { required, accepts, marker }: Columns,
): boolean {
  const [at, ...others] = cells.flatMap((cell, at) =>
    cell && (marker || columns[at]?.name || !columns[at]) ? at : [],
  );
  const name = columns[at]?.name;
  // A run of numbers is a whole row, with other marks between its cells than the header has.
  if (!name || others.length > 0 || /[,;|\s]\d+[,;|\s]+\d/.test(cells[at])) return false;
  return name === required[0] || (at === 0 && !accepts(name, cells[at]));
}

/** The unknown columns: the places of those that plainly hold game data, and the others. */
function sortExtras(
  columns: readonly Column[],
  rows: readonly Row[],
  wanted: Columns,
  header: Place,
): { data: Set<number>; extras: ExtraColumn[] } {
  const isResults = RESULTS.every((name) => columns.some(({ heading }) => heading === name));
  const data = new Set<number>();
  const extras: ExtraColumn[] = [];
  const cellsAt = columns.map((): string[] => []);
  for (const { cells } of rows) for (const [at, cell] of cells.entries()) if (cell) cellsAt[at]?.push(cell);
  for (const [at, { heading, name }] of columns.entries()) {
    const cells = cellsAt[at];
    if (name || !(heading || cells.length > 0)) continue;
    // A first column with no heading numbers the rows.
    if (!isResults && !(wanted.marker && heading) && (heading || at > 0) && isGameData(heading, cells, wanted))
      data.add(at);
    else extras.push({ heading, cells, place: { ...header, column: at + 1 }, isNote: isResults || saysNote(heading) });
  }
  return { data, extras };
}

function whyUnknown(heading: string, at: number, { known }: Columns): string {
  const nearest = nearestTo(heading, known);
  const rename = nearest ? `Did you mean ${quoted(nearest)}? ` : "";
  return `${columnCalled(heading, at)} is not one that Anorak reads. ${rename}If it is only a note, put "note" in its heading`;
}

function valuesOf(
  cells: readonly string[],
  columns: readonly Column[],
  data: ReadonlySet<number>,
  wanted: Columns,
  placeOf: (at: number) => Place,
): { pairs: Pair[]; unread: (Pair & { why: string })[] } {
  const pairs = new Map<string, Pair>();
  const unread: (Pair & { why: string })[] = [];
  const filled = cells.flatMap((cell, at) => (cell ? { cell, at, ...columns[at] } : []));
  // A column of the proper name wins over one of another.
  for (const { cell, at, heading, name, isNamed } of filled.toSorted((a, b) => +b.isNamed - +a.isNamed)) {
    const place = placeOf(at);
    const value = textEntry(cell, place);
    const leave = (why: string): unknown => isNothing(cell) || unread.push({ key: heading, place, value, why });
    const earlier = name && pairs.get(name)?.value;
    if (!name) {
      if (wanted.marker && heading) pairs.set(`column ${at}`, { key: heading, place, value });
      else if (data.has(at)) leave(whyUnknown(heading, at, wanted));
    } else if (!earlier) {
      if (isNamed || wanted.accepts(name, cell)) pairs.set(name, { key: name, place, value });
      else
        leave(
          `the column ${quoted(heading)} is read as ${name}, which cannot be that. Correct it, or put "note" in its heading`,
        );
    } else if (name === wanted.continued) {
      const items = (earlier.type === "list" ? earlier.items : [earlier]).filter(
        (it) => it.type !== "text" || !isNothing(it.text),
      );
      if (!isNothing(cell))
        pairs.set(name, { key: name, place, value: { type: "list", place, items: [...items, value] } });
    } else if (earlier.type === "text" && earlier.text !== cell) {
      leave(`the column ${quoted(heading)} is read as ${name}, which is already ${earlier.text}. Remove one of them`);
    }
  }
  return { pairs: [...pairs.values()], unread };
}

/** Whether a sheet has the column that marks this sort, and lacks some that the `usual` sort needs. */
export function isMarked(text: string, file: string, wanted: Columns, usual: Columns): boolean {
  const { marker } = wanted;
  if (!marker) return false;
  const [known, lines] = [new Headings(wanted), text.split("\n", 2 * MOST_TITLE_LINES)];
  const { line, delimiter } = findHeader(lines, known);
  const [header, ...rows] = lines.slice(line).flatMap((it) => attempt(() => rowsOf(it, delimiter, 1, file)) ?? []);
  const headings = header?.cells.map(headingOf) ?? [];
  const at = headings.findIndex((heading) => known.named(heading) === marker.column);
  const others = new Headings(usual);
  const isUsual = usual.required.every((name) => headings.some((heading) => others.meant(heading) === name));
  return at >= 0 && !isUsual && !rows.some(({ cells }) => marker.unless.test(cells[at] ?? ""));
}

/** Reads a spreadsheet's CSV as one map for each row. Blank cells are left out. */
export function parseSheet(text: string, file: string, wanted: Columns, warn: (message: string) => void): Entry[] {
  const known = new Headings(wanted);
  const lines = text.split("\n");
  const { line: start, delimiter } = findHeader(lines, known);
  const [header = { cells: [], line: 1 }, ...below] = rowsOf(lines.slice(start).join("\n"), delimiter, start + 1, file);
  const columns = columnsOf(header, known, wanted, file);
  const above = lines
    .slice(0, start)
    .flatMap((line, at) => attempt(() => rowsOf(line, delimiter, at + 1, file)) ?? [])
    .filter((row) => isRow(row, columns, wanted));
  const nameAt = columns.findIndex(({ name, isNamed }) => isNamed && name === wanted.required[0]);
  const rows = [...above, ...below].filter(({ cells, line }) => {
    const sort = TOTALS.test(cells[nameAt] ?? "")
      ? "row of totals"
      : isSubheading(cells, columns, wanted) && "sub-heading";
    if (sort) warn(`${file}:${line}: this ${sort} is ignored.`);
    return !sort && cells.some((cell, at) => headingOf(cell) !== columns[at]?.heading);
  });
  const { data, extras } = sortExtras(columns, rows, wanted, { file, line: header.line, column: 1 });
  const names = columns.flatMap(({ name }) => name ?? []);

  const entries = rows.flatMap(({ cells, line }): Entry[] => {
    const place = (at: number): Place => ({ file, line, column: at + 1 });
    const filled = cells.findLastIndex(Boolean) + 1;
    if (filled > columns.length) {
      const counts = `this row has ${filled} cells, and the header has ${columns.length}`;
      throw new InputError(`${counts}. A value that holds ${quoted(delimiter)} needs quotes.`, place(filled - 1));
    }
    const { pairs, unread } = valuesOf(cells, columns, data, wanted, place);
    return pairs.length
      ? [{ type: "map", place: place(0), pairs, row: { columns: names, unread, extras, cells } }]
      : [];
  });
  if (entries.length === 0) warn(`${file} has a header, but no rows.`);
  return entries;
}
