import { stringify } from "#csv-stringify";
import type { Rows, Value } from "../../core/rows.js";

export type CsvStyle = "standard" | "european";

const ROWS_AT_ONCE = 500;

/** Numbers keep their full precision. Text that a spreadsheet would run as a formula gains an apostrophe. */
export function* toCsv({ columns, rows }: Rows, style: CsvStyle = "standard"): Generator<string> {
  const european = style === "european";
  const options: Parameters<typeof stringify>[1] = {
    escape_formulas: true,
    delimiter: european ? ";" : ",",
    record_delimiter: european ? "\r\n" : "\n",
    cast: {
      boolean: String,
      number(number) {
        const value = european ? `${number}`.replace(".", ",") : `${number}`;
        // A minus sign is no formula. Options for a single field are slow, so only such fields get them.
        return number < 0 ? { value, escape_formulas: false } : value;
      },
    },
  };
  // Without a byte order mark, Excel reads UTF-8 in the local code page.
  if (european) yield "\ufeff";
  let batch: (readonly Value[])[] = [columns];
  for (const row of rows) {
    if (batch.push(columns.map((column) => row[column] ?? null)) < ROWS_AT_ONCE) continue;
    yield stringify(batch, options);
    batch = [];
  }
  yield stringify(batch, options);
}

/** An array of the same rows as the CSV, one to a line. */
export function* toJson({ columns, rows }: Rows): Generator<string> {
  let before = "[\n";
  for (const row of rows) {
    yield before + JSON.stringify(Object.fromEntries(columns.map((column) => [column, row[column] ?? null])));
    before = ",\n";
  }
  yield before === "[\n" ? "[]\n" : "\n]\n";
}
