import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../core/errors.js";
import { causeOf } from "./causes.js";
import { doubtAbout, holds, statOf, withChecksum } from "./checksums.js";
import { keepBeside } from "./keeping.js";
import { Moves } from "./moves.js";

/** A sort of lone file that Anorak writes. Only a file with its start ever makes way. */
export interface Sort {
  readonly option: string;
  readonly noun: string;
  readonly start: string;
}

const WORK = ".anorak-draft-";

export function isOurs({ start }: Sort, path: string): boolean {
  if (!statOf(path)?.isFile()) return false;
  const bytes = Buffer.alloc(2 * start.length);
  const descriptor = openSync(path, "r");
  try {
    readSync(descriptor, bytes);
  } finally {
    closeSync(descriptor);
  }
  // Git on Windows may have changed its line ends.
  return bytes.toString().replaceAll("\r", "").startsWith(start);
}

function checkClash(sort: Sort, path: string): void {
  if (!statOf(path)) return;
  if (!isOurs(sort, path)) {
    const what = `${/^[aeiou]/.test(sort.noun) ? "an" : "a"} ${sort.noun} that Anorak wrote`;
    throw new InputError(
      `${sort.option}: ${path} is not ${what}, and will not be replaced. Move it, or choose another name.`,
    );
  }
  accessSync(path, constants.W_OK);
}

/** Refuses, before anything is simulated, whatever would stop the file from being written. It leaves no trace. */
export function checkOwn(sort: Sort, path: string): void {
  try {
    checkClash(sort, path);
    let folder = dirname(resolve(path));
    while (!existsSync(folder) && folder !== dirname(folder)) folder = dirname(folder);
    rmSync(mkdtempSync(join(folder, WORK)), { recursive: true });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${sort.option}: cannot write to ${path}: ${causeOf(error)}.`);
  }
}

/** Writes it whole and then moves it into place, so that a full disk leaves the last one. */
export async function writeOwn(sort: Sort, path: string, text: string, warn: (message: string) => void): Promise<void> {
  const [bare, moves] = [Buffer.from(text), new Moves()];
  const content = withChecksum(path, bare);
  let work: string | undefined;
  try {
    if (holds(path, content)) return;
    mkdirSync(dirname(path), { recursive: true });
    work = mkdtempSync(join(dirname(path), WORK));
    const draft = join(work, basename(path));
    writeFileSync(draft, content);
    checkClash(sort, path);
    const doubt = holds(path, bare) ? undefined : doubtAbout(path);
    const note = doubt && (await keepBeside(path, doubt, moves));
    await moves.move(draft, path);
    if (note) warn(note);
  } catch (error) {
    moves.undo();
    if (error instanceof InputError) throw error;
    throw new Error(`cannot write the ${sort.noun} ${path}: ${causeOf(error)}`);
  } finally {
    if (work) rmSync(work, { recursive: true, force: true });
  }
}
