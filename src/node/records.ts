import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseRecord, RECORD, type RunRecord } from "../report/pages/record.js";

/** Undefined when the folder has no `run.json`, or one that we did not write. */
export function readRecord(folder: string): RunRecord | undefined {
  try {
    return parseRecord(readFileSync(join(folder, RECORD), "utf8"));
  } catch {
    return undefined;
  }
}

/** Every report under `out`, by its folder's name. */
export function recordsIn(out: string): Map<string, RunRecord> {
  const folders = readdirSync(out).sort();
  return new Map(
    folders.flatMap((folder): [string, RunRecord][] => {
      const record = readRecord(join(out, folder));
      return record ? [[folder, record]] : [];
    }),
  );
}
