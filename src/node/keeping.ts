// What becomes of a file of ours that the user has changed.
import { existsSync, realpathSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import type { RunRecord } from "../report/pages/record.js";
import type { Staying } from "../report/pages/report.js";
import { type Doubt, doubtAbout, statOf } from "./checksums.js";
import type { Moves } from "./moves.js";
import { readRecord } from "./records.js";

/** The first that is free of `word`, `word-2` and so on, each as `nameOf` has it. */
function firstFree(word: string, nameOf: (word: string) => string, isFree: (name: string) => boolean): string {
  for (let copy = 1; ; copy++) {
    const name = nameOf(copy > 1 ? `${word}-${copy}` : word);
    if (isFree(name)) return name;
  }
}

const tagged = (file: string, word: string): string => `${parse(file).name}.${word}${parse(file).ext}`;

const keptPath = (nameOf: (word: string) => string): string => firstFree("kept", nameOf, (path) => !statOf(path));

export const keptFolderIn = (folder: string): string => keptPath((word) => join(folder, word));

export function keptNote(names: string, doubt: Doubt, where: string): string {
  return doubt === "changed"
    ? `You have changed ${names}, so your version is kept ${where}.`
    : `An earlier Anorak wrote ${names}. In case you have changed it, a copy is kept ${where}.`;
}

/** Gives a lone page another name, and says so. */
export async function keepBeside(path: string, doubt: Doubt, moves: Moves): Promise<string> {
  const kept = keptPath((word) => join(dirname(path), tagged(path, word)));
  await moves.move(path, kept);
  return keptNote(path, doubt, `as ${kept}`);
}

export function doubtIn(folder: string, { digests }: RunRecord, file: string): Doubt | undefined {
  const doubt = doubtAbout(join(folder, file), digests.get(file));
  // Where every file was given a checksum, one that has lost it has been changed.
  return doubt && digests.has("README.md") ? "changed" : doubt;
}

/**
 * Other files may include a report's definitions, so those stay under their names once they are changed. So does any
 * file that this run has included, unless it is known to be as we wrote it.
 */
export function stayingIn(folder: string, included: readonly string[]): Staying {
  const record = readRecord(folder);
  if (!record) return new Map();
  const stays = (file: string): boolean => {
    const path = join(folder, file);
    if (!existsSync(path)) return false;
    if (included.includes(realpathSync(path))) return doubtIn(folder, record, file) !== undefined;
    return file.endsWith(".yaml") && doubtIn(folder, record, file) === "changed";
  };
  const theirs = [...[...record.yours.keys()].filter((it) => statOf(join(folder, it))), ...record.files.filter(stays)];
  const isFree = (file: string): boolean =>
    !theirs.includes(file) && (record.files.includes(file) || !statOf(join(folder, file)));
  return new Map(theirs.map((file) => [file, firstFree("new", (word) => tagged(file, word), isFree)]));
}
