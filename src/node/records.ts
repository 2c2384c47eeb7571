import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { indexOf } from "../report/contents.js";
import { parseRecord, RECORD, type RunRecord } from "../report/record.js";

/** Undefined when the folder has no `run.json`, or one that we did not write. */
export function readRecord(folder: string): RunRecord | undefined {
  try {
    return parseRecord(readFileSync(join(folder, RECORD), "utf8"));
  } catch {
    return undefined;
  }
}

/** The index of every report under `out`. */
export function contentsOf(out: string): string {
  const records = readdirSync(out)
    .sort()
    .flatMap((folder): [string, RunRecord][] => {
      const record = readRecord(join(out, folder));
      return record ? [[folder, record]] : [];
    });
  return indexOf(new Map(records));
}
