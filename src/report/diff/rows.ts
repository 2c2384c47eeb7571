import { distinct } from "../../core/lists.js";
import type { Row, Rows } from "../../core/rows.js";
import { type Changes, type Comparison, hasChanges } from "./compare.js";
import { isOfRules } from "./edits.js";

function* rowsIn(changes: Changes): Generator<Row> {
  const { edits, claims, settings, moves, added, removed, pairs } = changes;
  for (const { path, before = null, after = null } of hasChanges(changes) ? edits.filter(isOfRules) : [])
    yield { change: "edit", metric: path.join("."), old: before, new: after };
  for (const { says, before = null, after = null } of claims) {
    const change = before && after ? "verdict" : after ? "claim added" : "claim removed";
    yield { change, metric: says, old: before, new: after };
  }
  for (const { name, before, after, cells } of settings) {
    // One row, with no settings, stands for a change in every cell.
    for (const where of cells.length === pairs.length ? [{}] : cells.map((cell) => cell.settings))
      yield { ...where, change: "setting", metric: name, old: before, new: after };
  }
  for (const { cell, metric, before, after } of moves) {
    const values = { old: before?.value ?? null, new: after?.value ?? null };
    const delta = before && after ? after.value - before.value : null;
    yield { ...cell.settings, change: "figure", metric: metric.name, ...values, delta };
  }
  for (const cell of added) yield { ...cell.settings, change: "cell added" };
  for (const cell of removed) yield { ...cell.settings, change: "cell removed" };
}

/** Every change, one to a row. For folders of reports, a first column tells them apart. */
export function diffRows({ reports, added, removed }: Comparison, inFolders: boolean): Rows {
  function* rows(): Generator<Row> {
    for (const report of reports) for (const row of rowsIn(report)) yield { ...row, scenario: report.name };
    for (const scenario of added) yield { scenario, change: "report added" };
    for (const scenario of removed) yield { scenario, change: "report removed" };
  }
  const settings = reports.flatMap(({ before, after }) => [...after.settings, ...before.settings]);
  return {
    columns: distinct([...(inFolders ? ["scenario"] : []), "change", ...settings, "metric", "old", "new", "delta"]),
    rows: rows(),
  };
}
