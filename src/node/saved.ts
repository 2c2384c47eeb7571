import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../core/errors.js";
import { readSaved, type Saved, SUMMARY } from "../report/diff/saved.js";
import { RUN_AGAIN } from "../report/diff/summary-file.js";
import { CELLS_FILE, RECORD } from "../report/pages/record.js";
import type { Host } from "../study/load/host.js";
import { causeOf } from "./causes.js";
import { readRecord } from "./records.js";
import { isFolder } from "./shipped.js";

function reading<T>(path: string, read: (path: string) => T): T {
  try {
    return read(path);
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${causeOf(error)}.`);
  }
}

function savedIn(folder: string, host: Host): Saved {
  const record = readRecord(folder);
  // A tuning's summary lists its candidates, so its winner's cells are what can be compared.
  const name = record?.yours.has(CELLS_FILE) || record?.files.includes(CELLS_FILE) ? CELLS_FILE : SUMMARY;
  const file = join(folder, record?.yours.get(name) ?? name);
  if (!existsSync(file)) throw new InputError(`the report ${folder} has no ${name} to compare. ${RUN_AGAIN}`);
  const [json, bytes] = [join(folder, RECORD), file].map((path) => reading(path, (it) => readFileSync(it)));
  return readSaved(json.toString(), bytes, file, host);
}

/** The folder of the report that a path means, which may be one of its files. */
function reportAt(path: string): string | undefined {
  if (isFolder(path)) return readRecord(path) && path;
  return readRecord(dirname(path))?.files.includes(basename(path)) ? dirname(path) : undefined;
}

function reportsUnder(path: string, { warn }: Host): string[] {
  const names = isFolder(path) ? reading(path, (it) => readdirSync(it)).sort() : [];
  const reports = names.filter((name) => readRecord(join(path, name)));
  if (reports.length === 0) {
    const wanted = `Name a folder that has Anorak's ${RECORD} and ${SUMMARY}, or a folder of such folders.`;
    throw new InputError(`${path} is not a report. ${wanted}`);
  }
  for (const name of names.filter((it) => !reports.includes(it) && existsSync(join(path, it, SUMMARY))))
    warn(`${join(path, name)} is left out, since it has no ${RECORD} that Anorak can read.`);
  return reports;
}

/** The old and the new reports, by name. Two lone reports are given one name, whatever their folders are called. */
export function loadBoth(paths: readonly string[], host: Host): { sides: Map<string, Saved>[]; inFolders: boolean } {
  for (const path of paths) if (!existsSync(path)) throw new InputError(`there is no report or folder at ${path}.`);
  const lone = paths.map(reportAt);
  const names = paths.map((path, at) => (lone[at] ? [] : reportsUnder(path, host)));
  if (!lone[0] && !lone[1]) {
    const load = (path: string, at: number): Map<string, Saved> =>
      new Map(names[at].map((name) => [name, savedIn(join(path, name), host)]));
    return { sides: paths.map(load), inFolders: true };
  }
  if (!lone[0] || !lone[1]) {
    const [one, many] = lone[0] ? [0, 1] : [1, 0];
    const likely = names[many].find((name) => name === basename(lone[one] as string)) ?? names[many][0];
    throw new InputError(
      `${paths[one]} is one report, and ${paths[many]} is a folder of them. Name one of those, such as ${join(paths[many], likely)}.`,
    );
  }
  const both = [savedIn(lone[0], host), savedIn(lone[1], host)];
  if (both[0].kind !== both[1].kind) {
    const [before, after] = both.map(({ kind }, at) => `${paths[at]} is of the kind ${kind.name}`);
    throw new InputError(`${before}, and ${after}, so they have no figures in common.`);
  }
  return { sides: both.map((saved) => new Map([["", saved]])), inFolders: false };
}
