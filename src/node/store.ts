import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../core/errors.js";
import { quoted } from "../core/words.js";
import { INDEX_MARKER, indexHtml, indexMarkdown } from "../report/pages/contents.js";
import { EXPLORER } from "../report/pages/explorer.js";
import { FRONT_PAGE, INDEX } from "../report/pages/links.js";
import { hasOwnChecksum, isPlainName, RECORD } from "../report/pages/record.js";
import type { Staying } from "../report/pages/report.js";
import { causeOf } from "./causes.js";
import { type Doubt, doubtAbout, holds, statOf, withChecksum } from "./checksums.js";
import { hasExplorer } from "./explorer.js";
import { install } from "./install.js";
import { keepBeside, stayingIn } from "./keeping.js";
import { Moves } from "./moves.js";
import { readRecord, recordsIn } from "./records.js";

/** Each file's name, and its bytes or its text in pieces. */
export type Files = ReadonlyMap<string, Uint8Array | Iterable<string>>;

/** A report is written in a folder with this prefix and the writer's process id, and only then moved into place. */
const WORK = ".anorak-work-";

const whole = (content: Uint8Array | Iterable<string>): Buffer =>
  content instanceof Uint8Array ? Buffer.from(content) : Buffer.from([...content].join(""));

const isOursToWrite = (index: string): boolean =>
  !statOf(index) || (statOf(index)?.isFile() === true && readFileSync(index, "utf8").includes(INDEX_MARKER));

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function discard(work: string): void {
  // The record goes first, or a kill could leave part of a report for the next run to install.
  rmSync(join(work, "ready", RECORD), { force: true });
  rmSync(work, { recursive: true, force: true, maxRetries: 5 });
}

/** A folder of reports. It replaces or removes only what we wrote and nobody has changed since. */
export class Store {
  /** `included` are the real paths of the files that the run has loaded. */
  constructor(
    readonly out: string,
    private readonly included: readonly string[] = [],
  ) {}

  stayingIn(name: string): Staying {
    return stayingIn(join(this.out, name), this.included);
  }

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

  async write(name: string, files: Files, warn?: (message: string) => void): Promise<string> {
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
        await writeFile(join(draft, file), hasOwnChecksum(file) ? withChecksum(file, whole(content)) : content);
      this.checkClashes(name, [...files.keys()]);
      await new Moves().move(draft, join(work, "ready"));
      const changed = this.changedIndexes();
      const notes = [...(await install(work, target, moves)), ...(await this.writeIndex(work, moves, changed))];
      moves.keep();
      for (const note of notes) warn?.(note);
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

  private indexes(): [file: string, content: Buffer][] {
    const records = recordsIn(this.out);
    const pages = [
      [INDEX, indexMarkdown(records)],
      ...(this.hasFrontPage ? [[FRONT_PAGE, indexHtml(records, hasExplorer(this.out))]] : []),
    ];
    return pages.map(([file, text]) => [file, Buffer.from(text)]);
  }

  /** One without a checksum is still known to be ours if it is just what the reports that are there would give. */
  private changedIndexes(): Map<string, Doubt> {
    return new Map(
      [INDEX, FRONT_PAGE].flatMap((file): [string, Doubt][] => {
        const path = join(this.out, file);
        const doubt = doubtAbout(path);
        const isAsMade = doubt === "unknown" && holds(path, new Map(this.indexes()).get(file));
        return doubt && !isAsMade ? [[file, doubt]] : [];
      }),
    );
  }

  private async writeIndex(work: string, moves: Moves, changed: ReadonlyMap<string, Doubt>): Promise<string[]> {
    const pages = this.indexes();
    const notes: string[] = [];
    for (const [at, [file, content]] of pages.entries()) {
      const [draft, index] = [join(work, file), join(this.out, file)];
      writeFileSync(draft, withChecksum(file, content));
      const doubt = changed.get(file);
      if (doubt) notes.push(await keepBeside(index, doubt, moves));
      // The last goes in one step if possible, as nothing after it can fail and need the old one back.
      if (at === pages.length - 1 && moves.attempt(draft, index)) break;
      if (statOf(index)) await moves.move(index, join(work, `old-${file}`));
      await moves.move(draft, index);
    }
    return notes;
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
    const { files: ours = [], yours } = readRecord(folder) ?? {};
    for (const file of files) {
      const found = !yours?.has(file) && statOf(join(folder, file));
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
