import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../core/errors.js";
import { SHEET_START, sheetOf } from "../report/print/page.js";
import type { Result } from "../study/run.js";
import { causeOf } from "./causes.js";
import { Moves } from "./moves.js";

const WORK = ".anorak-sheet-";

function isOurs(path: string): boolean {
  const start = Buffer.alloc(2 * SHEET_START.length);
  const descriptor = openSync(path, "r");
  try {
    readSync(descriptor, start);
  } finally {
    closeSync(descriptor);
  }
  // Git on Windows may have changed its line ends.
  return start.toString().replaceAll("\r", "").startsWith(SHEET_START);
}

function checkClash(path: string): void {
  const found = lstatSync(path, { throwIfNoEntry: false });
  if (!found) return;
  if (!found.isFile() || !isOurs(path)) {
    const remedy = "Move it, or choose another name.";
    throw new InputError(`sheet: ${path} is not a sheet that Anorak wrote, and will not be replaced. ${remedy}`);
  }
  accessSync(path, constants.W_OK);
}

/** Refuses, before anything is simulated, whatever would stop the sheet from being written. It leaves no trace. */
export function checkSheet(path: string): void {
  try {
    checkClash(path);
    let folder = dirname(resolve(path));
    while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
    rmSync(mkdtempSync(join(folder, WORK)), { recursive: true });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`sheet: cannot write to ${path}: ${causeOf(error)}.`);
  }
}

/** Writes it whole and then moves it into place, so that a full disk leaves the last one. Resolves to its pages. */
export async function writeSheet(path: string, results: readonly Result[]): Promise<number> {
  const { html, pages } = sheetOf(results);
  let work: string | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    work = mkdtempSync(join(dirname(path), WORK));
    const draft = join(work, basename(path));
    writeFileSync(draft, html);
    checkClash(path);
    await new Moves().move(draft, path);
    return pages;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new Error(`cannot write the sheet ${path}: ${causeOf(error)}`);
  } finally {
    if (work) rmSync(work, { recursive: true, force: true });
  }
}
