import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../core/errors.js";
import { chunked } from "../core/lists.js";
import { quoted } from "../core/words.js";
import { INDEX, INDEX_MARKER } from "../report/contents.js";
import { isPlainName, RECORD } from "../report/record.js";
import { contentsOf, readRecord } from "./records.js";

/** Each file's name, and its bytes or its text in pieces. */
export type Files = ReadonlyMap<string, Uint8Array | Iterable<string>>;

/** A report is written in a folder with this prefix and the writer's process id, and only then moved into place. */
const WORK = ".anorak-work-";

const statOf = (path: string): ReturnType<typeof lstatSync> => lstatSync(path, { throwIfNoEntry: false });

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Swaps the whole folder when it holds only our files, and otherwise moves them in one by one, `run.json` last. */
function install(work: string, target: string): void {
  const ready = join(work, "ready");
  const old = readRecord(target)?.files ?? [];
  if (
    statOf(target) &&
    readdirSync(target).every((file) => old.includes(file)) &&
    realpathSync(target) !== process.cwd()
  ) {
    try {
      renameSync(target, join(work, "old"));
    } catch {
      // Windows will not rename a folder that a program has open.
    }
  }
  if (!statOf(target)) {
    renameSync(ready, target);
    return;
  }
  const files = readRecord(ready)?.files ?? [];
  for (const file of old)
    if (!files.includes(file) && !statOf(join(target, file))?.isDirectory())
      rmSync(join(target, file), { force: true });
  for (const file of [...readdirSync(ready).filter((it) => it !== RECORD), RECORD])
    renameSync(join(ready, file), join(target, file));
}

/** A folder of reports. It replaces or removes only what a `run.json` of ours lists, and an index with our marker. */
export class Store {
  constructor(readonly out: string) {}

  /** Refuses, before anything is simulated, whatever would stop these reports from being written. */
  check(reports: readonly { name: string; files: readonly string[] }[]): void {
    try {
      for (const { name } of reports) this.checkName(name);
      if (existsSync(this.out)) this.finishInterrupted();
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
    let work: string | undefined;
    const tidyUp = (): void => (work ? rmSync(work, { recursive: true, force: true }) : undefined);
    process.once("exit", tidyUp);
    try {
      work = mkdtempSync(join(this.out, `${WORK}${process.pid}-`));
      const draft = join(work, "draft");
      mkdirSync(draft);
      for (const [file, content] of files)
        await writeFile(join(draft, file), content instanceof Uint8Array ? content : chunked(content));
      // Nothing below waits, so Ctrl-C cannot come between the steps. After a kill, the next run finishes them.
      this.checkClashes(name, [...files.keys()]);
      renameSync(draft, join(work, "ready"));
      const installing = work;
      work = undefined;
      install(installing, target);
      work = installing;
      this.writeIndex(work);
      return target;
    } catch (error) {
      if (error instanceof InputError || !(error as NodeJS.ErrnoException).code) throw error;
      throw new Error(`cannot write the report ${target}: ${causeOf(error)}`);
    } finally {
      process.off("exit", tidyUp);
      tidyUp();
    }
  }

  private writeIndex(work: string): void {
    writeFileSync(join(work, INDEX), contentsOf(this.out));
    renameSync(join(work, INDEX), join(this.out, INDEX));
  }

  private checkName(name: string): void {
    if (isPlainName(name) && !name.startsWith(WORK) && name.toLowerCase() !== INDEX.toLowerCase()) return;
    throw new InputError(`${quoted(name)} cannot name a report's folder. Rename the scenario file.`);
  }

  private checkClashes(name: string, files: readonly string[]): void {
    const clash = (path: string, what: string): InputError =>
      new InputError(`out: ${path} ${what}, and will not be replaced. Move it, or choose another --out.`);
    const index = join(this.out, INDEX);
    if (statOf(index) && !(statOf(index)?.isFile() && readFileSync(index, "utf8").includes(INDEX_MARKER))) {
      throw clash(index, "is not an index that Anorak wrote");
    }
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

  private finishInterrupted(): void {
    for (const entry of readdirSync(this.out)) {
      const pid = new RegExp(`^\\${WORK}(\\d+)-\\w{6}$`).exec(entry)?.[1];
      if (!pid || isRunning(Number(pid))) continue;
      const work = join(this.out, entry);
      const { name } = readRecord(join(work, "ready")) ?? {};
      if (isPlainName(name) && !statOf(join(this.out, name))?.isSymbolicLink()) install(work, join(this.out, name));
      rmSync(work, { recursive: true, force: true });
    }
  }
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: "the disk is full",
  EDQUOT: "the disk is full",
  EFBIG: "a file is larger than the system allows",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOTDIR: "part of that path is a file, not a folder",
  EEXIST: "it is a file, not a folder",
  ENOENT: "no folder can be made there",
};

function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}
