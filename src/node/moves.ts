import fs from "node:fs";
import { promisify } from "node:util";
import graceful from "graceful-fs";

function renameAtOnce(from: string, to: string, done: (error: unknown) => void): void {
  let failure: unknown = null;
  try {
    fs.renameSync(from, to);
  } catch (error) {
    failure = error;
  }
  done(failure);
}

// On Windows, graceful-fs retries for up to a minute, but only the callback form of `rename`. Node's own would run on
// another thread, and could land after Ctrl-C had undone the moves. With ours, only the pauses are asynchronous.
const patient = { ...fs, rename: renameAtOnce };
graceful.gracefulify(patient as unknown as typeof fs);
const rename = promisify(patient.rename);

/** A series of renames that can be taken back. */
export class Moves {
  private made: { from: string; to: string }[] = [];

  /** Waits out an antivirus program. Nothing may be at `to`, or graceful-fs gives up at once. */
  async move(from: string, to: string): Promise<void> {
    await rename(from, to);
    this.made.push({ from, to });
  }

  /** Tries once, and says whether it worked. */
  attempt(from: string, to: string): boolean {
    try {
      fs.renameSync(from, to);
    } catch {
      return false;
    }
    this.made.push({ from, to });
    return true;
  }

  keep(): void {
    this.made = [];
  }

  /** Puts everything back, latest first, and says whether it could. It is synchronous, as an exit handler must be. */
  undo(): boolean {
    try {
      for (const { from, to } of this.made.toReversed()) {
        moveBack(from, to);
        this.made.pop();
      }
      return true;
    } catch {
      return false;
    }
  }
}

function moveBack(from: string, to: string): void {
  try {
    fs.renameSync(to, from);
  } catch {
    // What cannot be renamed can usually still be read.
    fs.cpSync(to, from, { recursive: true, preserveTimestamps: true });
    fs.rmSync(to, { recursive: true, maxRetries: 5 });
  }
}
