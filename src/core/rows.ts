export type Value = string | number | boolean | null;
export type Values = Readonly<Record<string, Value>>;
export type Row = Record<string, Value>;

/** Rows that all have the same columns. They are made as they are read, so a large table is never held whole. */
export interface Rows {
  readonly columns: readonly string[];
  readonly rows: Iterable<Row>;
}

/** Rows with every column that any of them has. */
export const rowsOf = (rows: readonly Row[]): Rows => ({ columns: [...new Set(rows.flatMap(Object.keys))], rows });
