import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../core/errors.js";
import { chunked } from "../core/lists.js";
import { quoted } from "../core/words.js";
import { INDEX_MARKER, indexHtml, indexMarkdown } from "../report/contents.js";
import { EXPLORER } from "../report/explorer.js";
import { FRONT_PAGE, INDEX } from "../report/links.js";
import { isPlainName, RECORD } from "../report/record.js";
import { causeOf } from "./causes.js";
import { hasExplorer } from "./explorer.js";
import { Moves } from "./moves.js";
import { readRecord, recordsIn } from "./records.js";

/** Each file's name, and its bytes or its text in pieces. */
export type Files = ReadonlyMap<string, Uint8Array | Iterable<string>>;

/** A report is written in a folder with this prefix and the writer's process id, and only then moved into place. */
const WORK = ".anorak-work-";

const statOf = (path: string): ReturnType<typeof lstatSync> => lstatSync(path, { throwIfNoEntry: false });

const isOursToWrite = (index: string): boolean =>
  !statOf(index) || (statOf(index)?.isFile() === true && readFileSync(index, "utf8").includes(INDEX_MARKER));

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/**
 * Swaps the whole folder when it holds only our files, and otherwise moves them in one by one, `run.json` last.
 * Whatever is replaced is set aside in the work folder, so that every step can be undone.
 */
async function install(work: string, target: string, moves: Moves): Promise<void> {
  const ready = join(work, "ready");
  const aside = mkdtempSync(join(work, "old-"));
  const old = readRecord(target)?.files ?? [];
  const files = readRecord(ready)?.files ?? [];
  const canSwap =
    statOf(target) &&
    readdirSync(target).every((file) => old.includes(file)) &&
    realpathSync(target) !== process.cwd() &&
    // After a kill, some of the new files may be in place already.
    files.every((file) => statOf(join(ready, file)));
  // Windows will not rename a folder that a program has open, and that is not worth waiting for.
  if (canSwap) moves.attempt(target, join(aside, "report"));
  if (!statOf(target)) return moves.move(ready, target);

  const setAside = async (file: string): Promise<void> => {
    const found = statOf(join(target, file));
    if (found && !found.isDirectory()) await moves.move(join(target, file), join(aside, file));
  };
  for (const file of old) if (!files.includes(file)) await setAside(file);
  for (const file of [...readdirSync(ready).filter((it) => it !== RECORD), RECORD]) {
    await setAside(file);
    await moves.move(join(ready, file), join(target, file));
  }
}

function discard(work: string): void {
  // The record goes first, or a kill could leave part of a report for the next run to install.
  rmSync(join(work, "ready", RECORD), { force: true });
  rmSync(work, { recursive: true, force: true, maxRetries: 5 });
}

/** A folder of reports. It replaces or removes only what a `run.json` of ours lists, and an index with our marker. */
export class Store {
  constructor(readonly out: string) {}

  /** Refuses, before anything is simulated, whatever would stop these reports from being written. */
  async check(reports: readonly { name: string; files: readonly string[] }[]): Promise<void> {
    try {
      for (const { name } of reports) this.checkName(name);
      if (existsSync(this.out)) await this.finishInterrupted();
      for (const { name, files } of reports) this.checkClashes(name, files);
      mkdirSync(this.out, { recursive: true });
      const folders = [this.out, ...reports.map(({ name }) => join(this.out, name)).filter((it) => existsSync(it))];
      for (const folder of folders) rmSync(mkdtempSync(join(folder, WORK)), { recursive: true });
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new InputError(`out: cannot write to ${this.out}: ${causeOf(error)}.`);
    }
  }

  async write(name: string, files: Files): Promise<string> {
    const target = join(this.out, name);
    const moves = new Moves();
    let work: string | undefined;
    // If the moves cannot be undone, the work folder stays, and the next run finishes them as it does after a kill.
    const tidyUp = (): void => {
      if (work && moves.undo()) discard(work);
    };
    process.once("exit", tidyUp);
    try {
      work = mkdtempSync(join(this.out, `${WORK}${process.pid}-`));
      const draft = join(work, "draft");
      mkdirSync(draft);
      for (const [file, content] of files)
        await writeFile(join(draft, file), content instanceof Uint8Array ? content : chunked(content));
      this.checkClashes(name, [...files.keys()]);
      await new Moves().move(draft, join(work, "ready"));
      await install(work, target, moves);
      await this.writeIndex(work, moves);
      moves.keep();
      return target;
    } catch (error) {
      if (error instanceof InputError || !(error as NodeJS.ErrnoException).code) throw error;
      const state = moves.undo() ? "" : ". The next run will finish it";
      throw new Error(`cannot write the report ${target}: ${causeOf(error)}${state}`);
    } finally {
      process.off("exit", tidyUp);
      tidyUp();
    }
  }

  /** False when the user has an `index.html` of their own there, which stays. */
  get hasFrontPage(): boolean {
    return isOursToWrite(join(this.out, FRONT_PAGE));
  }

  private async writeIndex(work: string, moves: Moves): Promise<void> {
    const records = recordsIn(this.out);
    const pages = [
      [INDEX, indexMarkdown(records)],
      ...(this.hasFrontPage ? [[FRONT_PAGE, indexHtml(records, hasExplorer(this.out))]] : []),
    ];
    for (const [at, [file, content]] of pages.entries()) {
      const [draft, index] = [join(work, file), join(this.out, file)];
      writeFileSync(draft, content);
      // The last goes in one step if possible, as nothing after it can fail and need the old one back.
      if (at === pages.length - 1 && moves.attempt(draft, index)) return;
      if (statOf(index)) await moves.move(index, join(work, `old-${file}`));
      await moves.move(draft, index);
    }
  }

  private checkName(name: string): void {
    if (
      isPlainName(name) &&
      !name.startsWith(WORK) &&
      ![INDEX.toLowerCase(), FRONT_PAGE, EXPLORER].includes(name.toLowerCase())
    )
      return;
    throw new InputError(`${quoted(name)} cannot name a report's folder. Rename the scenario file.`);
  }

  private checkClashes(name: string, files: readonly string[]): void {
    const clash = (path: string, what: string): InputError =>
      new InputError(`out: ${path} ${what}, and will not be replaced. Move it, or choose another folder.`);
    const index = join(this.out, INDEX);
    if (!isOursToWrite(index)) throw clash(index, "is not an index that Anorak wrote");
    const folder = join(this.out, name);
    if (!statOf(folder)) return;
    if (!statOf(folder)?.isDirectory()) throw clash(folder, "is a file or a link, not a folder");
    const ours = readRecord(folder)?.files ?? [];
    for (const file of files) {
      const found = statOf(join(folder, file));
      if (found && (!ours.includes(file) || found.isDirectory()))
        throw clash(join(folder, file), "is not listed in a run.json of ours");
    }
  }

  private async finishInterrupted(): Promise<void> {
    for (const entry of readdirSync(this.out)) {
      const pid = new RegExp(`^\\${WORK}(\\d+)-\\w{6}$`).exec(entry)?.[1];
      if (!pid || isRunning(Number(pid))) continue;
      const work = join(this.out, entry);
      const { name } = readRecord(join(work, "ready")) ?? {};
      if (isPlainName(name) && !statOf(join(this.out, name))?.isSymbolicLink())
        await install(work, join(this.out, name), new Moves());
      discard(work);
    }
  }
}
