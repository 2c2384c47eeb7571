import type { TableBlock } from "../../core/blocks.js";
import { type Row, rowsOf } from "../../core/rows.js";
import { plainTable } from "./summary.js";

/** Without the columns that say nothing of any of these. */
export function profileTable(rows: readonly Row[]): TableBlock {
  const columns = rowsOf([...rows]).columns.filter((column) => rows.some((row) => (row[column] ?? "") !== ""));
  return plainTable({ rows, columns });
}
